// The calls that have not returned, newest on top.

import { byId, cellName, element } from "./dom.js";
/** @import { Call, Position } from "./trace.js" */

/** A plain solver has at most this many to show. */
const FAILURES_SHOWN = 9;

/**
 * @param {Call} call
 * @param {number} level
 * @param {string} className
 */
function callLine({ placement, failed }, level, className) {
  const { cell } = placement ?? failed[failed.length - 1];
  // A clever solver may try one digit in several cells.
  const failures = failed
    .slice(-FAILURES_SHOWN)
    .map((tried) => (tried.cell === cell ? "" : `${cellName(tried.cell)}=`) + tried.digit)
    .map((text) => element("s", "", text));
  return element(
    "li",
    className,
    element("span", "level", String(level)),
    element("span", "", cellName(cell)),
    element("span", "failed", ...failures.flatMap((failure) => [failure, element("wbr", "")])),
    element("b", "", placement ? String(placement.digit) : "?"),
  );
}

/** @param {Position} position */
export function showStack({ calls }) {
  // The running call is known only by what it has undone.
  const known = calls.filter((call) => call.placement || call.failed.length);
  const lines = known.map((call, index) => {
    const isTop = index === known.length - 1;
    return callLine(call, index + 1, !call.placement ? "choosing" : isTop ? "top" : "");
  });
  byId("stack").replaceChildren(...lines.reverse());
  const depth = calls.length - 1;
  byId("stack-size").textContent = `depth ${depth}${known.length > depth ? ", and 1 call choosing" : ""}`;
  byId("stack-empty").hidden = lines.length > 0;
}
