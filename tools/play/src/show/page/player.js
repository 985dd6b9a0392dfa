// Moving through the search: the buttons, the slider, the chart and the keyboard.

import { keepInAddress, stepInAddress } from "./address.js";
import { byId, grouped, inputById } from "./dom.js";
/** @import { Position, Trace } from "./trace.js" */

const LONG_STRIDE = 100;
/** A tab in the background gets no frames, and should not leap ahead when it comes back. */
const LONGEST_FRAME_MS = 250;
/** How far a finger must move sideways, in pixels, before it drags the playhead. */
const DRAG_START = 10;

/**
 * Whether the control that has the focus has its own use for a key. The slider's are ours too.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ key, target }) {
  if (key === " " || !(target instanceof Element)) return false;
  const isNavigation = /^(Arrow|Home|End)/.test(key);
  return target.matches("select") || (isNavigation && target.matches("[type=radio], #stack-window"));
}

export class Player {
  /**
   * @param {Trace} trace
   * @param {((position: Position) => void)[]} views
   */
  constructor(trace, views) {
    this.trace = trace;
    this.views = views;
    this.step = 0;
    /** @type {number | null} The animation frame that is awaited while playing. */
    this.frame = null;
    this.speed = /** @type {HTMLSelectElement} */ (byId("speed"));
    this.slider = inputById("slider");
    this.slider.max = String(trace.last);
    this.listen();
  }

  /** @param {number} step */
  show(step) {
    this.step = this.trace.keptStep(step, step > this.step);
    const position = this.trace.at(this.step);
    for (const view of this.views) view(position);

    keepInAddress(this.step);
    this.slider.value = String(this.step);
    this.slider.setAttribute("aria-valuetext", `step ${grouped(this.step)}`);
    // A button that was really disabled would lose the keyboard's focus.
    for (const id of ["start", "back"]) byId(id).ariaDisabled = String(this.step === 0);
    byId("forward").ariaDisabled = String(this.step === this.trace.last);
    byId("end").ariaDisabled = String(this.step === this.trace.goal);
    byId("dead-end").ariaDisabled = String(this.trace.deadEndAfter(this.step) === null);
  }

  /** @param {number} step */
  goTo(step) {
    this.pause();
    this.show(step);
  }

  /**
   * Goes to the same step from either side, so that dragging over left-out steps does not jitter.
   * @param {number} step
   */
  scrubTo(step) {
    this.goTo(this.trace.keptStep(Math.round(step), false));
  }

  goToDeadEnd() {
    this.goTo(this.trace.deadEndAfter(this.step) ?? this.step);
  }

  play() {
    const { goal, last } = this.trace;
    if (this.step === goal || this.step === last) this.show(0);
    const end = this.step > goal ? last : goal;
    let [before, stepsOwed] = [performance.now(), 1];
    const advance = () => {
      const now = performance.now();
      stepsOwed += (Math.min(now - before, LONGEST_FRAME_MS) * Number(this.speed.value)) / 1000;
      before = now;
      if (stepsOwed >= 1) this.show(Math.min(end, this.step + Math.floor(stepsOwed)));
      stepsOwed %= 1;
      if (this.step >= end) this.pause();
      else this.frame = requestAnimationFrame(advance);
    };
    this.frame = requestAnimationFrame(advance);
    byId("play").textContent = "Pause";
    // A screen reader cannot keep up.
    byId("story").ariaLive = "off";
  }

  pause() {
    if (this.frame !== null) cancelAnimationFrame(this.frame);
    this.frame = null;
    byId("play").textContent = "Play";
    byId("story").ariaLive = "polite";
  }

  toggle() {
    if (this.frame === null) this.play();
    else this.pause();
  }

  /** @param {number} change */
  changeSpeed(change) {
    const index = this.speed.selectedIndex + change;
    if (index >= 0 && index < this.speed.length) this.speed.selectedIndex = index;
  }

  listen() {
    const buttons = {
      start: () => this.goTo(0),
      back: () => this.goTo(this.step - 1),
      play: () => this.toggle(),
      forward: () => this.goTo(this.step + 1),
      end: () => this.goTo(this.trace.goal),
      "dead-end": () => this.goToDeadEnd(),
    };
    for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
    this.slider.addEventListener("input", () => this.scrubTo(this.slider.valueAsNumber));
    document.addEventListener("keydown", (event) => this.onKey(event));
    // Firefox presses the focused button when Space is let go.
    document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
    window.addEventListener("hashchange", () => this.scrubTo(stepInAddress() ?? this.step));
    this.listenToChart();
  }

  /** A finger may be scrolling the page, so it counts only once it taps or moves sideways. */
  listenToChart() {
    const chart = byId("chart");
    let [startX, startY, isDragging] = [0, 0, false];
    /** @param {MouseEvent} event */
    const scrub = ({ clientX }) => {
      const { left, width } = chart.getBoundingClientRect();
      this.scrubTo((this.trace.last * (clientX - left)) / width);
    };
    chart.addEventListener("pointerdown", (event) => {
      [startX, startY, isDragging] = [event.clientX, event.clientY, event.pointerType === "mouse"];
      chart.setPointerCapture(event.pointerId);
      if (isDragging) scrub(event);
    });
    chart.addEventListener("pointermove", (event) => {
      if (!chart.hasPointerCapture(event.pointerId)) return;
      isDragging ||= Math.abs(event.clientX - startX) > Math.max(DRAG_START, Math.abs(event.clientY - startY));
      if (isDragging) scrub(event);
    });
    chart.addEventListener("click", (event) => isDragging || scrub(event));
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const stride = event.shiftKey ? LONG_STRIDE : 1;
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      " ": () => this.toggle(),
      arrowleft: () => this.goTo(this.step - stride),
      arrowright: () => this.goTo(this.step + stride),
      home: () => this.goTo(0),
      end: () => this.goTo(this.trace.goal),
      d: () => this.goToDeadEnd(),
      "+": () => this.changeSpeed(1),
      "=": () => this.changeSpeed(1),
      "-": () => this.changeSpeed(-1),
    };
    const action = keys[event.key.toLowerCase()];
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!action || isShortcut || belongsToControl(event)) return;
    event.preventDefault();
    action();
  }
}
