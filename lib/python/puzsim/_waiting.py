"""Keeps Ctrl-C working during a call that the library cannot run in slices."""

from __future__ import annotations

import _thread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from typing_extensions import ParamSpec

    Arguments = ParamSpec("Arguments")
    Result = TypeVar("Result")

LONG = 200_000  # bytes, cells or moves; less work than this takes a few milliseconds at most


def interruptible(
    work: int,
    function: Callable[Arguments, Result],
    *args: Arguments.args,
    **keywords: Arguments.kwargs,
) -> Result:
    """Calls a function, on another thread if its work is LONG or more.

    If the wait is interrupted, that thread finishes by itself and its result is dropped.
    """
    if work < LONG:
        return function(*args, **keywords)
    results: list[Result] = []
    failures: list[BaseException] = []
    finished = _thread.allocate_lock()

    def call() -> None:
        try:
            results.append(function(*args, **keywords))
        except BaseException as failure:
            failures.append(failure)
        finished.release()

    finished.acquire()
    _thread.start_new_thread(call, ())
    while not finished.acquire(timeout=0.02):  # on Windows, a signal does not end the wait
        pass
    if failures:
        raise failures.pop()
    return results[0]
