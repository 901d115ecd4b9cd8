"""Turns a caller's arguments into what the library takes, or says what is wrong with them."""

from __future__ import annotations

import os

from .errors import Error

MAX_UINT64 = 2**64 - 1


def utf8(text: str | bytes) -> bytes:
    if isinstance(text, str):
        return text.encode("utf-8", "surrogatepass")
    if isinstance(text, (bytes, bytearray)):
        return bytes(text)
    raise TypeError(f"expected text, found {type(text).__name__}")


def integer(name: str, number: int) -> int:
    """Takes any kind of integer, such as NumPy's."""
    if not hasattr(number, "__index__"):
        raise TypeError(f"expected an integer for {name}, found {type(number).__name__}")
    return number.__index__()


def within(name: str, number: int, least: int, most: int) -> int:
    number = integer(name, number)
    if not least <= number <= most:
        found = number if number.bit_length() <= 128 else f"{number.bit_length()} bits"
        raise Error(f"expected {name} from {least} to {most}, found {found}")
    return number


def choice(name: str, word: str, words: tuple[str, ...]) -> int:
    """A word's place among the words, which are in the order of the library's enumeration."""
    for place, known in enumerate(words):
        if isinstance(word, str) and word.lower() == known.lower():
            return place
    listed = ", ".join(map(repr, words[:-1]))
    raise Error(f"expected {listed} or {words[-1]!r} for {name}, found {word!r:.40}")


def seed_or_fresh(seed: int | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(8), "big")
    return within("a seed", seed, 0, MAX_UINT64)
