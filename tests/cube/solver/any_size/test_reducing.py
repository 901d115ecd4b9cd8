"""`puzsim cube solve` and `scramble` from size 4."""

import os
import select
import signal
import subprocess

from harness import EXAMPLES, TestCase, answer, puzsim


def cube(verb, size, *words, **options):
    return answer("cube", verb, "--size", size, *words, **options)


def is_solved(size, scramble, solution):
    stickers = cube("apply", size, f"{scramble} {solution}").strip()
    return stickers == "".join(letter * size**2 for letter in stickers[:: size**2])


class Reducing(TestCase):
    def test_a_batch_gets_a_line_for_each_cube_in_order(self):
        scrambles = cube("scramble", 5, "--count=2", "--seed=1").splitlines() + ["", "Rw U"]
        cubes = "".join(cube("apply", 5, scramble) for scramble in scrambles)
        words = "cube", "solve", "--size=5", "--quick", "--jobs=2"
        code, output, errors = puzsim(*words, stdin=cubes + "U" * 150 + "\n")
        lines = output.splitlines()
        self.assertEqual((code, lines[2:]), (1, ["", "U' Rw'", "error"]))
        self.assertIn("line 5", errors)
        for scramble, solution in zip(scrambles, lines):
            self.assertTrue(is_solved(5, scramble, solution), solution)

    def test_stickers_in_any_colours_give_their_own_size(self):
        stickers = cube("apply", 6, "3Rw U2").strip().translate(str.maketrans("URFDLB", "WRGYOB"))
        self.assertEqual(answer("cube", "solve", stickers), "U2 3Rw'\n")

    def test_refusals_name_their_cause(self):
        for *words, message in [
            ("--size=101", "up to size 100, and this has size 101"),
            ("--size=4", "--shortest", "--shortest is for sizes 2 and 3"),
            ("--size=3", "--quick", "--quick is for sizes from 4"),
        ]:
            code, output, errors = puzsim("cube", "solve", "--scramble=R", *words)
            self.assertEqual((code, output), (2, ""))
            self.assertIn(message, errors)

    def test_a_terminal_shows_progress_and_ctrl_c_stops_with_no_answer(self):
        if os.environ.get("PUZSIM_UNDER_WINE"):
            self.skipTest("Wine redraws what a console shows")
        command = EXAMPLES / "puzsim", "cube", "solve", "--size=100", "--scramble"
        scramble = cube("scramble", 100, "--seed=1")
        near, far = os.openpty()
        self.addCleanup(os.close, near)
        self.addCleanup(os.close, far)

        def shown_until(text):
            shown = b""
            while text not in shown and select.select([near], [], [], 60)[0]:
                shown += os.read(near, 4096)
            return shown.decode()

        options = {"stdout": subprocess.PIPE, "stderr": far, "env": {**os.environ, "TERM": "xterm"}}
        with subprocess.Popen([*command, scramble], **options) as process:
            progress = shown_until(b"%")
            process.send_signal(signal.SIGINT)
            output, _ = process.communicate()
        self.assertRegex(progress, r"\d s: solving, \d+%")
        self.assertEqual((process.returncode, output), (-signal.SIGINT, b""))
        self.assertIn("interrupted: stopped before a solution was found", shown_until(b"found"))

    def test_a_4x4x4_is_scrambled_to_a_random_state_unless_moves_are_asked_for(self):
        self.assertEqual(len(cube("scramble", 4, "--seed=1", "--random-moves").split()), 40)
        self.assertIn(len(cube("scramble", 4, "--seed=1").split()), range(41, 48))
