// One screen. Its form is its whole state: each event goes to the library with it.

import { Stepper } from "../stepper/stepper.js";
import { addressOf, fieldsOf, fillForm, writeAddress } from "./address.js";
import { fitPictures, marked, showParts } from "./display.js";
import { FoldingField } from "./folding.js";
import { listenToParts } from "./parts.js";

/** @typedef {import("./library.js").Texts} Texts */
/**
 * @typedef {object} Act
 * @property {string} event
 * @property {string} [value]
 * @property {Texts} [changes] To make to the form first.
 * @property {boolean} [isNewEntry] In the history.
 * @property {boolean} [isCommand] The library may change the state for it.
 */

export const narrowScreen = matchMedia("(max-width: 560px)");

export class PuzzleScreen {
  /**
   * @param {HTMLFormElement} form
   * @param {import("./engine.js").Engine} engine
   * @param {(text: string) => void} announce
   */
  constructor(form, engine, announce) {
    this.form = form;
    this.engine = engine;
    this.announce = announce;
    this.defaults = fieldsOf(form);
    /** @type {EventTarget | null} A run of keystrokes in one field is one entry in the history. */
    this.typedIn = null;
    this.waiting = 0;
    this.visits = 0;
    this.foldingFields = [...form.querySelectorAll("textarea")].map(
      (each) => new FoldingField(each),
    );
    const [steps] = form.getElementsByClassName("steps");
    this.stepper =
      steps &&
      new Stepper(steps, (to) =>
        this.act(
          "step" in to
            ? { event: "step", changes: { step: String(to.step) } }
            : { event: "case", value: String(to.caseNumber) },
        ),
      );

    form.onsubmit = (event) => event.preventDefault();
    form.oninput = ({ target }) => this.hearInput(/** @type {HTMLInputElement} */ (target));
    form.addEventListener("toggle", () => fitPictures(form), true);
    for (const [button, event] of marked(form, "data-event"))
      button.onclick = () => this.actFor(button, event, button.getAttribute("value") ?? "");
    for (const [holder] of marked(form, "data-picture"))
      listenToParts(holder, (part) => this.actFor(holder, "part", part));
  }

  /**
   * The fields that an element's events outdate go back to their defaults.
   * @param {Element} source
   */
  resetsOf(source) {
    const names = source.closest("[data-resets]")?.getAttribute("data-resets")?.split(" ") ?? [];
    return Object.fromEntries(names.filter(Boolean).map((name) => [name, this.defaults[name]]));
  }

  /**
   * @param {Element} source
   * @param {string} event
   * @param {string} value
   */
  actFor(source, event, value) {
    this.typedIn = null;
    // On a phone the result may be far above its button.
    if (source.hasAttribute("data-reveals"))
      this.form.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
    this.act({ event, value, changes: this.resetsOf(source), isNewEntry: true, isCommand: true });
  }

  /** @param {HTMLInputElement | HTMLTextAreaElement} field */
  hearInput(field) {
    // A request that is yet to start will take this keystroke too.
    if (!field.name || (field === this.typedIn && this.waiting > 0)) return;
    this.act({
      event: field.name,
      changes: this.resetsOf(field),
      isNewEntry: field !== this.typedIn,
    });
    this.typedIn = field;
  }

  /** @param {Texts} changes */
  change(changes) {
    for (const each of this.foldingFields)
      if (each.field.name in changes) each.foldFor(changes[each.field.name]);
    fillForm(this.form, changes);
  }

  /** @param {Act} act */
  act({ event, value = "", changes = {}, isNewEntry = false, isCommand = false }) {
    this.form.ariaBusy = "true";
    this.waiting++;
    const visit = this.visits;
    this.engine.add({
      mayGiveWay: !isCommand,
      start: () => {
        this.waiting--;
        this.change(changes);
        const seed = String(crypto.getRandomValues(new Uint32Array(1))[0]);
        return {
          ...fieldsOf(this.form),
          screen: this.form.id,
          event,
          value,
          seed,
          narrow: String(narrowScreen.matches),
        };
      },
      take: (reply, isWhole) => {
        this.takeReply(reply);
        // After Back, a late reply is for an entry that has been left.
        if (visit === this.visits && !this.form.hidden && !writeAddress(this.address(), isNewEntry))
          this.announce("This input is too long to share as a link.");
        isNewEntry = false;
        if (isWhole && this.engine.jobs.length === 1) this.form.ariaBusy = "false";
      },
      breakOff: (failed) => {
        this.form.ariaBusy = "false";
        this.announce(
          failed ? "The library could not run. The browser may be short of memory." : "Cancelled.",
        );
        // What was found before is in the form, and is quick to show.
        if (!failed && event === "solve") this.act({ event: "cancelled" });
      },
    });
  }

  /** @param {import("./library.js").Reply} reply */
  takeReply({ parts, changes }) {
    this.change(changes);
    this.form.dataset.mode = fieldsOf(this.form).mode;
    this.announce(parts.progress ?? "");
    if (!("progress" in parts)) showParts(this.form, parts);
    const section = this.form.querySelector("section");
    if (section && "step" in parts) {
      fillForm(this.form, { step: section.dataset.first ?? "" });
      const extent = { first: 1, last: Number(parts.steps), cases: Number(parts.cases ?? 1) };
      // A later request may be for a later step, and the keys go on from that.
      if (this.engine.jobs.length === 1)
        this.stepper.show(section, Number(section.dataset.first), extent);
    }
  }

  address() {
    return addressOf(this.form, this.defaults);
  }

  /** @param {Texts} fields */
  open(fields) {
    this.visits++;
    this.typedIn = null;
    this.act({ event: "open", changes: { ...this.defaults, ...fields } });
  }
}
