"""The digits that it takes to number pages."""

from __future__ import annotations

from . import _native
from ._arguments import MAX_UINT64, seed_or_fresh, utf8, within
from ._digits import from_digits, to_digits
from ._value import Pictured, style_number
from ._waiting import interruptible
from .errors import Error


class Pages(Pictured):
    """A range of pages with both its ends: Pages(11) from page 1, Pages(5, 20) or Pages("5-20")."""

    __slots__ = ("_ends",)

    def __init__(self, first: int | str, last: int | None = None) -> None:
        if isinstance(first, str) and last is None:
            self._ends = _native.pages_parse(utf8(first))
            return
        numbers = (first,) if last is None else (first, last)
        text = " ".join(to_digits("a page", page) for page in numbers)  # type: ignore[arg-type]
        try:
            self._ends = _native.pages_parse(text.encode())
        except Error as error:
            raise Error(error.message) from None  # its place is in text that the caller never saw

    @classmethod
    def random(cls, most: int = 10**9, *, seed: int | None = None) -> Pages:
        """A range between two random pages from 1 to `most`."""
        last = within("a last page", most, 1, MAX_UINT64)
        return cls(*_native.pages_random(last, seed_or_fresh(seed)))

    @classmethod
    def with_digits(cls, digits: int) -> Pages:
        """The book whose page numbers, from 1, take so many digits in all."""
        return cls(_native.pages_from_digits(within("digits", digits, 1, MAX_UINT64)))

    @staticmethod
    def digit_at(index: int) -> int:
        """The digit of 123456789101112... at an index, which counts from 0."""
        return _native.pages_nth(within("an index", index, 0, MAX_UINT64))

    @property
    def first(self) -> int:
        return from_digits(self._ends[0])

    @property
    def last(self) -> int:
        return from_digits(self._ends[1])

    def counts(self, base: int = 10) -> list[int]:
        """How often each digit occurs. In a base other than 10, the pages must fit in 64 bits."""
        base = within("a base", base, 2, _native.PAGEDIGITS_MAX_BASE)
        if base == 10:
            return [self._total(digit) for digit in range(base)]
        return _native.pages_count_base(*self._short_ends(), base)

    def digit_sum(self) -> int:
        return self._total()

    def picture(self, style: str = "text") -> str:
        """The counts, which must fit in 64 bits, as "text", "ansi" or "svg"."""
        return _native.pages_draw(*self._short_ends(), style_number(style))

    def __str__(self) -> str:
        return b"-".join(self._ends).decode()

    def _total(self, *digit: int) -> int:
        work = len(self._ends[1])
        return from_digits(interruptible(work, _native.pages_total, *self._ends, *digit))

    def _short_ends(self) -> tuple[int, int]:
        return self.first, within("a last page", self.last, 0, MAX_UINT64)

    def _parts(self) -> int:
        return len(self._ends[1])
