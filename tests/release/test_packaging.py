"""Each way that the library arrives, used from outside the checkout. It takes what is committed."""

import json
import os
import re
import shutil
from pathlib import Path

from harness import ROOT, TestCase, run, succeed

CONSUMERS = ROOT / "tests" / "consumers"
PROGRAMS = "arcade", "timer", "worksheet"
FIRST, FIRST_PRINTS = ROOT / "examples" / "api" / "first.c", "U R U' R'\n"
STRICT = "-Wall", "-Wextra", "-Wpedantic", "-Werror"
LANGUAGES = ("gcc", "-std=c11"), ("g++", "-std=c++17", "-x", "c++")


def documented(first_words):
    """The block of docs/install.md that starts so."""
    blocks = re.findall(r"(?ms)^```sh\n(.*?)^```", (ROOT / "docs" / "install.md").read_text())
    (block,) = [block for block in blocks if block.startswith(first_words)]
    return block


class Packaging(TestCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        # pkg-config's output cannot carry a space through $(...).
        cls.top = cls.scratch.with_name(cls.scratch.name.replace(" ", "-"))
        cls.addClassCleanup(shutil.rmtree, cls.top)
        clone, cls.static, cls.shared = (cls.top / name for name in ("clone", "static", "shared"))
        succeed("git", "clone", ROOT.as_uri(), clone)
        env = {**os.environ, "PREFIX": str(cls.static)}
        succeed("bash", "-ec", documented("meson setup"), cwd=clone, env=env, timeout=900)

        succeed("meson", "dist", "--no-tests", "-C", clone / "build-install")
        shutil.unpack_archive(*clone.glob("build-install/meson-dist/*.tar.xz"), cls.top / "archive")
        (source,) = (cls.top / "archive").iterdir()
        options = f"--prefix={cls.shared}", "-Ddefault_library=shared", "-Dtests=disabled"
        succeed("meson", "setup", source / "build", source, *options)
        succeed("meson", "install", "-C", source / "build", timeout=900)
        succeed("ninja", "-C", source / "build", "examples/puzsim-dynamic")
        cls.dynamic = shutil.copy(source / "build" / "examples" / "puzsim-dynamic", cls.top)
        shutil.rmtree(clone)
        shutil.rmtree(source)

    def environment(self, prefix):
        (description,) = prefix.rglob("puzsim.pc")
        folders = {"PKG_CONFIG_PATH": description.parent, "LD_LIBRARY_PATH": description.parents[1]}
        return {**os.environ, **{name: str(folder) for name, folder in folders.items()}}

    def consumer(self, name):
        return shutil.copytree(CONSUMERS, self.scratch / name)

    def assert_builds_the_readmes_program(self, source, tool, build):
        """It needs the tables that are made while the library is built, as no consumer does."""
        source.write_text(FIRST.read_text())
        succeed(tool, "-C", build)
        self.assertEqual(succeed(build / "arcade"), FIRST_PRINTS)

    def test_pkg_config_static_and_shared_from_c_and_cpp(self):
        built = self.scratch / "program"
        for prefix in self.static, self.shared:
            env = self.environment(prefix)
            flags = succeed("pkg-config", "--cflags", "--libs", "puzsim", env=env).split()
            for language in LANGUAGES:
                for name in PROGRAMS:
                    succeed(*language, *STRICT, CONSUMERS / f"{name}.c", *flags, "-o", built)
                    self.assertEqual(succeed(built, env=env), f"{name} works\n")
                    needs_library = "[libpuzsim.so.1]" in succeed("readelf", "-d", built)
                    self.assertEqual(needs_library, prefix == self.shared)
                succeed(*language, *STRICT, FIRST, *flags, "-o", built)
                self.assertEqual(succeed(built, env=env), FIRST_PRINTS)

    def test_the_command_links_against_the_shared_library(self):
        env = self.environment(self.shared)
        self.assertIn(str(self.shared), succeed("ldd", self.dynamic, env=env))
        self.assertEqual(succeed(self.dynamic, "cube", "solve", "--scramble=R", env=env), "R'\n")

    def test_the_documented_compile_line(self):
        folder = self.consumer("documented")
        shutil.copy(ROOT / "examples" / "api" / "cube.c", folder / "program.c")
        env = {**os.environ, "PREFIX": str(self.static)}
        succeed("bash", "-ec", documented("export PKG_CONFIG_PATH"), cwd=folder, env=env)
        self.assertIn("105", succeed(folder / "program"))

    def test_only_the_public_symbols_are_exported(self):
        (library,) = self.shared.rglob("libpuzsim.so.1")
        exported = succeed("nm", "-D", "--defined-only", "--format=just-symbols", library).split()
        self.assertEqual(
            sorted(exported), (ROOT / "tests" / "public-symbols.txt").read_text().split()
        )

    def test_each_header_stands_alone(self):
        headers = sorted(path.name for path in (self.static / "include" / "puzsim").iterdir())
        self.assertEqual(
            headers, sorted(path.name for path in (ROOT / "include" / "puzsim").iterdir())
        )
        for header in headers:
            for compiler in ("gcc", "-std=c11", "-xc"), ("g++", "-std=c++17", "-xc++"):
                options = *STRICT, "-fsyntax-only", f"-I{self.static}/include"
                succeed(*compiler, *options, "-", stdin=f"#include <puzsim/{header}>\n")

    def test_a_subproject_needs_no_cmocka_and_builds_no_examples(self):
        folder = self.consumer("subproject")
        (folder / "subprojects").mkdir()
        wrap = (CONSUMERS / "puzsim.wrap").read_text().replace("URL", ROOT.as_uri())
        (folder / "subprojects" / "puzsim.wrap").write_text(wrap)
        log = succeed(
            "meson", "setup", "build", cwd=folder, env={**os.environ, "PKG_CONFIG_LIBDIR": ""}
        )
        self.assertNotRegex(log, "(?i)warning|cmocka found")
        self.assertNotIn("warning", succeed("ninja", "-C", folder / "build", timeout=900))
        self.assertEqual(succeed(folder / "build" / "arcade"), "arcade works\n")
        commands = json.loads((folder / "build" / "compile_commands.json").read_text())
        levels = {Path(row["file"]).name: re.findall(r" -O\w", row["command"]) for row in commands}
        self.assertEqual((levels["phase1.c"], levels["arcade.c"]), ([" -O2"], [" -O0"]))
        self.assertEqual(
            [
                path.name
                for path in folder.glob("build/subprojects/*/*")
                if path.name in ("examples", "tests")
            ],
            [],
        )
        self.assert_builds_the_readmes_program(folder / "arcade.c", "ninja", folder / "build")

    def test_cmake_fetches_a_git_url_and_optimises(self):
        folder = self.consumer("fetched") / "fetching"
        listing = folder / "CMakeLists.txt"
        listing.write_text(listing.read_text().replace(" URL", f" {ROOT.as_uri()}"))
        succeed("cmake", "-S", folder, "-B", folder / "build")
        log = succeed("cmake", "--build", folder / "build", "--verbose", "-j2", timeout=900)
        self.assertRegex(log, r"-DPUZSIM_AVX2 .* -O2 .*phase1\.c")
        self.assertNotIn("warning", log)
        self.assertEqual(succeed(folder / "build" / "arcade"), "arcade works\n")
        self.assert_builds_the_readmes_program(folder.parent / "arcade.c", "make", folder / "build")

    def test_cmake_finds_a_moved_prefix(self):
        for prefix in self.static, self.shared:
            folder, moved = (
                self.consumer(f"cmake {prefix.name}"),
                self.scratch / f"moved {prefix.name}",
            )
            prefix.rename(moved)
            try:
                succeed(
                    "cmake", "-S", folder, "-B", folder / "build", f"-DCMAKE_PREFIX_PATH={moved}"
                )
                succeed("cmake", "--build", folder / "build")
                self.assertEqual(succeed(folder / "build" / "arcade"), "arcade works\n")
            finally:
                moved.rename(prefix)

    def test_cmake_heeds_version_ranges_and_the_size_of_a_pointer(self):
        for number, (version, pointer, found) in enumerate([
            ("1.0", 8, True),
            ("0.9...<2", 8, True),
            ("0.5...0.9", 8, False),
            ("0.5...<1.0.0", 8, False),
            ("9", 8, False),
            ("1.0", 4, False),
        ]):
            folder = self.scratch / f"find {number}"
            folder.mkdir()
            (folder / "CMakeLists.txt").write_text(
                "cmake_minimum_required(VERSION 3.19)\nproject(p NONE)\n"
                f"set(CMAKE_SIZEOF_VOID_P {pointer})\nfind_package(puzsim {version} REQUIRED)\n"
            )
            code = run("cmake", "-S", folder, "-B", folder, f"-DCMAKE_PREFIX_PATH={self.static}")[0]
            self.assertEqual(code == 0, found, (version, pointer))

    def test_the_installed_command_and_its_manual(self):
        for prefix in self.static, self.shared:
            command = prefix / "bin" / "puzsim"
            self.assertEqual(succeed(command, "cube", "order", "R U", cwd="/"), "105\n")
            self.assertIn(
                "accepted",
                succeed(command, "judge", "gears", "--", command, "solve", "gears", cwd="/"),
            )
        self.assertTrue((self.static / "share/bash-completion/completions/puzsim").is_file())
        manual = self.static / "share" / "man" / "man1" / "puzsim.1"
        self.assertEqual(run("groff", "-man", "-ww", "-Tascii", "-z", manual), (0, "", ""))

    def test_the_api_reference_builds_without_a_warning(self):
        settings = (
            ROOT / "docs" / "Doxyfile"
        ).read_text() + f'OUTPUT_DIRECTORY = "{self.scratch}"\n'
        self.assertEqual(run("doxygen", "-", stdin=settings, cwd=ROOT), (0, "", ""))
        pages = "".join(page.read_text() for page in self.scratch.glob("reference/*_8h.html"))
        for symbol in (ROOT / "tests" / "public-symbols.txt").read_text().split():
            self.assertIn(symbol, pages)
