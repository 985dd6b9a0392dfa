// The board at one step.

import { buildGrid, cellName } from "./dom.js";
/** @import { Position, Trace } from "./trace.js" */

const CELLS = [...Array(81).keys()];

/** @param {number} cell */
function unitsOf(cell) {
  const [row, col] = [Math.floor(cell / 9), cell % 9];
  return [row, col, `${Math.floor(row / 3)},${Math.floor(col / 3)}`];
}

const UNITS = CELLS.map(unitsOf);
const PEERS = CELLS.map((cell) =>
  CELLS.filter((other) => other !== cell && UNITS[cell].some((unit, i) => unit === UNITS[other][i])),
);

/**
 * The empty cells that have no candidate.
 * @param {number[]} digits
 */
export function stuckCells(digits) {
  /** @param {number} cell */
  const seenFrom = (cell) => new Set(PEERS[cell].map((peer) => digits[peer]).filter(Boolean));
  return CELLS.filter((cell) => !digits[cell] && seenFrom(cell).size === 9);
}

/**
 * A peer that holds the same digit, if there is one.
 * @param {number[]} digits
 * @param {number} cell
 */
export function clashingPeer(digits, cell) {
  return PEERS[cell].find((peer) => digits[cell] && digits[peer] === digits[cell]);
}

/**
 * @param {Trace} trace
 * @returns {(position: Position) => void}
 */
export function boardView(trace) {
  const { givens, ending } = trace.data;
  const cells = buildGrid("board");
  return ({ step, digits, calls, justUndone }) => {
    const stuck = stuckCells(digits);
    const faulty = step === trace.last ? [ending.cell, ending.refusedCell] : [];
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
