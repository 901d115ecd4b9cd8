"""Sections of bench.py: what each of the cube's vector kernels gains over the portable code."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from harness import succeed
from kernels import built, instructions_a_move

JOBS = {
    "turn": "puzsim_cube_turn",
    "apply": "puzsim_cube_apply",
    "decode": "decoding the judge's moves",
}


@contextmanager
def both_builds(unit):
    """The commands of the portable and of the vector build."""
    source = Path(__file__).parent / "kernels.c"
    with tempfile.TemporaryDirectory() as folder:
        yield [built(source, unit, Path(folder), vector) for vector in (False, True)]


def time_jobs(unit, jobs):
    with both_builds(unit) as commands:
        for job, title in jobs.items():
            words = job, 100_000, 20
            runs = [[succeed(*each, *words).split() for each in commands] for _ in range(3)]
            assert len({digest for pair in runs for _, digest in pair}) == 1, job
            portable, vector = (min(float(time) for time, _ in column) for column in zip(*runs))
            print(f"  {title:28}{portable:6.2f} to {vector:5.2f} ns: {portable / vector:.1f}x")


def avx2():
    """A move with the portable code and with AVX2"""
    time_jobs("AVX2", {**JOBS, "strips": "turning a 7x7x7"})


def webassembly():
    """A move in Node, built without and with WebAssembly SIMD"""
    time_jobs("WebAssembly", JOBS)


def neon():
    """Instructions a move on an emulated AArch64, with the portable code and with NEON"""
    with both_builds("NEON") as commands:
        for job, title in JOBS.items():
            assert len({succeed(*each, job, 2000, 1).split()[1] for each in commands}) == 1, job
            portable, vector = (instructions_a_move(each, job) for each in commands)
            print(f"  {title:28}{portable:6.1f} to {vector:5.1f}: {portable / vector:.1f}x")


SECTIONS = avx2, webassembly, neon
