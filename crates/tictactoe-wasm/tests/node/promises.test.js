// Programs written against each release. If one fails, mend the package: only a break that
// CHANGELOG.md lists may change them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";

/** @param {string[]} args */
function assertRuns(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
}

test("the released TypeScript programs compile and run", () => {
  assertRuns("node_modules/typescript/bin/tsc", "--project", "tests/tsconfig.json");
  const programs = readdirSync("tests/released");
  assert.ok(programs.length > 0);
  for (const name of programs) assertRuns(`tests/compiled/${name.replace(/ts$/, "js")}`);
});
