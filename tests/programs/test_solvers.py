"""The eleven solvers, as executables."""

import os
import re
import select
import subprocess

import reference
from harness import EXAMPLES, FORMATS, TestCase, answer, cases, run, succeed

GEARS = "10000000\n01000000\n00100000\n00010000\n"
BOARD = "8 8\n" + "WBWBWBWB\nBWBWBWBW\n" * 4


def spaced_symbols(name, text):
    if name.startswith("gears"):
        return re.sub(r"(?m)^[01]{8}$", lambda gear: " ".join(gear[0]), text)
    return re.sub(r"(?<=[BW])(?=[BW])", " ", text)


SPELLINGS = {
    "CRLF": lambda _, text: text.replace("\n", "\r\n"),
    "CR": lambda _, text: text.replace("\n", "\r"),
    "byte-order mark": lambda _, text: "\ufeff" + text,
    "no final newline": lambda _, text: text.rstrip("\n"),
    "blank lines": lambda _, text: "\n" + text.replace("\n", "\n \n\n"),
    "padded lines": lambda _, text: "  " + text.replace("\n", " \t\n "),
    "tabs": lambda _, text: text.replace(" ", "\t"),
    "no-break spaces": lambda _, text: text.replace(" ", "\xa0").replace("\n", "\xa0\n"),
    "ideographic spaces": lambda _, text: text.replace(" ", "\u3000").replace("\n", "\u3000\n"),
    "zero-width spaces": lambda _, text: text.replace(" ", " \u200b").replace("\n", "\u200b\n"),
    "Ctrl-Z": lambda _, text: text + "\x1a",
    "Ctrl-Z for the last line end": lambda _, text: text[:-1] + "\x1a",
    "lower case": lambda _, text: text.lower(),
    "typographic minus": lambda _, text: text.replace("-", "\u2212"),
    "plus": lambda name, text: re.sub(r"(?m)^(\d+) 1$", r"\1 +1", text)
    if "gears" in name
    else text,
    "spaced symbols": spaced_symbols,
    "joined teeth": lambda _, text: re.sub(r"(?m)^[01]( [01]){7}$", lambda m: m[0][::2], text),
    "a token a line": lambda _, text: re.sub(
        r"(?m)^(?!([01] ){7}).*", lambda m: m[0].replace(" ", "\n"), text
    ),
    "no final zeros": lambda name, text: text.removesuffix("0 0\n") if "batch" in name else text,
}

MOVE = "expected a move: one of U D F B L R, then + or -, found "
END = "the end of the input"
ERRORS = [
    ("cube", "", f"1, column 1: expected the number of cases, found {END}"),
    ("cube", "1\n2\nU+\n", f"4, column 1: {MOVE}{END}"),
    ("cube", "1\n3\nU\u2212 X+ U+\n", f'3, column 4: {MOVE}"X+"'),
    ("cube", "1\n1\nU\n", f'3, column 1: {MOVE}"U"'),
    ("cube", "1\n2\nU+F-\n", f'3, column 1: {MOVE}"U+F-"'),
    ("cube", "1\n1\n\x1b[2J" + "x" * 99, f'3, column 1: {MOVE}"<U+001B>[2J{"x" * 20}..."'),
    ("pagedigits", "1\uff13", '1, column 1: expected a page number, found "1\uff13"'),
    ("pagedigits", "\u30001\x1a\n", '1, column 2: expected a page number, found "1<U+001A>"'),
    ("cube", "-1", '1, column 1: expected the number of cases, found "-1"'),
    (
        "cube",
        "1\n18446744073709551616",
        "2, column 1: expected no more moves than the limit of 18446744073709551615, "
        'found "18446744073709551616"',
    ),
    ("gears", GEARS + "2\n1 1\n9 1\n", '7, column 1: expected a gear from 1 to 4, found "9"'),
    ("gears", GEARS + "1\n0 1\n", '6, column 1: expected a gear from 1 to 4, found "0"'),
    (
        "gears",
        GEARS + "99\r\n" + "1 -1\r\n" * 70 + "5 1\r\n" * 29,
        '76, column 1: expected a gear from 1 to 4, found "5"',
    ),
    ("gears", "\ufeff\xa0 1010101\n", "1, column 3: expected a gear of 8 teeth, found 7"),
    ("gears", "101010101\n", '1, column 9: expected the line to end after 8 teeth, found "1"'),
    ("gears", "1010 2101\n", '1, column 6: expected a tooth, 0 or 1, found "2101"'),
    ("gears", GEARS[:18], f"3, column 1: expected a gear, found {END}"),
    ("gears", GEARS + "1\n1 2\n", '6, column 3: expected a direction, 1 or -1, found "2"'),
    ("gears", GEARS + "1\n1", f"6, column 2: expected a direction, 1 or -1, found {END}"),
    ("gears-long", "0\n0\n", '1, column 1: expected 1 or more gears, found "0"'),
    ("gears-long", "1,000\n", '1, column 1: expected the number of gears, found "1,000"'),
    ("gears-batch", "1\nx", '2, column 1: expected the number of turns, found "x"'),
    ("chessboard", "7 8\n", '1, column 1: expected 8 or more rows for an 8x8 window, found "7"'),
    ("chessboard", "8 7\n", '1, column 3: expected 8 or more columns for an 8x8 window, found "7"'),
    ("chessboard", BOARD[:-9], f"9, column 1: expected a row, found {END}"),
    ("chessboard", BOARD[:-2], "9, column 1: expected a row of 8 cells, found 7"),
    (
        "chessboard-k",
        "2 3 3\n",
        '1, column 5: expected a window that fits the board, from 1 to 2, found "3"',
    ),
    (
        "chessboard-k",
        "1 3 1\nBWBW\n",
        '2, column 4: expected the line to end after 3 cells, found "W"',
    ),
    ("chessboard-k", "1 3 1\nBXB\n", '2, column 2: expected a cell, B or W, found "XB"'),
    ("pagedigits", "1e9", '1, column 1: expected a page number, found "1e9"'),
    ("pagedigits", "1,000", '1, column 1: expected a page number, found "1,000"'),
    (
        "pagedigits",
        "1" * 70 + ".5",
        '1, column 71: expected only digits in a page number, found ".5"',
    ),
    ("pagedigits-range", "10 9", '1, column 4: expected a last page of at least "10", found "9"'),
    ("pagedigits-sum", "5\n", f"2, column 1: expected a page number, found {END}"),
    ("pagedigits-batch", " \n", f"2, column 1: expected a page number, found {END}"),
    ("segcounter", "12:30", '1, column 1: expected a reading, found "12:30"'),
]


class Solvers(TestCase):
    def test_every_case(self):
        self.assertEqual(len(FORMATS), 11)
        for name in FORMATS:
            self.assert_cases(name, EXAMPLES / name)

    def test_the_reference_gives_the_stored_answers_and_agrees_on_fresh_inputs(self):
        for name in FORMATS:
            for text, expected in cases(name):
                self.assertEqual(reference.solve(name, text), expected)
            for seed in range(12):
                size = "max" if name[0] in "ps" and "batch" not in name else "tiny"
                text = answer("gen", name, "--seed", seed, "--size", size)
                self.assertEqual(succeed(EXAMPLES / name, stdin=text), reference.solve(name, text))

    def test_each_spelling_gives_the_clean_answer(self):
        for spelling, respell in SPELLINGS.items():
            changed = [
                (name, respell(name, text), expected)
                for name in FORMATS
                for text, expected in cases(name)[-2:]
                if respell(name, text) != text
            ]
            self.assertTrue(changed, spelling)
            for name, text, expected in changed:
                self.assertEqual(
                    run(EXAMPLES / name, stdin=text), (0, expected, ""), (spelling, text)
                )

    def test_each_error_gives_line_column_and_cause(self):
        for name, text, message in ERRORS:
            self.assertEqual(run(EXAMPLES / name, stdin=text), (1, "", f"{name}: line {message}\n"))

    def test_zero_cases_moves_turns_and_pages(self):
        for name, text, expected in [
            ("cube", "0", ""),
            ("cube", "1 0", "www\n" * 3),
            ("gears", GEARS + "0", "1\n"),
            ("gears-batch", "0", ""),
            ("pagedigits", "0", "0 0 0 0 0 0 0 0 0 0\n"),
            ("pagedigits-batch", "0 0", ""),
            ("pagedigits-batch", "1 0\n00 01\n", "1 1 0 0 0 0 0 0 0 0\n" * 2),
        ]:
            self.assertEqual(succeed(EXAMPLES / name, stdin=text), expected)

    def test_answers_come_before_data_left_over(self):
        for name in FORMATS:
            text, expected = cases(name)[0]
            message = (
                f'{name}: line {text.count(chr(10)) + 1}, column 1: expected {END}, found "7"\n'
            )
            self.assertEqual(run(EXAMPLES / name, stdin=text + "7\n"), (1, expected, message))

    def test_utf16_is_named(self):
        for name in FORMATS:
            for codec in "utf-16", "utf-16-le", "utf-16-be":
                message = "line 1, column 1: the input looks like UTF-16; save the file as UTF-8"
                result = run(EXAMPLES / name, stdin=cases(name)[0][0].encode(codec))
                self.assertEqual(result, (1, "", f"{name}: {message}\n"))

    def test_numbers_past_64_bits(self):
        nines, count = "9" * 40, str(40 * 10**39)
        line = " ".join([str(40 * 10**39 - int("1" * 40)), *[count] * 9]) + "\n"
        self.assertEqual(succeed(EXAMPLES / "pagedigits", stdin=nines), line)
        self.assertEqual(succeed(EXAMPLES / "pagedigits-range", stdin=f"1 {nines}"), line)
        self.assertEqual(succeed(EXAMPLES / "pagedigits-batch", stdin=f"{nines} 1\n" * 2), line * 2)
        self.assertEqual(succeed(EXAMPLES / "segcounter", stdin="1" * 40), f"{10**40}\n")
        for digits in 18, 19, 40:
            total = succeed(EXAMPLES / "pagedigits-sum", stdin=f"0 {10**digits - 1}")
            self.assertEqual(int(total), 45 * digits * 10 ** (digits - 1))
        top = succeed(EXAMPLES / "pagedigits-sum", stdin=f"{2**64 - 2} {2**64}")
        self.assertEqual(int(top), sum(map(int, f"{2**64 - 2}{2**64 - 1}{2**64}")))

    def test_an_answer_appears_as_soon_as_its_case_is_complete(self):
        typed = [(name, *cases(name)[0]) for name in FORMATS] + [
            ("cube", "2\n1\nU+\n", "www\n" * 3),
            ("pagedigits-batch", "1 1\n", "0 1 0 0 0 0 0 0 0 0\n"),
            ("chessboard-k", "1 1 1\nB\n", "0\n"),
        ]
        for name, text, expected in typed:
            pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
            with subprocess.Popen([EXAMPLES / name], bufsize=0, **pipes) as solver:
                solver.stdin.write(text.encode())
                self.assertTrue(select.select([solver.stdout], [], [], 60)[0], name)
                self.assertEqual(solver.stdout.read(65536).decode(), expected)
                solver.communicate()

    def test_a_full_disk_a_closed_pipe_and_a_failed_read(self):
        unread, closed = os.pipe()
        os.close(unread)
        with open("/dev/full", "w") as full:
            for name in FORMATS:
                for sink, cause in (full, "No space left on device"), (closed, "Broken pipe"):
                    done = subprocess.run(
                        [EXAMPLES / name],
                        input=cases(name)[0][0],
                        stdout=sink,
                        stderr=subprocess.PIPE,
                        text=True,
                    )
                    self.assertEqual(done.returncode, 1)
                    self.assertEqual(done.stderr, f"{name}: cannot write the output: {cause}\n")
        os.close(closed)
        message = "cube: line 1, column 1: cannot read the input: Is a directory\n"
        self.assertEqual(run("sh", "-c", '"$0" </', EXAMPLES / "cube"), (1, "", message))
