"""Each class, against the judge's cases or a plain reference."""

import array
import ctypes
import pickle
import re
from itertools import product

import numpy
import puzsim
from harness import FORMATS, ROOT, SOLVED, TestCase, cases
from puzsim import Alg, Chessboard, Cube, Gears, Pages, Problem, SegmentCounter

READINGS = (ROOT / "examples" / "api" / "readings.txt").read_text()
RGB = [list(bytes.fromhex(colour)) for colour in re.findall(r"#(\w{6})", READINGS)]
SCANNED = Cube("BRFDUUDRRBBLDRBLFBBDDBFFFFFUUUDDLFFUULLULLDBRDULRBLRRR")


class Cubes(TestCase):
    def test_a_turn_gives_a_new_cube(self):
        cube = Cube()
        self.assertEqual(str(cube.turned("R"))[:9], "UUF" * 3)
        self.assertEqual((str(cube), cube.size, cube.stickers[::9]), (SOLVED, 3, bytes(range(6))))

    def test_a_face_turn_is_the_same_as_text_and_as_an_alg(self):
        cube = Cube.random(seed=1)
        for move in map("".join, product("URFDLB", ["", "2", "'"])):
            self.assertEqual(cube.turned(move), cube.turned(Alg(move)), move)

    def test_a_long_algorithm_is_its_parts_in_turn(self):
        for size, moves in (3, "R U M"), (40, "R 7Uw 12F x"):
            cube = Cube(size)
            for _ in range(400):
                cube = cube.turned(moves)
            self.assertEqual(Cube(size).turned(f"({moves})400"), cube)

    def test_only_face_turns_fit_another_size(self):
        self.assertEqual(Cube(5).turned(Alg("R L' U2")), Cube(5).turned("R L' U2"))
        self.assertRaisesRegex(puzsim.Error, "does not fit size 3", Cube().turned, Alg("Rw", 4))

    def test_a_rotated_cube_is_solved_but_not_equal(self):
        self.assertTrue(Cube().turned("x").is_solved)
        self.assertNotEqual(Cube().turned("x"), Cube())

    def test_the_faces_may_come_in_another_order(self):
        text = str(SCANNED)
        faces = {face: text[9 * at:9 * at + 9] for at, face in enumerate("URFDLB")}
        self.assertEqual(Cube("".join(map(faces.get, "ULFRBD")), order="ULFRBD"), SCANNED)

    def test_any_pattern_is_read_and_check_tells_what_is_wrong(self):
        flipped = list(SOLVED)
        flipped[7], flipped[19] = "F", "U"
        self.assertRaisesRegex(puzsim.CubeError, "flipped", Cube("".join(flipped)).check)
        self.assertIsNone(SCANNED.check())

    def test_a_subclass_keeps_its_type(self):
        class Mine(Cube):
            pass

        for cube in Mine(), Mine.random(4), Mine().turned("R"), Mine(SOLVED).turned("R U"):
            self.assertIs(type(cube), Mine)


class Algs(TestCase):
    def test_transformations(self):
        alg = Alg("[R, U2] M")
        self.assertEqual(str(alg), "R U2 R' U2 M")
        self.assertEqual(str(alg.inverse()), "M' U2 R U2 R'")
        self.assertEqual(str(alg.mirrored()), "L' U2 L U2 M")
        self.assertEqual(Alg("F U").mirrored("front-back").mirrored("up-down"), Alg("B D"))
        self.assertEqual(str(Alg("R L R'").simplified()), "L")
        self.assertEqual((len(alg), alg.half_turns, alg.quarter_turns), (5, 6, 8))
        self.assertEqual(Alg("R U").order(), 105)

    def test_it_is_indexed_and_sliced_as_a_list_is(self):
        moves = "R U2 F' Rw x".split()
        alg = Alg(" ".join(moves))
        self.assertEqual(list(alg), moves)
        self.assertEqual([alg[at] for at in range(-5, 5)], moves * 2)
        for part in map(slice, *zip(*product([None, -9, 1, 4], [None, -2, 3, 9], [1, 2, -1]))):
            self.assertEqual(str(alg[part]).split(), moves[part], part)
        self.assertRaises(IndexError, alg.__getitem__, 5)

    def test_a_lower_case_face_on_a_big_cube_needs_a_notation(self):
        self.assertRaisesRegex(puzsim.Error, "sign or old", Alg, "r", 4)
        self.assertEqual([str(Alg("r", 4, name)) for name in ("sign", "old")], ["Rw", "2R"])


class Colours(TestCase):
    def test_any_sequence_or_buffer_gives_the_same_cube(self):
        flat = bytes(sum(RGB, []))
        image = numpy.array(RGB, numpy.uint8).reshape(6, 3, 3, 3)
        for readings in [
            READINGS,
            READINGS.split(),
            RGB,
            map(tuple, RGB),
            flat,
            array.array("d", list(flat)),
            memoryview(flat).cast("B", (54, 3)),
            pickle.PickleBuffer(flat),
            (ctypes.c_uint8 * 3 * 54).from_buffer_copy(flat),
            image,
            image / 255,
            image[..., ::-1],
            image.astype(">i4"),
            image.astype(numpy.float16),
            numpy.asfortranarray(image),
            list(image),
        ]:
            self.assertEqual(puzsim.read_colours(readings).cube, SCANNED, type(readings))

    def test_a_refusal_names_the_fault_and_the_stickers_to_scan_again(self):
        with self.assertRaisesRegex(puzsim.ScanError, "U and R look the same") as caught:
            puzsim.read_colours(RGB[:9] + RGB[:45])
        for error in caught.exception, pickle.loads(pickle.dumps(caught.exception)):
            self.assertEqual((error.fault, error.stickers), ("repeated face", tuple(range(18))))

    def test_bad_readings_are_named(self):
        for readings, message in [
            (RGB[:53], "found 53"),
            ([[1, 2, 123456]] * 54, "^value 3: .* scale the readings down"),
            ("1 2 x", "^line 1, column 5"),
            (numpy.zeros((480, 640, 3)), "the limit"),
        ]:
            self.assertRaisesRegex(puzsim.Error, message, puzsim.read_colours, readings)


class Others(TestCase):
    def test_gears_give_the_judges_answers(self):
        for text, answer in cases("gears"):
            words = text.split()
            turns = zip(words[5::2], words[6::2])
            moves = " ".join(gear + ("+" if way == "1" else "-") for gear, way in turns)
            self.assertEqual(Gears(" ".join(words[:4])).turned(moves).score, int(answer))

    def test_a_long_trains_score_is_exact(self):
        gears = Gears.random(200, seed=1)
        tops = "".join(gear[0] for gear in str(gears).split())
        self.assertEqual((gears.score, gears.south), (int(tops[::-1], 2), tops.count("1")))

    def test_gears_are_solved_in_no_more_turns_than_scrambled_them(self):
        for count in 1, 4, 12:
            gears = Gears.random(count, seed=count)
            target = gears.scrambled(3, seed=1)
            moves = gears.solve(target)
            self.assertEqual((gears.turned(moves), 0 < len(moves.split()) <= 3), (target, True))
            self.assertTrue(gears.matches("???????? " * count) and not gears.matches(target))
        self.assertRaises(puzsim.NoAnswerError, Gears("10000000").solve, "11??????")

    def test_boards_give_the_judges_answers_and_repainting_mends_them(self):
        for text, answer in cases("chessboard"):
            board = Chessboard(text)
            window = board.solve()
            mended = board.repainted(window)
            changes = sum(old != new for old, new in zip(str(board), str(mended)))
            self.assertEqual((window.repaints, changes), (int(answer), int(answer)))
            self.assertEqual(mended.solve().repaints, 0)
            self.assertEqual(Chessboard(text.splitlines(keepends=True)[1:]), board)

    def test_a_window_may_be_oblong_and_belongs_to_its_board(self):
        board = Chessboard(["WWWW", "WBWB", "WWBW"])
        self.assertEqual((board.height, board.width), (3, 4))
        self.assertEqual(board.solve(2, 3), puzsim.Window(0, 1, 1, 2, 3, "B"))
        self.assertRaisesRegex(puzsim.Error, "larger than the 3x4 board", board.solve)
        window = Chessboard.random(9, seed=1).solve()
        self.assertRaisesRegex(puzsim.Error, "not found on this board", board.repainted, window)

    def test_pages_count_what_is_written_out(self):
        for first, last in (0, 0), (1, 11), (95, 1203):
            pages = Pages(first, last)
            digits = "".join(map(str, range(first, last + 1)))
            bits = "".join(f"{page:b}" for page in range(first, last + 1))
            self.assertEqual(pages.counts(), [digits.count(digit) for digit in "0123456789"])
            self.assertEqual(pages.counts(2), [bits.count("0"), bits.count("1")])
            self.assertEqual(pages.digit_sum(), sum(map(int, digits)))
            self.assertEqual(Pages(f"{first}..{last}"), pages)
        self.assertEqual((Pages.with_digits(13), Pages.digit_at(10)), (Pages(11), 0))
        self.assertRaises(puzsim.NoAnswerError, Pages.with_digits, 10)
        self.assertRaisesRegex(puzsim.Error, "negative", Pages, 3, -5)

    def test_integers_may_pass_pythons_limit_on_digits(self):
        for length in 1, 180, 601, 20_000:
            pages = Pages(10**length - 1)
            self.assertEqual(str(pages), "1-" + "9" * length)
            self.assertTrue(pages.counts()[7] == length * 10 ** (length - 1))
            self.assertTrue(Pages(7**length, 9**length).first == 7**length)
        self.assertTrue(SegmentCounter("8" * 5000).wait() == 10**5000)

    def test_counters_give_the_judges_answers(self):
        for text, answer in cases("segcounter"):
            counter = SegmentCounter(text)
            self.assertEqual(counter.wait(), int(answer))
            later = (int(counter) + int(answer)) % 10 ** len(str(counter))
            self.assertEqual(int(counter.next()), later)
            self.assertEqual(counter.next().previous(), counter)

    def test_a_counters_extremes_are_those_that_ticking_finds(self):
        counter, lit = SegmentCounter("000", "A006942"), []
        for _ in range(1000):
            lit += [counter] if counter.segments == 11 else []
            counter = counter.ticked()
        self.assertEqual(counter, SegmentCounter("000", "6255456376"))
        self.assertEqual(SegmentCounter.smallest(3, 11, font="A006942"), lit[0])
        self.assertEqual(SegmentCounter.largest(3, 11, font="A006942"), lit[-1])
        self.assertEqual(
            SegmentCounter.smallest(3, 11, font="A006942", leading_zeros=False),
            next(each for each in lit if int(each) >= 100),
        )
        self.assertRaises(puzsim.NoAnswerError, SegmentCounter.smallest, 3, 1)

    def test_each_format_answers_its_cases_and_accepts_what_it_generates(self):
        self.assertEqual(sorted(map(str, Problem.all())), FORMATS)
        for problem in Problem.all():
            for text, answer in cases(str(problem)):
                saved = "\ufeff" + text.replace("\n", "\r\n")
                self.assertEqual({problem.solve(text), problem.solve(saved.encode())}, {answer})
            problem.validate(problem.generate(seed=1))
            self.assertRaises(puzsim.Error, problem.validate, problem.generate("tiny") + " ")
            self.assertRegex(problem.statement("ko"), "[가-힣]")
        self.assertEqual(Problem("BOJ 1018"), Problem("chessboard"))
