// The recorded search: finds the position at any step that was kept. Cells count from 0 to 80.

import { clashingPeer, deadEndIn } from "./rules.js";

/**
 * @typedef {object} Data What page.rs puts in the page.
 * @property {string | null} name
 * @property {string} file
 * @property {number[]} givens
 * @property {number} steps
 * @property {{clips: Clip[], undos: number[], printed: [number, string][], printedLeftOut: number}} recording
 * @property {Ending} ending
 *
 * @typedef {object} Clip Consecutive steps; recording.rs explains the fields.
 * @property {number} start
 * @property {string} route
 * @property {number[]} undos
 * @property {string} steps
 * @property {number} shallowest
 * @property {number} deepest
 *
 * @typedef {object} Ending
 * @property {"solved" | "no-solution" | "interrupted" | "wrong"} kind
 * @property {string} headline
 * @property {string} details
 * @property {number | null} solvedAt The step that completes the solution.
 * @property {string | null} fault What the steps show to be wrong.
 * @property {number | null} faultyStep
 * @property {number[]} faultyCells
 * @property {string | null} refusedStep A last step that could not be taken on the board.
 * @property {number | null} firstReachedAt
 *
 * @typedef {{cell: number, digit: number}} Step The digit of an undo is 0.
 *
 * @typedef {object} Call One level of the recursion.
 * @property {Step | null} placement
 * @property {Step[]} failed Its earlier placements.
 *
 * @typedef {object} Position
 * @property {number} step
 * @property {number[]} digits
 * @property {Call[]} calls Oldest first. The last is the running one, and has no placement.
 * @property {Step | null} latest
 * @property {Step[]} justUndone The placements undone since the last one was made.
 * @property {number[]} undos
 */

/**
 * @param {string} text two base-36 characters for each step
 * @returns {Step[]}
 */
export function decode(text, count = text.length / 2) {
  return Array.from({ length: count }, (_, index) => {
    const code = parseInt(text.slice(2 * index, 2 * index + 2), 36);
    return { cell: Math.floor(code / 10), digit: code % 10 };
  });
}

/** @param {Clip} clip */
export function endOf(clip) {
  return clip.start + clip.steps.length / 2;
}

/**
 * @param {Position} position
 * @param {Step} step
 */
function take(position, step) {
  const { calls } = position;
  position.digits[step.cell] = step.digit;
  position.latest = step;
  if (step.digit) {
    calls[calls.length - 1].placement = step;
    calls.push({ placement: null, failed: [] });
    position.justUndone = [];
    return;
  }
  calls.pop();
  const caller = calls[calls.length - 1];
  const undone = /** @type {Step} */ (caller.placement);
  caller.placement = null;
  caller.failed.push(undone);
  position.justUndone.push(undone);
  position.undos[step.cell] += 1;
}

export class Trace {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    this.clips = data.recording.clips;
    this.last = data.steps + (data.ending.refusedStep ? 1 : 0);
    this.faultyStep = data.ending.faultyStep ?? (data.ending.kind === "wrong" ? this.last : null);
    /** Where End leads. A search may undo its solution again as its calls return. */
    this.goal = data.ending.solvedAt ?? this.last;
    /** @type {{after: number, step: number | null}} The latest answer of deadEndAfter. */
    this.knownDeadEnd = { after: Infinity, step: null };
    this.emptyCells = data.givens.filter((digit) => !digit).length;
    this.kept = this.clips.reduce((sum, clip) => sum + endOf(clip) - clip.start, 0);
  }

  /**
   * The clip that holds a step, or else the last clip before it.
   * @param {number} step
   */
  clipIndex(step) {
    return Math.max(0, this.clips.findLastIndex((clip) => clip.start < step));
  }

  /**
   * The step itself if it was kept, or else the next kept one in a direction.
   * @param {number} step
   * @param {boolean} forwards
   */
  keptStep(step, forwards) {
    const wanted = Math.max(0, Math.min(this.last, step));
    const index = this.clipIndex(wanted);
    const [end, next] = [endOf(this.clips[index]), this.clips.at(index + 1)];
    if (wanted <= end || !next) return wanted;
    return forwards ? next.start + 1 : end;
  }

  /**
   * @param {number} step a kept step
   * @returns {Position}
   */
  at(step) {
    const clip = this.clips[this.clipIndex(step)];
    /** @type {Position} */
    const position = {
      step,
      digits: [...this.data.givens],
      calls: [{ placement: null, failed: [] }],
      latest: null,
      justUndone: [],
      undos: [...clip.undos],
    };
    for (const earlier of decode(clip.route)) take(position, earlier);
    // The clip's counts already include the undos of its route.
    position.undos = [...clip.undos];
    const count = Math.min(step, this.data.steps) - clip.start;
    for (const next of decode(clip.steps, count)) take(position, next);
    return position;
  }

  /**
   * Whether the step after this kept one is an undo.
   * @param {number} step
   */
  turnsBackAfter(step) {
    const clip = this.clips[this.clipIndex(step + 1)];
    return step < endOf(clip) && decode(clip.steps.slice(2 * (step - clip.start)), 1)[0].digit === 0;
  }

  /**
   * The next dead end at which the search turns back, if there is one.
   * @param {number} after
   */
  deadEndAfter(after) {
    const known = this.knownDeadEnd;
    if (after < known.after || after >= (known.step ?? Infinity)) {
      this.knownDeadEnd = { after, step: this.findDeadEnd(after) };
    }
    return this.knownDeadEnd.step;
  }

  /** @param {number} after */
  findDeadEnd(after) {
    for (const clip of this.clips.slice(this.clipIndex(after))) {
      const { digits } = this.at(Math.min(clip.start + 1, this.data.steps));
      for (const [index, { cell, digit }] of decode(clip.steps).entries()) {
        const step = clip.start + index + 1;
        digits[cell] = digit;
        const turnsBack = digit && step > after && this.turnsBackAfter(step);
        if (turnsBack && clashingPeer(digits, cell) === undefined && deadEndIn(digits)) return step;
      }
    }
    return null;
  }
}
