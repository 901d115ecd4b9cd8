"""The threads and the table files of `puzsim cube solve`."""

import contextlib
import os
import signal
import subprocess
import time
from pathlib import Path

from harness import CASES, EXAMPLES, ROOT, TestCase, answer, puzsim, run

CUBE = (ROOT / "tests" / "bench" / "cube-states.txt").read_text().split()[0]
KNOWN = [line.split("\t") for line in (CASES / "cube-shortest.tsv").read_text().splitlines()]
SOLVE = EXAMPLES / "puzsim", "cube", "solve"
NAME = "cube-small.table"


@contextlib.contextmanager
def running(*words, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*SOLVE, *words], text=True, **pipes, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def ask(process, cube):
    print(cube, file=process.stdin, flush=True)
    return process.stdout.readline()


def names(folder):
    return sorted(path.name for path in folder.iterdir())


class Tables(TestCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.whole = cls.scratch / "whole"
        cls.solution = answer("cube", "solve", "--tables", cls.whole, CUBE)
        cls.table = (cls.whole / NAME).read_bytes()

    def folder(self):
        made = self.scratch / self.id().split(".")[-1]
        made.mkdir()
        return made

    def test_no_solution_depends_on_the_threads(self):
        scrambles = [scramble for length, scramble in KNOWN if length == "13"][:3]
        cubes = answer("cube", "apply", stdin="\n".join(scrambles))
        words = "cube", "solve", "--shortest", "--tables", self.whole
        expected = answer(*words, "--jobs=1", stdin=cubes)
        self.assertEqual([len(line.split()) for line in expected.splitlines()], [13] * 3)
        self.assertEqual(answer(*words, "--jobs=5", stdin=cubes), expected)
        self.assertEqual("".join(answer(*words, cube) for cube in cubes.split()), expected)

    def test_a_proof_has_a_thread_for_each_job_or_else_each_core(self):
        def most_threads(*words, **options):
            with running("--shortest", "--memory=0", "--time=1", *words, CUBE, **options) as solver:
                most = 0
                while solver.poll() is None:
                    most = max(most, len(os.listdir(f"/proc/{solver.pid}/task")))
                    time.sleep(0.01)
                return most

        if not Path("/proc/self/task").exists():
            self.skipTest("there is no /proc")
        one_core = {"preexec_fn": lambda: os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})}
        self.assertEqual(most_threads(**one_core), 1)
        self.assertIn(most_threads("--jobs=3", **one_core), (3, 4))  # ThreadSanitizer adds one

    def test_a_mapped_table_stays_whole_while_another_run_replaces_its_file(self):
        if not Path("/proc/self/maps").exists():
            self.skipTest("there is no /proc")
        folder = self.folder()
        (folder / NAME).write_bytes(self.table)
        with running("--tables", folder) as reader:
            self.assertEqual(ask(reader, CUBE), self.solution)
            self.assertRegex(Path(f"/proc/{reader.pid}/maps").read_text(), f" r--s .*/{NAME}\n")
            with open(folder / NAME, "r+b") as file:
                file.write(b"?")  # in the heading, which the reader is done with
            code, output, errors = puzsim("cube", "solve", "--jobs=3", "--tables", folder, CUBE)
            self.assertEqual((code, output, errors.count("anew")), (0, self.solution, 1))
            self.assertRegex(Path(f"/proc/{reader.pid}/maps").read_text(), rf"{NAME} \(deleted\)")
            self.assertEqual(ask(reader, CUBE), self.solution)
        self.assertTrue((folder / NAME).read_bytes() == self.table)

    def test_a_table_of_1_1_0_is_replaced_and_only_abandoned_drafts_are_removed(self):
        folder = self.folder()
        (folder / NAME).write_bytes(b"puzsim cube table, version 1, 28025550 bytes\n" + bytes(9999))
        for name, age in (".puzsim-1", 7200), (".puzsim-2", 0), (".puzsim-x", 7200), ("mine", 7200):
            (folder / name).touch()
            os.utime(folder / name, (time.time() - age,) * 2)
        code, output, errors = puzsim("cube", "solve", "--tables", folder, CUBE)
        self.assertEqual((code, output), (0, self.solution))
        self.assertRegex(errors, r"\A.*warning: .*version.*; building .* anew\n\Z")
        self.assertEqual(names(folder), [".puzsim-2", ".puzsim-x", NAME, "mine"])
        self.assertTrue((folder / NAME).read_bytes() == self.table)

    def test_a_table_that_does_not_fit_the_disk_costs_a_warning_and_leaves_nothing(self):
        folder = self.folder()
        script = 'ulimit -f 9000; exec "$@"'
        code, output, errors = run("sh", "-c", script, "sh", *SOLVE, "--tables", folder, CUBE)
        self.assertEqual((code, output, names(folder)), (0, self.solution, []))
        self.assertRegex(errors, rf"\A.*warning: cannot write .*{NAME}: .*\n\Z")

    def test_ctrl_c_while_a_table_is_saved_leaves_no_part_of_it(self):
        folder = self.folder()
        with running("--tables", folder) as solver:
            print(CUBE, file=solver.stdin, flush=True)
            while not names(folder) and solver.poll() is None:
                time.sleep(0.001)
            solver.send_signal(signal.SIGINT)
            self.assertEqual(solver.wait(60), -signal.SIGINT)
        for path in folder.iterdir():  # if the signal came late
            self.assertEqual((path.name, path.stat().st_size), (NAME, len(self.table)))

    def test_more_memory_than_there_is_costs_one_line(self):
        code, output, errors = run(*SOLVE, "--memory", 1 << 40, "--size=2", "--scramble=R")
        self.assertEqual((code, output), (0, "R'\n"))
        self.assertRegex(errors, r"\A.*warning: only \d+ MB can be had for tables, not \d+\n\Z")
