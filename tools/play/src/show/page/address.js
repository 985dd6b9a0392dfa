// The step in the page's address, as in search.html#step=20.

/** Browsers allow only so many changes a minute, so a longer run of them is written at its end. */
const LONGEST_BURST = 10;
const BURST_GAP_MS = 300;

let burst = 0;
let burstTimer = 0;

export function stepInAddress() {
  const digits = location.hash.match(/^#step=(\d+)$/)?.[1];
  return digits ? Number(digits) : null;
}

/** @param {number} step */
function writeAddress(step) {
  if (step === stepInAddress()) return;
  try {
    history.replaceState(null, "", `#step=${step}`);
  } catch {
    // The browser has had enough for now, or the page is in a frame without an address.
  }
}

/** @param {number} step */
export function keepInAddress(step) {
  if (++burst <= LONGEST_BURST) writeAddress(step);
  clearTimeout(burstTimer);
  burstTimer = setTimeout(() => {
    burst = 0;
    writeAddress(step);
  }, BURST_GAP_MS);
}
