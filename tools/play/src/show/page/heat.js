// The heat map: how many placements were undone in each cell.

import { buildGrid, byId, cellName, counted, element, grouped, inputById } from "./dom.js";
/** @import { Position, Trace } from "./trace.js" */

/** page.css has a colour for each. */
const HEAT_LEVELS = 5;
const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact" });

/**
 * @param {number[]} undos
 * @param {number} steps
 */
function heatSummary(undos, steps) {
  const total = undos.reduce((sum, count) => sum + count);
  if (!total) return "Nothing was undone.";
  const most = Math.max(...undos);
  return (
    `${grouped(total)} of ${counted(steps - total, "placement")} undone. ` +
    `The most in one cell is ${grouped(most)}, at ${cellName(undos.indexOf(most))}.`
  );
}

/**
 * The square root keeps a few very hot cells from washing out the rest.
 * @param {number} undos
 * @param {number} hottest
 */
function heatLevel(undos, hottest) {
  return Math.ceil(HEAT_LEVELS * Math.sqrt(undos / hottest));
}

/**
 * A sample of each colour that can occur, with the most undos that it stands for.
 * @param {number} hottest
 */
function showHeatKey(hottest) {
  for (let level = 1; level <= HEAT_LEVELS; level++) {
    const most = Math.floor((hottest * level ** 2) / HEAT_LEVELS ** 2);
    if (heatLevel(most, hottest) !== level) continue;
    const sample = element("span", "sample", "\u00a0");
    sample.dataset.heat = String(level);
    byId("heat-key").append(element("li", "", sample, ` ≤${COMPACT.format(most)}`));
  }
}

/**
 * @param {Trace} trace
 * @returns {(position: Position) => void}
 */
export function heatView({ data }) {
  const cells = buildGrid("heat");
  const hottest = Math.max(1, ...data.recording.undos);
  showHeatKey(hottest);
  /** @type {number[]} */
  let shown = [];
  return (position) => {
    const soFar = inputById("heat-so-far").checked;
    const undos = soFar ? position.undos : data.recording.undos;
    if (undos === shown) return;
    shown = undos;
    cells.forEach((td, cell) => {
      if (data.givens[cell]) {
        Object.assign(td, { className: "given", title: `${cellName(cell)}: given` });
        return;
      }
      td.dataset.heat = String(heatLevel(undos[cell], hottest));
      td.textContent = COMPACT.format(undos[cell]);
      td.title = `${cellName(cell)}: ${counted(undos[cell], "undo")}`;
    });
    const steps = soFar ? Math.min(position.step, data.steps) : data.steps;
    byId("heat-summary").textContent = heatSummary(undos, steps);
  };
}
