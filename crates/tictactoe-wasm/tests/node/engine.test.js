import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { estimate } from "tictactoe-wasm";

const RECORD = new URL("../../../tictactoe-games/tests/games/estimates.json", import.meta.url);

test("the engine searches exactly as it does natively", () => {
  const cases = JSON.parse(readFileSync(RECORD, "utf8"));
  assert.ok(cases.length > 0);
  for (const { game, moves, ...native } of cases) {
    const limits = { nodes: 30_000, megabytes: 1 };
    const found = estimate({ game, moves: moves.split(" ") }, limits) ?? assert.fail("no estimate");
    const millionths = Math.round(found.winChance * 1e6);
    assert.deepEqual(
      { depth: found.depth, variation: found.variation.join(" "), millionths },
      native,
    );
  }
});
