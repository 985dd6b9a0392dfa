// Whatever the solver does, there is a page with the steps so far.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { test } from "node:test";

import { PROGRAM, ROOT, dataOf, newPagePath, run, trace } from "./run.js";

for (const [mistake, steps, message] of [
  ["todo", 0, /Part 3 is not written yet/],
  ["no-steps", 0, /its 0 steps never built/],
  ["panics", 7, /panicked at .*solver\.rs:\d+: <\/script> went wrong/],
  ["exits", 7, /ended the program after 7 steps/],
  ["overflows", 7, /overflowed its stack after 7 steps/],
  ["hangs", 7, /reported none for 5 seconds/],
  ["babbles", 7, /reported none for 5 seconds/],
  ["off-board", 7, /step 8 names .* not on the board/],
  ["overwrites-given", 7, /step 8 changes r1c2, which is a given/],
  ["undoes-oldest", 3, /step 4 is an undo out of order/],
  ["no-undo", 20, /step 21 fills r4c2, but the placement there was never undone/],
  ["moves-on", 52, /step 52 reaches the same position as step 44/],
  ["never-checks", 53, /is_solved\(\) rejects/],
  ["loses-solution", 4317, /did not return it/],
  ["checks-last", 5000, /stopped, unfinished, after 5,000 steps/],
]) {
  test(`the mistake "${mistake}" is named, and its ${steps} steps are on the page`, () => {
    const { path, status, stderr } = trace(["medium.sdk", "--max-steps=5000"], { mistake });
    assert.match(stderr, message);
    assert.equal(status, 3);
    const data = dataOf(path);
    assert.deepEqual([data.steps, data.ending.kind], [steps, "wrong"]);
    assert.ok(statSync(path).size < 1e6);
  });
}

const CAUSES = {
  "skips-9": /never places 9 anywhere/,
  "leaves-digit": /undo leaves them on the board/,
  "no-second-digit": /loop must go on to the next/,
  "stops-at-misfit": /stops at the first digit that does not fit/,
  "refuses-7": /^Look at part 2 first: can_place\(\) does not let the search place 7/m,
  "never-solved": /^Look at part 2 first: .* is_solved\(\) rejects it/m,
  swaps: /Swap them back in Step::Place and Step::Undo/,
  "swaps-undo": /Swap them back in Step::Undo/,
  "counts-from-1": /count rows and columns from 1/,
  "moves-on": /Moving on to the next empty cell/,
};

for (const mistake of Object.keys(CAUSES)) {
  test(`the cause of "${mistake}" is named, and no other`, () => {
    for (const puzzle of ["data1.sdk", "medium.sdk"]) {
      const { stderr } = run(["--animate", puzzle], { mistake });
      const named = Object.keys(CAUSES).filter((cause) => CAUSES[cause].test(stderr));
      assert.deepEqual(named, [mistake], `${puzzle}: ${stderr}`);
    }
  });
}

test("a right solver that finds no solution gets no advice, even if it prunes unseen", () => {
  for (const mistake of ["", "prunes-unseen"]) {
    const { status, stderr } = run(["--animate", "no-solution.sdk"], { mistake });
    assert.deepEqual([status, stderr], [1, ""]);
  }
});

test("a search that ignores its limit is told so", () => {
  const { status, stderr } = trace(["several-solutions.sdk"], { mistake: "ignores-limit" });
  assert.match(stderr, /boards, but its limit was 1/);
  assert.equal(status, 3);
});

test("a search may undo its placements after its solution", () => {
  const { status, stdout } = trace(["medium.sdk"], { mistake: "tidies-up" });
  assert.match(stdout, /2,185 placements, 2,185 undos/);
  assert.equal(status, 0);
});

test("printed lines are listed among the steps, disarmed", () => {
  const { status, stdout } = run(["--animate", "medium.sdk"], { mistake: "prints" });
  assert.deepEqual(stdout.split("\n").slice(0, 4), [
    String.raw`> <b>out</b> 1\u{1b}[2J`,
    "> err 1",
    "place 2 at r1c1",
    String.raw`  > <b>out</b> 2\u{1b}[2J`,
  ]);
  assert.equal(status, 0);
});

test("a closed pipe ends an endless list quietly, and the page is still written", () => {
  const path = newPagePath();
  const env = { ...process.env, MISTAKE: "checks-last" };
  const script = 'set -o pipefail; "$0" --animate --trace "$1" medium.sdk | head -1';
  const { status, stdout } = spawnSync("bash", ["-c", script, PROGRAM, path], { cwd: ROOT, env });
  assert.deepEqual([status, String(stdout)], [0, "place 1 at r1c1\n"]);
  assert.equal(dataOf(path).ending.kind, "interrupted");
});
