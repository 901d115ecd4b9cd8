"""The shape of the archive and of the sources."""

import re
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

from harness import BUILD, EXAMPLES, ROOT, TestCase, succeed

PUZZLES = {"cube", "gears", "chessboard", "pagedigits", "segcounter"}
# The layer of each public header that is not a puzzle's own or the cube's.
HEADER_LAYERS = {
    **dict.fromkeys(["status", "io", "random"], "core"),
    **dict.fromkeys(["format", "problem"], "problem"),
    "draw": "draw",
    **{puzzle: puzzle for puzzle in PUZZLES},
}
MAY_USE = {
    "core": set(),
    "draw": {"core"},
    "problem": {"core", "draw"},
    **{puzzle: {"core", "draw", "problem"} for puzzle in PUZZLES},
}
LIB = ROOT / "lib"
ALL = {path.relative_to(LIB): path.read_text() for path in LIB.rglob("*.[ch]")}
SOURCES = {path: text for path, text in ALL.items() if path.parts[0] not in ("judge", "python")}
KERNELS = r"\bPUZSIM_(?:AVX2|SIMD128)\b"
SYSTEM = r"\b_WIN32\b|<(?:unistd|fcntl|signal|pthread|windows|io|sys/\w+)\.h>"


def symbols(path):
    """Each defined symbol's name, class and section."""
    lines = succeed("nm", "--defined-only", "--format=sysv", path).splitlines()
    rows = [[field.strip() for field in line.split("|")] for line in lines if line.count("|") == 6]
    return [(row[0], row[2], row[6]) for row in rows]


class Structure(TestCase):
    def test_the_archive_has_only_prefixed_symbols_and_no_writable_data(self):
        found = symbols(BUILD / "lib" / "libpuzsim.a")
        self.assertGreater(len(found), 100)
        for name, kind, section in found:
            self.assertTrue(kind.islower() or name.startswith("puzsim_"), name)
            self.assertRegex(section, r"^\.(text|rodata|data\.rel\.ro)", name)

    def test_the_library_never_prints_or_exits(self):
        used = set(succeed("nm", "--undefined-only", BUILD / "lib" / "libpuzsim.a").split())
        self.assertIn("vsnprintf", "".join(used))
        self.assertFalse(
            used & {"stdout", "stderr", "puts", "printf", "exit", "abort", "__assert_fail"}
        )

    def test_the_headers_declare_just_the_listed_symbols(self):
        text = "".join(path.read_text() for path in (ROOT / "include" / "puzsim").iterdir())
        declared = sorted(re.findall(r"(?m)^PUZSIM_API [^(]*?(\w+)\(", text))
        self.assertEqual(declared, (ROOT / "tests" / "public-symbols.txt").read_text().split())

    def test_a_program_links_only_what_it_uses(self):
        for program, unwanted in [
            ("gears", "cube|chessboard|pagedigits|segcounter"),
            ("api-gears", "cube|chessboard|pagedigits|segcounter|reader"),
            ("api-cube", "alg|ncube|layers|pieces|solver|search|draw|tokens|gears|error"),
        ]:
            linked = [
                name for name, _, _ in symbols(EXAMPLES / program) if name.startswith("puzsim_")
            ]
            self.assertTrue(linked)
            self.assertEqual(
                [name for name in linked if re.match(f"puzsim_({unwanted})", name)], []
            )

    def test_imports_point_one_way(self):
        for path, text in SOURCES.items():
            if len(path.parts) > 1:  # the list of puzzles is above them all
                layer = path.parts[0]
                used = set(re.findall(r'#include "(\w+)/', text))
                public = re.findall(r"<puzsim/(\w+)\.h>", text)
                used |= {HEADER_LAYERS.get(name, "cube") for name in public}
                self.assertLessEqual(used, MAY_USE[layer] | {layer}, path)

    def test_our_programs_include_only_public_headers_the_judges_and_their_own(self):
        folders = ROOT / "examples", LIB / "judge", LIB / "python"
        programs = [path for folder in folders for path in folder.rglob("*.[ch]")]
        self.assertGreater(len(programs), 100)
        for path in programs:
            for name in re.findall(r'#include ["<](.*)[">]', path.read_text()):
                is_private = (LIB / name).exists() and not (path.parent / name).exists()
                may_use_judge = {"cli", "judge", "python"} & set(path.parts)
                is_judges = name.startswith("judge/") and may_use_judge
                self.assertTrue(is_judges or not (is_private or "../lib" in name), (path, name))

    def test_no_folder_of_sources_is_crowded(self):
        sources = [*LIB.rglob("*.[ch]"), *(ROOT / "examples").rglob("*.[ch]")]
        for folder, count in Counter(path.parent for path in sources).items():
            self.assertLessEqual(count, 22, folder)

    def test_no_headers_include_each_other_and_no_files_call_each_other_in_a_circle(self):
        includes = {
            path: set(map(Path, re.findall(r'#include "(.*)"', text)))
            for path, text in ALL.items()
        }
        self.assertTrue(list(TopologicalSorter(includes).static_order()))
        objects = [*BUILD.glob("lib/libpuzsim.a.p/*.o"), *BUILD.glob("lib/judge/lib*.p/*.o")]
        homes = {
            name: path for path in objects for name, kind, _ in symbols(path) if kind.isupper()
        }
        calls = {
            path: {homes[name] for name in succeed("nm", "-u", path).split() if name in homes}
            for path in objects
        }
        self.assertGreater(len(list(TopologicalSorter(calls).static_order())), 80)

    def test_only_a_puzzles_own_files_name_it(self):
        for path, text in ALL.items():
            if path.parts[0] in ("draw", "problem", "judge"):
                self.assertNotRegex(text, "(?i)" + "|".join(PUZZLES), path)

    def test_the_rules_are_short_and_only_one_file_asks_for_kernels(self):
        for puzzle in PUZZLES:
            rule = SOURCES[Path(puzzle, puzzle + ".c")]
            self.assertLessEqual(rule.count("\n"), 120, puzzle)
            self.assertNotIn("#if", rule)
        asking = [path for path, text in SOURCES.items() if re.search(KERNELS, text)]
        self.assertEqual(asking, [Path("core/cpu.h")])

    def test_only_os_the_descriptors_huge_pages_and_the_avx2_query_name_a_system(self):
        naming = [path for path, text in ALL.items() if re.search(SYSTEM, text)]
        self.assertEqual(
            sorted(str(path) for path in naming if path.parts[:2] != ("judge", "os")),
            ["core/arch/x86.h", "core/descriptor.c", "core/pages.c"],
        )

    def test_portable_code_prints_only_what_a_small_c_library_can(self):
        """newlib leaves out C99's conversions, and its nano build long long and floats too."""
        for path, text in SOURCES.items():
            if path.name != "generator.c":
                strings = "".join(re.findall(r'"(?:\\.|[^"\\\n])*"', text))
                self.assertNotRegex(strings, r"%[-\d.*]*(?:z|j|t|hh|ll|[aefg])", path)
                self.assertNotIn("inttypes.h", text, path)

    def test_libc_alone_links_every_public_call(self):
        wanted = [
            f"-Wl,-u,{name}" for name in (ROOT / "tests/public-symbols.txt").read_text().split()
        ]
        program, source = self.scratch / "alone", ROOT / "tests" / "consumers" / "arcade.c"
        libraries = BUILD / "lib" / "libpuzsim.a", "-nodefaultlibs", "-lc"
        succeed("cc", f"-I{ROOT}/include", source, *wanted, *libraries, "-o", program)
        self.assertEqual(succeed(program), "arcade works\n")

    def test_the_committed_tables_follow_from_the_adjacency_table(self):
        for which, name in ("tables", "tables.c"), ("shuffles", "arch/shuffles_simd.c"):
            derived = succeed(BUILD / "tests" / "derive_tables", which)
            self.assertEqual(derived, (ROOT / "lib" / "cube" / name).read_text())
