// What the rules say about a position: its clashes, and whether it is a dead end.

import { byId, cellName } from "./dom.js";

const CELLS = [...Array(81).keys()];

const NINE = [...Array(9).keys()];
/** @type {{name: string, cells: number[]}[]} */
const UNITS = JSON.parse(byId("units").textContent ?? "");
const PEERS = CELLS.map((cell) =>
  CELLS.filter((other) => other !== cell && UNITS.some(({ cells }) => cells.includes(cell) && cells.includes(other))),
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
 * Why a position is a dead end, if it is one.
 * @param {number[]} digits
 */
export function deadEndIn(digits) {
  const stuck = stuckCells(digits).at(0);
  if (stuck !== undefined) return `no digit fits in ${cellName(stuck)}`;
  /** @type {(cell: number, digit: number) => boolean} */
  const canHold = (cell, digit) =>
    digits[cell] ? digits[cell] === digit : PEERS[cell].every((peer) => digits[peer] !== digit);
  for (const { name, cells } of UNITS) {
    const homeless = NINE.map((n) => n + 1).find((digit) => !cells.some((cell) => canHold(cell, digit)));
    if (homeless) return `${name} has no place left for ${homeless}`;
  }
  return null;
}
