// --animate in a real terminal.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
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
  await shows(/step 21 fills r4c2[^]*exit 3/);
  assertOneBoard(screen());
  assert.match(screen(), /^ 1 !\d! 6 │/m);
  assert.ok(!screen("-e").includes("\x1b"));
});

test("a window too low for the board gets the list", async (t) => {
  const { shows } = terminal(t, ["--animate", "medium.sdk"], { rows: 8 });
  await shows(/a list instead[^]*\nplace 2 at r1c1\n {2}place/);
});
