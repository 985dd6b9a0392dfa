// Swaps the picture of a search for the page that plays it. The Markdown cannot hold the frame
// itself, because GitHub would show its tag as text.
//
// A book that is opened from disk may not look into its frame, so it sends messages, which
// tools/play/src/show/page/host.js reads.
for (const place of document.querySelectorAll(".search-player")) {
  const address = "assets/search.html";
  const frame = document.createElement("iframe");
  Object.assign(frame, { src: address, title: "A search to play" });
  const link = document.createElement("a");
  Object.assign(link, { href: address, textContent: "Open it on a page of its own, with more to see" });
  place.replaceChildren(frame, link);

  /** @param {object} message */
  const tell = (message) => frame.contentWindow?.postMessage(message, "*");

  const tellLook = () => {
    const { colorScheme, backgroundColor } = getComputedStyle(document.documentElement);
    tell({ look: { isDark: colorScheme === "dark", paper: backgroundColor } });
  };
  frame.addEventListener("load", tellLook);
  new MutationObserver(tellLook).observe(document.documentElement, { attributeFilter: ["class"] });

  // The keys belong to the player only while it is in sight. The margin is for the book's menu bar.
  let isInSight = false;
  const onSight = (/** @type {IntersectionObserverEntry[]} */ changes) => {
    isInSight = changes[changes.length - 1].isIntersecting;
    if (isInSight) return;
    tell({ isOutOfSight: true });
    if (document.activeElement !== frame) return;
    frame.blur();
    window.focus();
  };
  new IntersectionObserver(onSight, { rootMargin: "-50px 0px" }).observe(frame);

  // Otherwise the book would take these keys to mean another chapter.
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const { key, shiftKey, altKey, ctrlKey, metaKey, target } = event;
    const isArrow = key === "ArrowLeft" || key === "ArrowRight";
    if (!isInSight || !isArrow || altKey || ctrlKey || metaKey || target instanceof HTMLInputElement) return;
    event.preventDefault();
    event.stopPropagation();
    tell({ key, shiftKey });
  };
  window.addEventListener("keydown", onKey, { capture: true });
}
