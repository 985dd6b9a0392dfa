// Debian's Chromium, for the tests of one file.

import { execFileSync } from "node:child_process";
import { after } from "node:test";

import { chromium } from "playwright-core";

const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
export const browser = await chromium.launch({ executablePath });
after(() => browser.close());
