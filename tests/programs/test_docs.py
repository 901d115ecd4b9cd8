"""The docs: each session gives the output that it shows, and each listing is a real file's."""

import os
import re

from harness import BUILD, EXAMPLES, ROOT, TestCase, run, succeed

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, *languages):
    return re.findall(rf"(?ms)^```(?:{'|'.join(languages)})\n(.*?)^```", page.read_text())


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def outline(page):
    """What a page and its translation share."""
    text = page.read_text()
    marks = re.findall(r"(?m)^ *(#+ |\||- |\d\. )", text)
    return blocks(page, "console", "c"), marks, set(re.findall(r"--[a-z][a-z-]+", text))


class Docs(TestCase):
    def test_sessions_give_what_they_show(self):
        """`...` stands for any text. A command succeeds, unless `echo $?` follows it."""
        env = {**os.environ, "PATH": f"{EXAMPLES}:{os.environ['PATH']}"}
        commands = 0
        for page in PAGES:
            folder = self.scratch / page.name
            folder.mkdir()
            for name, target in ("build", BUILD), *((n, ROOT / n) for n in ("examples", "include")):
                (folder / name).symlink_to(target)
            code = 0
            for command, shown, next_tells in re.findall(
                r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)(?=(\$ echo \$\?)?)",
                "".join(blocks(page, "console")),
            ):
                script = f"exec 2>&1; (exit {code}); {command}"
                code, output, _ = run("bash", "-c", script, cwd=folder, env=env)
                pattern = ".*".join(map(re.escape, shown.split("...")))
                self.assertRegex(
                    re.sub(r" +\n", "\n", output), f"(?s)\\A{pattern}\\Z", f"{page.name}: {command}"
                )
                self.assertTrue(code == 0 or next_tells, f"{page.name}: {command}: exit {code}")
                commands += 1
        self.assertGreater(commands, 50)

    def test_listings_are_quoted_from_files_that_the_tests_build(self):
        sources = [*(ROOT / "examples").glob("*/*.c"), *(ROOT / "tests/consumers").rglob("*.*")]
        texts = [source.read_text() for source in sources]
        listings = [block for page in PAGES for block in blocks(page, "c", "meson", "cmake", "ini")]
        self.assertGreater(len(listings), 10)
        for listing in listings:
            self.assertTrue(any(listing in text for text in texts), listing)

    def test_links_lead_somewhere_and_the_readme_lists_each_page(self):
        for page in PAGES:
            for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / (name or page.name)
                self.assertTrue(target.exists(), f"{page.name}: {name}")
                self.assertTrue(not anchor or anchor in anchors(target), f"{page.name}: #{anchor}")
            self.assertTrue(page == PAGES[0] or f"(docs/{page.name})" in PAGES[0].read_text(), page)

    def test_the_files_that_the_docs_name_exist(self):
        for page in PAGES:
            paths = r"`((?:examples|include|tests)/[\w./-]+|lib/[\w/]+\.[ch])`"
            for name in re.findall(paths, page.read_text()):
                self.assertTrue((ROOT / name).exists(), f"{page.name}: {name}")

    def test_korean_pages_have_the_sessions_sections_rows_and_options_of_their_twins(self):
        twins = list((ROOT / "docs").glob("*.ko.md"))
        self.assertTrue(twins)
        for korean in twins:
            english = korean.with_name(korean.name.replace(".ko", ""))
            self.assertEqual(outline(korean), outline(english), korean.name)

    def test_the_changelog_and_the_manual_page_have_this_version(self):
        version = succeed(EXAMPLES / "puzsim", "--version").split()[-1]
        self.assertIn(f"\n## {version}\n", (ROOT / "docs" / "changelog.md").read_text())
        self.assertIn(f'"libpuzsim {version}"', (ROOT / "examples/cli/puzsim.1").read_text())
        self.assertIn(f'"{version}.0"', (ROOT / "examples/cli/puzsim.manifest").read_text())

    def test_the_calls_that_the_docs_name_are_the_public_ones(self):
        text = "".join(page.read_text() for page in PAGES)
        headers = "".join(path.read_text() for path in (ROOT / "include" / "puzsim").iterdir())
        named = set(re.findall(r"\bpuzsim_[a-z_]+\b", text))
        self.assertEqual(named - set(re.findall(r"\w+", headers)), set())
        public = (ROOT / "tests" / "public-symbols.txt").read_text().split()
        self.assertEqual(
            [name for name in public if name not in named and "_format_" not in name], []
        )
