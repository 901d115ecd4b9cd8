"""A black and white board, and the window of it that is nearest to a chessboard."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from . import _native
from ._arguments import seed_or_fresh, utf8, within
from ._value import Pictured, style_number
from ._waiting import interruptible


class Window(NamedTuple):
    """Its top left cell counts from 0, and has the colour `corner` once it is repainted."""

    repaints: int
    row: int
    column: int
    height: int
    width: int
    corner: str


class Chessboard(Pictured):
    """Rows of B and W: text with a row to a line, or a list of rows."""

    __slots__ = ("_board",)

    def __init__(self, rows: str | Iterable[str]) -> None:
        text = utf8(rows) if isinstance(rows, (str, bytes)) else b"\n".join(map(row_text, rows))
        self._board = interruptible(len(text), _native.chessboard_parse, text)

    @classmethod
    def _of(cls, board: _native.Board) -> Chessboard:
        made = cls.__new__(cls)
        made._board = board
        return made

    @classmethod
    def random(
        cls, height: int = 8, width: int | None = None, *, seed: int | None = None
    ) -> Chessboard:
        """A board of random cells, which is square unless it has a width."""
        (rows, columns), number = sides(height, width), seed_or_fresh(seed)
        return cls._of(
            interruptible(rows * columns, _native.chessboard_random, rows, columns, number)
        )

    @property
    def height(self) -> int:
        return self._board[1]

    @property
    def width(self) -> int:
        return self._board[2]

    def solve(self, height: int = 8, width: int | None = None) -> Window:
        """The window of that size that takes the fewest repaints. Ties go to the topmost."""
        size = sides(height, width)
        best = interruptible(self._parts(), _native.chessboard_find, self._board, *size)
        return Window(*best)

    def repainted(self, window: Window) -> Chessboard:
        """The board with a window that solve() found made into a chessboard."""
        return self._of(
            interruptible(self._parts(), _native.chessboard_repaint, self._board, window)
        )

    def picture(self, style: str = "text", *, window: Window | None = None) -> str:
        """The board as "text", "ansi" or "svg", with any window's cells to repaint marked."""
        number = style_number(style)
        return interruptible(self._parts(), _native.chessboard_draw, self._board, window, number)

    def __str__(self) -> str:
        return interruptible(self._parts(), _native.chessboard_print, self._board)

    def _key(self) -> object:
        return self._board

    def _parts(self) -> int:
        return self.height * self.width


def row_text(row: str) -> bytes:
    return utf8(row).rstrip(b"\r\n")


def sides(height: int, width: int | None) -> tuple[int, int]:
    most = _native.CHESSBOARD_MAX_SIDE
    rows = within("a height", height, 1, most)
    return rows, rows if width is None else within("a width", width, 1, most)
