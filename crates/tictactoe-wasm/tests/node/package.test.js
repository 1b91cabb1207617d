import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as api from "tictactoe-wasm";

/** @param {string[]} args */
const node = (...args) => execFileSync(process.execPath, args, { encoding: "utf8" });

test("it exports what the manual lists, and no more", () => {
  const manual = readFileSync("../../docs/javascript.md", "utf8");
  const table = manual.slice(manual.indexOf("| Export |")).split(/\r?\n\r?\n/)[0];
  const names = [...table.matchAll(/`(?:new )?(\w+)\(.*?\)`(?=.* \| )/g)].map(([, name]) => name);
  assert.deepEqual(Object.keys(api), names.sort());
});

test("its version is the workspace's", () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  assert.match(
    readFileSync("../../Cargo.toml", "utf8"),
    new RegExp(`^version = "${version}"`, "m"),
  );
});

test("the example runs", () => {
  assert.match(node("examples/coach.js", "1"), /^X plays .*\nOutcome: (O|draw)\nHard wins 62\.0%/s);
});

test("the manual's code runs, and gives what its comments say", () => {
  const manual = readFileSync("../../docs/javascript.md", "utf8");
  const blocks = [...manual.matchAll(/```js\r?\n(.*?)```/gs)].map(([, code]) => code);
  assert.ok(blocks.length > 0);
  for (const code of blocks) {
    const checked = code.replace(/^(.+); +\/\/ → (.+)$/gm, "assert.deepEqual($1, $2);");
    node("--input-type=module", "--eval", `import assert from "node:assert/strict";\n${checked}`);
  }
});
