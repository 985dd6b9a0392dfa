// The chart of depth over time, and the strip under it that shows which steps were kept.

import { byId, counted, grouped } from "./dom.js";
import { decode, endOf } from "./trace.js";
/** @import { Position, Trace } from "./trace.js" */

/** The chart's viewBox. */
const [CHART_WIDTH, CHART_HEIGHT] = [1000, 100];
const MAX_COLUMNS = 500;

/**
 * The shallowest and the deepest that the search was in each column of the chart.
 * @param {Trace} trace
 */
function depthRanges(trace) {
  const { clips, data } = trace;
  const count = Math.min(MAX_COLUMNS, data.steps) + 1;
  const ranges = Array.from({ length: count }, () => ({ low: Infinity, high: 0 }));
  /** @param {number} step */
  const columnOf = (step) => Math.round((step * (count - 1)) / (data.steps || 1));
  /** @type {(column: number, low: number, high: number) => void} */
  const widen = (column, low, high) => {
    ranges[column].low = Math.min(ranges[column].low, low);
    ranges[column].high = Math.max(ranges[column].high, high);
  };

  widen(0, 0, 0);
  clips.forEach((clip, index) => {
    const next = clips.at(index + 1)?.start ?? data.steps;
    const [first, last] = [columnOf(clip.start), columnOf(next)];
    if (endOf(clip) < next || first === last) {
      for (let column = first; column <= last; column++) widen(column, clip.shallowest, clip.deepest);
      return;
    }
    let depth = trace.at(clip.start + 1).calls.length - 1;
    decode(clip.steps).forEach(({ digit }, offset) => {
      if (offset > 0) depth += digit ? 1 : -1;
      widen(columnOf(clip.start + offset + 1), depth, depth);
    });
  });
  return ranges;
}

/** @param {Trace} trace */
function showWhatWasKept({ clips, data, kept, last }) {
  if (kept === data.steps) {
    byId("kept").remove();
    return;
  }
  const scale = CHART_WIDTH / last;
  const bars = clips.map((clip) => {
    const left = clip.start * scale;
    return `M${left} 0V1H${Math.max(left + 0.6, endOf(clip) * scale)}V0z`;
  });
  byId("kept-steps").setAttribute("d", bars.join(""));
  byId("left-out").hidden = false;
  byId("left-out").textContent =
    `To keep this page small, ${grouped(data.steps - kept)} of the ${counted(data.steps, "step")} ` +
    "were left out, and the player skips them. It has the start, the end, and evenly spaced runs " +
    "in between, marked under the chart. The totals, the chart and the heat map count every step.";
}

/**
 * @param {Trace} trace
 * @returns {(position: Position) => void}
 */
export function depthView(trace) {
  const ranges = depthRanges(trace);
  const [full, last] = [trace.emptyCells || 1, trace.last || 1];
  const columnWidth = (CHART_WIDTH * trace.data.steps) / last / (ranges.length - 1 || 1);
  /** @type {(column: number, depth: number) => string} */
  const point = (column, depth) =>
    `${(column * columnWidth).toFixed(1)} ${(CHART_HEIGHT * (1 - depth / full)).toFixed(1)}`;
  const highs = ranges.map(({ high }, column) => point(column, high));
  const lows = ranges.map(({ low }, column) => point(column, low)).reverse();
  const floor = [point(0, 0), point(ranges.length - 1, 0), ...lows];
  byId("depth-range").setAttribute("d", `M${[...highs, ...lows].join("L")}z`);
  byId("depth-floor").setAttribute("d", `M${floor.join("L")}z`);
  byId("depth-top").textContent = `depth ${trace.emptyCells}: a full board`;
  showWhatWasKept(trace);

  return ({ step, calls }) => {
    const depth = calls.length - 1;
    byId("playhead").style.left = `${(100 * step) / last}%`;
    byId("playhead-dot").style.bottom = `${(100 * depth) / full}%`;
    byId("counter").textContent = `step ${grouped(step)} of ${grouped(trace.last)} · depth ${depth}`;
  };
}
