// The state in the address: #SCREEN?FIELD=TEXT&..., with only the fields that have changed.

import { dropPendingChange, makePendingChange, replaceEntry } from "../stepper/history.js";

const LONGEST_ADDRESS = 500000;

/** @param {HTMLFormElement} form */
export function fieldsOf(form) {
  return Object.fromEntries([...new FormData(form)].map(([name, text]) => [name, String(text)]));
}

/**
 * A choice that the form does not offer is ignored.
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} fields
 */
export function fillForm(form, fields) {
  for (const [name, text] of Object.entries(fields)) {
    const control = /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name));
    const isOffered =
      !(control instanceof HTMLSelectElement) ||
      [...control.options].some((each) => each.value === text);
    if (control && isOffered && control.value !== text) control.value = text;
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} defaults
 */
export function addressOf(form, defaults) {
  const changed = Object.entries(fieldsOf(form)).filter(([name, text]) => text !== defaults[name]);
  return `#${form.id}${changed.length > 0 ? "?" : ""}${new URLSearchParams(changed)}`;
}

export function readAddress() {
  dropPendingChange();
  const [screen, ...query] = String(history.state ?? location.hash)
    .slice(1)
    .split("?");
  return { screen, fields: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

/**
 * What is too long for an address stays with the history's entry, so reload and Back still work.
 * @param {string} address
 * @param {boolean} isNewEntry
 * @returns {boolean} Whether all of it fits.
 */
export function writeAddress(address, isNewEntry) {
  const fits = address.length <= LONGEST_ADDRESS;
  const [state, shown] = fits ? [null, address] : [address, address.split("?")[0]];
  if (isNewEntry) {
    makePendingChange();
    if (address !== (history.state ?? location.hash)) history.pushState(state, "", shown);
  } else replaceEntry(state, shown);
  return fits;
}
