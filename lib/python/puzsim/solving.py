"""Solutions and scrambles of cubes. This is on the way to a first solution: import nothing slow."""

from __future__ import annotations

import sys
from time import monotonic

from . import _native
from ._arguments import choice, seed_or_fresh, utf8, within
from ._native import Stickers
from ._waiting import LONG, interruptible
from .errors import Error

METRICS = "htm", "qtm", "axial"
GOALS = "solved", "cross", "xcross", "eo", "f2l", "oll"
METHODS = "beginner", "cfop"
SUBSETS = "last-layer", "pll", "edges", "corners", "two-gen"

SLICE_SECONDS = 0.01
LEAST_SLICE, MOST_SLICE_PER_THREAD = 2_000, 20_000  # positions
REDUCTION_SLICE = 100_000

_store = _native.store_create(min(_native.free_memory() // 4, sys.maxsize))

# Searches and solvers keep the tables that they have built, so a call takes an idle one and puts it
# back. A search's greatest length cannot be unset, so those that have had one are kept apart.
_idle_searches: list[_native.Search] = []
_idle_bounded_searches: list[_native.Search] = []
_idle_solvers: list[_native.Solver] = []


def set_table_memory(megabytes: int) -> None:
    """Frees the tables that have been built, and sets the most memory for the next large one."""
    global _store
    _store = _native.store_create(within("megabytes", megabytes, 0, sys.maxsize >> 20) << 20)
    _idle_searches.clear()
    _idle_bounded_searches.clear()
    _idle_solvers.clear()


def solve(
    stickers: str | Stickers,
    pattern: str | Stickers | None = None,
    *,
    shortest: bool = False,
    faces: str | None = None,
    metric: str | None = None,
    goal: str | None = None,
    method: str | None = None,
    time: float | None = None,
    max_length: int | None = None,
    threads: int | None = None,
) -> str:
    """Returns moves that solve a cube of size 2 to 100, such as "R U2 F'".

    The cube is a Cube, or a letter for each sticker, with the faces in the order U R F D L B.
    `method` is "beginner" or "cfop", for a 3x3x3. The rest are for sizes 2 and 3:

    pattern     what to reach in place of a solved cube, with ? for any colour
    shortest    prove that no solution is shorter, which may take hours
    faces       the only faces that may turn, such as "URFDL" or "U,R,F2"
    metric      what counts as short: "htm" (the default), "qtm" or "axial"
    goal        solve only "cross", "xcross", "eo", "f2l" or "oll", or several, with commas
    time        the seconds to spend on shorter solutions, or at most on the proof
    max_length  the most moves that will do
    threads     how many work on the proof; by default, one for each processor
    """
    cube = _read(stickers, 0, is_real=True)
    if method is not None or cube.size > 3:
        for name, value in [
            ("pattern", pattern),
            ("shortest", shortest or None),
            ("faces", faces),
            ("metric", metric),
            ("goal", goal),
            ("time", time),
            ("max_length", max_length),
        ]:
            if value is not None:
                other = f"a cube of size {cube.size}" if method is None else "a method"
                raise Error(f"{name} does not go with {other}")
        return " ".join(moves for _, moves, _, _ in stages(cube, method, None))

    if time is not None and not time >= 0:
        raise Error(f"expected a time of 0 seconds or more, found {time}")
    idle = _idle_searches if max_length is None else _idle_bounded_searches
    search, store = _take_search(idle), _store
    _set_rules(search, faces, metric, max_length)
    _set_aim(search, cube.size, pattern, goal)
    _native.search_start(search, store, cube)
    if shortest:
        effort, threads = _native.EFFORT_PROVE, _thread_count(threads)
    else:
        effort, threads = _native.EFFORT_QUICK if time is None else _native.EFFORT_IMPROVE, 1
    _run(search, effort, threads, time, needs_answer=max_length is None)
    moves, shortfall = _native.search_conclude(search)
    idle.append(search)
    if shortfall:
        import warnings

        warnings.warn(shortfall, RuntimeWarning, stacklevel=2)
    return moves


def _read(stickers: str | Stickers, size: int, *, is_real: bool) -> Stickers:
    if isinstance(stickers, Stickers):
        return stickers
    text = utf8(stickers)
    return interruptible(len(text), lambda: _native.cube_parse(Stickers, text, size, None, is_real))


def _take_search(idle: list[_native.Search]) -> _native.Search:
    try:
        return idle.pop()
    except IndexError:
        return _native.search_create()


def _take_solver() -> _native.Solver:
    try:
        return _idle_solvers.pop()
    except IndexError:
        return _native.solver_create()


def _thread_count(threads: int | None) -> int:
    if threads is not None:
        return within("threads", threads, 1, _native.MAX_THREADS)
    return _native.usable_cores()


def _set_rules(
    search: _native.Search, faces: str | None, metric: str | None, max_length: int | None
) -> None:
    most = _native.SEARCH_MAX_LENGTH
    _native.search_set_rules(
        search,
        b"URFDLB" if faces is None else utf8(faces),
        0 if metric is None else choice("the metric", metric, METRICS),
        -1 if max_length is None else within("max_length", max_length, 0, most),
    )


def _set_aim(
    search: _native.Search, size: int, pattern: str | Stickers | None, goal: str | None
) -> None:
    if pattern is None:
        names = ["solved"] if goal is None else utf8(goal).decode(errors="replace").split(",")
        goals = bytes(choice("the goal", name.strip(), GOALS) for name in names)
        _native.search_set_goals(search, goals)
    elif goal is not None:
        raise Error("give either a pattern or a goal, not both")
    else:
        try:
            _native.search_set_target(search, _read(pattern, size, is_real=False))
        except Error as error:
            error.message = f"in the pattern, {error.message}"
            raise


def _run(
    search: _native.Search, effort: int, threads: int, time: float | None, *, needs_answer: bool
) -> None:
    """Python handles signals between the slices, so they are kept near SLICE_SECONDS."""
    crew, work = _native.threads_create(threads), LEAST_SLICE
    start = now = monotonic()
    while True:
        has_ended, has_begun = _native.search_advance(search, crew, effort, work)
        if has_ended:
            return
        before, now = now, monotonic()
        work = 2 * work if now - before < SLICE_SECONDS else work // 2
        work = min(max(work, LEAST_SLICE), MOST_SLICE_PER_THREAD * threads)
        if not has_begun:  # the time counts once the first tables are built
            start = now
        elif time is not None and now - start >= time:
            if not needs_answer:
                return
            effort = _native.EFFORT_FIRST


def stages(cube: Stickers, method: str | None, cross: str | None) -> list[_native.Stage]:
    """A solution in stages: by a person's method, or else by reduction to a 3x3x3."""
    if method is not None:
        colour = _native.ANY_COLOUR if cross is None else choice("cross", cross, tuple("URFDLB"))
        return _native.solve_by(cube, choice("the method", method, METHODS), colour)
    if cross is not None:
        raise Error("cross needs a method")
    solver = _take_solver()
    interruptible(LONG, _native.solver_start, solver, cube)
    solution = None
    while solution is None:
        solution = interruptible(LONG, _native.solver_run, solver, REDUCTION_SLICE)
    _idle_solvers.append(solver)
    return solution


def scramble(
    size: int = 3, *, seed: int | None = None, subset: str | None = None, case: str | None = None
) -> str:
    """Returns a scramble for practice: random-state up to size 4, and random-move above.

    For a 3x3x3, `subset` is "last-layer", "pll", "edges", "corners" or "two-gen", and `case` is one
    case of the last layer, such as "OLL 27" or "Ua". A seed gives the same moves on every platform.
    """
    edge, number = within("a size", size, 2, _native.NCUBE_MAX_SIZE), seed_or_fresh(seed)
    if subset is not None and case is not None:
        raise Error("give either a subset or a case, not both")
    if edge != 3 and (subset is not None or case is not None):
        raise Error(f"a subset or a case is for size 3, not {edge}")
    if case is not None:
        return _native.scramble_case(utf8(case), number)
    if subset is not None:
        search, kind = _take_search(_idle_searches), choice("the subset", subset, SUBSETS)
        moves = interruptible(LONG, _native.scramble_subset, search, kind, number)
        _idle_searches.append(search)
        return moves
    solver = _take_solver()
    moves = interruptible(LONG, _native.scramble_cube, solver, edge, number)
    _idle_solvers.append(solver)
    return moves
