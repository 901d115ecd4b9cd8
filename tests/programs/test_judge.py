"""`puzsim judge` on right programs, on wrong ones and on unruly ones."""

import os
import re
import signal
import subprocess
from pathlib import Path

from harness import BUILD, EXAMPLES, FORMATS, TestCase, answer, on_terminal, puzsim, succeed
from harness import wait_until

MISTAKES = BUILD / "tests" / "mistakes"
BASELINE = BUILD / "tests" / "baseline"
PATIENT = "--time-limit", 60, "--shrink-time", 60
WRONG = {
    "cube": [*(f"strip-{strip}" for strip in range(24)), "face-not-rotated", "state-kept"],
    "gears": ["turns-first", "one-gear-only", "across-like-poles"],
    "gears-long": ["turns-first", "one-gear-only", "across-like-poles", "score-for-count"],
    "chessboard": ["corner-trusted", "last-window-skipped"],
    "chessboard-k": ["corner-trusted", "last-window-skipped"],
    "pagedigits": ["numbers-not-digits", "page-zero"],
    "pagedigits-range": ["32-bits"],
    "pagedigits-batch": ["ascending"],
    "segcounter": ["no-wrap", "six-segment-nine", "zeros-dropped"],
}
SLOW = {"chessboard-k": "too-slow", "pagedigits": "every-page", "segcounter": "ticking"}


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z"
    except OSError:
        return True


class Judge(TestCase):
    def failure(self, name, command, *options):
        """Judges a program that must fail, and returns the report and the saved input."""
        saved = self.scratch / "it's.in"
        code, report, errors = puzsim("judge", name, "--save", saved, *options, "--", *command)
        self.assertEqual((code, errors), (1, ""), (command, report))
        answer("validate", name, saved)
        return report, saved.read_text()

    def test_right_programs_are_accepted(self):
        programs = [(name, [EXAMPLES / name]) for name in FORMATS]
        programs += [(name, [MISTAKES, name, "none"]) for name in WRONG]
        programs += [
            (name, [BASELINE, name])
            for name in ("cube", "gears", "gears-long", "chessboard-k", "pagedigits-batch")
        ]
        programs += [
            ("pagedigits", ["sh", "-c", "\"$0\" | sed 's/ /\\r\\n\\t/g'", EXAMPLES / "pagedigits"])
        ]
        for name, command in programs:
            self.assertRegex(
                answer("judge", name, *PATIENT, "--", *command), r"^accepted: \d+ tests"
            )

    def test_each_mistake_is_caught_and_shrunk(self):
        for name, mistakes in WRONG.items():
            for mistake in mistakes:
                command = MISTAKES, name, mistake
                report, text = self.failure(name, command, *PATIENT)
                self.assertRegex(report, "^wrong answer.*\n.*until no step made it smaller")
                self.assertNotEqual(
                    succeed(*command, stdin=text).split(), answer("solve", name, stdin=text).split()
                )
                if name == "cube":
                    self.assertLessEqual(len(re.findall("[+-]", text)), 4, (mistake, text))
                elif name.startswith("gears"):
                    self.assertLessEqual(text.count(" "), 2, (mistake, text))
                elif name != "chessboard":
                    self.assertLess(len(text), 24, (mistake, text))

    def test_an_overflow_is_shrunk_to_near_its_threshold(self):
        _, text = self.failure("gears-long", [MISTAKES, "gears-long", "eight-bits"], *PATIENT)
        self.assertIn(int(text.split()[0]), range(256, 266))
        self.assertEqual(text.count(" "), 1)

    def test_slow_programs_pass_the_time_limit(self):
        for name, mistake in SLOW.items():
            report, _ = self.failure(
                name, [MISTAKES, name, mistake], "--time-limit", 0.5, "--shrink-time", 0
            )
            self.assertRegex(
                report, "^time limit: .* 0.5 s\n.*until the time for shrinking ran out"
            )
        report, _ = self.failure("cube", ["sleep", "99"], "--shrink-time", 0)
        self.assertIn("still running after 1 s", report)

    def test_the_report_shows_the_case_and_a_command_that_explains_it(self):
        env = {**os.environ, "PATH": f"{EXAMPLES}:{os.environ['PATH']}"}
        saved, _ = self.failure("segcounter", ["printf", "\\033x"], *PATIENT)
        piped = puzsim("judge", "segcounter", *PATIENT, "--", "printf", "\\033x")[1]
        for report in saved, piped:
            self.assertIn(
                "Input:\n  0\n\nExpected output:\n  6\n\nActual output:\n  \\x1Bx\n", report
            )
            self.assertIn("The answer is 6", succeed("sh", "-c", report.splitlines()[-1], env=env))

    def test_runtime_errors_give_the_signal_and_the_last_words(self):
        script = "seq 100000 >&2; echo last words >&2; kill -SEGV $$"
        report, _ = self.failure("segcounter", ["sh", "-c", script], *PATIENT)
        self.assertIn("runtime error: signal 11 (Segmentation fault)", report)
        self.assertIn("  100000\n  last words\n", report)
        self.assertIn(
            "runtime error: exit code 1\n", self.failure("segcounter", ["false"], *PATIENT)[0]
        )

    def test_floods_end(self):
        report, _ = self.failure("segcounter", ["yes"], "--time-limit", 60, "--shrink-time", 0)
        self.assertRegex(report, "^output limit: more than 16 MB")
        self.assertLess(len(report), 2000)
        for extra, verdict in (0, "wrong answer"), (1, "output limit"):
            command = "head", "-c", 2**24 + extra, "/dev/zero"
            report, _ = self.failure("segcounter", command, "--time-limit", 60, "--shrink-time", 0)
            self.assertRegex(report, f"^{verdict}")
        report, _ = self.failure(
            "segcounter", ["sh", "-c", "yes >&2"], "--time-limit", 0.2, "--shrink-time", 0
        )
        self.assertRegex(report, "^time limit")

    def test_a_program_that_never_reads_a_large_input_is_judged(self):
        script = '[ "$(stat -Lc %s /dev/stdin)" -gt 1000000 ] || exec "$0"'
        command = "sh", "-c", script, EXAMPLES / "chessboard-k"
        report = puzsim(
            "judge", "chessboard-k", "--time-limit", 60, "--shrink-time", 0, "--", *command
        )[1]
        self.assertRegex(report, "^wrong answer.* found the end of the output")
        self.assertIn("judge again with --save", report)

    def test_children_end_with_the_case(self):
        pids = self.scratch / "children"
        script = 'sleep 600 & echo $! >>"$1"; exec "$0"'
        answer(
            "judge", "segcounter", *PATIENT, "--", "sh", "-c", script, EXAMPLES / "segcounter", pids
        )
        self.assertTrue(wait_until(lambda: all(map(has_ended, pids.read_text().split()))))

    def test_children_end_when_the_judge_is_interrupted(self):
        for ending in signal.SIGINT, signal.SIGTERM:
            pids = self.scratch / ending.name
            script = 'sleep 600 & echo $! $$ >"$0.new"; mv "$0.new" "$0"; wait'
            command = [
                EXAMPLES / "puzsim",
                "judge",
                "cube",
                "--time-limit=600",
                "--",
                "sh",
                "-c",
                script,
                pids,
            ]
            with subprocess.Popen(
                command, preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL)
            ) as judge:
                self.assertTrue(wait_until(pids.exists))
                judge.send_signal(ending)
                self.assertEqual(judge.wait(60), -ending)
            self.assertTrue(wait_until(lambda: all(map(has_ended, pids.read_text().split()))))

    def test_no_shell_comes_between(self):
        self.assertIn(
            "  $HOME; *\n", self.failure("segcounter", ["echo", "$HOME;", "*"], *PATIENT)[0]
        )

    def test_progress_shows_only_on_a_terminal(self):
        command = EXAMPLES / "puzsim", "judge", "gears", "--time-limit=60", "--", EXAMPLES / "gears"
        self.assertRegex(on_terminal(*command), r"\rtest 5 of \d+.*\r\x1b\[Kaccepted")
        self.assertEqual(puzsim(*command[1:])[2], "")

    def test_misuse_exits_2(self):
        for words, cause in [
            (["cube", "--", "./no-such-program"], "cannot run ./no-such-program: No such file"),
            (["cube", "--", "mine.py"], "python3 mine.py"),
            (["cube"], "expected FORMAT -- COMMAND"),
            (["cubes", "--", "true"], 'no format "cubes"'),
            (["cube", "--time-limit", "0", "--", "true"], "more than 0"),
            (["cube", "--time-limit", "1s", "--", "true"], 'found "1s"'),
            (["cube", "--save", "/dev/full", "--", "true"], "cannot write /dev/full"),
        ]:
            code, _, errors = puzsim("judge", *words)
            self.assertEqual(code, 2)
            self.assertIn(cause, errors)
