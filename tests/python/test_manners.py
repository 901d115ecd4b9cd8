"""What holds for the whole module: values, errors, threads, Ctrl-C, and its page of the manual."""

import copy
import doctest
import inspect
import os
import pickle
import re
import signal
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import numpy
import puzsim
from harness import ROOT, SOLVED, TestCase, wait_until
from puzsim import Alg, Chessboard, Cube, Gears, Pages, Problem, SegmentCounter

PAGE = (ROOT / "docs" / "python.md").read_text()
KINDS = Cube, Gears, Chessboard, Pages, SegmentCounter
VALUES = [
    *(kind.random(seed=seed) for kind in KINDS for seed in (1, 2)),
    Cube(2).turned("x"),
    Cube(4).turned("Rw y"),
    Cube("?" * 9 + SOLVED[9:]),
    Alg(),
    Alg("R M"),
    Alg("R m 2U", 5, "sign"),
    SegmentCounter("007", "A006942"),
    SegmentCounter("007"),
]
ODD_ARGUMENTS = [
    *(None, -1, 0, 3, 2**64, -(10**5000), 1.5, float("nan"), numpy.int8(2), object()),
    *("", "R", "\0", "\ud800", "é" * 300, SOLVED, b"\xff", [], [None], (0, 0, 0, 1, 1, "W")),
    *(Cube(2), Cube("?" * 54), Alg("Rw", 4), Gears("00000000"), puzsim.Window(*[-1] * 5, "é")),
]
NEEDED = {"stickers": SOLVED, "width": 2, "segments": 4, "turns": 1, "reading": "1", "first": 1}


def public_calls():
    yield from (getattr(puzsim, name) for name in ("solve", "scramble", "read_colours"))
    others = (kind.random(seed=1) for kind in KINDS[1:])
    for value in Cube().turned("R U"), Alg("R U"), Problem("gears"), *others:
        yield type(value)
        names = [name for name in dir(value) if re.match("[a-z]|__add__|__getitem__", name)]
        yield from filter(callable, (getattr(value, name) for name in names))


def call_with_odd_arguments():
    """Gives each odd argument to each parameter of each call, and returns how many were refused."""
    refusals = 0
    for call in public_calls():
        parameters = inspect.signature(call).parameters
        for name in parameters:
            for odd in ODD_ARGUMENTS:
                given = {**{key: NEEDED[key] for key in parameters if key in NEEDED}, name: odd}
                try:
                    call(odd) if len(parameters) == 1 else call(**given)
                except (ValueError, TypeError, IndexError):
                    refusals += 1
    return refusals


class Values(TestCase):
    def test_they_compare_hash_copy_pickle_and_print(self):
        values = [*VALUES, Problem("gears")]
        self.assertEqual(len(set(values)), len(values))
        for value in values:
            pickles = (pickle.loads(pickle.dumps(value, protocol)) for protocol in range(6))
            for same in copy.copy(value), copy.deepcopy(value), eval(repr(value)), *pickles:
                self.assertEqual((same, hash(same)), (value, hash(value)))
            self.assertEqual([other for other in [*values, str(value)] if other == value], [value])
            self.assertRaises(AttributeError, setattr, value, "size", 1)

    def test_a_notebook_shows_a_picture_unless_it_would_be_huge(self):
        for value in VALUES:
            self.assertRegex(ElementTree.fromstring(value._repr_svg_()).tag, "2000/svg}svg$")
            self.assertEqual(("\33" in value.picture(), "<" in value.picture("svg")), (False, True))
        for value in Cube(100), Chessboard.random(200), Pages(10**30):
            self.assertIsNone(value._repr_svg_())


class BadInput(TestCase):
    def test_an_error_has_the_librarys_sentence_and_place(self):
        with self.assertRaises(ValueError) as caught:
            Cube().turned("R U\nF Q")
        for error in caught.exception, pickle.loads(pickle.dumps(caught.exception)):
            self.assertEqual(str(error), 'line 2, column 3: expected a move, found "Q"')
            self.assertEqual((type(error), error.line, error.column), (puzsim.Error, 2, 3))

    def test_a_failure_on_the_waiting_thread_is_raised_too(self):
        self.assertRaisesRegex(puzsim.Error, "column 400001", Alg, "R " * 200_000 + "Q")

    def test_no_argument_crashes_or_leaks(self):
        self.assertGreater(call_with_odd_arguments(), 1000)
        tracemalloc.start()
        self.addCleanup(tracemalloc.stop)
        call_with_odd_arguments()
        self.assertLess(tracemalloc.get_traced_memory()[0], 30_000)

    def test_there_is_no_cube_without_stickers(self):
        self.assertRaises(TypeError, object.__new__, Cube)
        self.assertRaises(TypeError, Cube.__base__)


class LongCalls(TestCase):
    def longest_deafness(self, call):
        """Interrupts a call, and returns the most processor time that passed between signals."""
        times = [time.process_time()]

        def listen(*_):
            times.append(time.process_time())
            if times[-1] - times[0] > 0.3:
                signal.setitimer(signal.ITIMER_REAL, 0)
                raise KeyboardInterrupt

        signal.signal(signal.SIGALRM, listen)
        self.addCleanup(signal.setitimer, signal.ITIMER_REAL, 0)
        with self.assertRaises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.005, 0.005)
            call()
        self.assertTrue(wait_until(lambda: len(os.listdir("/proc/self/task")) == self.threads))
        return max(after - before for before, after in zip(times, times[1:]))

    def test_ctrl_c_is_answered_within_a_tenth_of_a_second_and_leaves_no_thread(self):
        self.threads = len(os.listdir("/proc/self/task"))
        cube, gears, huge = Cube.random(seed=1), Gears.random(40, seed=1), Cube(1000)
        for name, call in {
            "proof": lambda: cube.solve(shortest=True, threads=2),
            "reduction": Cube.random(60, seed=1).solve,
            "turns": lambda: huge.turned("(x 500Uw)100000"),
            "order": Alg("(x 500Uw)200", 1000).order,
            "gears": lambda: gears.solve(gears.scrambled(200, seed=1)),
        }.items():
            self.assertLess(self.longest_deafness(call), 0.1, name)
        for size in 3, 5:
            cube = Cube.random(size, seed=2)
            self.assertTrue(cube.turned(cube.solve()).is_solved)

    def test_other_threads_run_during_a_search(self):
        with ThreadPoolExecutor(1) as pool:
            solving, start = pool.submit(Cube.random(seed=1).solve, time=0.5), time.thread_time()
            total = time.process_time()
            while not solving.done():
                pass
            self.assertGreater(time.thread_time() - start, 0.3 * (time.process_time() - total))

    def test_threads_get_the_answers_that_one_does(self):
        def work(seed):
            cube, near = Cube.random(seed=seed), Cube().turned(Alg(puzsim.scramble(seed=seed))[:11])
            if seed % 10 == 9:
                puzsim.set_table_memory(40)
            return cube.solve(), cube.solve(goal="cross"), near.solve(shortest=True)

        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(work, range(30))), list(map(work, range(30))))


class Manual(TestCase):
    def test_the_examples_give_what_they_show(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(ROOT)
        text = "\n".join([*re.findall(r"(?ms)^```pycon\n(.*?)^```", PAGE), puzsim.__doc__])
        examples, report = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0), []
        result = doctest.DocTestRunner().run(examples, out=report.append)
        self.assertEqual(result.failed, 0, "".join(report))
        self.assertGreater(result.attempted, 30)

    def test_the_page_names_all_that_is_public(self):
        names = {name for value in [*VALUES, Problem("cube")] for name in dir(value)}
        names = {name for name in names if name[0] != "_"} | set(puzsim.__all__)
        self.assertEqual(names - set(re.findall(r"\w+", PAGE)), set())
        self.assertTrue(all(hasattr(puzsim, name) for name in dir(puzsim)))
