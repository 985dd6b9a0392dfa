// Reads the data, fills in what never changes, and starts the player.

import { stepInAddress } from "./address.js";
import { boardView } from "./board.js";
import { depthView } from "./depth.js";
import { byId, counted, element, grouped } from "./dom.js";
import { heatView } from "./heat.js";
import { followHost } from "./host.js";
import { Player } from "./player.js";
import { showStack } from "./stack.js";
import { storyView } from "./story.js";
import { Trace } from "./trace.js";

const SIGNS = { solved: "✓", "no-solution": "×", interrupted: "…", wrong: "!" };

/**
 * @param {Player} player
 * @param {number} step
 * @param {string} label
 */
function stepButton(player, step, label) {
  const button = element("button", "", label);
  button.addEventListener("click", () => {
    player.goTo(step);
    byId("board").scrollIntoView({ block: "nearest" });
  });
  return button;
}

/** @param {Player} player */
function showVerdict(player) {
  const { data, faultyStep } = player.trace;
  const { kind, headline, details, firstReachedAt } = data.ending;
  const title = data.name ? `${data.name} · ${data.file}` : data.file;
  document.title = `${title}: your search`;
  byId("title").textContent = title;
  byId("verdict").className = faultyStep === null ? kind : "wrong";
  byId("verdict-sign").textContent = SIGNS[kind];
  byId("headline").textContent = headline;
  byId("details").textContent = details;

  const steps = faultyStep ? [firstReachedAt, faultyStep] : [];
  for (const step of steps.filter((step) => step !== null)) {
    // Only a very long search can have dropped the first visit.
    if (player.trace.keptStep(step, true) !== step) continue;
    byId("verdict-links").append(stepButton(player, step, `Show step ${grouped(step)}`));
  }
}

/** @param {Player} player */
function showPrinted(player) {
  const { printed, printedLeftOut } = player.trace.data.recording;
  byId("printed-card").hidden = printed.length + printedLeftOut === 0;
  for (const [step, line] of printed) {
    const label = step ? `after step ${grouped(step)}` : "at the start";
    byId("printed").append(element("li", "", stepButton(player, step, label), line));
  }
  if (printedLeftOut) {
    byId("printed-left-out").textContent = `Left out: ${counted(printedLeftOut, "later line")}.`;
  }
}

function start() {
  const trace = new Trace(JSON.parse(byId("data").textContent ?? ""));
  const views = [boardView(trace), storyView(trace), showStack, depthView(trace), heatView(trace)];
  const player = new Player(trace, views);
  followHost(player);
  showVerdict(player);
  showPrinted(player);
  byId("heat-card").addEventListener("change", () => player.show(player.step));
  player.show(stepInAddress() ?? trace.faultyStep ?? 0);
}

start();
