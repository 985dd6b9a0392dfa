// Small helpers for the page. Text only ever goes in as text, never as HTML.

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * Fills a table with nine labelled rows and columns.
 * @param {string} id
 * @returns {HTMLElement[]} its cells, in reading order
 */
export function buildGrid(id) {
  const labels = [..."123456789"];
  /** @type {(scope: string, text: string) => HTMLElement} */
  const label = (scope, text) => Object.assign(element("th", "", text), { scope });
  const head = element("tr", "", element("th", ""), ...labels.map((col) => label("col", col)));
  const rows = labels.map((row) =>
    element("tr", "", label("row", row), ...labels.map(() => element("td", ""))),
  );
  byId(id).append(element("thead", "", head), element("tbody", "", ...rows));
  return [...byId(id).querySelectorAll("td")];
}

const GROUPED = new Intl.NumberFormat("en-US");

/** @param {number} number */
export function grouped(number) {
  return GROUPED.format(number);
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {number} cell */
export function cellName(cell) {
  return `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
}
