"""Seeded inputs for the benchmark."""

import random


def cube():
    rng, moves = random.Random(1), [face + way for face in "UDFBLR" for way in "+-"]
    return "5000\n" + "".join(
        f"1000\n{' '.join(rng.choices(moves, k=1000))}\n" for _ in range(5000)
    )


def gears():
    rng, turns = random.Random(1), [f"{gear} {way}\n" for gear in range(1, 5) for way in (1, -1)]
    train = "".join(f"{rng.randrange(1, 255):08b}\n" for _ in range(4))
    return f"{train}5000000\n" + "".join(rng.choices(turns, k=5_000_000))


def with_turns(teeth, count, rng):
    turns = "".join(f"{rng.randint(1, len(teeth))} {rng.choice((1, -1))}\n" for _ in range(count))
    return f"{len(teeth)}\n" + "".join(f"{gear:08b}\n" for gear in teeth) + f"{count}\n" + turns


def gears_long(count=200_000):
    """Mostly all N beside all S, so that a turn carries across thousands of gears."""
    rng = random.Random(1)
    teeth = [rng.randrange(256) if rng.random() < 1e-4 else i % 2 * 255 for i in range(count)]
    return with_turns(teeth, 20_000, rng)


def gears_whole(count=1_000_000):
    """All N beside all S, so that each turn moves the whole train."""
    return with_turns([i % 2 * 255 for i in range(count)], count, random.Random(1))


def gears_short(count=1_000_000):
    """Random gears, so that a turn moves three on average."""
    rng = random.Random(1)
    return with_turns([rng.randrange(256) for _ in range(count)], count, rng)


def board(side=8000, window=500):
    rng, paint = random.Random(1), str.maketrans("01", "WB")
    rows = (f"{rng.getrandbits(side):0{side}b}\n".translate(paint) for _ in range(side))
    return f"{side} {side} {window}\n" + "".join(rows)


def ranges():
    rng = random.Random(1)
    lines = (f"{rng.randint(1, 10**12)} {rng.randint(1, 10**12)}\n" for _ in range(500_000))
    return "".join(lines) + "0 0\n"


def long_page(digits):
    return "1" + "".join(random.Random(1).choices("0123456789", k=digits - 1)) + "\n"


def long_reading(digits):
    """The brightest digits after a dark one, so that the next reading differs in every place."""
    return "1" + "8" * (digits - 1) + "\n"


def algorithms(size):
    """200 of 1,000 moves each, of the kinds that a scramble has."""
    rng = random.Random(1)
    blocks = ["{}", "{}w", "3{}w"][: size // 2]
    moves = [b.format(face) + turn for b in blocks for face in "URFDLB" for turn in ("", "2", "'")]
    return "".join(" ".join(rng.choices(moves, k=1000)) + "\n" for _ in range(200))


RACES = {
    "cube": cube,
    "gears": gears,
    "gears-long": gears_long,
    "chessboard-k": board,
    "pagedigits-batch": ranges,
}
