"""The Python module's three speed targets. Run it with a Python that has the module installed.

PUZSIM_PYTHON_PEER may name a module whose solve(stickers) the batch is compared with.
"""

import importlib
import os
import subprocess
import sys
import time
import timeit
from statistics import mean, median

import puzsim

CUBES = [puzsim.Cube.random(seed=seed) for seed in range(300)]


def seconds_to_run(code):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", code], check=True)
    return time.perf_counter() - start


def first_solution():
    scripts = [f"import puzsim; puzsim.solve('{cube}')" for cube in CUBES[:41]]
    pairs = [(seconds_to_run(script), seconds_to_run("")) for script in scripts]
    ours, empty = map(median, zip(*pairs))
    print(f"first solution: {1e3 * ours:.1f} ms, and an empty interpreter {1e3 * empty:.1f} ms")
    return report(ours / empty, "as long; the target is under 2", ours < 2 * empty)


def turn():
    names = {"cube": CUBES[0], "empty": lambda: None}
    timers = [timeit.Timer(call, globals=names) for call in ('cube.turned("R")', "empty()")]
    rounds = [[timer.timeit(100_000) / 100_000 for timer in timers] for _ in range(21)]
    ours, empty = map(min, zip(*rounds))
    print(f"a turn: {1e9 * ours:.0f} ns, and an empty function {1e9 * empty:.0f} ns")
    return report(ours / empty, "as long; the target is under 5", ours < 5 * empty)


def seconds_per_cube(module):
    texts = list(map(str, CUBES))
    module.solve(texts[0])  # it may load or build its tables
    start = time.perf_counter()
    solutions = list(map(module.solve, texts))
    seconds = (time.perf_counter() - start) / len(texts)
    assert all(cube.turned(moves).is_solved for cube, moves in zip(CUBES, solutions))
    length = mean(len(moves.split()) for moves in solutions)
    print(f"a batch by {module.__name__}: {1e3 * seconds:.3f} ms and {length:.2f} moves a cube")
    return seconds


def batch():
    ours, peer = seconds_per_cube(puzsim), os.environ.get("PUZSIM_PYTHON_PEER")
    if not peer:
        return True
    theirs = seconds_per_cube(importlib.import_module(peer))
    return report(theirs / ours, "as fast; the target is 10", theirs >= 10 * ours)


def report(ratio, meaning, is_met):
    print(f"    {ratio:.2f} times {meaning}: {'met' if is_met else 'MISSED'}")
    return is_met


if __name__ == "__main__":
    sys.exit(not all([first_solution(), turn(), batch()]))
