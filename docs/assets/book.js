// Swaps the picture of a search for the page that plays it. The Markdown cannot hold the frame
// itself, because GitHub would show its tag as text.
for (const place of document.querySelectorAll(".search-player")) {
  const frame = document.createElement("iframe");
  frame.src = "assets/search.html";
  frame.title = "A search to play";
  frame.addEventListener("load", () => {
    // A book that was opened from disk may not look into the frame, which then scrolls instead.
    const page = frame.contentDocument?.documentElement;
    if (!page) return;
    new ResizeObserver(() => {
      frame.style.height = `${page.offsetHeight + 1}px`;
    }).observe(page);
  });
  place.replaceChildren(frame);
}
