import assert from "node:assert/strict";
import { test } from "node:test";
import * as engine from "tictactoe-wasm";
import { FIRST_VISIT, newMatch } from "../../src/state/match.js";
import { read } from "../../src/state/reading.js";
import { en, ko } from "../../src/text/reading.js";

/** @type {(game: string, text: string, form?: Partial<Parameters<typeof read>[3]>) => ReturnType<typeof read>} */
const readAs = (game, text, form) =>
  read(engine, text, newMatch({ ...FIRST_VISIT, game }), { codes: "", rows: "top", ...form });

test("each refusal has its own message in both languages", () => {
  for (const [code, game, text, codes] of [
    ["empty", "3,3,3", " \n", ""],
    ["codes", "3,3,3", "1,0,0,0,0,0,0,0,0", "1,-1"],
    ["codes", "3,3,3", "1,0,0,0,0,0,0,0,0", " "],
    ["two-turns", "3,3,3", "XO./.../... x\nO to move", ""],
    ["symbol", "3,3,3", "XQ./.../...", ""],
    ["layout", "gomoku", "b", ""],
    ["illegal-move", "renju", "h8 i9 z99 a1", ""],
    ["record", "renju", "(;GM[4]SZ[15];B[h", ""],
    ["too-long", "renju", "h8 ".repeat(400_000), ""],
  ]) {
    assert.equal(readAs(game, text, { codes }).refusal?.code, code, text.slice(0, 30));
    assert.ok(en.unreadable[code] && ko.unreadable[code], code);
  }
});

test("a record is read as the game that it names, for two players", () => {
  const { match } = readAs("3,3,3", "(;GM[4]SZ[19]RU[renju];B[jj];W[ab])");
  assert.deepEqual(
    [match?.game, match?.moves, match?.opponent],
    ["renju:19", ["j10", "a2"], "human"],
  );
});

test("a move list is read with the reader's numbering of rows", () => {
  assert.deepEqual(readAs("renju", "a1 b2", { rows: "bottom" }).match?.moves, ["a15", "b14"]);
});
