// The playground, opened from disk.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BUILD,
  PHONE,
  SCREENS,
  assertAccessible,
  assertText,
  button,
  openPage,
} from "./browser.js";

const PAGE = new URL("playground/index.html", BUILD);
const link = (screen, fields = {}) => `${PAGE}#${screen}?${new URLSearchParams(fields)}`;
const settled = (page) => page.locator('form[aria-busy="false"]:not([hidden])').waitFor();
const part = (name) => `form:not([hidden]) [data-text="${name}"]`;
const field = (page, name) => page.locator(`form:not([hidden]) [name="${name}"]`);

async function open(t, screen, fields, options) {
  const page = await openPage(t, link(screen, fields), options);
  await settled(page);
  return page;
}

async function valueOf(page, name) {
  await settled(page);
  return field(page, name).inputValue();
}

test("the cube turns by buttons, keys and notation, and Back takes each back", async (t) => {
  const page = await open(t, "cube");
  await button(page, "R2").click();
  await page.keyboard.press("u");
  await page.keyboard.press("Shift+F");
  assert.equal(await valueOf(page, "moves"), "R2 U F'");
  await field(page, "moves").press("End");
  await page.keyboard.type(" F U' R2");
  await assertText(page, part("answer"), /The cube is solved/);
  for (const moves of ["R2 U F'", "R2 U"]) {
    await page.goBack();
    assert.equal(await valueOf(page, "moves"), moves);
  }
});

test("a scramble is solved step by step, and a reload keeps the step", async (t) => {
  const page = await open(t, "cube", {}, PHONE);
  await button(page, "Scramble").tap();
  await button(page, "Solve").tap();
  await assertText(page, part("answer"), /^\d\d moves: /);
  for (let i = 0; i < 3; i++) await button(page, "Next \u2192").tap();
  await page.waitForURL(/step=4/);
  await page.reload();
  await assertText(page, "section h2", /^Step 4 of/);
  await page.keyboard.press("End");
  await assertText(page, "section p", /The cube is solved/);
});

test("a slow scramble does not give way to the next button", async (t) => {
  const page = await open(t, "cube");
  await page.evaluate(() => {
    for (const event of ["scramble", "solve", "turn"])
      document.querySelector(`[data-event="${event}"]`).click();
  });
  assert.ok((await valueOf(page, "moves")).split(" ").length > 15);
});

test("a turn within a solution is made on the cube that is shown", async (t) => {
  const page = await open(t, "cube", { moves: "R U F", solution: "F' U' R'", step: "2" });
  await button(page, "U'").click();
  assert.equal(await valueOf(page, "moves"), "R U F F' U'");
});

test("a cube that is painted by keyboard is told why it is impossible", async (t) => {
  const page = await open(t, "cube", { mode: "paint", colour: "2" });
  await button(page, "top face, sticker 1: W").focus();
  for (const key of ["ArrowRight", "ArrowDown", "ArrowDown", "Enter"])
    await page.keyboard.press(key);
  await assertText(page, part("answer"), /impossible: each colour belongs on 9/);
  await page.keyboard.press("ArrowDown");
  assert.equal(
    await page.evaluate(() => document.activeElement.ariaLabel),
    "front face, sticker 2: G",
  );
  await page.getByLabel("White").check();
  await button(page, "front face, sticker 2: G").click();
  await assertText(page, part("answer"), /the edge at U8 F2 is flipped/);
});

test("a long proof leaves the page alive, and Cancel keeps the best so far", async (t) => {
  const page = await open(t, "cube", { moves: "((M' U)4 x y')3" }); // the superflip
  await button(page, "Find the shortest").click();
  await assertText(page, "#status", /The best so far has 2\d moves/);
  await button(page, "Cancel").click();
  await assertText(page, part("answer"), /^2\d moves: /);
  await button(page, "Find the shortest").click();
  await button(page, "Cancel").waitFor();
  await button(page, "Reset").click();
  await assertText(page, part("answer"), /The cube is solved/);
});

test("gears turn, say why, undo and take new teeth", async (t) => {
  const page = await open(t, "gears", { train: "00100000 00000000 00000000" }, PHONE);
  await button(page, "gear 1").tap();
  await assertText(page, part("answer"), /coupled gears 1 to 2.*Gear 3 stayed/);
  await button(page, "Undo").tap();
  assert.equal(await valueOf(page, "turns"), "");
  await page.getByLabel("Edit teeth").tap();
  await button(page, "gear 3, tooth 2: N").tap();
  assert.equal(await valueOf(page, "train"), "00100000 00000000 01000000");
});

test("the hints solve a puzzle in the fewest turns", async (t) => {
  const page = await open(t, "gears");
  await button(page, "New puzzle").click();
  await settled(page);
  const fewest = Number((await page.locator(part("score")).innerText()).match(/in (\d+) turn/)[1]);
  for (let turn = 0; turn < fewest; turn++) {
    await button(page, "Hint").click();
    await settled(page);
    const [, gear, way] = (await page.locator(part("score")).innerText()).match(
      /turn (gear \d) (\w+)/,
    );
    await page.locator(`[value="${way}"]`).check();
    await button(page, gear).click();
  }
  await assertText(page, part("score"), /the fewest there can be/);
});

test("the best window follows each cell and each size at once", async (t) => {
  const page = await open(t, "chessboard", { board: "BBB\nBBW\nBWB", height: "2", width: "2" });
  await assertText(page, part("answer"), /row 2, column 2, and takes 0 repaints/);
  await button(page, "row 3, column 3: black").click();
  await assertText(page, part("answer"), /takes 1 repaint/);
  await field(page, "width").fill("4");
  await assertText(page, part("window-error"), /1 to 3 columns/);
  await button(page, "Add a column").click();
  await button(page, "Repaint it").click();
  await assertText(page, part("answer"), /takes 0 repaints/);
});

test("page digits and the counter show their working, and each tab stays as it was left", async (t) => {
  const page = await open(t, "pagedigits");
  await field(page, "pages").fill("18 21");
  await assertText(page, part("answer"), /add up to 24/);
  await page.keyboard.press("End"); // within the field, so it is not the stepper's
  await assertText(page, "section h2", /^Step 1 /);
  await button(page, "Last").click();
  await assertText(page, "section p", /The answer is 1 3 2 0 0 0 0 0 1 1/);
  await page.getByRole("link", { name: "Counter" }).click();
  await settled(page);
  await field(page, "reading").fill("046");
  await button(page, "Tick").click();
  await assertText(page, part("answer"), /13 segments .* after 4 seconds, at 051/);
  await page.getByRole("link", { name: "Page digits" }).click();
  assert.equal(await valueOf(page, "pages"), "18 21");
});

test("a format gives its answer and any step or case, or the line and the cause", async (t) => {
  const page = await open(t, "formats");
  await field(page, "format").selectOption("cube");
  await assertText(page, part("output"), /^[wyrogb]{3}\n/);
  await field(page, "input").fill(`900\n${"2 R+ U-\n".repeat(900)}`);
  await page.getByLabel("Case").locator("visible=true").fill("500");
  await page.keyboard.press("Enter");
  await assertText(page, "section h2", /^Step 1997 of 3600, case 500/);
  await field(page, "input").fill("1\n1\nQ+");
  await assertText(page, part("input-error"), /^line 3, column 1: expected/);
  await field(page, "format").selectOption("gears");
  await page.waitForURL((url) => !url.hash.includes("format="));
  await page.reload();
  assert.equal(await valueOf(page, "input"), "1\n1\nQ+");
  assert.equal(await field(page, "input").getAttribute("aria-invalid"), "true");
});

test("a long paste is answered and folded, and can be edited or cleared", async (t) => {
  const options = { ...PHONE, permissions: ["clipboard-write"] };
  const page = await open(t, "formats", { format: "pagedigits-batch" }, options);
  const focused = () => page.evaluate(() => document.activeElement.tagName);
  const paste = async (lines) => {
    await page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      `${"7 7\r\n".repeat(lines)}0 0`,
    );
    await field(page, "input").press("Control+A");
    await page.keyboard.press("Control+V");
    await assertText(page, part("output"), RegExp(`^(0 0 0 0 0 0 0 1 0 0\n){${lines}}$`));
  };
  await paste(1000);
  assert.equal(await focused(), "TEXTAREA");
  await paste(3000);
  assert.equal(await focused(), "PRE");
  await assertAccessible(page, "a folded input");
  await page.reload();
  await assertText(page, ".folded pre", /^(7 7\n){5}\.\.\. \(the rest is folded away\)$/);
  assert.ok(await field(page, "input").isHidden());
  await button(page, "Edit all of it (slow)").click();
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("1 1 ");
  await assertText(page, part("output"), /^0 1 0 0 0 0 0 0 0 0\n/);
  await paste(2500);
  await button(page, "Clear").click();
  assert.deepEqual([await valueOf(page, "input"), await focused()], ["", "TEXTAREA"]);
});

test("what is typed just before Back is there after Forward", async (t) => {
  const page = await open(t, "cube");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3600000);
  for (const key of "RUF") {
    await field(page, "moves").press(key);
    await settled(page);
  }
  await page.goBack();
  assert.equal(await valueOf(page, "moves"), "");
  await page.goForward();
  assert.equal(await valueOf(page, "moves"), "RUF");
});

test("an input too long for the address still survives a reload", async (t) => {
  const page = await open(t, "formats", { format: "pagedigits" });
  await field(page, "input").fill(`13${" ".repeat(600000)}`);
  await assertText(page, "#status", /too long to share/);
  await page.reload();
  assert.equal((await valueOf(page, "input")).length, 600002);
});

test("text from the address stays text", async (t) => {
  const text = '"><img src=x onerror=alert(1)>';
  const names =
    "moves from solution step train turns target board height pages reading format input id hidden".split(
      " ",
    );
  for (const screen of [
    "cube",
    "gears",
    "chessboard",
    "pagedigits",
    "segcounter",
    "formats",
    text,
  ]) {
    const page = await open(t, screen, Object.fromEntries(names.map((name) => [name, text])));
    assert.equal(await page.locator("img").count(), 0);
    if (screen !== text) await assertText(page, ".error:not(:empty)", /expected/);
  }
});

test("every screen is readable, from a phone to a projector, in light and dark", async (t) => {
  const views = [
    ["cube", { moves: "R U", solution: "U' R'", step: "2" }],
    ["cube", { mode: "paint", moves: "R" }],
    ["cube", { moves: "R Q" }],
    ["gears", { turns: "2+", target: "1??????? ???????? ???????? ????????" }],
    ["gears", { tool: "teeth" }],
    ["chessboard"],
    ["pagedigits"],
    ["segcounter"],
    ["formats"],
  ];
  for (const options of SCREENS) {
    const page = await open(t, "cube", {}, options);
    for (const [screen, fields] of views) {
      await page.goto(link(screen, fields));
      await settled(page);
      await assertAccessible(
        page,
        `${screen} at ${options.viewport.width} in ${options.colorScheme}`,
      );
    }
  }
});
