// The recorded search: finds the position at any step that was kept. Cells count from 0 to 80.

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
 * @property {string | null} advice
 * @property {number | null} cell
 * @property {string | null} refusedStep A last step that could not be taken on the board.
 * @property {number | null} refusedCell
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
   * The first placement after a step that is undone at once, if there is one.
   * @param {number} step
   */
  deadEndAfter(step) {
    let placedAt = NaN;
    for (const clip of this.clips.slice(this.clipIndex(step))) {
      for (const [index, { digit }] of decode(clip.steps).entries()) {
        const number = clip.start + index + 1;
        if (digit) placedAt = number;
        else if (placedAt === number - 1 && placedAt > step) return placedAt;
      }
    }
    return null;
  }
}
