// The page of `puzsim explain --html`, which holds all its steps. Its address ends in #STEP.

import { fitFigures } from "./figures.js";
import { replaceEntry } from "./history.js";
import { Stepper } from "./stepper.js";

const holder = /** @type {HTMLElement} */ (document.getElementById("steps"));
const sections = [...holder.querySelectorAll("section")];
const extent = {
  first: Number(sections[0].dataset.first),
  last: Number(sections[sections.length - 1].dataset.last),
  cases: Number(holder.dataset.cases),
};
const announced = document.createElement("div");
let shownStep = extent.first;

/** @param {number} step */
function showStep(step) {
  const section = sections.find((each) => Number(each.dataset.last) >= step) ?? sections[0];
  shownStep = step;
  announced.replaceChildren(section);
  stepper.show(section, step, extent);
  fitFigures(section, 0.64);
  replaceEntry(null, `#${step}`);
}

/**
 * A case that is left out leads to the section that says so.
 * @param {number} caseNumber
 */
function firstStepOf(caseNumber) {
  const index = sections.findIndex((each) => Number(each.dataset.case) >= caseNumber);
  if (index < 0) return extent.last;
  const isLeftOut = index > 0 && Number(sections[index].dataset.case) > caseNumber;
  return Number(sections[isLeftOut ? index - 1 : index].dataset.first);
}

function followAddress() {
  stepper.goToStep(Number(location.hash.slice(1)));
}

announced.ariaLive = "polite";
holder.replaceChildren(announced);
const stepper = new Stepper(holder, (to) =>
  showStep("step" in to ? to.step : firstStepOf(to.caseNumber)),
);
stepper.extent = extent;
addEventListener("hashchange", followAddress);
addEventListener("resize", () => showStep(shownStep));
followAddress();
