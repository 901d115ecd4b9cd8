"""puzsim.solve() and puzsim.scramble()."""

import os
import sys
import warnings

import puzsim
from harness import SOLVED, TestCase, succeed
from puzsim import Alg, Cube

SCRAMBLED = "DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD"
TWELVE_MOVES = "R U2 F' L D B2 R' U F2 D' L2 B"
CROSS = [25, 28, 30, 32, 34, 16, 43, 52]


class Solve(TestCase):
    def test_the_moves_solve_a_cube_of_each_size(self):
        for size in 2, 3, 3, 3, 4, 5:
            cube = Cube.random(size, seed=size)
            self.assertFalse(cube.is_solved)
            self.assertTrue(cube.turned(puzsim.solve(str(cube))).is_solved, size)

    def test_a_solved_cube_takes_no_moves(self):
        for size in 2, 3, 4:
            self.assertEqual(Cube(size).solve(), "")

    def test_text_as_people_save_it_has_the_same_solution(self):
        colours = SCRAMBLED.translate(str.maketrans("URFDLB", "wrgyob"))
        lines = "\r\n".join(SCRAMBLED[at:at + 9] for at in range(0, 54, 9))
        cube = Cube(SCRAMBLED)
        for text in colours, f"\ufeff{lines}\r\n", SCRAMBLED.encode(), cube.picture(), cube:
            self.assertEqual(puzsim.solve(text), puzsim.solve(SCRAMBLED), text)

    def test_the_second_argument_is_a_pattern_to_reach(self):
        for size in 2, 3:
            cube, target = (Cube(size).turned(puzsim.scramble(size, seed=seed)) for seed in (1, 2))
            self.assertEqual(cube.turned(puzsim.solve(str(cube), str(target))), target)
            self.assertEqual(cube.turned(cube.solve(target)), target)
        top = "U" * 9 + "".join(f"????{face}????" for face in "RFDLB")
        self.assertEqual(str(Cube(SCRAMBLED).turned(puzsim.solve(SCRAMBLED, top)))[:9], "U" * 9)

    def test_a_shortest_solution_is_the_same_on_any_number_of_threads(self):
        cube = Cube().turned(TWELVE_MOVES)
        moves, = {cube.solve(shortest=True, threads=count) for count in (1, 3, None)}
        self.assertEqual((len(Alg(moves)), cube.turned(moves)), (12, Cube()))

    def test_only_the_named_faces_turn(self):
        moves = puzsim.solve(SCRAMBLED, faces="URFDL")
        self.assertNotIn("B", moves)
        self.assertEqual(Cube(SCRAMBLED).turned(moves), Cube())
        self.assertRaises(puzsim.NoAnswerError, puzsim.solve, SCRAMBLED, faces="UR")

    def test_the_metric_says_what_is_short(self):
        cube = Cube().turned("R L F B U2")
        self.assertEqual(cube.turned(cube.solve(metric="axial", max_length=3)), Cube())
        self.assertEqual(cube.turned(cube.solve(metric="qtm", max_length=6)), Cube())
        for metric, length in ("qtm", 5), ("htm", 4):
            self.assertRaises(puzsim.NoAnswerError, cube.solve, metric=metric, max_length=length)

    def test_a_goal_solves_only_so_far(self):
        for goal, stickers in [
            ("cross", CROSS),
            ("eo, Cross", CROSS),
            ("f2l", range(27, 36)),
            ("oll", [*range(9), *range(27, 36)]),
        ]:
            after = str(Cube(SCRAMBLED).turned(puzsim.solve(SCRAMBLED, goal=goal)))
            self.assertEqual([after[at] for at in stickers], [SOLVED[at] for at in stickers], goal)
            self.assertNotEqual(after, SOLVED)

    def test_no_keyword_lingers_for_the_next_call(self):
        plain = puzsim.solve(SCRAMBLED)
        for options in [
            {"faces": "URFDL"},
            {"metric": "qtm"},
            {"goal": "cross"},
            {"max_length": 30},
            {"pattern": Cube().turned("R")},
        ]:
            puzsim.solve(SCRAMBLED, **options)
            self.assertEqual(puzsim.solve(SCRAMBLED), plain, options)

    def test_a_method_is_its_stages_in_turn(self):
        cube = Cube(SCRAMBLED)
        for method, first in ("beginner", "cross edge"), ("cfop", "cross"):
            stages = cube.stages(method)
            self.assertEqual(stages[0].name, first)
            self.assertEqual(cube.solve(method=method), " ".join(stage.moves for stage in stages))
            self.assertTrue(cube.turned(cube.solve(method=method)).is_solved)
        moves = " ".join(stage.moves for stage in cube.stages("cfop", cross="F"))
        self.assertEqual(str(cube.turned(moves))[27:36], "F" * 9)

    def test_time_ends_a_search_and_an_unfinished_proof_warns(self):
        cube = Cube(SCRAMBLED)
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            for seconds in 0, 0.05:
                self.assertEqual(cube.turned(cube.solve(time=seconds)), Cube())
        with self.assertWarnsRegex(RuntimeWarning, "not proved shortest"):
            self.assertEqual(cube.turned(cube.solve(shortest=True, time=0.05)), Cube())
        self.assertRaises(puzsim.GaveUpError, cube.solve, max_length=16, time=0)

    def test_keywords_that_do_not_apply_are_refused(self):
        for size, options, message in [
            (4, {"shortest": True}, "shortest does not go with a cube of size 4"),
            (4, {"time": 0}, "time does not go with a cube of size 4"),
            (3, {"method": "cfop", "faces": "URFDL"}, "faces does not go with a method"),
            (2, {"method": "cfop"}, "a method is for size 3"),
            (3, {"pattern": SOLVED, "goal": "cross"}, "not both"),
            (3, {"time": float("nan")}, "0 seconds or more"),
            (3, {"metric": "stm"}, "'htm', 'qtm' or 'axial' for the metric, found 'stm'"),
            (101, {}, "up to size 100"),
        ]:
            self.assertRaisesRegex(puzsim.Error, message, Cube(size).solve, **options)

    def test_an_impossible_cube_is_told_in_the_callers_own_letters(self):
        stickers = list(SOLVED.translate(str.maketrans("URFDLB", "WRGYOB")))
        stickers[0] = "G"
        with self.assertRaisesRegex(puzsim.CubeError, r"\bG\b.* 10"):
            puzsim.solve("".join(stickers))
        with self.assertRaisesRegex(puzsim.CubeError, "^in the pattern, expected 54 stickers"):
            puzsim.solve(SOLVED, SOLVED[1:])

    def assert_only_the_second_gets_a_table(self, start, limits):
        script = (
            f"import resource, sys; most = int(sys.argv[1]); {start};"
            "puzsim.solve(sys.argv[2], shortest=True, threads=1);"
            "print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10)"
        )
        cube = Cube().turned(TWELVE_MOVES + " U' R2 F")
        none, small = (int(succeed(sys.executable, "-c", script, mb, cube)) for mb in limits)
        self.assertTrue(none + 5 < small < none + 40, (none, small))

    def test_table_memory_bounds_what_a_proof_takes(self):
        start = "import puzsim; puzsim.set_table_memory(most)"
        self.assert_only_the_second_gets_a_table(start, (0, 40))

    def test_tables_take_at_most_a_quarter_of_the_free_memory_by_default(self):
        start = "resource.setrlimit(resource.RLIMIT_DATA, (most << 20,) * 2); import puzsim"
        self.assert_only_the_second_gets_a_table(start, (100, 200))

    def test_a_first_solution_imports_nothing_slow(self):
        script = (
            "import os, sys; before = set(sys.modules); import puzsim; puzsim.solve(sys.argv[1]);"
            "print(*(name for name in set(sys.modules) - before if 'puzsim' not in name))"
        )
        env = {**os.environ, "PYTHONPATH": os.path.dirname(puzsim.__path__[0])}
        imported = succeed(sys.executable, "-S", "-c", script, SCRAMBLED, env=env).split()
        self.assertEqual(imported, ["__future__"])


class Scramble(TestCase):
    def test_a_seed_repeats_a_scramble_and_none_gives_a_fresh_one(self):
        for options in {}, {"size": 2}, {"size": 6}, {"subset": "pll"}, {"case": "OLL 27"}:
            first, again, other = (puzsim.scramble(seed=seed, **options) for seed in (7, 7, 8))
            self.assertTrue(first == again != other, options)
        self.assertNotEqual(puzsim.scramble(), puzsim.scramble())

    def test_a_subset_and_a_case_leave_the_rest_solved(self):
        self.assertLessEqual(set(puzsim.scramble(subset="two-gen", seed=1)), set("RU2' "))
        for subset, solved in ("edges", (0, 2, 6, 8)), ("corners", (1, 3, 5, 7)), ("pll", range(9)):
            top = str(Cube().turned(puzsim.scramble(subset=subset, seed=1)))
            self.assertEqual({top[at] for at in solved}, {"U"}, subset)
        stage, = Cube().turned(puzsim.scramble(case="Ua", seed=1)).stages("cfop")
        self.assertEqual((stage.name, stage.case), ("PLL", "Ua"))
        self.assertRaisesRegex(puzsim.Error, "for size 3", puzsim.scramble, 4, case="Ua")
