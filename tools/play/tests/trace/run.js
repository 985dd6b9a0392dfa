// Runs the play-sudoku that .ci/trace built round solver.rs.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const PROGRAM = process.env.PLAY_SUDOKU;
export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
export const FOLDER = mkdtempSync(join(tmpdir(), "trace é "));
process.on("exit", () => rmSync(FOLDER, { recursive: true }));

export function run(args, { mistake = "", input } = {}) {
  const env = { ...process.env, MISTAKE: mistake };
  return spawnSync(PROGRAM, args, { cwd: ROOT, env, input, encoding: "utf8", maxBuffer: 1e8 });
}

let pages = 0;

export function newPagePath() {
  return join(FOLDER, `${++pages}.html`);
}

export function trace(args, options) {
  const path = newPagePath();
  return { path, ...run(["--trace", path, ...args], options) };
}

export function dataOf(path) {
  return JSON.parse(readFileSync(path, "utf8").match(/application\/json">(.*?)<\/script>/s)[1]);
}

export async function until(condition) {
  for (let tries = 0; tries < 600; tries++) {
    if (await condition()) return;
    await setTimeout(50);
  }
  throw new Error(`never happened: ${condition}`);
}
