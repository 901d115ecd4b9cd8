"""Single-file bundles, under the compilers that judges use."""

import os
import re
import sys

from harness import BUILD, CASES, EXAMPLES, FORMATS, ROOT, TestCase, run, succeed

COMPILERS = [
    "gcc -std=gnu11 -O2 -Wall -static",
    "gcc -std=c99 -O2 -Wall -fno-asm",
    "g++ -std=c++14 -O2 -Wall",
]
BUNDLER = sys.executable, ROOT / "examples" / "bundle.py"
NEEDS_BUILT_TABLES = r"puzsim_(cube_solve|cube_solving_start|cube_solving_run|solver_builtin)\b"


class Bundles(TestCase):
    def compiled(self, text, compilers=COMPILERS):
        source, program = self.scratch / "bundle.c", self.scratch / "program"
        source.write_text(text)
        for compiler in compilers:
            self.assertEqual(run(*compiler.split(), source, "-o", program), (0, "", ""))
            yield program

    def bundled(self, text):
        (self.scratch / "own.c").write_text(text)
        return succeed(*BUNDLER, self.scratch / "own.c")

    def test_each_solver_is_small_portable_and_right(self):
        for name in FORMATS:
            text = (EXAMPLES / f"{name}.single.c").read_text()
            self.assertLess(len(text.encode()), 40000)
            self.assertNotRegex(text, r"#pragma|target\(|immintrin|_avx2|_simd")
            puzzles = set(re.findall(r"==== lib/(\w+)/", text)) - {"core", "problem"}
            self.assertEqual(puzzles, {name.split("-")[0]})
            for program in self.compiled(text):
                self.assert_cases(name, program)

    def test_the_api_examples_bundle_too(self):
        for source in (ROOT / "examples" / "api").glob("*.c"):
            if re.search(NEEDS_BUILT_TABLES, source.read_text()):
                self.assertIn("use puzsim_solver_create", run(*BUNDLER, source)[2])
                continue
            for program in self.compiled(succeed(*BUNDLER, source), COMPILERS[1:2]):
                self.assertEqual(succeed(program), succeed(EXAMPLES / f"api-{source.stem}"))

    def test_the_whole_library_bundles_and_gives_way_to_a_programs_names(self):
        symbols = (ROOT / "tests" / "public-symbols.txt").read_text().split()
        symbols = [name for name in symbols if not re.match(NEEDS_BUILT_TABLES, name)]
        uses = "".join(f"    (void (*)(void)){symbol},\n" for symbol in symbols)
        program = (
            f"#include <puzsim/puzsim.h>\nvoid (*all[])(void) = {{\n{uses}}};\n"
            'int main(void) { return !puzsim_format_find("cube"); }\n'
        )
        plain = self.bundled(program)
        local = set(re.findall(r"(?m)^static [\w *]*?\b(\w+)(?:\(|\[| =)", plain))
        local |= set(re.findall(r"(?m)^(?:typedef struct|#define) (\w+)", plain)) | {"MANY_GEARS"}
        local = {name for name in local if not name.lower().startswith("puzsim_")}
        self.assertGreater(len(local), 100)
        clashing = self.bundled(program + "".join(f"char {name};\n" for name in sorted(local)))
        for built in self.compiled(clashing):
            self.assertEqual(run(built), (0, "", ""))

    def test_a_program_keeps_its_own_headers_macros_and_text(self):
        (self.scratch / "mine.h").write_text(
            '#pragma once\n#include "puzsim/gears.h"\n#define size 1\n'
        )
        text = self.bundled(
            '\ufeff#define _GNU_SOURCE\r\n#include "mine.h"\r\n#include "mine.h"\r\n'
            "#include <stdio.h>\r\n"
            "/*\r\n#include <puzsim/none.h>\r\npuzsim_cube_solved() */\r\n"
            "int main(void) { char *s;"
            ' if (asprintf(&s, "%d", puzsim_gears_coupled(32, 0) + size) > 0)'
            ' puts(s); puts("puzsim_cube_turn"); }'
        )
        self.assertNotIn("lib/cube", text)
        for program in self.compiled(text, COMPILERS[:2]):
            self.assertEqual(succeed(program), "2\npuzsim_cube_turn\n")

    def assert_same_both_ways(self, source, *options):
        compiler = "g++" if source.suffix == ".cpp" else "gcc"
        bundle, program = self.scratch / f"single{source.suffix}", self.scratch / "program"
        archive = BUILD / "lib" / "libpuzsim.a"
        linking = source.name, f"-I{ROOT}/include", archive
        succeed(compiler, *options, *linking, "-o", program, cwd=source.parent)
        linked = succeed(program)
        succeed("sh", "-c", '"$@" >"$0"', bundle, *BUNDLER, source)
        succeed(compiler, *options, bundle, "-o", program)
        self.assertEqual(succeed(program), linked, source.name)
        self.assertTrue(linked)

    def test_ordinary_programs_print_the_same_bundled_as_linked(self):
        sources = sorted((CASES / "bundle").glob("*.c*"))
        self.assertGreaterEqual(len(sources), 17)
        for source in sources:
            self.assert_same_both_ways(source)
            if b"ONLINE_JUDGE" in source.read_bytes():
                self.assert_same_both_ways(source, "-DONLINE_JUDGE")

    def test_clang_reads_a_program_as_well(self):
        if run("sh", "-c", "command -v clang")[0] != 0:
            self.skipTest("no Clang")
        for name in "table-included-twice.c", "raw-string.cpp":
            source = CASES / "bundle" / name
            text = succeed(*BUNDLER, source, env={**os.environ, "CC": "clang", "CXX": "clang++"})
            self.assertIn(source.read_text().split("int main")[1], text)
            self.assertRegex(text, "==== lib/(cube|pagedigits)/")

    def test_faults_are_named(self):
        source = self.scratch / "bad.c"
        self.assertIn("No such file", run(*BUNDLER, source)[2])
        for data, words in [
            (b"#include <puzsim/cub.h>\n", "puzsim/cub.h"),
            ("int".encode("utf-16"), "UTF-8"),
            (b"int main(void) { return 0 }", "does not compile"),
            (b"int puzsim_twirl(void); int main(void) { puzsim_twirl(); }", "no puzsim_twirl"),
            (
                b"#include <puzsim/solver.h>\nint main(void) { puzsim_cube_solve(0, 0, 0); }",
                "use puzsim_solver_create",
            ),
            (b"#if __has_include(<puzsim/io.h>)\nint here;\n#endif\n", "something else"),
            (b"#include \\\n<puzsim/io.h>\n", "on one line"),
            (
                b"#include <puzsim/io.h>\nstatic long write(int f, void *b, long n) { return 0; }\n"
                b"int main(void) { puzsim_sink_fd(1); return write(0, 0, 0); }",
                "write",
            ),
        ]:
            source.write_bytes(data)
            code, output, errors = run(*BUNDLER, source)
            self.assertEqual((code, output), (1, ""), data)
            self.assertIn(words, errors)
        self.assertIn("CC names", run(*BUNDLER, source, env={**os.environ, "CC": "no-such-cc"})[2])
