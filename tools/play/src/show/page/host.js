// What is round the page: the browser, or the course's book, which holds it in a frame.
// docs/assets/book.js sends the book's messages.

/** @import { Player } from "./player.js" */

/** @typedef {{look?: {isDark: boolean, paper: string}, key?: string, shiftKey?: boolean, isOutOfSight?: boolean}} Message */

const ROOT = document.documentElement;

/** @param {Player} player */
export function followHost(player) {
  const wantsDark = matchMedia("(prefers-color-scheme: dark)");
  const followBrowser = () => ROOT.classList.toggle("dark", wantsDark.matches);
  followBrowser();
  if (parent === window) {
    wantsDark.addEventListener("change", followBrowser);
    return;
  }

  ROOT.classList.add("framed");
  window.addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    const { look, key, shiftKey, isOutOfSight } = /** @type {Message} */ (data);
    if (look) {
      ROOT.classList.toggle("dark", look.isDark);
      ROOT.style.setProperty("--paper", look.paper);
    }
    if (key) player.onKey(new KeyboardEvent("keydown", { key, shiftKey }));
    if (isOutOfSight) player.pause();
  });
}
