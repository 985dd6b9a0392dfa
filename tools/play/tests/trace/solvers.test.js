// Whatever the solver does, there is a page with the steps so far.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { test } from "node:test";

import { PROGRAM, ROOT, dataOf, newPagePath, run, trace } from "./run.js";

for (const [mistake, steps, message] of [
  ["todo", 0, /Part 3 is not finished yet/],
  ["no-steps", 0, /its 0 steps never built/],
  ["panics", 7, /panicked at .*solver\.rs:\d+: <\/script> went wrong/],
  ["exits", 7, /ended the program after 7 steps/],
  ["overflows", 7, /overflowed its stack after 7 steps/],
  ["hangs", 7, /reported none for 5 seconds/],
  ["babbles", 7, /reported none for 5 seconds/],
  ["off-board", 7, /step 8 is "undo .* not on the board/],
  ["overwrites-given", 7, /step 8 is "place 1 at r1c2", but that cell holds a given/],
  ["undoes-oldest", 3, /step 4 is "undo r1c1", but the later placement at r1c4 was never undone/],
  ["no-undo", 20, /step 21 is "place . at r4c2", but the . that was placed there was never undone/],
  ["moves-on", 52, /step 52 reaches the same position as step 44/],
  ["never-checks", 53, /a board that is not solved.\nStep 1 places 1 at r1c1 although/],
  ["loses-solution", 4317, /step 4,317 completes a solution, which the search did not return/],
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

for (const [mistake, status, facts] of [
  ["skips-9", 1, /gave up on r\dc\d\. It had tried .* there, but 9 also fitted\.\n.*known to have one/],
  ["leaves-digit", 1, /gave up on r\dc\d[^]*The board after step[^]*\[\.\]/],
  ["no-second-digit", 1, /It had tried \d there, but/],
  ["stops-at-misfit", 1, /also finds no solution for a puzzle that is known to have one/],
  ["refuses-7", 1, /can_place\(\) does not let the search place 7/],
  ["never-solved", 3, /did not return\.\nis_solved\(\) returns false for that board/],
  ["swaps", 3, /but that cell holds a given|never built\. That board has the digit 7 at r1c2/],
  ["counts-from-1", 3, /but that cell holds a given/],
]) {
  test(`the facts of "${mistake}" are stated, and no advice`, () => {
    for (const puzzle of ["data1.sdk", "medium.sdk"]) {
      const { stderr, status: found } = run(["--animate", puzzle], { mistake });
      assert.match(stderr, facts);
      assert.doesNotMatch(stderr, /\b(So|Look|Check|Either|must|should)\b/);
      assert.equal(found, status);
    }
  });
}

test("a plain run says where the code is unfinished or panics, after the board", () => {
  for (const [mistake, message] of [
    ["part2-todo", /^\nSolving comes later, with part 3\. Part 2 is not finished yet.*\n.*rules\.rs:\d+/],
    ["todo", /^\nPart 3 is not finished yet/],
    ["panics", /^\nThe code panicked at part3-solver\/src\/solver\.rs:\d+: <\/script> went wrong\n$/],
  ]) {
    for (const puzzle of ["data1.sdk", "judge.txt"]) {
      const { status, stdout, stderr } = run([puzzle], { mistake });
      assert.match(stderr, message);
      assert.deepEqual([status, stdout.match(/┌/g).length], [3, 1]);
    }
  }
});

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
