// The player in part 3 of the book, opened from disk, where a page may not look into its frame.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { browser } from "./browser.js";
import { FOLDER, ROOT, until } from "./run.js";

const BOOK = join(FOLDER, "book");
execFileSync("mdbook", ["build", join(ROOT, "docs"), "--dest-dir", BOOK], { stdio: "pipe" });

const [LAPTOP, PHONE] = [{ width: 1366, height: 650 }, { width: 360, height: 640 }];
const addressOf = (page) => pathToFileURL(join(BOOK, page)).href;

async function openAtPlayer(t, viewport = LAPTOP) {
  const page = await browser.newPage({ viewport });
  t.after(() => page.close());
  await page.goto(addressOf("part3.html"));
  await page.$eval(".search-player", (place) => place.scrollIntoView({ block: "end" }));
  const player = page.frameLocator(".search-player iframe");
  await player.locator("#board .given").first().waitFor();
  await afterDrawing(page);
  return { page, player };
}

/** By then, the page has noticed what is in sight. */
const afterDrawing = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
const scrolled = (page) => page.evaluate(() => scrollY);

test("beside the player the arrow keys move it, and elsewhere they turn the page", async (t) => {
  const { page, player } = await openAtPlayer(t);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await until(async () => (await player.locator("#slider").inputValue()) === "2");
  assert.equal(page.url(), addressOf("part3.html"));

  await page.evaluate(() => scrollTo(0, 0));
  await afterDrawing(page);
  await page.keyboard.press("ArrowLeft");
  await page.waitForURL(addressOf("part2.html"));
});

test("far below the player it stops, and Space scrolls the book", async (t) => {
  const { page, player } = await openAtPlayer(t);
  await player.locator("#play").click();
  await page.evaluate(() => scrollBy(0, 2000));
  await until(async () => (await player.locator("#play").textContent()) === "Play");
  const before = await scrolled(page);
  await page.keyboard.press("Space");
  await until(async () => (await scrolled(page)) > before + 100);
  assert.equal(await player.locator("#play").textContent(), "Play");
});

test("reload and Back find the reader's place", async (t) => {
  for (const viewport of [LAPTOP, PHONE]) {
    const { page } = await openAtPlayer(t, viewport);
    await page.evaluate(() => scrollBy(0, 3000));
    const place = await scrolled(page);
    // The book's fonts load late, which moves any page by a few lines.
    const isThere = async () => Math.abs((await scrolled(page)) - place) < 200;
    await page.reload();
    await until(isThere);
    await page.goto(addressOf("part1.html"));
    await page.goBack();
    await until(isThere);
  }
});

test("board, stack, story and controls are seen together, on a laptop and on a phone", async (t) => {
  for (const viewport of [LAPTOP, PHONE]) {
    const { player } = await openAtPlayer(t, viewport);
    await player.locator("#end").click();
    for (const part of ["#board", "#stack .top", "#story", "#play", "#slider"]) {
      const { x, y, width, height } = await player.locator(part).boundingBox();
      assert.ok(y >= 50 && y + height <= viewport.height && x + width <= viewport.width, part);
    }
    const overflows = (root) => root.scrollHeight > innerHeight || root.scrollWidth > innerWidth;
    assert.equal(await player.locator("html").evaluate(overflows), false);
  }
});

test("the player takes on each theme of the book", async (t) => {
  const { page, player } = await openAtPlayer(t);
  const look = (element) => {
    const { backgroundColor, colorScheme } = getComputedStyle(element);
    return `${backgroundColor} ${colorScheme === "dark"}`;
  };
  const looks = new Set();
  for (const theme of ["navy", "rust", "coal", "ayu", "light"]) {
    await page.$eval(`#mdbook-theme-${theme}`, (button) => button.click());
    const ofBook = await page.$eval("html", look);
    await until(async () => (await player.locator("body").evaluate(look)) === ofBook);
    looks.add(ofBook);
  }
  assert.equal(looks.size, 5);
});

test("on a phone, no code block needs sideways scrolling", async (t) => {
  const { page } = await openAtPlayer(t, PHONE);
  for (const name of readdirSync(BOOK).filter((name) => name.endsWith(".html") && name !== "print.html")) {
    await page.goto(addressOf(name));
    const tooWide = await page.evaluate(() => {
      for (const folded of document.querySelectorAll("details")) folded.open = true;
      const blocks = [...document.querySelectorAll("pre > code")];
      return blocks.filter((code) => code.scrollWidth > code.clientWidth + 1).map((code) => code.textContent);
    });
    assert.deepEqual(tooWide, [], name);
  }
});
