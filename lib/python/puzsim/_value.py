"""What the puzzles' classes share."""

from __future__ import annotations

from typing import Any

from ._arguments import choice
from .errors import Error

MOST_PARTS_SHOWN = 15_000  # a notebook is slow to show a picture with more shapes


class Value:
    """It never changes. It compares, hashes, pickles and prints as the call that would make it."""

    __slots__ = ()

    def _arguments(self) -> tuple[object, ...]:
        return (str(self),)

    def _key(self) -> object:
        """What equal values share. A class may know of something quicker to get."""
        return self._arguments()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._arguments()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self._arguments()))})"


class Pictured(Value):
    __slots__ = ()

    def _parts(self) -> int:
        """About how many shapes its picture has."""
        raise NotImplementedError

    def picture(self, style: str = "text") -> str:
        raise NotImplementedError

    def _repr_svg_(self) -> str | None:
        """Jupyter shows this, or the text if it is None."""
        try:
            return self.picture("svg") if self._parts() <= MOST_PARTS_SHOWN else None
        except Error:
            return None


def style_number(style: str) -> int:
    return choice("the style", style, ("text", "ansi", "svg"))
