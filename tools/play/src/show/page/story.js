// One step, told in words.

import { byId, cellName, counted, grouped } from "./dom.js";
import { clashingPeer, deadEndIn } from "./rules.js";
/** @import { Position, Step, Trace } from "./trace.js" */

/**
 * @param {Trace} trace
 * @param {Position} position
 * @param {Step} placement
 */
function afterPlacing(trace, { step, digits, calls }, { cell, digit }) {
  const clash = clashingPeer(digits, cell);
  if (clash !== undefined) {
    return `This breaks a rule: ${cellName(clash)} already holds ${digit}.`;
  }
  const depth = calls.length - 1;
  if (depth === trace.emptyCells) return "The board is full: the recursion has reached its base case.";
  const deadEnd = deadEndIn(digits);
  if (trace.turnsBackAfter(step)) {
    const returns = `Call ${depth + 1} will return without placing anything.`;
    return deadEnd ? `A dead end: ${deadEnd}. ${returns}` : returns;
  }
  if (deadEnd) return `A dead end: ${deadEnd}. The search has not noticed yet.`;
  const left = counted(trace.emptyCells - depth, "empty cell");
  return `Call ${depth} now waits, while call ${depth + 1} takes on the same problem with ${left}.`;
}

/**
 * @param {Trace} trace
 * @param {Position} position
 * @returns {[kind: string, what: string, why: string]}
 */
function tell(trace, position) {
  const { step, latest, calls, justUndone } = position;
  const { ending, steps } = trace.data;
  const title = `Step ${grouped(step)}`;
  if (step > steps) {
    return ["wrong", `${title}: ${ending.refusedStep}.`, "This step makes no sense, so the search was stopped."];
  }
  if (!latest) {
    const why = trace.last ? "Press Play, or take one step at a time." : "The search reported no steps.";
    return ["place", `The puzzle has ${counted(trace.emptyCells, "empty cell")}.`, why];
  }

  const where = cellName(latest.cell);
  const undone = justUndone.at(-1);
  const what = undone ? `undo the ${undone.digit} at ${where}` : `place ${latest.digit} at ${where}`;
  if (step === trace.faultyStep) return ["wrong", `${title}: ${what}.`, ending.fault ?? ending.headline];
  if (step === trace.last && ending.kind !== "solved") {
    const over = ending.kind === "no-solution" ? "The search is over: it found no solution." : "The search was stopped here.";
    return [undone ? "undo" : "place", `${title}: ${what}.`, over];
  }
  if (!undone) return ["place", `${title}: ${what}.`, afterPlacing(trace, position, latest)];

  const why = step > trace.goal
    ? "The solution has been kept, and the calls tidy up as they return."
    : `That led nowhere. Call ${calls.length} tries its next choice, or returns if it has none.`;
  return ["undo", `${title}: ${what}.`, why];
}

/**
 * @param {Trace} trace
 * @returns {(position: Position) => void}
 */
export function storyView(trace) {
  return (position) => {
    const [kind, what, why] = tell(trace, position);
    byId("story").dataset.kind = kind;
    byId("story-step").textContent = what;
    byId("story-why").textContent = why;
  };
}
