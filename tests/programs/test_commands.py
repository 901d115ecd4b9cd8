"""`puzsim` cube, gears, pagedigits, segcounter and chessboard."""

from xml.etree import ElementTree

from harness import EXAMPLES, ROOT, SOLVED, TestCase, answer, on_terminal, puzsim, succeed

AFTER_R = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"
FLIPPED = "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"
SMALL = "UUUURRRRFFFFDDDDLLLLBBBB"
STATES = (ROOT / "tests" / "bench" / "cube-states.txt").read_text().split()


class Commands(TestCase):
    def assert_answers(self, rows):
        for *words, expected in rows:
            self.assertEqual(answer(*words), expected + "\n", words)

    def assert_refusals(self, rows):
        for *words, expected_code, cause in rows:
            code, output, errors = puzsim(*words)
            self.assertEqual((code, output), (expected_code, ""), words)
            self.assertIn(cause, errors)

    def test_algorithms(self):
        self.assert_answers(
            ("cube", *row)
            for row in [
                ("apply", "R", AFTER_R),
                ("apply", "--from", AFTER_R.lower(), "R'", SOLVED),
                ("apply", "--from", SMALL, SMALL),
                ("apply", "--size", 2, "R L' x'", SMALL),
                ("invert", "[R, U2]", "U2 R U2 R'"),
                ("mirror", "R U", "L' U'"),
                ("mirror", "--plane", "S", "F U", "B' U'"),
                ("simplify", "R U U' R'", ""),
                ("order", "R U", "105"),
                ("count", "--size", 5, "R2 M x 2U2", "5 HTM 8 QTM"),
            ]
        )
        self.assert_refusals(
            ("cube", *row)
            for row in [
                ("apply", "R Q", 1, "line 1, column 3: expected a move"),
                ("apply", "--size", 1001, "R", 2, "from 2 to 1000"),
                ("apply", "--size", 3, "--from", SMALL, "R", 2, "size 2, not 3"),
                ("apply", "--from", "UU", "R", 1, "--from: expected 6 * N * N stickers"),
                ("apply", "R", "U", 2, "put quotes"),
                ("show", AFTER_R, 1, "goes after --from"),
                ("show", "--colours", "pink", "R", 2, "expected colours"),
            ]
        )

    def test_algorithms_come_a_line_at_a_time(self):
        for ending in "\n", "\r\n", "\r":
            text = ending.join(["\ufeffR", "", "// nothing", "R U"])
            self.assertEqual(answer("cube", "order", stdin=text), "4\n1\n1\n105\n")
            code, output, errors = puzsim("cube", "order", stdin=text + ending + "R (")
            self.assertEqual((code, output), (1, "4\n1\n1\n105\nerror\n"))
            self.assertIn("line 5, column 3", errors)
        self.assertIn("UTF-8", puzsim("cube", "apply", stdin="R\n".encode("utf-16"))[2])
        self.assertEqual(answer("cube", "order", stdin="R U " * 105000 + "F\n"), "4\n")

    def test_show(self):
        self.assertIn("O O O  G G Y  R R R  W B B\n", answer("cube", "show", "R"))
        self.assertIn(
            "G G G  R R Y  B B B  W O O\n", answer("cube", "show", "--colours=judge", "R")
        )
        picture = ElementTree.fromstring(answer("cube", "show", "--size", 5, "--svg", "Rw"))
        self.assertEqual(len(picture.findall("{*}rect")), 6 * 25 + 6)
        typed = f'"$0" cube show --from {AFTER_R} <&1'
        self.assertIn(" G ", on_terminal("sh", "-c", typed, EXAMPLES / "puzsim"))
        command = EXAMPLES / "puzsim", "cube", "show", "--size=4", "R"
        self.assertIn("\x1b[48", on_terminal(*command, columns=51))
        self.assertIn("O O O O  G", on_terminal(*command, columns=34))
        self.assertIn("needs 34 columns", on_terminal(*command, columns=33))

    def test_solve(self):
        self.assert_answers(
            ("cube", "solve", *row)
            for row in [
                (SOLVED, ""),
                (AFTER_R, "R'"),
                ("--scramble", "x F U2 R'", "R U2 F'"),
                ("--to", AFTER_R, SOLVED, "R"),
            ]
        )
        self.assert_refusals(
            ("cube", "solve", *row)
            for row in [
                (FLIPPED, 1, "flipped"),
                ("--to", FLIPPED, SOLVED, 1, "--to: the edge"),
                ("R U'", 1, "put --scramble before it"),
                ("--scramble", "Q", 1, "--scramble: line 1"),
                ("--scramble", "R", SOLVED, 2, "not both"),
                ("--max", 1, "--scramble", "R U", 1, "no solution of at most 1"),
                ("--jobs", 0, 2, "from 1 to 256"),
            ]
        )

    def test_many_cubes_keep_their_order_on_any_number_of_threads(self):
        cubes = STATES[:30] + [AFTER_R, SOLVED] * 600
        solutions = answer("cube", "solve", stdin="\n".join(cubes))
        self.assertEqual(answer("cube", "solve", "--jobs", 4, stdin="\n".join(cubes)), solutions)
        scrambles = answer("cube", "invert", stdin=solutions)
        self.assertEqual(answer("cube", "apply", stdin=scrambles).split(), cubes)
        for bad, cause in (FLIPPED, "flipped"), (STATES[0], "no solution"):
            text = "\n".join([AFTER_R, AFTER_R, bad] + [SOLVED] * 2000)
            code, output, errors = puzsim("cube", "solve", "--jobs=3", "--max=5", stdin=text)
            self.assertEqual((code, output), (1, "R'\nR'\nerror\n" + "\n" * 2000))
            self.assertRegex(errors, f"line 3, column 1: .*{cause}")
        script = f'echo {SOLVED} | "$0" cube solve >/dev/null'
        self.assertIn("\r1 solved", on_terminal("sh", "-c", script, EXAMPLES / "puzsim"))

    def test_scramble(self):
        for size, lengths in (3, range(15, 22)), (4, range(38, 52)), (5, [60]):
            options = "cube", "scramble", "--size", size, "--count", 3
            lines = answer(*options, "--seed", 1).splitlines()
            self.assertEqual(len(set(lines)), 3)
            self.assertTrue(all(len(line.split()) in lengths for line in lines))
            self.assertEqual(answer(*options, "--seed", 1).splitlines(), lines)
            self.assertNotEqual(answer(*options), answer(*options))

    def test_gears(self):
        train = "00100001,01000000\n00000000"
        self.assert_answers(
            ("gears", *row)
            for row in [
                ("turn", train, "1+", "10010000 10000000 00000000"),
                ("turn", train, "", "00100001 01000000 00000000"),
                ("solve", train, "--to", "1??????? 1??????? ????????", "1+"),
                ("solve", train, "--to", train, ""),
            ]
        )
        self.assertEqual(
            answer("gears", "turn", "-", "2-", stdin=train),
            answer("gears", "turn", train, "-", stdin="2-"),
        )
        self.assertIn("anticlockwise", answer("gears", "show", train, "1+"))
        long_train, target = answer("gears", "scramble", "--gears=17", "--seed=1").splitlines()
        self.assert_refusals(
            ("gears", *row)
            for row in [
                ("turn", "0010", "1+", 1, "TRAIN: line 1, column 1: expected a gear of 8 teeth"),
                ("show", train, "4+", 1, "TURNS: line 1, column 1: expected a gear from 1 to 3"),
                ("solve", train, 2, "expected --to PATTERN"),
                ("solve", train, "--to", "1???????", 1, "has 3 gears, but --to has 1"),
                ("solve", train, "--to", "x", 1, "--to: line 1, column 1"),
                ("solve", "01010101 10101010", "--to", "01010101 01010101", 1, "no turns lead"),
                (
                    "solve",
                    long_train,
                    "--to",
                    " ".join(g[4:] + g[:4] for g in target.split()),
                    "--memory=1",
                    1,
                    "limit of 1 MB",
                ),
            ]
        )

    def test_a_scrambles_target_can_be_reached(self):
        for gears in 1, 2, 4, 6, 9, 17, 300, 500:
            lines = answer("gears", "scramble", "--gears", gears, "--seed", gears)
            self.assertEqual(answer("gears", "scramble", "--gears", gears, "--seed", gears), lines)
            train, target = lines.splitlines()
            turns = answer("gears", "solve", train, "--to", target).strip()
            self.assertTrue(turns)
            self.assertEqual(answer("gears", "turn", train, turns), target + "\n")

    def test_a_long_trains_target_is_two_turns_away_and_is_found(self):
        """Windows takes a command of 32 KB."""
        train, target = answer("gears", "scramble", "--gears=1500", "--seed=1").splitlines()
        turns = answer("gears", "solve", train, "--to", target).split()
        self.assertEqual(len(turns), 2)
        self.assertEqual(answer("gears", "turn", train, " ".join(turns)), target + "\n")
        far = answer("gears", "turn", train, "400+ 800+ 1200+ 1500-").strip()
        self.assertIn("limit", puzsim("gears", "solve", train, "--to", far, "--memory=8")[2])

    def test_the_game_can_be_won_by_its_own_hint(self):
        hint = succeed(EXAMPLES / "api-game", stdin="?\n").splitlines()[-8]
        played = succeed(EXAMPLES / "api-game", stdin=f"9+\n{hint}\n")
        self.assertIn("expected a gear from 1 to 4", played)
        self.assertEqual(
            played.splitlines()[-1].split("> ")[-1], f"Solved in {len(hint.split())} turns."
        )
        self.assertLess((ROOT / "examples/api/game.c").read_text().count("\n"), 60)

    def test_each_puzzle_has_a_well_formed_svg(self):
        for words, title in [
            (["gears", "show", "10100000 01101100", "1+"], "gears"),
            (["segcounter", "show", "0123456789" * 3], "seven-segment"),
            (["chessboard", "--window=2"], "board"),
        ]:
            picture = ElementTree.fromstring(answer(*words, "--svg", stdin="BWB\nWWB\n"))
            self.assertIn(title, picture.find("{*}title").text)

    def test_pagedigits(self):
        self.assert_answers(
            ("pagedigits", *row)
            for row in [
                ("count", 0, 13, "2 6 2 2 1 1 1 1 1 1"),
                ("count", 10**30, 10**30, "30 1 0 0 0 0 0 0 0 0"),
                ("count", "--base", 2, 1, 4, "3 5"),
                ("sum", 18, 21, "24"),
                ("sum", 0, 10**30 - 1, str(45 * 30 * 10**29)),
                ("nth", 11, "0 10"),
                ("pages", 11, "10"),
            ]
        )
        self.assert_refusals(
            ("pagedigits", *row)
            for row in [
                ("count", 2, 1, 1, "FROM is past TO"),
                ("count", 1, "1,000", 1, 'found "1,000"'),
                ("count", "--base", 37, 1, 2, 2, "from 2 to 36"),
                ("count", "--base", 2, 1, 2**64, 1, "expected TO from 0 to"),
                ("count", "--base", 2, 1, 2**63, 1, "does not fit"),
                ("nth", 0, 1, "from 1 to"),
                ("pages", 10, 1, "inside page 10"),
            ]
        )

    def test_segcounter(self):
        self.assert_answers(
            ("segcounter", *row)
            for row in [
                ("wait", "047", "4"),
                ("next", "047", "051"),
                ("previous", "051", "047"),
                ("next", "--font", "6255456376", "6", "9"),
                ("next", "--font", "A006942", "6", "9"),
                ("smallest", "--width", 3, "--segments", 10, "011"),
                ("smallest", "--width", 3, "--segments", 10, "--no-leading-zeros", "101"),
                ("largest", "--width", 3, "--segments", 10, "971"),
                ("smallest", "--segments", 17, "200"),
                ("smallest", "--segments", 15, "108"),
                ("largest", "--segments", 7, "711"),
                ("count", "--width", 2, "--segments", 5, "2"),
                ("count", "--width", 2, "--segments", 8, "--no-leading-zeros", "12"),
                ("show", " 17", "     _\n  |   |\n  |   |\n 2   3"),
            ]
        )
        self.assert_refusals(
            ("segcounter", *row)
            for row in [
                ("wait", "4x", 1, 'found "4x"'),
                ("wait", "--font", "serif", "4", 2, "expected a font"),
                ("smallest", "--segments", 1, 1, "no number"),
                ("largest", "--segments", 4, "--font", "0255456375", 1, "limit of 10000000"),
                ("count", "--segments", 9, 2, "--width"),
                ("count", "--width", 30, "--segments", 150, 1, "does not fit in 64 bits"),
                ("show", "--font", "9999999999", "1", 1, "no usual shape"),
                ("largest", "--width", 3, 2, "--segments"),
                ("largest", "--width", 3, "--segments", 5, 1, "no reading"),
            ]
        )

    def test_chessboard(self):
        expected = "repaints: 0\nwindow: 2x2 at row 1, column 2, with W in its corner\n\n"
        expected += "  1 2 3\n1 w W B\n2 w B W\n"
        for text, options in [
            ("WWB\nWBW\n", ["--window", "2x2"]),
            ("\ufeff2 3\r\nw w b\r\n\r\nw b w", ["--window", "2"]),
            ("2 3 2\nWWB\nWBW\n", []),
        ]:
            self.assertIn(expected, answer("chessboard", *options, stdin=text))
        self.assertIn(
            "window: 1x3 at row 2", answer("chessboard", "--window=1x3", stdin="WWB\nWBW")
        )
        for text, cause in [
            ("WWB\nWBW\n", "8x8 window is larger than the 2x3 board"),
            ("WWB\nWB\n", "line 2, column 1: expected a row of 3 cells, found 2"),
            ("1 3\nWWB\nWBW\n", "line 3, column 1: expected the end"),
            ("0 3", "1 or more rows"),
            ("", "expected a row"),
        ]:
            code, _, errors = puzsim("chessboard", stdin=text)
            self.assertEqual(code, 1)
            self.assertIn(cause, errors)
