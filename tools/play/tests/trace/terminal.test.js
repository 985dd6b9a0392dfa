// --animate in a real terminal.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { test } from "node:test";

import { FOLDER, PROGRAM, ROOT, dataOf, newPagePath, until } from "./run.js";

let terminals = 0;

/** Runs the program in a tmux server of its own, between two looks at the terminal's settings. */
function terminal(t, args, { env = [], columns = 80, rows = 24 } = {}) {
  const socket = join(FOLDER, `tmux-${++terminals}`);
  const tmux = (...words) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...words], { encoding: "utf8" });
  const script = `trap : INT; before=$(stty -g); echo above; "$@"; code=$?
    [ "$before" = "$(stty -g)" ] && echo "exit $code"; read -r _`;
  const size = ["-x", String(columns), "-y", String(rows)];
  const command = ["sh", "-c", script, "sh", "env", "-u", "NO_COLOR", ...env, PROGRAM, ...args];
  tmux("new-session", "-d", "-c", ROOT, ...size, ...command);
  t.after(() => tmux("kill-server"));

  const screen = (...flags) => tmux("capture-pane", "-p", "-S", "-", ...flags);
  const shows = (pattern) => until(() => pattern.test(screen()));
  return { tmux, screen, shows };
}

function assertOneBoard(screen) {
  assert.ok(screen.startsWith("above\n"), screen);
  assert.equal(screen.match(/─┼─+┼─/g)?.length, 2, screen);
}

test("the search is drawn in place, and ends on its solution", async (t) => {
  const { screen, shows } = terminal(t, ["--animate", "--speed=5000", "medium.sdk"]);
  await shows(/exit 0/);
  assertOneBoard(screen());
  assert.match(screen(), /step 4,317: place .*\n.*depth 53 of 53/);
  assert.ok(screen("-e").includes("\x1b[36m"));
});

test("a search that undoes its solution as it returns still ends on the solved board", async (t) => {
  const { screen, shows } = terminal(t, ["--animate", "--speed=5000", "data1.sdk"], { env: ["MISTAKE=tidies-up"] });
  await shows(/exit 0/);
  assert.match(screen(), /^ 2 {2}7 {2}8 │ 1 {2}4 {2}5 │ 6 {2}9 {2}3/m);
});

test("Ctrl-C leaves the terminal as it was, and a page", async (t) => {
  const path = newPagePath();
  const { tmux, screen, shows } = terminal(t, ["--animate", "--trace", path, "hard.sdk"]);
  await shows(/\[\d\].*│[^]*step \d\d:|step \d\d:[^]*\[\d\].*│/);
  await shows(/ x .*│/);
  tmux("send-keys", "C-c");
  await shows(/Interrupted after[^]*exit 130/);
  assertOneBoard(screen());
  assert.equal(tmux("display", "-p", "#{cursor_flag} #{alternate_on} #{wrap_flag}"), "1 0 1\n");
  assert.ok(dataOf(path).steps >= 10);
});

test("Space pauses and goes on, and Ctrl-C works in a pause", async (t) => {
  const { tmux, screen, shows } = terminal(t, ["--animate", "hard.sdk"]);
  await shows(/step \d\d:[^]*Space pauses/);
  tmux("send-keys", "Space");
  await shows(/Paused/);
  const paused = screen();
  await setTimeout(6000); // Longer than a search may be silent.
  assert.equal(screen(), paused);
  tmux("send-keys", "Space");
  await until(() => screen().match(/step \d+/)[0] !== paused.match(/step \d+/)[0]);
  tmux("send-keys", "Space");
  await shows(/Paused/);
  tmux("send-keys", "C-c");
  await shows(/exit 130/);
  assertOneBoard(screen());
});

test("the terminal is restored when the program is told to end", async (t) => {
  const { tmux, shows } = terminal(t, ["--animate", "hard.sdk"]);
  await shows(/step \d\d:/);
  const shell = tmux("display", "-p", "#{pane_pid}").trim();
  process.kill(Number(readFileSync(`/proc/${shell}/task/${shell}/children`, "utf8")), "SIGTERM");
  await shows(/exit 143/);
});

test("a plain run that takes long says what to try", async (t) => {
  const { shows } = terminal(t, ["data1.sdk"], { env: ["MISTAKE=hangs"] });
  await shows(/still searching after 3 seconds[^]*--trace/);
});

test("a solution is shown while a second is still being ruled out", async (t) => {
  for (const args of [[], ["--format=line"]]) {
    const { shows } = terminal(t, [...args, "data1.sdk"], { env: ["MISTAKE=slow-to-finish"], columns: 120 });
    await shows(/2\D*7\D*8\D*1\D*4\D*5[^]*rule out a second solution/);
  }
});

test("Ctrl-C during a runaway search leaves a page", async (t) => {
  const path = newPagePath();
  const { tmux, shows } = terminal(t, ["--trace", path, "hard.sdk"], { env: ["MISTAKE=checks-last"] });
  await shows(/Still searching/);
  tmux("send-keys", "C-c");
  await shows(/exit 130/);
  assert.equal(dataOf(path).ending.kind, "interrupted");
});

test("Ctrl-C still works while the program waits for a puzzle", async (t) => {
  const { tmux, shows } = terminal(t, ["--animate", "complete.sdk", "-"]);
  await shows(/Solved in 0 steps/);
  tmux("send-keys", "C-c");
  await shows(/exit 130/);
});

test("debug prints and a narrow window do not break the picture", async (t) => {
  const options = { env: ["MISTAKE=prints"], columns: 60, rows: 12 };
  const { screen, shows } = terminal(t, ["--animate", "--speed=5000", "medium.sdk"], options);
  await shows(/exit 0/);
  assertOneBoard(screen());
  assert.match(screen(), /> err 4317/);
});

test("without colour, the faulty cell is still marked", async (t) => {
  const env = ["MISTAKE=no-undo", "NO_COLOR=1"];
  const { screen, shows } = terminal(t, ["--animate", "--speed=100", "medium.sdk"], { env });
  await shows(/step 21 is "place . at r4c2[^]*exit 3/);
  assertOneBoard(screen());
  assert.match(screen(), /^ 1 !\d! 6 │/m);
  assert.ok(!screen("-e").includes("\x1b"));
});

test("a window too low for the board gets the list", async (t) => {
  const { shows } = terminal(t, ["--animate", "medium.sdk"], { rows: 8 });
  await shows(/a list instead[^]*\nplace 2 at r1c1\n {2}place/);
});
