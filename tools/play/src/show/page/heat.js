// The heat map: how many placements were undone in each cell.

import { buildGrid, byId, cellName, counted, grouped, inputById } from "./dom.js";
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
 * @param {Trace} trace
 * @returns {(position: Position) => void}
 */
export function heatView({ data }) {
  const cells = buildGrid("heat");
  const hottest = Math.max(1, ...data.recording.undos);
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
      // The square root keeps a few very hot cells from washing out the rest.
      td.dataset.heat = String(Math.ceil(HEAT_LEVELS * Math.sqrt(undos[cell] / hottest)));
      td.textContent = COMPACT.format(undos[cell]);
      td.title = `${cellName(cell)}: ${counted(undos[cell], "undo")}`;
    });
    const steps = soFar ? Math.min(position.step, data.steps) : data.steps;
    byId("heat-summary").textContent = heatSummary(undos, steps);
  };
}
