"""Integers to and from decimal digits.

int() and str() refuse more than 4,300 digits and take quadratic time, so these work by halves.
"""

from __future__ import annotations

import decimal

from . import _native
from ._arguments import integer
from .errors import Error

FEW_DIGITS = 600  # below the least limit that Python can be given
EXACT = decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX)


def from_digits(digits: str | bytes) -> int:
    if len(digits) <= FEW_DIGITS:
        return int(digits)
    half = len(digits) // 2
    scale: int = 5**half
    return (from_digits(digits[:-half]) * scale << half) + from_digits(digits[-half:])


def to_decimal(number: int) -> decimal.Decimal:
    if number.bit_length() <= FEW_DIGITS:
        return decimal.Decimal(number)
    half = number.bit_length() // 2
    high, low = to_decimal(number >> half), to_decimal(number & (1 << half) - 1)
    return EXACT.fma(high, EXACT.power(2, half), low)


def to_digits(name: str, number: int) -> str:
    number = integer(name, number)
    if number < 0:
        raise Error(f"expected {name} of 0 or more, found a negative number")
    if number.bit_length() > 3.322 * _native.MAX_DIGITS:  # just over the bits in a digit
        raise Error(f"expected {name} of at most {_native.MAX_DIGITS} digits, which is the limit")
    return str(to_decimal(number))
