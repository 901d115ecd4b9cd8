"""Prints the figures in docs/performance.md: `meson test -C build --benchmark --verbose`.

Each ratio is of processor times that were taken in turns, the least of several rounds.
Arguments pick sections by name. PUZSIM_PEERS names a folder where the npm peers are installed.
"""

import filecmp
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean

import vectors
import workloads
from harness import BUILD, CASES, EXAMPLES, FORMATS, ROOT, answer, succeed

HERE = Path(__file__).parent
TOOLS = BUILD / "tests"
PEERS = Path(os.environ.get("PUZSIM_PEERS", ROOT))
FOLDER = tempfile.TemporaryDirectory()
SCRATCH = Path(FOLDER.name)


def saved(name, text):
    (SCRATCH / name).write_bytes(text.encode())
    return SCRATCH / name


def measure(command, source, sink=os.devnull):
    """Processor seconds and peak megabytes."""
    with open(source) as stdin, open(sink, "w") as stdout:
        done = subprocess.run(
            [TOOLS / "measure", *command],
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.PIPE,
            check=True,
        )
    seconds, kilobytes = map(float, done.stderr.split())
    return seconds, kilobytes / 1024


def best(*runs, rounds=7):
    results = [[measure(*run) for run in runs] for _ in range(rounds)]
    return [min(column) for column in zip(*results)]


def figures(*command, **options):
    return [float(word) for word in succeed(*command, timeout=1800, **options).split()]


def peer(package, *words, stdin):
    if not (PEERS / "node_modules" / package).is_dir():
        print(f"  ({package} is not installed; see PUZSIM_PEERS in docs/performance.md)")
        return None
    script = (HERE / "peers.mjs").read_text()
    return figures("node", "--input-type=module", "--eval", script, *words, stdin=stdin, cwd=PEERS)


def portable_build():
    folder = SCRATCH / "portable"
    if not folder.exists():
        succeed("meson", "setup", folder, ROOT, "-Dsimd=disabled")
        succeed("ninja", "-C", folder, "programs", "tests/calls")
    return folder


def race():
    """Whole processes against the baseline"""
    for name, workload in workloads.RACES.items():
        text = workload()
        clean, crlf = saved("clean", text), saved("crlf", text.replace("\n", "\r\n"))
        runs = [
            ([TOOLS / "baseline", name], clean),
            ([EXAMPLES / name], clean),
            ([portable_build() / "examples" / name], clean),
            ([EXAMPLES / name], crlf),
        ]
        for index, run in enumerate(runs):
            measure(*run, SCRATCH / str(index))
            assert filecmp.cmp(SCRATCH / "0", SCRATCH / str(index), shallow=False), run
        theirs, ours, portable, windows, reading = best(*runs, (["wc", "-l"], clean))
        print(
            f"  {name:17}{theirs[0] / ours[0]:6.1f}x, portable {theirs[0] / portable[0]:4.1f}x;"
            f" {ours[0] * 1e3:.1f} ms against {theirs[0] * 1e3:.0f}, wc -l {reading[0] * 1e3:.1f};"
            f" CRLF {windows[0] / ours[0]:.2f}x; {ours[1]:.1f} MB against {theirs[1]:.1f}"
        )


def turns():
    """Turns through the API, against the baseline's turning code"""
    for label, folder in ("default", BUILD), ("portable", portable_build()):
        theirs, single, sequence = figures(folder / "tests" / "calls", "turns")
        print(
            f"  {label:9}a sequence {theirs / sequence:.0f}x ({sequence:.2f} ns a move),"
            f" single turns {theirs / single:.1f}x ({single:.1f} ns); baseline {theirs:.1f} ns"
        )


def growth():
    """Ten times the input"""
    for name, what, small, large in [
        ("chessboard-k", "2530 to 8000 a side", workloads.board(2530, 158), workloads.board()),
        ("segcounter", "10^5 to 10^6 digits", *map(workloads.long_reading, (10**5, 10**6))),
        ("segcounter", "10^6 to 10^7 digits", *map(workloads.long_reading, (10**6, 10**7))),
        ("pagedigits", "10^5 to 10^6 digits", *map(workloads.long_page, (10**5, 10**6))),
        ("pagedigits", "10^6 to 10^7 digits", *map(workloads.long_page, (10**6, 10**7))),
        ("gears-long", "10^6 to 10^7 gears", *map(workloads.gears_long, (10**6, 10**7))),
        ("gears-long", "10^5 to 10^6, whole turns", *map(workloads.gears_whole, (10**5, 10**6))),
        ("gears-long", "10^5 to 10^6, short runs", *map(workloads.gears_short, (10**5, 10**6))),
    ]:
        command = [EXAMPLES / name]
        before, after = best((command, saved("small", small)), (command, saved("large", large)))
        print(
            f"  {name:13}{what}: {after[0] / before[0]:4.1f}x the time ({after[0] * 1e3:.1f} ms);"
            f" {before[1]:.1f} to {after[1]:.1f} MB"
        )


def gears():
    """The fewest turns on 8 gears, to turn each of them half way round"""
    for seed in range(4):
        train = answer("gears", "scramble", "--gears=8", "--seed", seed).splitlines()[0]
        target = " ".join(gear[4:] + gear[:4] for gear in train.split())
        command = [EXAMPLES / "puzsim", "gears", "solve", train, "--to", target]
        seconds, megabytes = best((command, os.devnull, SCRATCH / "turns"), rounds=3)[0]
        found = (SCRATCH / "turns").read_text()
        assert answer("gears", "turn", train, found).strip() == target
        print(f"  {len(found.split())} turns: {seconds:.2f} s, {megabytes:.0f} MB")


def bounds():
    """The largest inputs within the judges' bounds, as a share of their limits"""
    for name in FORMATS:
        seconds, megabytes = map(
            int, re.search(r"(\d+) s, (\d+) MB", answer("describe", name)).groups()
        )
        texts = (answer("gen", name, "--size=max", "--seed", seed) for seed in range(6))
        results = [best(([EXAMPLES / name], saved("max", text)), rounds=3)[0] for text in texts]
        time, memory = map(max, zip(*results))
        print(
            f"  {name:17}{time / seconds:.2%} of the time, {memory / megabytes:.1%} of the memory"
        )


def grading():
    """Grading 30 submissions in the sandbox, beside their own compilers and programs"""
    solutions = ROOT / "tests" / "cases" / "solutions"
    for index in range(30):
        name = ["gears.c", "gears.py", "gears.java"][index % 3]
        mistake = {0: ("!=", "=="), 1: ("(", "((")}.get(index % 10, ("", ""))
        path = SCRATCH / "class" / f"student {index}" / name
        path.parent.mkdir(parents=True)
        path.write_text((solutions / name).read_text().replace(*mistake))
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})  # so that a JVM's threads cannot hide our time
    start = time.monotonic()
    words = "grade", "gears", SCRATCH / "class", "--json", SCRATCH / "grades.json"
    summary = answer(*words, timeout=1800).splitlines()[-1]
    clock = time.monotonic() - start
    os.sched_setaffinity(0, cores)
    theirs = sum(row["total_seconds"] for row in json.loads(words[-1].read_text()))
    print(f"  {summary} {clock:.1f} s on the clock, and {theirs:.1f} s of their own CPU time:")
    print(f"  {clock / theirs - 1:+.1%}")


def notation():
    """Parsing and applying algorithms"""
    for size in 3, 7:
        text = workloads.algorithms(size)
        moves = len(text.split())
        (ours,) = figures(TOOLS / "calls", "algs", size, stdin=text)
        (portable,) = figures(portable_build() / "tests" / "calls", "algs", size, stdin=text)
        each = 1e9 / moves
        print(f"  size {size}: {ours * each:.1f} ns a move, portable {portable * each:.1f}")
        if theirs := peer("cubing", "algs", size, stdin=text):
            print(f"    cubing.js {theirs[0] * each:.0f} ns: {theirs[0] / ours:.0f}x")


def solver():
    """Solving, with each solution replayed; ms a cube as mean, median and worst"""
    cubes = (HERE / "cube-states.txt").read_text()
    seconds, megabytes = best(([TOOLS / "calls", "tables"], os.devnull))[0]
    print(f"  tables: {seconds:.3f} s, {megabytes:.1f} MB at the process's peak")
    line = "{:.2f}, {:.2f}, {:.1f}".format
    for most in 21, 20:
        ours, theirs = [], []
        for _ in range(2):
            ours.append(figures(TOOLS / "calls", "solve", most, stdin=cubes))
            theirs.append(peer("min2phase.js", "solve", most, stdin=cubes))
        print(f"  at most {most}: {line(*min(ours))}")
        if all(theirs):
            print(f"    min2phase.js {line(*min(theirs))}: {min(theirs)[0] / min(ours)[0]:.1f}x")
    more = answer("cube", "apply", stdin=answer("cube", "scramble", "--seed=1", "--count=10000"))
    superflip = "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB\n"
    for most in 21, 20:
        print(
            f"  10,000 more, at most {most}:",
            line(*figures(TOOLS / "calls", "solve", most, stdin=more)),
        )
        mean = figures(TOOLS / "calls", "solve", most, stdin=superflip)[0]
        print(f"  the superflip, at most {most}: {mean:.0f}")


def start():
    """One cube by the command, and by the call that needs no solver"""
    cubes = (HERE / "cube-states.txt").read_text()
    program = EXAMPLES / "puzsim"
    pairs = [
        best(([program, "--version"], os.devnull), ([program, "cube", "solve", cube], os.devnull))
        for cube in cubes.split()[:200]
    ]
    version, solving = (mean(run[0] for run in column) * 1e3 for column in zip(*pairs))
    print(f"  --version {version:.2f} ms, cube solve {solving:.2f} ms: {solving / version:.1f}x")
    for name, most in ("puzsim_cube_solve", 0), ("puzsim_solver_solve", 21):
        times = min(figures(TOOLS / "calls", "solve", most, stdin=cubes) for _ in range(3))
        print("  {}: {:.2f}, {:.2f}, {:.1f} ms".format(name, *times))


def methods():
    """The command on 1,000 cubes, by each method and by the two-phase solver"""
    states, solve = HERE / "cube-states.txt", [EXAMPLES / "puzsim", "cube", "solve"]
    names = "beginner", "cfop"
    runs = [([*solve, "--method", name], states) for name in names]
    usual, *others = best((solve, states), *runs, rounds=3)
    for name, (seconds, _) in zip(names, others):
        print(f"  {name}: {seconds:.2f} ms a cube, {seconds / usual[0]:.1f}x the two-phase solver")


def sizes():
    """Big cubes by the command, with each solution replayed"""
    for size, count in (4, 100), (5, 10), (6, 10), (7, 10), (10, 5), (17, 2), (100, 1):
        option = f"--size={size}"
        words = "cube", "scramble", option, "--random-moves", "--seed=1", f"--count={10 * count}"
        parts = answer(*words).splitlines()
        scrambles = [" ".join(parts[first::count]) for first in range(count)]
        cubes = saved("cubes", answer("cube", "apply", option, stdin="\n".join(scrambles)))
        command = [EXAMPLES / "puzsim", "cube", "solve", option]
        seconds, megabytes = measure(command, cubes, SCRATCH / "moves")
        moves = (SCRATCH / "moves").read_text()
        both = "\n".join(map(" ".join, zip(scrambles, moves.splitlines())))
        for state in answer("cube", "apply", option, stdin=both).split():
            assert len(re.findall(r"(.)\1*", state)) == 6
        counts = answer("cube", "count", option, stdin=moves)
        turns = mean(map(int, re.findall(r"(\d+) HTM", counts)))
        print(f"  size {size}: {turns:.1f} turns, {seconds / count:.2f} s, {megabytes:.0f} MB")


def firmware():
    """Instructions on an emulated Cortex-M0, for 10,000 cubes"""
    robot, folder = ROOT / "examples" / "robot", SCRATCH / "robot"
    succeed("cmake", "-S", robot, "-B", folder, "-DCMAKE_TOOLCHAIN_FILE=cortex-m0plus.cmake")
    succeed("cmake", "--build", folder, timeout=900)
    cubes = answer("cube", "apply", stdin=answer("cube", "scramble", "--seed=23", "--count=10000"))
    command = robot / "emulate", folder / "benchmark", "-icount", "shift=0"
    rows = [line.split() for line in succeed(*command, stdin=cubes, timeout=3600).splitlines()[:-1]]
    undone = answer("cube", "invert", stdin="".join(" ".join(row[1:]) + "\n" for row in rows))
    assert answer("cube", "apply", stdin=undone) == cubes
    counts, lengths = [int(row[0]) / 1e6 for row in rows], [len(row) - 1 for row in rows]
    print(f"  {mean(counts):.1f} million, {max(counts):.0f} at worst; {mean(lengths):.2f} moves")


def searched(cubes, megabytes, most, faces, metric, seconds):
    """The table's seconds, and each cube's length and seconds."""
    words = megabytes, most, faces, ["htm", "qtm", "axial"].index(metric), seconds
    building, *rest = figures(TOOLS / "calls", "search", *words, stdin=cubes)
    return building, rest[::2], rest[1::2]


def search():
    """Searching, with each solution replayed"""
    rows = [row.split("\t") for row in (CASES / "cube-shortest.tsv").read_text().splitlines()]
    cubes = answer("cube", "apply", stdin="\n".join(scramble for _, scramble in rows))
    for megabytes in 32, 350:
        building, lengths, times = searched(cubes, megabytes, 20, "URFDLB", "htm", "inf")
        assert lengths == [int(length) for length, _ in rows]
        print(f"  shortest in {megabytes} MB, built in {building:.1f} s: {sum(times):.1f} s")
        for length in 14, 15, 16:
            seconds = mean(each for found, each in zip(lengths, times) if found == length)
            print(f"    at {length}: {seconds:.3f} s")
    states = (HERE / "cube-states.txt").read_text().splitlines(keepends=True)
    times = searched("".join(states), 32, 20, "URFDLB", "htm", 0)[2]
    print(f"  at most 20 in 32 MB: {1000 * mean(times):.2f} ms")
    for rules in ("URFDLB", "htm"), ("URFDL", "htm"), ("URFDLB", "qtm"), ("URFDLB", "axial"):
        lengths = searched("".join(states[:100]), 0, 50, *rules, 0.1)[1]
        print(f"  {' in '.join(rules)} after 100 ms: {mean(lengths):.2f} moves")


def proofs():
    """Shortest solutions of 20 random cubes with the table of 1,872 MB, by the clock"""
    cubes = (HERE / "cube-states.txt").read_text().split()[:20]
    lines = "".join(f"{threads} {cube}\n" for cube in cubes for threads in (1, 2))
    building, *rows = succeed(TOOLS / "proofs", 1872, 2, stdin=lines, timeout=3000).splitlines()
    rows = [row.split(maxsplit=2) for row in rows]
    alone, shared = rows[::2], rows[1::2]
    assert [row[2] for row in alone] == [row[2] for row in shared]
    print(f"  built on two threads in {float(building):.0f} s")
    for length in sorted({row[0] for row in alone}):
        times = [float(row[1]) for row in alone if row[0] == length]
        print(f"  {len(times)} of {length} moves: {mean(times):.2f} s on one thread")
    one, two = (mean(float(row[1]) for row in part) for part in (alone, shared))
    print(f"  all: {one:.2f} s on one thread, and {two:.2f} on two: {one / two:.2f}x")


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    with FOLDER:
        sections = race, turns, growth, gears, bounds, grading, notation, solver, start, search
        for section in *sections, proofs, *vectors.SECTIONS, methods, sizes, firmware:
            if section.__name__ in sys.argv[1:] or not sys.argv[1:]:
                print(section.__doc__)
                section()
