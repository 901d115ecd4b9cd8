"""Algorithms as values."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import overload

from . import _native
from ._arguments import choice, utf8, within
from ._value import Pictured, style_number
from ._waiting import LONG, interruptible

NOTATIONS = "sign", "old"
UNNAMED_NOTATION = len(NOTATIONS)
PLANES = "left-right", "front-back", "up-down"


class Alg(Pictured):
    """Moves in WCA or SiGN notation, such as "R U2 3Rw' [F: [R, U]]", for one size of cube.

    From size 4, `r` means two layers in the notation "sign" and one in "old", so name which.
    An Alg is a sequence of moves: it has a length, slices and `+`. Face turns alone fit every size.
    """

    __slots__ = ("_handle",)

    def __init__(self, moves: str = "", size: int = 3, notation: str | None = None) -> None:
        text, edge = utf8(moves), within("a size", size, 2, _native.NCUBE_MAX_SIZE)
        kind = UNNAMED_NOTATION if notation is None else choice("the notation", notation, NOTATIONS)
        self._handle = interruptible(len(text), _native.alg_parse, text, edge, kind)

    def _derived(self, function: Callable[..., _native.Alg], *args: object) -> Alg:
        alg = Alg.__new__(Alg)
        alg._handle = interruptible(len(self), function, self._handle, *args)
        return alg

    @property
    def size(self) -> int:
        return _native.alg_shape(self._handle)[0]

    @property
    def half_turns(self) -> int:
        """Its length if an outer block counts 1, an inner slice 2 and a rotation 0."""
        return _native.alg_measure(self._handle)[0]

    @property
    def quarter_turns(self) -> int:
        """As half_turns, but a half turn counts double."""
        return _native.alg_measure(self._handle)[1]

    def inverse(self) -> Alg:
        return self._derived(_native.alg_invert)

    def mirrored(self, plane: str = "left-right") -> Alg:
        """Swaps the sides "left-right", "front-back" or "up-down"."""
        return self._derived(_native.alg_mirror, choice("the plane", plane, PLANES))

    def simplified(self) -> Alg:
        """Merges and cancels moves, so that "R L R'" becomes "L"."""
        return self._derived(_native.alg_simplify)

    def order(self) -> int:
        """How many repeats bring a solved cube back."""
        return interruptible(LONG, _native.alg_order, self._handle)

    def picture(self, style: str = "text") -> str:
        """What it does to a solved cube, as "text", "ansi" or "svg"."""
        cube = _native.cube_apply(_native.cube_solved(_native.Stickers, self.size), self._handle)
        number = style_number(style)
        return interruptible(self._parts(), _native.cube_draw, cube, b"standard", number)

    def __add__(self, other: Alg | str) -> Alg:
        if not isinstance(other, (Alg, str)):
            return NotImplemented
        return self._derived(_native.alg_join, as_alg(other, self.size)._handle)

    def __len__(self) -> int:
        return _native.alg_shape(self._handle)[1]

    def __iter__(self) -> Iterator[str]:
        return iter(str(self).split())

    @overload
    def __getitem__(self, index: int) -> str:
        ...

    @overload
    def __getitem__(self, index: slice) -> Alg:
        ...

    def __getitem__(self, index: int | slice) -> str | Alg:
        if isinstance(index, slice):
            return self._derived(_native.alg_slice, index)
        place = range(len(self))[index]
        return str(self[place:place + 1])

    def __str__(self) -> str:
        return interruptible(len(self), _native.alg_print, self._handle)

    def _arguments(self) -> tuple[object, ...]:
        return (str(self),) if self.size == 3 else (str(self), self.size, "sign")

    def _parts(self) -> int:
        return 6 * self.size**2


def as_alg(moves: Alg | str, size: int) -> Alg:
    return moves if isinstance(moves, Alg) else Alg(moves, size)
