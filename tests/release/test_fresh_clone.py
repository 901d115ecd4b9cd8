"""The README's first command, in a clone whose path has spaces, from another folder."""

from harness import ROOT, TestCase, cases, run, succeed


class FreshClone(TestCase):
    def test_examples_run(self):
        clone = self.scratch / "my clone"
        script = clone / "examples" / "run"
        succeed("git", "clone", ROOT.as_uri(), clone)
        text, expected = cases("gears")[0]
        self.assertEqual(succeed(script, "gears", stdin=text, cwd="/"), expected)
        self.assertEqual(succeed(script, cwd="/").count("-- answer\n   "), 5)
        self.assertEqual(run(script, "gears", stdin="")[:2], (1, ""))
        self.assertEqual(run(script, "cogs")[:2], (2, ""))
        pipeline = '"$0" puzsim gen segcounter --seed 1 | "$0" segcounter'
        self.assertRegex(succeed("sh", "-c", pipeline, script), r"^\d+\n$")
        tally = succeed(clone / "tests" / "run", "test_gears", cwd="/", timeout=900).splitlines()[
            -1
        ]
        self.assertRegex(tally, r"^[1-9]\d* passed, 0 failed$")
