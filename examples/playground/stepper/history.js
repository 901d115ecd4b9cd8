// Changes the history's current entry, at once where it can. Browsers refuse more than about ten
// changes a second for long, and a held key repeats faster than that.

const MS_PER_CHANGE = 150;
const CHANGES_AT_ONCE = 20;

/** @type {(() => void) | undefined} */
let pendingChange;
let changeTimer = 0;
let nextChangeTime = -Infinity;

export function dropPendingChange() {
  clearTimeout(changeTimer);
  pendingChange = undefined;
}

export function makePendingChange() {
  if (!pendingChange) return;
  pendingChange();
  dropPendingChange();
  const earliest = performance.now() - CHANGES_AT_ONCE * MS_PER_CHANGE;
  nextChangeTime = Math.max(nextChangeTime, earliest) + MS_PER_CHANGE;
}

/**
 * @param {string | null} state
 * @param {string} address
 */
export function replaceEntry(state, address) {
  dropPendingChange();
  pendingChange = () => history.replaceState(state, "", address);
  const wait = nextChangeTime - performance.now();
  if (wait > 0) changeTimer = window.setTimeout(makePendingChange, wait);
  else makePendingChange();
}
