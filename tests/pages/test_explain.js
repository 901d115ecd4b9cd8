// The pages of `puzsim explain --html`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  BUILD,
  PHONE,
  PROJECTOR,
  SCREENS,
  assertAccessible,
  assertText,
  button,
  openPage,
} from "./browser.js";

const folder = mkdtempSync(join(tmpdir(), "puzsim-"));
after(() => rmSync(folder, { recursive: true }));

function puzsim(...words) {
  return execFileSync(fileURLToPath(new URL("examples/puzsim", BUILD)), words, {
    encoding: "utf8",
  });
}

function explained(format, input, name, ...options) {
  const [source, page] = [join(folder, name), join(folder, `${name}.html`)];
  writeFileSync(source, input);
  puzsim("explain", format, source, "--html", page, ...options);
  return pathToFileURL(page);
}

const LONG = `500\n${"2 R+ U-\n".repeat(500)}`; // 2,000 steps, of which 500 are left out
const long = explained("cube", LONG, "long");

test("the address holds the step's number, and is followed when it is edited", async (t) => {
  const page = await openPage(t, long);
  await page.getByLabel("Step", { exact: true }).fill("700");
  await page.keyboard.press("Enter");
  await page.waitForURL(/#700$/);
  await page.reload();
  await assertText(page, "h2", /^Step 700 of 2000, case 175$/);
  for (const [hash, heading] of [
    ["1800", /^Step 1800 /],
    ["1200", /^Steps 1001 to 1500 are left out/],
    ["9999", /^Step 2000 /],
    ["<b>", /^Step 1 /],
  ]) {
    await page.evaluate((text) => (location.hash = text), hash);
    await assertText(page, "h2", heading);
  }
  await page.goto(`${explained("cube", LONG, "part", "--step", "40-50")}#45`);
  await assertText(page, "h2", /^Step 45 /);
  await page.keyboard.press("Home");
  await assertText(page, "h2", /^Step 40 /);
});

test("a case can be picked, and the steps that are left out are passed at once", async (t) => {
  const page = await openPage(t, long);
  for (const [number, heading] of [
    ["7", /^Step 25 .* case 7$/],
    ["300", /left out/],
  ]) {
    await page.getByLabel("Case").fill(number);
    await page.keyboard.press("Enter");
    await assertText(page, "h2", heading);
  }
  await button(page, "Next \u2192").click();
  await assertText(page, "h2", /^Step 1501 /);
});

test("the arrow keys step, but not within the input, and no button loses the focus", async (t) => {
  const page = await openPage(t, long, PHONE);
  for (const [key, step] of [
    ["ArrowLeft", 1],
    ["ArrowRight", 2],
    ["End", 2000],
    ["ArrowLeft", 1999],
  ]) {
    await page.keyboard.press(key);
    await assertText(page, "h2", new RegExp(`^Step ${step} `));
  }
  await button(page, "Next \u2192").focus();
  await page.keyboard.press("Enter");
  assert.deepEqual(
    await page.evaluate(() => [
      document.activeElement.textContent,
      document.activeElement.ariaDisabled,
    ]),
    ["Next \u2192", "true"],
  );
  const top = () => page.locator("nav").evaluate((nav) => nav.offsetTop);
  const before = await top();
  await page.getByText("Input", { exact: true }).tap();
  assert.equal(await top(), before);
  await page.locator("pre").press("ArrowLeft");
  await assertText(page, "h2", /^Step 2000 /);
});

test("each puzzle is readable on each screen, and a file's name stays text", async (t) => {
  const name = "<script>alert(1)<!-- &lt;\"'.in";
  for (const [index, format] of [
    "cube",
    "gears-long",
    "chessboard",
    "pagedigits-range",
    "segcounter",
  ].entries()) {
    const address = explained(format, puzsim("gen", format, "--seed", "1"), name);
    for (const screen of index === 0 ? SCREENS : [SCREENS[1], SCREENS[2]]) {
      const page = await openPage(t, `${address}#2`, screen);
      assert.equal(await page.locator("small").textContent(), join(folder, name));
      await assertAccessible(page, format);
    }
  }
});

test("a projector gets a large picture", async (t) => {
  const page = await openPage(t, `${long}#2`, PROJECTOR);
  const { y, height } = await page.locator("svg").boundingBox();
  assert.ok(height > 600 && y + height <= 1080, `${y} ${height}`);
});

test("a held key changes the address no faster than browsers allow", async (t) => {
  const page = await openPage(t, long);
  await page.evaluate(() => {
    for (let i = 0; i < 400; i++) document.querySelector('[data-go="ArrowRight"]').click();
  });
  await page.waitForURL(/#401$/);
});
