"""The pages of `puzsim explain --html`, in headless Chromium."""

import html
import json
import os
import re

from harness import TestCase, answer, cases, succeed

# Runs after the page's own script, works the controls, and leaves what it saw in the title.
DRIVER = """<script>
const visible = () => [...document.querySelectorAll('section')].filter(step => step.offsetHeight);
const seen = {steps: [], drawn: visible()[0].querySelector('svg').getBBox().width > 50,
              name: document.querySelector('small').textContent,
              fetched: performance.getEntriesByType('resource').length};
const note = () => seen.steps.push(visible().map(step => step.children[0].textContent).join());
note();
for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowLeft', 'End', 'ArrowRight', 'Home']) {
  document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
  note();
}
for (const id of ['next', 'previous', 'last', 'first']) {
  document.getElementById(id).click();
  note();
}
document.title = JSON.stringify(seen);
</script></body>"""


class Pages(TestCase):
    def load(self, page):
        flags = [
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-sync",
            "--disable-background-networking",
            "--disable-component-update",
            f"--user-data-dir={self.scratch / 'profile'}",
        ]
        flags += ["--no-sandbox"] * (os.geteuid() == 0)  # Chromium refuses to run as root without
        document = succeed("chromium", *flags, "--dump-dom", page.as_uri())
        return json.loads(html.unescape(re.search("<title>(.*?)</title>", document)[1]))

    def test_buttons_and_arrow_keys_step_through_each_puzzle(self):
        source, page = self.scratch / "<script>throw 1<!-- &lt;\"'.in", self.scratch / "page.html"
        for name in "cube", "gears", "chessboard", "pagedigits", "segcounter":
            source.write_text(cases(name)[0][0])
            answer("explain", name, source, "--html", page)
            last = page.read_text().count("<section>")
            self.assertGreater(last, 1)
            page.write_text(page.read_text().replace("</body>", DRIVER))
            seen = self.load(page)
            numbers = [
                int(re.fullmatch(r"Step (\d+) of \d+(, case \d+)?", text)[1])
                for text in seen.pop("steps")
            ]
            self.assertEqual(numbers, [1, 1, 2, 1, last, last, 1, 2, 1, last, 1])
            self.assertEqual(seen, {"drawn": True, "name": str(source), "fetched": 0})
