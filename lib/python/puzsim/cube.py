"""Cubes of any size."""

from __future__ import annotations

from typing import NamedTuple

from . import _native, solving
from ._arguments import seed_or_fresh, utf8, within
from ._value import Pictured, style_number
from ._waiting import interruptible
from .alg import Alg, as_alg


class Stage(NamedTuple):
    """One step of a solution, such as "cross" or "PLL", with the case that it met, if any."""

    name: str
    moves: str
    case: str
    why: str


class Cube(_native.Stickers, Pictured):
    """A cube of size 2 to 1,000. Cube(4) is solved, and Cube("UUFUUF...") has those stickers.

    The text may be any pattern, with ? for any colour. Its faces come in the order U R F D L B,
    unless `order` names another, such as "ULFRBD". A Cube never changes: turned() gives a new one.
    """

    __slots__ = ()

    def __new__(cls, source: int | str = 3, *, order: str | None = None) -> Cube:
        if not isinstance(source, str) and hasattr(source, "__index__"):
            return _native.cube_solved(cls, within("a size", source, 2, _native.NCUBE_MAX_SIZE))
        text = utf8(source)  # type: ignore[arg-type]
        return interruptible(len(text), lambda: _native.cube_parse(cls, text, 0, order, False))

    @classmethod
    def random(cls, size: int = 3, *, seed: int | None = None) -> Cube:
        """A cube drawn uniformly from all that turns can reach."""
        edge, number = within("a size", size, 2, _native.NCUBE_MAX_SIZE), seed_or_fresh(seed)
        return interruptible(6 * edge**2, lambda: _native.cube_random(cls, edge, number))

    @property
    def is_solved(self) -> bool:
        """Whether each face is one colour of its own, whichever way the cube is held."""
        return _native.cube_is_solved(self)

    def check(self) -> None:
        """Raises a CubeError that names the cause, unless turns can solve it."""
        interruptible(self._parts(), _native.cube_check, self)

    solve = solving.solve

    def stages(self, method: str | None = None, *, cross: str | None = None) -> list[Stage]:
        """A solution step by step: by the method "beginner" or "cfop", or by reduction at any size.

        `cross` is the face whose colour a method's cross has.
        """
        return [Stage(*stage) for stage in solving.stages(self, method, cross)]

    def picture(self, style: str = "text", *, colours: str = "standard") -> str:
        """Its net as "text", "ansi" or "svg". `colours` has a letter for each face, as "WRGYOB"."""
        palette, number = utf8(colours), style_number(style)
        return interruptible(self._parts(), _native.cube_draw, self, palette, number)

    def __str__(self) -> str:
        return _native.cube_print(self)

    def _after(self, moves: Alg | str) -> Cube:
        """The work of turned(), unless that is one face turn of a 3x3x3."""
        return _native.cube_apply(self, as_alg(moves, self.size)._handle)

    def _key(self) -> object:
        return self.stickers

    def _parts(self) -> int:
        return 6 * self.size**2
