"""Single-file bundles, under the compilers that judges use."""

import re
import sys

from harness import EXAMPLES, FORMATS, ROOT, TestCase, run, succeed

COMPILERS = [
    "gcc -std=gnu11 -O2 -Wall -static",
    "gcc -std=c99 -O2 -Wall -fno-asm",
    "g++ -std=c++14 -O2 -Wall",
]
BUNDLER = sys.executable, ROOT / "examples" / "bundle.py"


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
            self.assertLess(len(text.encode()), 64000)
            self.assertNotRegex(text, r"#pragma|target\(|immintrin|_avx2")
            puzzles = set(re.findall(r"==== lib/(\w+)/", text)) - {"core", "judge"}
            self.assertEqual(puzzles, {name.split("-")[0]})
            for program in self.compiled(text):
                self.assert_cases(name, program)

    def test_the_api_examples_bundle_too(self):
        for source in (ROOT / "examples" / "api").glob("*.c"):
            for program in self.compiled(succeed(*BUNDLER, source), COMPILERS[1:2]):
                self.assertEqual(succeed(program), succeed(EXAMPLES / f"api-{source.stem}"))

    def test_the_whole_library_bundles_and_gives_way_to_a_programs_names(self):
        symbols = (ROOT / "tests" / "public-symbols.txt").read_text().split()
        uses = "".join(f"    (void (*)(void)){symbol},\n" for symbol in symbols)
        program = (
            f"#include <puzsim/puzsim.h>\nvoid (*all[])(void) = {{\n{uses}}};\n"
            'int main(void) { return !puzsim_format_find("cube"); }\n'
        )
        plain = self.bundled(program)
        local = set(re.findall(r"(?m)^static [\w *]*?\b(\w+)(?:\(|\[| =)", plain))
        local |= set(re.findall(r"(?m)^(?:typedef struct|#define) (\w+)", plain)) | {"UPWARDS"}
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

    def test_faults_are_named(self):
        source = self.scratch / "bad.c"
        self.assertIn("No such file", run(*BUNDLER, source)[2])
        for data, words in (b"#include <puzsim/cub.h>\n", "no header"), (
            "int".encode("utf-16"),
            "UTF-8",
        ):
            source.write_bytes(data)
            code, output, complaint = run(*BUNDLER, source)
            self.assertEqual((code, output), (1, ""))
            self.assertIn(words, complaint)
