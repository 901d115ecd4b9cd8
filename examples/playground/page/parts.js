// The buttons that the library lays over a picture: one tab stop, with the arrow keys within it.

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} holder */
function partsIn(holder) {
  return [...holder.querySelectorAll("rect")].filter((rect) => rect.dataset.part !== undefined);
}

/**
 * @param {SVGRectElement} from
 * @param {[number, number]} way
 * @param {SVGRectElement[]} all
 */
function neighbourOf(from, [right, down], all) {
  let [nearest, least] = [from, Infinity];
  for (const other of all) {
    const [x, y] = [
      other.x.baseVal.value - from.x.baseVal.value,
      other.y.baseVal.value - from.y.baseVal.value,
    ];
    const [ahead, aside] = [x * right + y * down, Math.abs(x * down + y * right)];
    if (ahead > 0 && ahead + 2 * aside < least) [nearest, least] = [other, ahead + 2 * aside];
  }
  return nearest;
}

/**
 * Puts in a new picture. The focus stays on the same part.
 * @param {HTMLElement} holder
 * @param {string} markup From the library.
 */
export function replacePicture(holder, markup) {
  const stop = partsIn(holder).find((rect) => rect.tabIndex === 0);
  const hadFocus = stop === document.activeElement;
  holder.innerHTML = markup;
  const all = partsIn(holder);
  if (all.length === 0) return;
  const same = all.find((rect) => rect.dataset.part === stop?.dataset.part) ?? all[0];
  for (const rect of all) rect.tabIndex = rect === same ? 0 : -1;
  same.ownerSVGElement?.setAttribute("role", "group");
  if (hadFocus) same.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} holder
 * @param {(part: string) => void} press
 */
export function listenToParts(holder, press) {
  holder.addEventListener("focusin", ({ target }) => {
    if (target instanceof SVGRectElement)
      for (const rect of partsIn(holder)) rect.tabIndex = rect === target ? 0 : -1;
  });
  holder.addEventListener("click", ({ target }) => {
    if (target instanceof SVGRectElement && target.dataset.part) press(target.dataset.part);
  });
  holder.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (!(target instanceof SVGRectElement) || event.altKey) return;
    if (key in ARROWS) neighbourOf(target, ARROWS[key], partsIn(holder)).focus();
    else if (key === "Enter" || key === " ") press(target.dataset.part ?? "");
    else return;
    event.preventDefault();
  });
}
