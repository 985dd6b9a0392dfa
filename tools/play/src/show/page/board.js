// The board at one step.

import { buildGrid, cellName } from "./dom.js";
import { clashingPeer, stuckCells } from "./rules.js";
/** @import { Position, Trace } from "./trace.js" */

/**
 * @param {Trace} trace
 * @returns {(position: Position) => void}
 */
export function boardView(trace) {
  const { givens, ending } = trace.data;
  const cells = buildGrid("board");
  return ({ step, digits, calls, justUndone }) => {
    const stuck = stuckCells(digits);
    const faulty = step === trace.faultyStep ? ending.faultyCells : [];
    cells.forEach((td, cell) => {
      const depth = calls.findIndex((call) => call.placement?.cell === cell) + 1;
      const undone = justUndone.find((placement) => placement.cell === cell);
      const states = Object.entries({
        given: givens[cell],
        placed: depth,
        newest: depth && depth === calls.length - 1 && !justUndone.length,
        undone,
        stuck: !undone && stuck.includes(cell),
        clash: clashingPeer(digits, cell) !== undefined,
        faulty: faulty.includes(cell),
      }).flatMap(([state, holds]) => (holds ? [state] : []));

      td.className = states.join(" ");
      td.textContent = String(digits[cell] || undone?.digit || (stuck.includes(cell) ? "×" : ""));
      td.title = `${cellName(cell)}: ${states.join(", ") || "empty"}`;
      if (depth) td.dataset.depth = String(depth);
      else delete td.dataset.depth;
    });
  };
}
