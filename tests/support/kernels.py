"""Building a program on the cube's kernels alone, for each vector unit, and running it."""

import os
import subprocess

from harness import ROOT, succeed

LIB = ROOT / "lib"
PORTABLE = ["core/random.c", "cube/ncube/strips.c"]
PORTABLE += [f"cube/{name}.c" for name in ("cube", "moves", "sequence", "tables")]
FLAGS = ["-std=c11", f"-I{ROOT}/include", f"-I{LIB}"]
FLAGS += ["-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Werror"]
# A browser also ends up in its optimising compiler, but Node would stay out of it for a long call.
NODE = ["node", "--no-warnings", "--no-liftoff", ROOT / "tests" / "support" / "wasi.mjs"]
# The compiler, the options that turn the kernels on, and what runs the program.
UNITS = {
    "AVX2": (["cc", "-O3"], ["-DPUZSIM_AVX2"], []),
    "NEON": (["aarch64-linux-gnu-gcc", "-O3", "-static"], ["-DPUZSIM_SIMD128"], ["qemu-aarch64"]),
    "WebAssembly": (
        ["clang", "--target=wasm32-wasi", "-O2"],
        ["-msimd128", "-DPUZSIM_SIMD128"],
        NODE,
    ),
}


def built(source, unit, folder, vector=True):
    """Compiles a program with or without the unit's kernels, and returns the command to run it."""
    compiler, options, runner = UNITS[unit]
    inputs = [source, *(LIB / name for name in PORTABLE)]
    if vector:
        inputs += [*options, *LIB.glob("cube/arch/*.c" if unit == "AVX2" else "cube/arch/*_simd.c")]
    program = folder / f"{source.stem}-{unit}-{'vector' if vector else 'portable'}"
    succeed(*compiler, *FLAGS, *inputs, "-o", program)
    return [*runner, program]


def instructions(emulator, *words, stdin=""):
    """How many instructions QEMU runs. It logs each, so keep the job small or give -dfilter."""
    one_by_one = {"QEMU_SINGLESTEP": "1", "QEMU_ONE_INSN_PER_TB": "1"}  # before 8.1, and since
    done = subprocess.run(
        [emulator, "-d", "exec,nochain", *map(str, words)],
        input=stdin.encode(),
        env={**os.environ, **one_by_one},
        capture_output=True,
        check=True,
    )
    return done.stderr.count(b"Trace ")


def instructions_a_move(command, job):
    """For a build of tests/bench/kernels.c under QEMU, on 2,000 moves."""
    return (instructions(*command, job, 2000, 3) - instructions(*command, job, 2000, 1)) / 4000
