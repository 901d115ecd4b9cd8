"""Slow answers to every format, by methods that the library does not use.

Run it to write each tests/cases/FORMAT/NAME.ans again from its NAME.in.
"""

from functools import lru_cache
from itertools import product

from harness import CASES, FORMATS

NORMALS = dict(U=(0, 1, 0), D=(0, -1, 0), F=(0, 0, 1), B=(0, 0, -1), L=(-1, 0, 0), R=(1, 0, 0))
SEGMENTS = [6, 2, 5, 5, 4, 5, 6, 3, 7, 5]


def dot(one, other):
    return sum(a * b for a, b in zip(one, other))


def rotated(vector, axis, sign):
    """A quarter turn in space, by Rodrigues' formula."""
    (x, y, z), (a, b, c) = vector, axis
    cross = b * z - c * y, c * x - a * z, a * y - b * x
    return tuple(along * dot(axis, vector) + sign * side for along, side in zip(axis, cross))


def top_face(moves):
    """A sticker is its piece's place and the way that it faces."""
    stickers = {
        (place, normal): colour
        for normal, colour in zip(NORMALS.values(), "wyrogb")
        for place in product((-1, 0, 1), repeat=3)
        if dot(place, normal) == 1
    }
    for face, way in moves:
        axis, sign = NORMALS[face], -1 if way == "+" else 1
        stickers = {
            tuple(rotated(v, axis, sign) for v in key) if dot(key[0], axis) == 1 else key: colour
            for key, colour in stickers.items()
        }
    return ["".join(stickers[(x, 1, z), (0, 1, 0)] for x in (-1, 0, 1)) for z in (-1, 0, 1)]


def top_teeth(gears, turns):
    for driven, way in turns:
        ways, spreading = {driven - 1: way}, True
        while spreading:
            known = len(ways)
            for i in range(len(gears) - 1):
                if gears[i][2] != gears[i + 1][6] and (i in ways) != (i + 1 in ways):
                    ways.update({i + 1: -ways[i]} if i in ways else {i: -ways[i + 1]})
            spreading = len(ways) > known
        for i, way in ways.items():
            gears[i] = gears[i][-way:] + gears[i][:-way]
    return [int(gear[0]) for gear in gears]


def fewest_repaints(rows, side):
    return min(
        sum(
            rows[top + y][left + x] != "WB"[(y + x + phase) % 2]
            for y, x in product(range(side), repeat=2)
        )
        for top in range(len(rows) - side + 1)
        for left in range(len(rows[0]) - side + 1)
        for phase in (0, 1)
    )


def occurrences(digit, end):
    """On the pages from 0 to before `end`. Ten pages in a row differ only in their last digit."""
    if end < 1000:
        return sum(str(page).count(str(digit)) for page in range(end))
    tens = end // 10
    loose = sum(str(page).count(str(digit)) for page in range(10 * tens, end))
    return 10 * (occurrences(digit, tens) - (digit == 0)) + tens + loose


def counts(first, last):
    return [occurrences(digit, last + 1) - occurrences(digit, first) for digit in range(10)]


@lru_cache(maxsize=None)
def readings_below(end, width, total):
    """How many readings of a width that are less than `end` light the total."""
    if width == 0 or end == 0:
        return int(end > 0 and total == 0)
    return sum(
        readings_below((end - last + 9) // 10, width - 1, total - SEGMENTS[last])
        for last in range(10)
    )


def wait(reading):
    """Bisects the time, counting the readings with this total that have gone by."""
    width, now = len(reading), int(reading)
    total, cycle = sum(SEGMENTS[int(digit)] for digit in reading), 10**width

    def seen(time):
        whole = time // cycle * readings_below(cycle, width, total)
        return whole + readings_below(time % cycle, width, total)

    early, late = 0, cycle
    while late - early > 1:
        middle = (early + late) // 2
        early, late = (early, middle) if seen(now + middle + 1) > seen(now + 1) else (middle, late)
    return late


def lines_of(name, words):
    def number():
        return int(next(words))

    def some(count):
        return [next(words) for _ in range(count)]

    def turns(count):
        return [(number(), number()) for _ in range(count)]

    def score(tops):
        return sum(top << i for i, top in enumerate(tops))

    if name == "cube":
        return [row for _ in range(number()) for row in top_face(some(number()))]
    if name == "gears":
        return [score(top_teeth(some(4), turns(number())))]
    if name == "gears-long":
        return [sum(top_teeth(some(number()), turns(number())))]
    if name == "gears-batch":
        cases = []
        for case in range(number()):
            count, gears = number(), ["".join(some(8)) for _ in range(4)]
            cases.append(f"#{case + 1} {score(top_teeth(gears, turns(count)))}")
        return cases
    if name.startswith("chessboard"):
        height, _, side = number(), number(), number() if name == "chessboard-k" else 8
        return [fewest_repaints(some(height), side)]
    if name == "segcounter":
        return [wait(next(words))]
    pages = [1] * (name == "pagedigits") + [int(word) for word in words]
    ranges = [sorted(pair) for pair in zip(pages[::2], pages[1::2])]
    if name == "pagedigits-sum":
        return [dot(range(10), counts(*ranges[0]))]
    return [" ".join(map(str, counts(*pair))) for pair in ranges if pair != [0, 0]]


def solve(name, text):
    return "".join(f"{line}\n" for line in lines_of(name, iter(text.split())))


if __name__ == "__main__":
    for format_name in FORMATS:
        for path in (CASES / format_name).glob("*.in"):
            path.with_suffix(".ans").write_text(solve(format_name, path.read_text()))
