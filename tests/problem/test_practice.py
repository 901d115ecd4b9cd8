"""`puzsim` list, describe, solve, validate, gen, export and explain."""

import hashlib
import re
from html.parser import HTMLParser

from harness import EXAMPLES, FORMATS, ROOT, TestCase, answer, cases, on_terminal, puzsim, run

GEARS = "10000000\n01000000\n00100000\n00010000\n"
LAYOUT, BOUNDS = "the judge's layout has", "the judge's bounds on"
INVALID = [
    (
        "cube",
        "1\r\n1\r\nU+\r\n",
        f"1, column 2: {LAYOUT} a line feed here, found a carriage return",
    ),
    ("cube", "1\n1\nu+\n", f'3, column 1: {LAYOUT} "U+" here, found "u+"'),
    ("cube", "1\n1\nU+ \n", f"3, column 3: {LAYOUT} a line feed here, found a space"),
    ("cube", "1\n1\nU+", f"3, column 3: {LAYOUT} a line feed here, found the end of the input"),
    ("cube", "101\n", f"1, column 1: {BOUNDS} cases are 1 to 100, found 101"),
    ("cube", "1\n0\n", f"2, column 1: {BOUNDS} moves are 1 to 1000, found 0"),
    ("gears", GEARS + "101\n", f"5, column 1: {BOUNDS} turns are 1 to 100, found 101"),
    ("gears", GEARS + "1\n1 +1\n", f'6, column 3: {LAYOUT} "1" here, found "+1"'),
    ("gears-long", "1001\n", f"1, column 1: {BOUNDS} gears are 1 to 1000, found 1001"),
    ("gears-batch", f"1\n1\n{GEARS}1 1\n", f'3, column 2: {LAYOUT} a space here, found "0000000"'),
    ("gears-batch", "1\n21\n", f"2, column 1: {BOUNDS} turns are 1 to 20, found 21"),
    ("gears-batch", "51\n", f"1, column 1: {BOUNDS} cases are 1 to 50, found 51"),
    ("chessboard", "8 51\n", f"1, column 3: {BOUNDS} rows and columns are 8 to 50, found 51"),
    ("chessboard-k", "2001", f"1, column 1: {BOUNDS} rows and columns are 1 to 2000, found 2001"),
    ("pagedigits", "\ufeff1\n", f'1, column 1: {LAYOUT} "1" here, found a byte-order mark'),
    ("pagedigits", "01\n", f'1, column 1: {LAYOUT} "1" here, found "01"'),
    ("pagedigits", "1\n\n", f"2, column 1: {LAYOUT} the end of the input here, found a line feed"),
    (
        "pagedigits",
        "9" * 30,
        f"1, column 1: {BOUNDS} page numbers are 1 to 1000000000, found {2**64 - 1} or more",
    ),
    ("pagedigits-range", "0 1\n", f"1, column 1: {BOUNDS} page numbers are 1 to {10**12}, found 0"),
    (
        "pagedigits-sum",
        "0 2000000001\n",
        f"1, column 3: {BOUNDS} page numbers are 0 to 2000000000, found 2000000001",
    ),
    ("pagedigits-batch", "1 2\n", f'2, column 1: {LAYOUT} "0" here, found the end of the input'),
    ("pagedigits-batch", "0 0\n", f"1, column 3: {BOUNDS} cases are 1 to 500, found 0"),
    (
        "pagedigits-batch",
        "0 5\n0 0\n",
        f"1, column 3: {BOUNDS} page numbers are 1 to 99999999, found 0",
    ),
    ("pagedigits-batch", "1 1\n" * 501, f"501, column 3: {BOUNDS} cases are 1 to 500, found 501"),
    ("segcounter", "1" * 16, f"1, column 1: {BOUNDS} digits are 1 to 15, found 16"),
]
DIGESTS = {
    "chessboard": "f5c93fe9631e14f6",
    "chessboard-k": "3f18baa490f72aad",
    "cube": "83d8cef699361318",
    "gears": "7b1c913899918d23",
    "gears-batch": "086b03e724532b58",
    "gears-long": "df167562e5ce07e3",
    "pagedigits": "8086de05c32f3da1",
    "pagedigits-batch": "9f4226f42ed75505",
    "pagedigits-range": "7425aa5dc1054f4a",
    "pagedigits-sum": "e3527e1f61414673",
    "segcounter": "0314e496a0382f76",
}


def commands(*path):
    """Every command at or below a path, found through the help."""
    text = answer(*path, "--help")
    below = re.findall(r"(?m)^  ([a-z]+) ", text)
    return [(path, text)] + [found for name in below for found in commands(*path, name)]


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


class Practice(TestCase):
    def test_help_at_each_level_and_the_man_page_names_it_all(self):
        manual = (ROOT / "examples" / "cli" / "puzsim.1").read_text().replace("\\-", "-")
        found = commands()
        self.assertGreaterEqual(len(found), 40)
        for path, text in found:
            self.assertIn(" ".join(["Usage: puzsim", *path]), text)
            for word in [*path, *re.findall(r"--[a-z-]+", text)]:
                self.assertIn(word, manual)
        self.assertRegex(answer("--version"), r"^puzsim 1\.\d+\.\d+\n$")

    def test_completion_offers_commands_formats_options_and_choices(self):
        script = (
            'source "$0"; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); '
            '_puzsim "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}"'
        )
        command = "bash", "-c", script, ROOT / "examples/cli/completion.bash", EXAMPLES / "puzsim"
        for *words, offered in [
            ("g", "gen grade gears"),
            ("cube", "s", "show simplify solve scramble"),
            ("cube", "solve", "--m", "--max --moves --metric --memory --method"),
            ("cube", "solve", "--goal", "", "cross xcross eo f2l oll"),
            ("cube", "solve", "--goal", "eo,x", "eo,xcross"),
            ("--", "--version --help"),
            ("cube", "--", "--help"),
            ("cube", "solve", "--metric", "=", "a", "axial"),
            ("cube", "solve", "--tables", "", ""),
            ("judge", "--sandbox", "gears-", "gears-long gears-batch"),
            ("judge", "gears", "g", ""),
            ("judge", "gears", "--", "--s", ""),
            ("twirl", "", ""),
        ]:
            self.assertEqual(run(*command, *words), (0, offered + "\n", ""), words)

    def test_misuse_exits_2_and_says_why(self):
        for words, cause in [
            ([], "expected a command"),
            (["cube", "twirl"], 'no command "twirl"'),
            (["list", "x"], "one argument too many"),
            (["list", "--all"], 'no option "--all"'),
            (["list", "-xy"], 'no option "-x"'),
            (["gen", "cube"], "expected --seed"),
            (["gen", "cube", "--seed"], "needs a value"),
            (["gen", "cube", "--seed=-1"], 'found "-1"'),
            (["gen", "cube", "--seed=1", "--size=huge"], "tiny|small|max"),
            (["explain", "cube", "--step=3-2"], "at most"),
            (["explain", "cube", "--step=0"], 'found "0"'),
            *(([name, "none"], "no format") for name in ("describe", "solve", "gen", "explain")),
        ]:
            code, output, errors = puzsim(*words)
            self.assertEqual((code, output), (2, ""))
            self.assertIn(cause, errors)

    def test_list_and_describe(self):
        self.assertEqual(sorted(line.split()[0] for line in answer("list").splitlines()), FORMATS)
        for name in FORMATS:
            example = re.search(
                r"(?s)Example input:\n(.*)\nExample output:\n(.*?\n)\n", answer("describe", name)
            )
            self.assertEqual(answer("solve", name, stdin=example[1]), example[2])

    def test_solve_takes_a_file_or_standard_input(self):
        self.assert_cases("cube", EXAMPLES / "puzsim", "solve", "cube", "-")
        (self.scratch / "in").write_text("5")
        self.assertEqual(answer("solve", "segcounter", self.scratch / "in"), "4\n")
        code, _, errors = puzsim("solve", "cube", self.scratch / "none")
        self.assertEqual(code, 1)
        self.assertIn("No such file", errors)
        self.assertEqual(run("sh", "-c", '"$0" list >/dev/full', EXAMPLES / "puzsim")[0], 1)

    def test_validate_is_exact(self):
        for name, text, message in INVALID:
            self.assertEqual(
                puzsim("validate", name, stdin=text), (1, "", f"puzsim validate: line {message}\n")
            )

    def test_a_seed_gives_the_same_bytes_for_good(self):
        digest = hashlib.sha256()
        for name in FORMATS:
            for seed, size in enumerate(["tiny", "small"] * 3 + ["max"]):
                digest.update(answer("gen", name, "--seed", seed, "--size", size).encode())
        self.assertEqual(digest.hexdigest()[:16], "c9f0122c26a615fe")

    def test_each_format_keeps_its_own_bytes(self):
        sizes = list(enumerate(["tiny", "small"] * 3 + ["max"]))
        for name in FORMATS:
            text = "".join(answer("gen", name, "--seed", n, "--size", size) for n, size in sizes)
            self.assertEqual(hashlib.sha256(text.encode()).hexdigest()[:16], DIGESTS[name], name)

    def test_export_writes_pairs_and_overwrites_nothing_unasked(self):
        folder = self.scratch / "class" / "gears"
        answer("export", "gears", folder)
        inputs = sorted(folder.glob("*.in"))
        for path in inputs[::10]:
            self.assertEqual(answer("solve", "gears", path), path.with_suffix(".ans").read_text())
        for path in list(folder.iterdir()):
            path.unlink()
        inputs[-1].write_text("mine")
        self.assertIn("--force", puzsim("export", "gears", folder, "--layout", "oj")[2])
        self.assertEqual([path.read_text() for path in folder.iterdir()], ["mine"])
        answer("export", "gears", folder, "--layout", "oj", "--force")
        self.assertEqual(
            sorted(folder.glob("*.out")), [path.with_suffix(".out") for path in inputs]
        )
        for bad in "", inputs[0], inputs[0] / "below":
            self.assertEqual(puzsim("export", "gears", bad)[0], 1)

    def test_explain_arrives_at_the_answer(self):
        for name in FORMATS:
            for text, expected in cases(name):
                story = answer("explain", name, "--all", stdin=text)
                told = re.findall(r"The answer is (.*?)(?: seconds?)?\.\n", story)
                self.assertEqual(" ".join(told).split(), re.sub(r"#\d+", "", expected).split())
                self.assertNotIn("\x1b", story)

    def test_explain_draws_each_puzzle(self):
        for name, text, picture in [
            ("cube", "1 1 R+", "F front    [R+]     B back\n G  G  G   R  R  Y*  B* B* B*"),
            ("cube", "1 1 R+", " W  W  R  line 1: the back row, from the left\n"),
            ("gears-long", "2\n00100001\n01000000\n1 1 1", " N  @  S ===== N  .  N\n"),
            ("gears-long", "2\n00100001\n01000000\n1 1 1", "   N* S* N       N  S* N*\n"),
            ("gears-long", "20\n" + "11111111\n" * 20 + "1 20 1", "Showing gears 11 to 20 of 20."),
            ("gears", GEARS + "1 3 -1", "1 + 0 + 0 + 0 = 1"),
            ("chessboard-k", "2 3 2\nWWB\nWBB", "  1 2 3\n1 W*W b\n2 W B b\n"),
            ("chessboard-k", "60 1 1\n" + "B\n" * 60, "Showing rows 1 to 50 and columns 1 to 1."),
            ("chessboard-k", "60 60 60\n" + f"{'B' * 60}\n" * 60, "goes on to row 60, column 60"),
            ("pagedigits", "2026", "The 2027 pages make 20 full cycles and a remainder of 27."),
            ("pagedigits-range", "98 101", "those up to 101, less those up to 97"),
            ("segcounter", "9", " _\n|_|\n  |\n 5\n"),
            ("segcounter", "9", "The wait is 10 + 2 - 9"),
            ("segcounter", "047", "cannot be raised from 7.\nThis last digit must light 3.\n8 lig"),
            ("segcounter", "047", "Digit 2 can be raised, from 4 to 5."),
            ("cube", "0", "no cases"),
        ]:
            self.assertIn(picture, answer("explain", name, stdin=text))

    def test_long_runs_are_shortened_and_any_step_can_be_had(self):
        text = "1 99 " + "R+ " * 99

        def steps(*options, stdin=text):
            story = answer("explain", "cube", *options, stdin=stdin)
            return [int(step) for step in re.findall(r"Step (\d+) of", story)]

        self.assertEqual(steps(), [*range(1, 11), *range(97, 102)])
        self.assertIn("Steps 11 to 96 are left out", answer("explain", "cube", stdin=text))
        self.assertEqual(steps("--step", 50), [50])
        self.assertEqual(steps("--step", "100-200"), [100, 101])
        self.assertEqual(steps("--all"), list(range(1, 102)))
        self.assertIn("the last is 101", puzsim("explain", "cube", "--step", 102, stdin=text)[2])
        three = "3 " + ("30 " + "R+ " * 30) * 3
        self.assertEqual(steps(stdin=three), [*range(1, 11), 32, *range(92, 97)])
        for name in "pagedigits", "segcounter":
            self.assertIn("limit", puzsim("explain", name, stdin="9" * 20)[2])

    def test_colour_only_on_a_terminal_that_wants_it(self):
        path = self.scratch / "colour.in"
        for name in "cube", "gears", "chessboard":
            path.write_text(cases(name)[0][0])
            command = EXAMPLES / "puzsim", "explain", name, path
            self.assertIn("\x1b[48;5;", on_terminal(*command))
            for env in {"NO_COLOR": "1"}, {"TERM": "dumb"}:
                self.assertEqual(
                    on_terminal(*command, env=env).replace("\r", ""), answer(*command[1:])
                )

    def test_a_page_stands_alone_and_keeps_names_as_text(self):
        source, page = self.scratch / "<img src=x>&amp;.in", self.scratch / "page.html"
        large = [("chessboard-k", "60 1 1\n" + "B\n" * 60), ("cube", "1 2000 " + "R+ " * 2000)]
        for name, text in [(name, cases(name)[0][0]) for name in FORMATS] + large:
            source.write_text(text)
            answer("explain", name, source, "--html", page)
            found = Tags(page.read_text())
            self.assertIn("svg", found.tags)
            self.assertFalse({"img", "link", "iframe", "a"} & set(found.tags))
            self.assertIn(source.name, found.text)
            self.assertIn("&#60;img src=x&#62;&#38;amp;.in", page.read_text())
        self.assertEqual(found.tags.count("section"), 1501)
        self.assertEqual(puzsim("explain", "cube", source, "--html", source)[0], 2)
        self.assertEqual(puzsim("explain", "cube", "--html", source, stdin="x")[0], 1)
        self.assertEqual(source.read_text(), text)
