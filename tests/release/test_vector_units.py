"""The vector kernels where the usual tests do not run them: NEON, WebAssembly, and AVX2 on musl."""

import os
import re

from harness import ROOT, TestCase, answer, succeed
from kernels import built, instructions, instructions_a_move

TWINS = ROOT / "tests" / "cube" / "twins.c"


class Units(TestCase):
    def test_neon_agrees_with_the_portable_code(self):
        self.assertEqual(succeed(*built(TWINS, "NEON", self.scratch)), "the twins agree\n")

    def test_webassembly_simd_agrees_with_the_portable_code(self):
        self.assertEqual(succeed(*built(TWINS, "WebAssembly", self.scratch)), "the twins agree\n")

    def test_each_neon_kernel_saves_enough_instructions(self):
        source = ROOT / "tests" / "bench" / "kernels.c"
        commands = [built(source, "NEON", self.scratch, vector) for vector in (False, True)]
        for job in "turn", "apply", "decode":
            portable, vector = (instructions_a_move(command, job) for command in commands)
            self.assertGreater(portable / vector, 1.3, job)


class Musl(TestCase):
    """It has no word on AVX2, so the library asks the processor, as it does with an old glibc."""

    # Inputs that are long enough to repay the asking.
    INPUTS = {
        "cube": "40\n" + ("500\n" + "U+ F- R+ D+ L- " * 100 + "\n") * 40,
        "chessboard-k": "300 300 50\n" + ("WBBWB" * 60 + "\n" + "BBW" * 100 + "\n") * 150,
        "pagedigits-batch": "".join(f"{i} {7**12 + i}\n" for i in range(1, 1000)) + "0 0\n",
    }

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.build = cls.scratch / "musl"
        musl = {**os.environ, "CC": "musl-gcc", "LDFLAGS": "-static"}
        succeed("meson", "setup", cls.build, ROOT, "-Dtests=disabled", "-Dwerror=true", env=musl)
        targets = [f"examples/{name}" for name in (*cls.INPUTS, "api-cube")]
        succeed("ninja", "-C", cls.build, *targets, timeout=900)

    def runs_avx2(self, name, processor):
        """Checks the solver's answer on an emulated processor, and tells if it ran a kernel."""
        text, log = self.INPUTS[name], self.scratch / "log"
        emulator = "qemu-x86_64", "-cpu", processor, "-d", "in_asm", "-D", log
        output = succeed(*emulator, self.build / "examples" / name, stdin=text)
        self.assertEqual(output, answer("solve", name, stdin=text))
        ran = set(re.findall(r"(?m)^IN: (\S+)", log.read_text()))
        return any(ran & set(self.functions_with(name, "%ymm")))

    def functions_with(self, name, word):
        """The addresses of the instructions that have a word, by the function that they are in."""
        listing = succeed("objdump", "-d", self.build / "examples" / name)
        found = {
            function: re.findall(rf"(?m)^ *(\w+):.*{word}", code)
            for function, code in re.findall(r"(?s)<(\S+)>:\n(.*?)\n\n", listing + "\n")
        }
        return {function: addresses for function, addresses in found.items() if addresses}

    def cpuids(self, name, text=""):
        addresses = sum(self.functions_with(name, "\tcpuid").values(), [])
        self.assertTrue(addresses)
        only = "-dfilter", ",".join(f"0x{address}+1" for address in addresses)
        program = self.build / "examples" / name
        return instructions("qemu-x86_64", "-cpu", "max", *only, program, stdin=text)

    def test_long_jobs_use_avx2_where_the_processor_has_it(self):
        for name in self.INPUTS:
            self.assertTrue(self.runs_avx2(name, "max"), name)

    def test_they_go_without_if_the_processor_or_the_system_lacks_it(self):
        for name in self.INPUTS:
            for processor in "Nehalem", "max,-avx2", "max,-xsave":
                self.assertFalse(self.runs_avx2(name, processor), (name, processor))

    def test_a_long_job_asks_only_at_its_start(self):
        for name, text in self.INPUTS.items():
            self.assertIn(self.cpuids(name, text), range(1, 5), name)

    def test_short_jobs_do_not_ask(self):
        self.assertEqual(self.cpuids("api-cube"), 0)
        self.assertEqual(self.cpuids("cube", "1\n2\nU+ F-\n"), 0)
