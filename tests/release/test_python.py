"""The Python module, installed in a fresh environment in each way, and used outside the checkout.

The builds are offline, by Debian's meson-python. tests/python runs on the installed wheel.
"""

import os
import re
import zipfile

from harness import ROOT, TestCase, run, succeed

PYTHON = "/usr/bin/python3"
OFFLINE = "--no-index", "--no-build-isolation"
VERSION = re.search(r" version: '(.*)'", (ROOT / "meson.build").read_text())[1]
USE = "import puzsim; print(puzsim.__version__, puzsim.Cube().turned('R U').solve())"
TYPED = """import puzsim
moves: str = puzsim.Cube().turned("R").solve(shortest=True)
score: str = puzsim.Gears.random().score
puzsim.Sphere
"""


class Python(TestCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.clone = cls.scratch / "my clone"
        succeed("git", "clone", ROOT.as_uri(), cls.clone)
        cls.pip(PYTHON, "wheel", *OFFLINE, "--config-settings=setup-args=-Dwerror=true", ".")
        cls.wheel, = cls.clone.glob("*.whl")

    @classmethod
    def pip(cls, python, *words):
        succeed(python, "-m", "pip", *words, cwd=cls.clone, timeout=900)

    def installed(self, name, *words, sees_debians_packages=True):
        shared = ["--system-site-packages"] * sees_debians_packages
        succeed(PYTHON, "-m", "venv", *shared, self.scratch / name)
        python = self.scratch / name / "bin" / "python"
        self.assertIn("No module named 'puzsim'", run(python, "-I", "-c", USE)[2])
        self.pip(python, "install", *words)
        self.assertEqual(succeed(python, "-I", "-c", USE, cwd="/"), f"{VERSION} U' R'\n")
        return python

    def test_a_folder_installs(self):
        self.installed("folder", *OFFLINE, ".")
        self.assertEqual(succeed("git", "-C", self.clone, "diff"), "")

    def test_a_git_url_installs(self):
        self.installed("url", *OFFLINE, f"git+{ROOT.as_uri()}")

    def test_the_wheel_needs_no_other_package_and_is_typed(self):
        python = self.installed("bare", "--no-index", self.wheel, sees_debians_packages=False)
        checking = "--strict", "--cache-dir=/dev/null", "--python-executable", python, "-c", TYPED
        report = run("mypy", *checking, cwd=self.scratch)[1]
        self.assertEqual(re.findall(r"(\d+): error", report), ["3", "4"], report)

    def test_the_wheel_holds_the_module_alone_and_is_for_every_python_from_3_9(self):
        self.assertRegex(self.wheel.name, rf"^puzsim-{VERSION}-cp39-abi3-\w+\.whl$")
        with zipfile.ZipFile(self.wheel) as wheel:
            names = {name for name in wheel.namelist() if "dist-info/" not in name}
            extension = wheel.extract("puzsim/_native.abi3.so", self.scratch)
        sources = {f"puzsim/{path.name}" for path in (self.clone / "lib/python/puzsim").iterdir()}
        self.assertEqual(names, sources | {"puzsim/_native.abi3.so"})
        self.assertEqual(succeed("nm", "-Dj", "--defined-only", extension), "PyInit__native\n")
        succeed(PYTHON, "-m", "wheel", "unpack", "-d", self.scratch, self.wheel)  # checks RECORD

    def test_the_modules_tests_pass(self):
        python = self.installed("tested", "--no-index", self.wheel)
        tests = sorted((ROOT / "tests" / "python").glob("test_*.py"))
        self.assertTrue(tests)
        for test in tests:
            env = {**os.environ, "PYTHONMALLOC": "debug"}
            succeed(python, ROOT / "tests" / "support" / "harness.py", test, cwd="/", env=env)
