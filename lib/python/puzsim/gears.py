"""A row of magnetic gears."""

from __future__ import annotations

import sys

from . import _native
from ._arguments import seed_or_fresh, utf8, within
from ._value import Pictured, style_number
from ._waiting import interruptible

GEARS_PER_SCORE = 64
GEARS_PER_SLICE = 40_000


class Gears(Pictured):
    """A train such as "10101111 01111101": each gear's teeth clockwise from the top, 1 for S."""

    __slots__ = ("_train",)

    def __init__(self, gears: str) -> None:
        text = utf8(gears)
        self._train = interruptible(len(text), _native.gears_parse, text)

    @classmethod
    def _of(cls, train: bytes) -> Gears:
        gears = cls.__new__(cls)
        gears._train = train
        return gears

    @classmethod
    def random(cls, count: int = 4, *, seed: int | None = None) -> Gears:
        length, number = within("a count", count, 1, sys.maxsize), seed_or_fresh(seed)
        return cls._of(interruptible(length, _native.gears_random, length, number))

    @property
    def score(self) -> int:
        """The sum of 1, 2, 4, 8 and so on, from the left, for the gears with S on top."""
        starts = range(0, len(self), GEARS_PER_SCORE)
        parts = (_native.gears_score(self._train[at:at + GEARS_PER_SCORE]) for at in starts)
        return int.from_bytes(b"".join(part.to_bytes(8, "little") for part in parts), "little")

    @property
    def south(self) -> int:
        """How many gears have S on top."""
        return _native.gears_count_south(self._train)

    def turned(self, moves: str) -> Gears:
        """The train after turns such as "1+ 3-": gear 1 clockwise, then gear 3 anticlockwise."""
        text = utf8(moves)
        work = len(text) * len(self)
        return self._of(interruptible(work, _native.gears_turn, self._train, text))

    def scrambled(self, turns: int, *, seed: int | None = None) -> Gears:
        """A target that at most so many turns reach."""
        most, number = within("turns", turns, 0, sys.maxsize), seed_or_fresh(seed)
        work = (most + len(self)) * len(self)
        return self._of(interruptible(work, _native.gears_scramble, self._train, most, number))

    def matches(self, pattern: Gears | str) -> bool:
        """Whether it looks like a pattern, in which ? is a tooth of either pole."""
        text = pattern_text(pattern)
        return interruptible(len(text), _native.gears_match, self._train, text)

    def solve(self, pattern: Gears | str) -> str:
        """The fewest turns after which it matches a pattern."""
        text = pattern_text(pattern)
        search = interruptible(len(text), _native.gears_search_start, self._train, text)
        moves = None
        while moves is None:
            moves = _native.gears_search_run(search, GEARS_PER_SLICE // len(self) + 1)
        return moves

    def picture(self, style: str = "text") -> str:
        """The train as "text", "ansi" or "svg"."""
        number = style_number(style)
        return interruptible(self._parts(), _native.gears_draw, self._train, number)

    def __len__(self) -> int:
        return len(self._train)

    def __str__(self) -> str:
        return interruptible(len(self), _native.gears_print, self._train)

    def _key(self) -> object:
        return self._train

    def _parts(self) -> int:
        return 20 * len(self)


def pattern_text(pattern: Gears | str) -> bytes:
    return utf8(str(pattern) if isinstance(pattern, Gears) else pattern)
