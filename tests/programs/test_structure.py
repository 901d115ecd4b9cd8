"""The shape of the archive and of the sources."""

import re

from harness import BUILD, EXAMPLES, ROOT, TestCase, succeed

PUZZLES = {"cube", "gears", "chessboard", "pagedigits", "segcounter"}
HEADER_LAYERS = {
    **dict.fromkeys(["status", "io", "random"], "core"),
    **dict.fromkeys(["ncube", "alg", "facelets", "pieces", "solver", "scramble"], "cube"),
    "format": "judge",
}
MAY_USE = {
    "core": set(),
    **{puzzle: {"core"} for puzzle in PUZZLES},
    "judge": {"core", *PUZZLES},
    "draw": {"core", *PUZZLES},
    "practice": {"core", "judge", "draw", *PUZZLES},
}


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
            ("api-cube", "alg|ncube|layers|pieces|solver|draw|tokens|gears|error"),
        ]:
            linked = [
                name for name, _, _ in symbols(EXAMPLES / program) if name.startswith("puzsim_")
            ]
            self.assertTrue(linked)
            self.assertEqual(
                [name for name in linked if re.match(f"puzsim_({unwanted})", name)], []
            )

    def test_imports_point_one_way(self):
        for path in (ROOT / "lib").glob("*/*.[ch]"):
            text, layer = path.read_text(), path.parent.name
            used = set(re.findall(r'#include "(\w+)/', text))
            used |= {
                HEADER_LAYERS.get(name, name) for name in re.findall(r"<puzsim/(\w+)\.h>", text)
            }
            self.assertLessEqual(used, MAY_USE[layer] | {layer}, path)

    def test_the_committed_tables_follow_from_the_adjacency_table(self):
        for which, name in ("tables", "tables.c"), ("pairs", "pairs_avx2.c"):
            derived = succeed(BUILD / "tests" / "derive_tables", which)
            self.assertEqual(derived, (ROOT / "lib" / "cube" / name).read_text())
