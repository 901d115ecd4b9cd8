// Starts the playground, and shows the screen that the address names.

import { makePendingChange } from "../stepper/history.js";
import { readAddress } from "./address.js";
import { fitPictures, marked } from "./display.js";
import { Engine } from "./engine.js";
import { PuzzleScreen, narrowScreen } from "./screen.js";

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} text */
function announceStatus(text) {
  element("status").textContent = text;
}

const wasm = Uint8Array.from(atob(element("module").textContent ?? ""), (byte) =>
  byte.charCodeAt(0),
);
const library = new Engine(element("worker").textContent ?? "", wasm, (busy) => {
  const hadFocus = document.activeElement === element("cancel");
  element("busy").hidden = !busy;
  if (hadFocus && !busy) current.form.focus({ preventScroll: true });
});
const screens = [...document.forms].map((form) => new PuzzleScreen(form, library, announceStatus));
const tabs = [...element("tabs").querySelectorAll("a")];
let current = screens[0];

function followTheAddress() {
  const { screen, fields } = readAddress();
  current = screens.find(({ form }) => form.id === screen) ?? screens[0];
  screens.forEach((each, index) => {
    each.form.hidden = each !== current;
    tabs[index].ariaCurrent = each === current ? "page" : null;
  });
  document.title = `${tabs[screens.indexOf(current)].textContent} - puzsim playground`;
  current.open(fields);
}

/**
 * A face's letter turns it, unless text is being typed.
 * @param {KeyboardEvent} event
 */
function hearKey(event) {
  const isTyping =
    event.target instanceof Element &&
    event.target.matches("input:not([type=radio], [type=range]), textarea, select");
  if (event.key === "Escape" && library.isSlow) library.cancel();
  if (isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
  const key = `${event.shiftKey ? "Shift+" : ""}${event.key.toUpperCase()}`;
  marked(current.form, "aria-keyshortcuts")
    .find(([button, keys]) => keys === key && button.offsetWidth > 0)?.[0]
    .click();
}

// Each screen is as it was left.
tabs.forEach((tab, index) => {
  tab.onclick = () => {
    makePendingChange();
    tab.href = screens[index].address();
  };
});
element("cancel").onclick = () => library.cancel();
narrowScreen.onchange = () => current.act({ event: "resize-screen" });
addEventListener("keydown", hearKey);
addEventListener("resize", () => fitPictures(current.form));
addEventListener("popstate", followTheAddress);
followTheAddress();
