"""From a camera's readings to a cube."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple, SupportsFloat

from . import _native
from ._arguments import utf8
from .cube import Cube
from .errors import Error, ScanError

FAULTS = "", "blank face", "repeated face", "turned face", "wrong layout", "unclear", "impossible"


class Scan(NamedTuple):
    """A cube, and how clearly each sticker showed its colour: 1 to 100, and doubtful below 50."""

    cube: Cube
    certainty: tuple[int, ...]

    def _repr_svg_(self) -> str | None:
        return self.cube._repr_svg_()


def read_colours(readings: object, *, order: str | None = None) -> Scan:
    """Finds the cube, of size 2 to 7, that has a reading for each sticker. It needs no calibration.

    A reading is three numbers from 0 to 255 or from 0 to 1, or "#rrggbb". They come in a sequence
    nested in any way, in a buffer such as a NumPy array, or as text. `order` is as for Cube().
    A scan that shows no solvable cube, or two about equally well, raises a ScanError.
    """
    # One value past the limit is enough for the library to refuse.
    words = islice(flatten(readings), 3 * _native.COLOURS_MAX_STICKERS + 1)
    try:
        cube, certainty, fault, message = _native.colours_read(Cube, utf8("\n".join(words)), order)
    except Error as error:
        if error.line and not isinstance(readings, str):
            raise Error(f"value {error.line}: {error.message}") from None
        raise
    if cube is None:
        again = tuple(index for index, level in enumerate(certainty) if level == 0)
        raise ScanError(message, FAULTS[fault], again)
    return Scan(cube, tuple(certainty))


def flatten(readings: Any) -> Iterator[str]:
    """Each value as text, so that the library's one reader has the rules for all of them."""
    if isinstance(readings, str):
        yield readings
        return
    try:
        parts = iter(readings.tolist() if isinstance(readings, memoryview) else readings)
    except TypeError:
        if isinstance(readings, SupportsFloat):
            yield number_text(readings)
            return
        parts = iter([memoryview(readings)])
    for part in parts:
        yield from flatten(part)


def number_text(number: SupportsFloat) -> str:
    """It has a point, as six digits alone would be read as a colour."""
    try:
        return str(round(float(number), 4))
    except OverflowError:
        return "inf"
