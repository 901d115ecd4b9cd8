"""The limits, under caps on memory, stack and processor time. Sanitizers cannot run under these."""

from harness import EXAMPLES, FORMATS, TestCase, answer, run


def capped(megabytes, script, stdin=b""):
    """Runs a shell script in which the solvers and `puzsim` are commands."""
    caps = f'ulimit -s 256 -t 60 -v {megabytes * 1024}; PATH="$0:$PATH"; '
    return run("bash", "-c", caps + script, EXAMPLES, stdin=stdin)


def digits(count, digit):
    return f"head -c {count} /dev/zero | tr '\\0' {digit}"


class Limits(TestCase):
    def assert_refused(self, script, words, megabytes=16):
        code, output, errors = capped(megabytes, script)
        self.assertEqual((code, output), (1, ""), errors)
        self.assertIn(words, errors)

    def test_the_largest_judge_inputs_fit_a_small_stack(self):
        for name in FORMATS:
            text = answer("gen", name, "--seed", 1, "--size", "max")
            self.assertEqual(capped(6, name, text), (0, answer("solve", name, stdin=text), ""))

    def test_tables_keep_within_a_quarter_of_the_memory_or_what_can_be_had(self):
        """The smallest table has 28 MB, and these options call for it at once."""
        solve = f"puzsim cube solve --scramble 'R U F' --tables '{self.scratch}/tables'"
        solved = 0, "F' U' R'\n"
        self.assertEqual(capped(110, solve), (*solved, ""))
        self.assertEqual(capped(9000, f"ulimit -d {110 << 10}; {solve}"), (*solved, ""))
        code, output, errors = capped(40, f"{solve} --memory 16384")
        self.assertEqual(((code, output), errors.count("\n")), (solved, 1))
        self.assertFalse((self.scratch / "tables").exists())
        self.assertEqual(capped(200, solve), (*solved, ""))
        self.assertTrue((self.scratch / "tables" / "cube-small.table").exists())

    def test_a_proof_goes_on_with_the_threads_that_can_be_started(self):
        solve = "puzsim cube solve --shortest --scramble 'R U F D L B R2 U2 F D2 L B2' --jobs"
        self.assertEqual(capped(48, f"{solve} 256"), (0, capped(48, f"{solve} 1")[1], ""))

    def test_cases_moves_and_turns_stream(self):
        cube = "{ echo 1 12000000; yes 'R+ U- F+ ' | head -c 40000000 | tr -d '\\n'; } | cube"
        self.assertEqual(capped(8, cube)[0], 0)
        gears = "{ yes 11111111 | head -4; echo 9000000; yes '2 -1' | head -9000000; } | gears"
        self.assertEqual(capped(8, gears), (0, "15\n", ""))
        ranges = "yes '5 123456789' | head -1000000 | pagedigits-batch | wc -l"
        self.assertEqual(capped(8, ranges), (0, "1000000\n", ""))

    def test_gears_in_a_train(self):
        script = "{ echo 100000000; yes 10000000 | head -100000000; echo 0; } | gears-long"
        self.assertEqual(capped(170, script), (0, "100000000\n", ""))
        self.assert_refused("echo 100000001 | gears-long", "limit of 100000000")

    def test_turns_that_move_a_whole_long_train_do_not_take_its_length(self):
        """Gear by gear they would pass the cap on processor time many times over."""
        gears = "yes $'10101010\\n01010101' | head -20000000"
        script = (
            f"{{ echo 20000000; {gears}; echo 999999; yes '777 1' | head -999999; }} | gears-long"
        )
        self.assertEqual(capped(48, script), (0, "10000000\n", ""))

    def test_a_search_of_all_states_of_eight_gears_fits_32_megabytes(self):
        train = "10000000 11000000 11100000 10110000 11010000 10100000 10010000 11001000"
        target = " ".join(gear[4:] + gear[:4] for gear in train.split())
        script = f"puzsim gears turn '{train}' \"$(puzsim gears solve '{train}' --to '{target}')\""
        self.assertEqual(capped(32, script), (0, target + "\n", ""))

    def test_a_boards_side(self):
        tall = "{ echo 1000000 2 2; yes BB | head -1000000; } | chessboard-k"
        wide = f"{{ echo 2 1000000 2; for i in 1 2; do {digits(10**6, 'W')}; echo; done; }}"
        self.assertEqual(capped(16, tall), (0, "2\n", ""))
        self.assertEqual(capped(16, wide + " | chessboard-k"), (0, "2\n", ""))
        self.assert_refused("echo 1000001 8 | chessboard", "limit of 1000000")
        self.assert_refused("echo 8 1000001 1 | chessboard-k", "limit of 1000000")
        self.assert_refused("tr '\\0' B </dev/zero | puzsim chessboard", "limit of 1000000")
        self.assert_refused("yes B | puzsim chessboard", "limit of 1000000")

    def test_digits_in_a_number(self):
        for name, length in ("segcounter", 10**7 + 2), ("pagedigits", 10**8 + 70):
            self.assertEqual(
                capped(48, f"{digits(10**7, 1)} | {name} | wc -c")[1:], (f"{length}\n", "")
            )
            self.assert_refused(f"{digits(10**7 + 1, 1)} | {name}", "limit of 10000000", 48)
            self.assert_refused(f"tr '\\0' 1 </dev/zero | {name}", "limit of 10000000", 48)

    def test_headers_that_claim_far_more_than_follows(self):
        for script in [
            "echo 18446744073709551615 18446744073709551615 U+ | cube",
            "printf '100000000\\n10101010\\n' | gears-long",
            "echo 999999999999 999999999999 | gears-batch",
            "echo 1000000 1000000 1000000 | chessboard-k",
            f"{{ echo 1000000 1000000 1000000; {digits(10**6, 'B')}; }} | chessboard-k",
            "echo 1000000 1000000 | puzsim explain chessboard",
        ]:
            self.assert_refused(script, "found the end of the input")

    def test_cubes_and_algorithms(self):
        self.assertEqual(
            capped(40, "puzsim cube apply --size 1000 '500Rw 3U' | wc -c")[1], "6000001\n"
        )
        self.assertEqual(
            capped(80, "puzsim cube count '(R U)5000000'")[1], "10000000 HTM 10000000 QTM\n"
        )
        self.assertEqual(capped(8, f"puzsim cube order '{'[U:' * 64}R{']' * 64}'"), (0, "4\n", ""))
        self.assert_refused("puzsim cube apply '((((R U)999)999)999)999'", "limit of 10000000", 8)
        self.assert_refused(f"puzsim cube apply '{'(' * 65}'", "limit of 64", 8)
        self.assert_refused("yes R | tr -d '\\n' | puzsim cube apply", "limit of 200000000", 400)

    def test_rotations_of_the_whole_cube_cost_next_to_nothing(self):
        """One by one they would pass the cap on processor time many times over."""
        self.assertEqual(
            capped(80, "puzsim cube apply --size 1000 '(x y)999999 R' | cksum"),
            capped(80, "puzsim cube apply --size 1000 R | cksum"),
        )

    def test_explanations_stream(self):
        cases = "{ echo 1000000; yes '2 R+ U-' | head -1000000; } | puzsim explain cube | tail -23"
        self.assertIn("Step 4000000 of 4000000, case 1000000", capped(16, cases)[1])
        moves = "{ echo 1 9000000; yes R+ | head -9000000; } | puzsim explain cube | tail -23"
        self.assertIn("Step 9000002 of 9000002", capped(16, moves)[1])
        page = (
            "{ echo 1 5000; yes R+ | head -5000; } | puzsim explain cube --all --html /dev/stdout"
        )
        self.assertGreater(int(capped(16, page + " | wc -c")[1]), 32 * 10**6)

    def test_validating_stops_at_the_first_fault(self):
        for script, words in [
            ("yes ''", "line 1, column 1: the judge's layout does not have a line feed here"),
            ("{ echo 10101010; tr '\\0' ' ' </dev/zero; }", "line 2, column 1: the judge's"),
            ("yes $'10101010\\r'", "line 1, column 9: the judge's layout does not have a carr"),
            ("{ echo 1010; yes ''; }", "line 1, column 1: expected a gear of 8 teeth"),
        ]:
            self.assert_refused(f"{script} | puzsim validate gears", words)

    def test_the_solver_fits_a_small_stack(self):
        self.assertEqual(capped(12, "puzsim cube solve --scramble 'R U'"), (0, "U' R'\n", ""))
