"""What the Python tests share. `harness.py FILE` runs that file's tests and prints TAP."""

import os
import runpy
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PUZSIM_BUILD", ROOT / "build"))
EXAMPLES = BUILD / "examples"
CASES = ROOT / "tests" / "cases"
FORMATS = sorted(folder.name for folder in CASES.iterdir() if any(folder.glob("*.in")))
SOLVED = "".join(face * 9 for face in "URFDLB")


def run(*command, stdin=b"", timeout=240, **options):
    """Runs a command, and returns its exit code, its output and its standard error."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(
        [str(word) for word in command], input=data, capture_output=True, timeout=timeout, **options
    )
    return done.returncode, *(text.decode(errors="replace") for text in (done.stdout, done.stderr))


def succeed(*command, **options):
    """Runs a command that must succeed, and returns its output."""
    code, output, errors = run(*command, **options)
    assert code == 0, f"{command} exited with {code}\n{output[-3000:]}\n{errors[-3000:]}"
    return output


def puzsim(*words, **options):
    return run(EXAMPLES / "puzsim", *words, **options)


def answer(*words, **options):
    return succeed(EXAMPLES / "puzsim", *words, **options)


def cases(name):
    """A format's inputs and answers."""
    inputs = sorted((CASES / name).glob("*.in"))
    assert inputs
    return [(path.read_text(), path.with_suffix(".ans").read_text()) for path in inputs]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def on_terminal(*command, env=None, columns=80):
    """Runs a command on a terminal, and returns all that it showed there."""
    if os.environ.get("PUZSIM_UNDER_WINE"):
        raise unittest.SkipTest("Wine redraws what a console shows")
    near, far = os.openpty()
    succeed("sh", "-c", f"stty cols {columns} <{os.ttyname(far)}")
    env = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **(env or {})}
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=far, stderr=far, env=env):
        os.close(far)
        shown = b""
        try:
            while chunk := os.read(near, 65536):
                shown += chunk
        except OSError:  # Linux says so when the far end has closed
            pass
    os.close(near)
    return shown.decode()


class TestCase(unittest.TestCase):
    """Has a scratch folder, with a space in its name, for each class."""

    maxDiff = 3000

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="puzsim test ")
        cls.addClassCleanup(folder.cleanup)
        cls.scratch = Path(folder.name)

    def assert_cases(self, name, *command):
        for text, expected in cases(name):
            self.assertEqual(run(*command, stdin=text), (0, expected, ""), f"{command}\n{text}")


class TapResult(unittest.TestResult):
    reported = 0

    def report(self, outcome, test, detail=""):
        self.reported += 1
        print(f"{outcome} {self.reported} - {test.id().split('.')[-1]}", flush=True)
        print(detail, file=sys.stderr, end="")

    def addSuccess(self, test):
        self.report("ok", test)

    def addSkip(self, test, reason):
        self.reported += 1
        print(f"ok {self.reported} - {test.id().split('.')[-1]} # SKIP {reason}", flush=True)

    def addError(self, test, error):
        super().addError(test, error)
        self.report("not ok", test, self.errors[-1][1])

    addFailure = addError


def main():
    suite, result = unittest.TestSuite(), TapResult()
    for value in runpy.run_path(sys.argv[1]).values():
        if isinstance(value, type) and issubclass(value, unittest.TestCase):
            suite.addTest(unittest.defaultTestLoader.loadTestsFromTestCase(value))
    suite.run(result)
    print(f"1..{result.reported}")
    return 0 if result.wasSuccessful() and result.reported else 1


if __name__ == "__main__":
    sys.exit(main())
