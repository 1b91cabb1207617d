import assert from "node:assert/strict";
import { test } from "node:test";
import { percent } from "../../src/text/phrases.js";

test("an estimate never reads as certain", () => {
  assert.deepEqual([0, 0.004, 0.5, 0.996, 1].map(percent), ["1%", "1%", "50%", "99%", "99%"]);
});
