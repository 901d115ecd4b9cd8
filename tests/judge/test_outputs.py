"""Files that the command writes: no input is overwritten, and no failure loses an old file."""

import os
import signal
import subprocess

from harness import EXAMPLES, TestCase, answer, puzsim, run, wait_until

PUZSIM = EXAMPLES / "puzsim"


class Outputs(TestCase):
    def setUp(self):
        self.folder = self.scratch / self.id().split(".")[-1]
        self.folder.mkdir()

    def shell(self, script):
        env = {**os.environ, "PATH": f"{EXAMPLES}:{self.folder}/bin:{os.environ['PATH']}"}
        return run("bash", "-c", script, cwd=self.folder, env=env)

    def contents(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def test_no_input_is_overwritten_by_any_path_link_or_redirection(self):
        self.shell(
            "echo 13 >in.txt; ln -s in.txt soft; ln in.txt hard; echo 'print(1)' >mine.py;"
            "ln -s mine.py alias; mkdir bin; printf '#!/bin/sh\\n' >bin/mine; chmod +x bin/mine"
        )
        before = self.contents()
        for script in [
            "puzsim explain pagedigits - --html in.txt <in.txt",
            "puzsim explain pagedigits --html soft <in.txt",
            "puzsim explain pagedigits soft --html bin/../hard",
            "puzsim explain pagedigits in.txt --html /dev/stdout >>in.txt",
            "puzsim judge gears --save mine.py -- python3 mine.py",
            "puzsim judge gears --save alias -- python3 ./mine.py",
            "puzsim judge gears --save mine.py -- sh -c 'python3 mine.py'",
            "puzsim judge gears --save mine.py -- python3 -m mine",
            "puzsim judge gears --save bin/mine -- mine",
            "puzsim judge gears --save alias mine.py",
        ]:
            code, _, errors = self.shell(script)
            self.assertEqual((code, self.contents()), (2, before), script)
            self.assertIn("not overwritten", errors)

    def test_a_failure_leaves_the_old_files_whole(self):
        self.shell("echo old >page.html; puzsim export gears tests; sed -i 1i- tests/*")
        before = self.contents()
        # The limit would also cut a coverage build's counts short, so those go nowhere.
        full = "ulimit -f 1; export GCOV_PREFIX=/dev/null; "
        for script in [
            "echo x | puzsim explain cube --html page.html",
            full + "echo 1 1 R+ | puzsim explain cube --html page.html",
            full + "puzsim export gears-long tests --force",
            "puzsim export gears tests",
        ]:
            self.assertEqual((self.shell(script)[0], self.contents()), (1, before), script)

    def test_a_failed_write_names_its_file(self):
        full = "ulimit -f 1; export GCOV_PREFIX=/dev/null; "
        for script, cause in [
            (full + "echo 1 1 R+ | puzsim explain cube --html page", "page: File too large"),
            ("echo 5 | puzsim explain segcounter --html /dev/full", "/dev/full: No space"),
        ]:
            self.assertIn(f"cannot write {cause}", self.shell(script)[2])

    def test_a_path_in_a_message_cannot_steer_the_terminal(self):
        for name, shown in [
            ("no/\x1b[2J\n\t\x9b\u202e.html", r"no/\x1B[2J\x0A\x09<U+009B><U+202E>.html"),
            ("가/" * 99 + "end.html", "..." + "/" + "가/" * 35 + "end.html"),
        ]:
            errors = puzsim("explain", "1020", "--html", name, stdin="5", cwd=self.folder)[2]
            self.assertIn(f"cannot create {shown}: No such file", errors)

    def test_a_file_is_synced_before_it_is_renamed(self):
        if self.shell("strace -o /dev/null true")[0]:
            self.skipTest("strace does not run here")
        trace = "ASAN_OPTIONS=detect_leaks=0 strace -o calls -e trace=fsync,/^rename "
        self.shell(f"echo 5 | {trace} puzsim explain segcounter --html page")
        calls = (self.folder / "calls").read_text()
        self.assertRegex(calls, r'^fsync\(\d+\) += 0\nrename.*"page"')

    def test_links_and_permissions_stay_and_streams_are_written_to(self):
        explain = "echo 5 | puzsim explain segcounter --html "
        self.shell(
            f"echo old >page; chmod 640 page; ln -s page link; ln -s later dangling;"
            f"{explain} link; {explain} dangling; echo first >log; {explain} /dev/stdout >>log"
        )
        page = (self.folder / "page").read_text()
        self.assertIn("<svg", page)
        self.assertEqual((self.folder / "page").stat().st_mode & 0o777, 0o640)
        self.assertTrue((self.folder / "link").is_symlink())
        self.assertEqual((self.folder / "later").read_text(), page)
        self.assertEqual((self.folder / "log").read_text(), "first\n" + page)
        self.assertEqual(self.shell(explain + "/dev/stdout | cat")[1], page)
        self.assertIn("Too many levels", self.shell(f"ln -s loop loop; {explain} loop")[2])
        self.assertEqual(puzsim("explain", "segcounter", "--html", self.folder, stdin="5")[0], 1)

    def test_an_interrupted_page_leaves_nothing_behind(self):
        source = self.scratch / "long.in"
        source.write_text(answer("gen", "cube", "--seed=1", "--size=max"))
        command = PUZSIM, "explain", "cube", source, "--all", "--html", self.folder / "page.html"
        with subprocess.Popen(command) as writer:
            self.assertTrue(wait_until(lambda: any(self.folder.iterdir())))
            writer.terminate()
        self.assertEqual((writer.returncode, self.contents()), (-signal.SIGTERM, {}))
