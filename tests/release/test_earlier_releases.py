"""What was written for each release, as git has it, against today's headers and library."""

import os
import re
import unittest

from harness import FORMATS, ROOT, TestCase, cases, succeed

RELEASES = {"1.0.0": "930569a", "1.1.0": "c8e05e6"}
SHARED_LIBRARY = "-Ddefault_library=shared", "-Dtests=disabled", "-Dexamples=disabled"
STRICT = "-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror"


def declarations(header):
    return re.sub(r"(?s)/\*.*?\*/", "", header.read_text())


def frozen_values(text):
    """An expression for each constant, for each type's size, and for each member's place."""
    values = re.findall(r"(?m)^#define (PUZSIM_(?!VERSION_)\w+) [(\d']", text)
    for body, name in re.findall(r"(?s)enum \w* ?\{(.*?)\} ?(\w*);", text):
        values += re.findall(r"PUZSIM_\w+", body) + ([f"sizeof({name})"] if name else [])
    for body, name in re.findall(r"(?s)typedef struct \w+ \{(.*?)\} (\w+);", text):
        members = re.findall(r"(\w+)(?:\[.*\]|\)\(.*\))?;", body)
        values += [f"sizeof({name})", *(f"offsetof({name}, {member})" for member in members)]
    return values


def shown_by_examples(release):
    """The output that a release's docs show for each of its example programs."""
    text = "".join(page.read_text() for page in (release / "docs").glob("*.md"))
    return dict(re.findall(r"(?m)^\$ build/examples/api-(\w+).*\n((?:(?!```|\$ ).*\n)*)", text))


class EarlierReleases(TestCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        if succeed("git", "rev-parse", "--is-shallow-repository", cwd=ROOT) == "true\n":
            raise unittest.SkipTest("a shallow clone does not have the releases")
        cls.program, today = cls.scratch / "program", cls.scratch / "today"
        succeed("meson", "setup", today, ROOT, *SHARED_LIBRARY)
        succeed("ninja", "-C", today, timeout=900)
        cls.library = today / "lib"
        cls.env = {**os.environ, "LD_LIBRARY_PATH": str(cls.library)}
        cls.releases = [cls.scratch / version for version in RELEASES]
        for old, commit in zip(cls.releases, RELEASES.values()):
            old.mkdir()
            succeed("sh", "-c", 'git archive "$0" | tar -xC "$1"', commit, old, cwd=ROOT)
            succeed("meson", "setup", old / "build", old, *SHARED_LIBRARY, "-Doptimization=0")
            succeed("ninja", "-C", old / "build")

    def builds(self, old, source):
        """Builds a program as it was built then, and as it is now. Both load today's library."""
        for headers, library in (old, old / "build" / "lib"), (ROOT, self.library):
            linking = f"-I{headers}/include", f"-L{library}", "-lpuzsim", "-o", self.program
            succeed("gcc", *STRICT, source, *linking)
            self.assertIn(str(self.library), succeed("ldd", self.program, env=self.env))
            yield self.program

    def test_the_consumers_work(self):
        for old in self.releases:
            sources = list(old.glob("tests/consumers/*.c"))
            self.assertGreaterEqual(len(sources), 3)
            for source in sources:
                for program in self.builds(old, source):
                    self.assertEqual(succeed(program, env=self.env), f"{source.stem} works\n")

    def test_the_solvers_answer_every_case(self):
        for old in self.releases:
            for name in FORMATS:
                for program in self.builds(old, old / "examples" / "solvers" / f"{name}.c"):
                    for text, expected in cases(name):
                        self.assertEqual(succeed(program, stdin=text, env=self.env), expected)

    def test_the_documented_programs_print_what_their_docs_show(self):
        for old in self.releases:
            shown = shown_by_examples(old)
            self.assertGreaterEqual(len(shown), 8)
            # The docs show nothing of the first two, and a search may find other solutions first.
            shown["first"] = "</svg>\n"
            shown["game"] = "or ? for the best way from here.\n"
            shown["search"] = "none has fewer than 13\n"
            for source in old.glob("examples/api/*.c"):
                for program in self.builds(old, source):
                    output = re.sub(r" +\n", "\n", succeed(program, env=self.env))
                    ending = shown[source.stem]
                    self.assertEqual(output[-len(ending):], ending, source)

    def test_each_header_still_declares_what_it_did_with_the_same_types(self):
        for old in self.releases:
            for header in old.glob("include/puzsim/*.h"):
                include = f"#include <puzsim/{header.name}>\n"
                brought = succeed("gcc", "-E", "-P", f"-I{old}/include", "-xc", "-", stdin=include)
                calls = re.findall(r"(?m)^([^;{}\n]*?\b(puzsim_\w+)\([^;]*;)", brought)
                self.assertIn("puzsim_version", [name for _, name in calls])
                # A missing call fails at its use, and a changed one at its old declaration.
                uses = "".join(f"(void){name};" for _, name in calls)
                again = "".join(f"{declaration}\n" for declaration, _ in calls)
                text = f"{include}void uses(void) {{{uses}}}\n{again}"
                options = *STRICT, "-fsyntax-only", f"-I{ROOT}/include"
                succeed("gcc", *options, "-xc", "-", stdin=text)

    def test_constants_and_the_layout_of_structures_stay(self):
        source = self.scratch / "values.c"
        for old in self.releases:
            values = frozen_values("".join(map(declarations, old.glob("include/puzsim/*.h"))))
            self.assertLessEqual(
                {"PUZSIM_MAX_DIGITS", "PUZSIM_MOVE_B2", "offsetof(puzsim_sink, write)"}, set(values)
            )
            prints = "".join(f'printf("{value} %ld\\n", (long){value});\n' for value in values)
            main = f"int main(void) {{ puzsim_version();\n{prints}}}\n"
            source.write_text("#include <puzsim/puzsim.h>\n" + main)
            then, now = (succeed(program, env=self.env) for program in self.builds(old, source))
            self.assertEqual(now, then)
