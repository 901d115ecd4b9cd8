// Shows only the start of a long text, since a browser takes seconds to lay all of it out.

const LONG_PASTE = 4000;
const MOST_LINES = 2000;
const MOST_CHARACTERS = 200000;
const SHOWN_LINES = 5;
const SHOWN_CHARACTERS = 400;

const FOLDED = `
  <pre class="output" tabindex="0"></pre>
  <div class="buttons">
    <button type="button">Clear</button>
    <button type="button">Edit all of it (slow)</button>
  </div>`;

export class FoldingField {
  /** @param {HTMLTextAreaElement} field */
  constructor(field) {
    this.field = field;
    this.isOpened = false;
    this.folded = Object.assign(document.createElement("div"), {
      className: "folded",
      hidden: true,
      innerHTML: FOLDED,
    });
    this.preview = /** @type {HTMLElement} */ (this.folded.firstElementChild);
    field.closest("label")?.after(this.folded);
    const [clear, edit] = this.folded.querySelectorAll("button");
    clear.onclick = () => this.replace("", 0, field.value.length);
    edit.onclick = () => this.open();
    field.onpaste = (event) => this.hearPaste(event);
  }

  open() {
    this.isOpened = true;
    this.foldFor(this.field.value);
    this.field.focus();
  }

  /**
   * Chromium's own pasting takes time that grows with the square of the lines.
   * @param {ClipboardEvent} event
   */
  hearPaste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length < LONG_PASTE) return;
    event.preventDefault();
    this.isOpened = false;
    this.replace(text, this.field.selectionStart, this.field.selectionEnd);
  }

  /**
   * @param {string} text
   * @param {number} start
   * @param {number} end
   */
  replace(text, start, end) {
    const { field } = this;
    // Folding comes first, as setting the text of a visible field lays it out.
    this.foldFor(field.value.slice(0, start) + text + field.value.slice(end));
    field.setRangeText(text, start, end, "end");
    (field.hidden ? this.preview : field).focus();
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {string} text What the field holds, or is about to. */
  foldFor(text) {
    const lines = text.split(/\r?\n/, MOST_LINES + 1);
    const isLong = lines.length > MOST_LINES || text.length > MOST_CHARACTERS;
    const start = lines.slice(0, SHOWN_LINES).join("\n").slice(0, SHOWN_CHARACTERS);
    this.isOpened &&= isLong;
    this.field.hidden = isLong && !this.isOpened;
    this.folded.hidden = !this.field.hidden;
    this.preview.textContent = `${start}\n... (the rest is folded away)`;
  }
}
