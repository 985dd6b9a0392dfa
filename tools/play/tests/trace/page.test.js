// The page, in Chromium.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { browser } from "./browser.js";
import { ROOT, run, trace, until } from "./run.js";

const MEDIUM = trace(["medium.sdk"]).path;

/** Opens a page offline. The test fails if the page logs an error or asks for anything else. */
async function open(t, path, { hash = "", ...options } = {}) {
  const page = await browser.newPage({ offline: true, ...options });
  const url = pathToFileURL(path).href;
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => trouble.push(message.text()));
  page.on("request", (request) => request.url().split("#")[0] === url || trouble.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(trouble, []);
  });
  await page.goto(url + hash);
  return page;
}

const stepOf = async (page) => Number(await page.inputValue("#slider"));
const slideTo = (page, step) => page.locator("#slider").fill(String(step));
const textsOf = (page, selector) => page.locator(selector).allTextContents();
const digitsOf = (page) =>
  page.$$eval("#board td", (cells) =>
    cells.map((td) => (td.matches(".given, .placed") ? td.textContent : ".")).join(""),
  );
const heatOf = (page) =>
  page.$$eval("#heat td", (cells) =>
    cells.map((td) => Number(td.title.match(/: ([\d,]+)/)?.[1].replaceAll(",", "") ?? 0)),
  );

/** What the page should show at a step, worked out from the list that --animate prints. */
function expectedAt(puzzle, list, step) {
  const digits = [...readFileSync(join(ROOT, "data", puzzle), "utf8").replace(/\s/g, "")];
  const [stack, undos] = [[], Array(81).fill(0)];
  for (const line of list.slice(0, step)) {
    const [, digit, name, row, col] = line.match(/(?:place (\d) at|undo) (r(\d)c(\d))/);
    const cell = 9 * (row - 1) + (col - 1);
    digits[cell] = digit ?? ".";
    if (digit) stack.unshift(name);
    else stack.shift();
    if (!digit) undos[cell] += 1;
  }
  return { digits: digits.join(""), stack, undos };
}

async function shownOn(page) {
  const stack = await textsOf(page, "#stack li:not(.choosing) > :nth-child(2)");
  return { digits: await digitsOf(page), stack, undos: await heatOf(page) };
}

test("the slider shows the board, stack and heat of any step, in any order", async (t) => {
  const list = run(["--animate", "medium.sdk"]).stdout.split("\n");
  const page = await open(t, MEDIUM);
  await page.check("#heat-so-far");
  for (const step of [4317, 1, 2001, 2000, 1999, 900, 4001, 0]) {
    await slideTo(page, step);
    assert.deepEqual(await shownOn(page), expectedAt("medium.sdk", list, step), `step ${step}`);
  }
  await page.check("#heat-whole");
  assert.deepEqual(await heatOf(page), expectedAt("medium.sdk", list, 4317).undos);
});

test("the buttons step both ways, and stop at the ends", async (t) => {
  const page = await open(t, MEDIUM);
  for (const [button, step] of [
    ["back", 0], ["forward", 1], ["forward", 2], ["back", 1], ["end", 4317], ["forward", 4317], ["start", 0],
  ]) {
    await page.click(`#${button}`, { force: true });
    assert.equal(await stepOf(page), step, button);
  }
});

test("play moves on until pause, and stops by itself at the end", async (t) => {
  const page = await open(t, MEDIUM);
  await page.getByRole("button", { name: "Play" }).click();
  await until(async () => (await stepOf(page)) >= 2);
  await page.getByRole("button", { name: "Pause" }).click();
  const pausedAt = await stepOf(page);
  await page.waitForTimeout(600);
  assert.equal(await stepOf(page), pausedAt);

  await page.selectOption("#speed", "100000");
  await page.click("#play");
  await until(async () => (await stepOf(page)) === 4317);
  assert.equal(await page.textContent("#play"), "Play");
  assert.match(await page.textContent("#story"), /base case/);
});

test("End and Play lead to the solved board, even if the search then undoes it", async (t) => {
  const page = await open(t, trace(["medium.sdk"], { mistake: "tidies-up" }).path);
  await page.keyboard.press("End");
  assert.deepEqual([await stepOf(page), (await digitsOf(page)).includes(".")], [4317, false]);
  await page.keyboard.press("ArrowRight");
  assert.match(await page.textContent("#story"), /tidy up/);
  await page.click("#start");
  await page.selectOption("#speed", "100000");
  await page.click("#play");
  await until(async () => (await page.textContent("#play")) === "Play");
  assert.equal(await stepOf(page), 4317);
});

test("the keyboard works, and a key is not counted twice on a focused control", async (t) => {
  const page = await open(t, MEDIUM);
  await page.focus("#slider");
  for (const [key, step] of [
    ["ArrowRight", 1], ["Shift+ArrowRight", 101], ["ArrowLeft", 100], ["End", 4317], ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await stepOf(page), step, key);
  }
  await page.keyboard.press("+");
  assert.equal(await page.inputValue("#speed"), "20");
  await page.keyboard.press("Space");
  assert.equal(await page.textContent("#play"), "Pause");
  await page.focus("#play");
  await page.keyboard.press("Space");
  assert.equal(await page.textContent("#play"), "Play");
});

test("a dead end is found, explained and then undone", async (t) => {
  const page = await open(t, MEDIUM);
  await page.keyboard.press("d");
  assert.match(await page.textContent("#story"), /Step 20: place .* A dead end: no digit fits in r4c4/);
  assert.ok((await textsOf(page, "#board .stuck")).includes("×"));
  const digit = await page.textContent("#stack .top b");
  await page.keyboard.press("ArrowRight");
  assert.match(await page.textContent("#counter"), /depth 19$/);
  assert.equal(await page.textContent("#stack-size"), "depth 19, and 1 call choosing");
  assert.deepEqual(await textsOf(page, "#board .undone"), [digit]);
  assert.deepEqual(await textsOf(page, "#stack .choosing s"), [digit]);
});

test("Space plays whatever has the focus, and other keys stay with their control", async (t) => {
  const page = await open(t, MEDIUM);
  for (const control of ["#end", "#speed", "#heat-so-far"]) {
    await page.focus(control);
    for (const label of ["Pause", "Play"]) {
      await page.keyboard.press("Space");
      assert.equal(await page.textContent("#play"), label, control);
    }
  }
  await slideTo(page, 7);
  await page.focus("#heat-whole");
  await page.keyboard.press("ArrowRight");
  await page.focus("#speed");
  await page.keyboard.press("End");
  const state = [await page.isChecked("#heat-so-far"), await page.inputValue("#speed"), await stepOf(page)];
  assert.deepEqual(state, [true, "100000", 7]);
});

test("the step is kept in the address", async (t) => {
  const page = await open(t, MEDIUM, { hash: "#step=900" });
  assert.equal(await stepOf(page), 900);
  for (let presses = 0; presses < 30; presses++) await page.keyboard.press("ArrowRight");
  await until(() => page.url().endsWith("#step=930"));
  await page.evaluate(() => (location.hash = "step=99999999"));
  await until(async () => (await stepOf(page)) === 4317);
});

test("a swipe on the chart scrolls, and only a tap or a sideways drag moves the step", async (t) => {
  const page = await open(t, MEDIUM, { hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });
  const browserTools = await page.context().newCDPSession(page);
  const swipe = async (right, down) => {
    await page.locator("#chart").scrollIntoViewIfNeeded();
    const box = await page.locator("#chart").boundingBox();
    const at = (share) => [{ x: box.x + 100 + right * share, y: box.y + 30 + down * share }];
    const touch = (type, touchPoints) => browserTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", at(0));
    for (let tenths = 1; tenths <= 10; tenths++) await touch("touchMove", at(tenths / 10));
    await touch("touchEnd", []);
    return box.y;
  };
  await page.tap("#chart");
  await until(async () => Math.abs((await stepOf(page)) - 4317 / 2) < 20);
  await swipe(200, 5);
  const dragged = await stepOf(page);
  assert.ok(dragged > 3000);
  const top = await swipe(8, -150);
  await until(async () => (await page.locator("#chart").boundingBox()).y < top - 50);
  assert.equal(await stepOf(page), dragged);
});

test("board, story and controls share one screen on a laptop and on a phone", async (t) => {
  for (const path of [MEDIUM, trace(["medium.sdk"], { mistake: "leaves-digit" }).path]) {
    for (const [width, height] of [[1366, 650], [390, 664], [360, 560]]) {
      const page = await open(t, path, { viewport: { width, height } });
      const boxes = await Promise.all(["#board", "#story", "#speed"].map((id) => page.locator(id).boundingBox()));
      // On a phone, the verdict may have to be scrolled away.
      const top = width > 1000 ? 0 : boxes[0].y;
      assert.ok(boxes.every((box) => box.y + box.height - top <= height), `${width}x${height}`);
    }
  }
});

test("a search that gave up too early opens there, and says when it is over", async (t) => {
  const page = await open(t, trace(["medium.sdk"], { mistake: "leaves-digit" }).path);
  const [, step, cell] = (await page.textContent("#details")).match(/After step (\d+).*?(r\dc\d)/);
  assert.equal(await stepOf(page), Number(step));
  assert.ok((await page.getAttribute("#board .faulty", "title")).startsWith(cell));
  assert.match(await page.textContent("#story"), /gave up on/);
  await page.click("#end");
  assert.match(await page.textContent("#story"), /The search is over/);
});

test("a click on the chart goes to that moment", async (t) => {
  const page = await open(t, MEDIUM);
  await page.click("#chart");
  assert.ok(Math.abs((await stepOf(page)) - 4317 / 2) < 10);
});

test("a fault's page opens on the faulty step", async (t) => {
  const page = await open(t, trace(["medium.sdk"], { mistake: "overwrites-given" }).path);
  assert.equal(await stepOf(page), 8);
  assert.match(await page.textContent("#verdict"), /place 1 at r1c2", but that cell holds a given/);
  assert.match(await page.getAttribute("#board .faulty", "title"), /^r1c2/);
  await page.click("#back");
  assert.equal(await page.locator("#board .faulty").count(), 0);
});

test("a repeated position can be compared with its first visit", async (t) => {
  const page = await open(t, trace(["medium.sdk"], { mistake: "moves-on" }).path);
  const second = await digitsOf(page);
  await page.getByRole("button", { name: "Show step 44" }).click();
  assert.deepEqual([await stepOf(page), await digitsOf(page)], [44, second]);
});

test("a search without steps still has a working page", async (t) => {
  for (const [puzzle, mistake] of [["medium.sdk", "todo"], ["complete.sdk", ""]]) {
    const page = await open(t, trace([puzzle], { mistake }).path);
    await page.click("#play");
    await until(async () => (await page.textContent("#play")) === "Play");
    assert.match(await page.textContent("#story"), /no steps/);
  }
});

test("a hostile name, panic or printed line stays text", async (t) => {
  const name = `Grid </script><img src=x onerror=alert()><!-- "DATA" /* SCRIPT */ &amp; é`;
  const input = `${name}\n${readFileSync(join(ROOT, "data/medium.sdk"))}`;
  const named = await open(t, trace([], { input, mistake: "panics" }).path);
  assert.equal(await named.textContent("h1"), `${name} · standard input`);
  assert.match(await named.textContent("#details"), /<\/script> went wrong/);
  assert.equal(await named.locator("img").count(), 0);

  const printed = await open(t, trace(["medium.sdk"], { mistake: "prints" }).path);
  assert.match(await printed.textContent("#printed li"), /<b>out<\/b> 1/);
  assert.match(await printed.textContent("#printed-left-out"), /7,634 later lines/);
});

test("a huge search makes a small page that says what it left out", async (t) => {
  const args = ["very-hard.sdk", "--max-steps=2500000"];
  const { path } = trace(args);
  assert.ok(statSync(path).size < 5e6);
  const page = await open(t, path);
  assert.match(await page.textContent("#left-out"), /[\d,]+ of the 2,500,000 steps were left out/);

  await slideTo(page, 195_000);
  const beforeGap = await stepOf(page);
  assert.equal(beforeGap, 194_000);
  await page.click("#forward");
  const afterGap = await stepOf(page);
  assert.ok(afterGap > beforeGap + 1);

  await page.check("#heat-so-far");
  const list = run(["--animate", "very-hard.sdk", `--max-steps=${afterGap}`]).stdout.split("\n");
  assert.deepEqual(await shownOn(page), expectedAt("very-hard.sdk", list, afterGap));
  await page.click("#back");
  assert.deepEqual(await shownOn(page), expectedAt("very-hard.sdk", list, beforeGap));
});

test("a phone needs no sideways scrolling, in light or dark", async (t) => {
  const { path } = trace(["medium.sdk"], { mistake: "off-board" });
  const backgrounds = new Set();
  for (const colorScheme of ["light", "dark"]) {
    const page = await open(t, path, { colorScheme, viewport: { width: 320, height: 640 } });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
  }
  assert.equal(backgrounds.size, 2);
});
