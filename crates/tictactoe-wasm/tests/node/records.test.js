import assert from "node:assert/strict";
import { test } from "node:test";
import { readGame, writeGame } from "tictactoe-wasm";

test("a game is written in each format, and read back the same", () => {
  for (const game of ["renju", "caro:19"]) {
    for (const format of /** @type {const} */ (["sgf", "psq", "moves"])) {
      const moves = ["h8", "a1", "o14"];
      const read = readGame(writeGame({ game, moves }, format), { game });
      assert.deepEqual([read.game, read.moves, read.notes], [game, moves, []], format);
    }
  }
});

test("a move list counts rows from the edge given, and its save from the top", () => {
  assert.deepEqual(readGame("h8 a1", { game: "renju", rows: "bottom" }).moves, ["h8", "a15"]);
});

test("a record that cannot be read says why", () => {
  const game = "renju";
  assert.throws(() => readGame("h8 h8 h9", { game }), { code: "illegal-move", found: "h8" });
  assert.throws(() => readGame("(;GM[4]SZ[15];B[hh", { game }), { code: "record" });
  const larger = writeGame({ game: "renju:19", moves: ["h8"] }, "sgf");
  assert.throws(() => readGame(larger, { game }), { code: "other-game", game: "renju:19" });
});
