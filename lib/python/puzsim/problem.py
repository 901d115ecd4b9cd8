"""The judge formats."""

from __future__ import annotations

from itertools import count, takewhile

from . import _native
from ._arguments import choice, seed_or_fresh, utf8
from ._value import Value
from ._waiting import LONG, interruptible

SCALES = "tiny", "small", "max"
LANGUAGES = "en", "ko"


class Problem(Value):
    """A judge's problem, by a name such as "chessboard" or "BOJ 1018"."""

    __slots__ = ("_name",)

    def __init__(self, name: str) -> None:
        self._name = _native.problem_name(utf8(name)).encode()

    @classmethod
    def all(cls) -> list[Problem]:
        return [cls(name) for name in takewhile(bool, map(_native.problem_at, count()))]

    def solve(self, input: str | bytes) -> str:
        """What a right program prints for an input."""
        text = utf8(input)
        return interruptible(len(text), _native.problem_solve, self._name, text)

    def validate(self, input: str | bytes) -> None:
        """Raises an Error unless an input is within the judge's bounds, in its exact layout."""
        text = utf8(input)
        interruptible(len(text), _native.problem_validate, self._name, text)

    def generate(self, scale: str = "small", *, seed: int | None = None) -> str:
        """A valid input, at the scale "tiny", "small" or "max"."""
        size, number = choice("the scale", scale, SCALES), seed_or_fresh(seed)
        work = LONG if SCALES[size] == "max" else 0
        return interruptible(work, _native.problem_generate, self._name, size, number)

    def statement(self, language: str = "en") -> str:
        """The whole statement, in English or with "ko" in Korean."""
        return _native.problem_describe(self._name, choice("the language", language, LANGUAGES))

    def __str__(self) -> str:
        return self._name.decode()
