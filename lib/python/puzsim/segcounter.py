"""A seven-segment counter."""

from __future__ import annotations

from collections.abc import Callable

from . import _native
from ._arguments import MAX_UINT64, seed_or_fresh, utf8, within
from ._digits import from_digits
from ._value import Pictured, style_number
from ._waiting import interruptible

JUDGE_FONT = _native.counter_font(b"judge")


class SegmentCounter(Pictured):
    """A reading such as "007", which keeps its width, counts up once a second and wraps to zeros.

    A font is the segments that each digit lights, such as "6255456376", or its name in the OEIS.
    """

    __slots__ = ("_reading", "_font")

    def __init__(self, reading: str, font: str = "judge") -> None:
        self._reading = _native.counter_parse(utf8(reading))
        self._font = _native.counter_font(utf8(font))

    @classmethod
    def random(
        cls, width: int = 4, *, font: str = "judge", seed: int | None = None
    ) -> SegmentCounter:
        digits, number = within("a width", width, 1, _native.MAX_DIGITS), seed_or_fresh(seed)
        reading = interruptible(digits, _native.counter_random, digits, number)
        return cls(reading.decode(), font)

    @classmethod
    def smallest(
        cls, width: int, segments: int, *, font: str = "judge", leading_zeros: bool = True
    ) -> SegmentCounter:
        """The smallest reading of a width that lights just so many segments."""
        return cls(extreme(width, segments, font, leading_zeros, is_largest=False), font)

    @classmethod
    def largest(
        cls, width: int, segments: int, *, font: str = "judge", leading_zeros: bool = True
    ) -> SegmentCounter:
        """The largest reading of a width that lights just so many segments."""
        return cls(extreme(width, segments, font, leading_zeros, is_largest=True), font)

    @property
    def segments(self) -> int:
        """How many are lit."""
        return _native.counter_total(self._reading, self._font)

    def wait(self) -> int:
        """The seconds until as many segments are lit again."""
        return from_digits(self._call(_native.counter_wait))

    def next(self) -> SegmentCounter:
        """The next reading that lights as many segments, which is this one if no other does."""
        return self._showing(self._call(_native.counter_next))

    def previous(self) -> SegmentCounter:
        """As next(), but counting down."""
        return self._showing(self._call(_native.counter_previous))

    def ticked(self) -> SegmentCounter:
        """The counter a second later."""
        return self._showing(_native.counter_tick(self._reading))

    def picture(self, style: str = "text") -> str:
        """The display as "text", "ansi" or "svg"."""
        number = style_number(style)
        return interruptible(self._parts(), _native.counter_draw, self._reading, self._font, number)

    def __int__(self) -> int:
        return from_digits(self._reading)

    def __str__(self) -> str:
        return self._reading.decode()

    def _call(self, function: Callable[[bytes, bytes], bytes]) -> bytes:
        return interruptible(len(self._reading), function, self._reading, self._font)

    def _showing(self, reading: bytes) -> SegmentCounter:
        return type(self)(reading.decode(), self._font.decode())

    def _arguments(self) -> tuple[object, ...]:
        return (str(self),) if self._font == JUDGE_FONT else (str(self), self._font.decode())

    def _parts(self) -> int:
        return 8 * len(self._reading)


def extreme(width: int, segments: int, font: str, leading_zeros: bool, *, is_largest: bool) -> str:
    digits = within("a width", width, 1, _native.MAX_DIGITS)
    lit, name = within("segments", segments, 0, MAX_UINT64), utf8(font)
    return interruptible(
        digits, _native.counter_extreme, name, digits, lit, leading_zeros, is_largest
    ).decode()
