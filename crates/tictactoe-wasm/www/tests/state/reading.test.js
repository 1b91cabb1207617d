import assert from "node:assert/strict";
import { test } from "node:test";
import * as engine from "tictactoe-wasm";
import { FIRST_VISIT, newMatch } from "../../src/state/match.js";
import { read } from "../../src/state/reading.js";
import { en, ko } from "../../src/text/reading.js";

/** @type {(game: string, text: string | Uint8Array, form?: Partial<Parameters<typeof read>[3]>) => ReturnType<typeof read>} */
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
  const match = readAs("3,3,3", "(;GM[4]SZ[19]RU[renju];B[jj];W[ab])").entries?.[0].match;
  assert.deepEqual(
    [match?.game, match?.moves, match?.opponent],
    ["renju:19", ["j10", "a2"], "human"],
  );
});

test("a move list is read with the reader's numbering of rows", () => {
  assert.deepEqual(readAs("renju", "a1 b2", { rows: "bottom" }).entries?.[0].match.moves, [
    "a15",
    "b14",
  ]);
});

test("a file gives each of its games, and counts those that are damaged", () => {
  const file = new TextEncoder().encode("(;RU[4]PB[A]RE[B+R];B[hh])(;B[?])(;SZ[9];B[aa])");
  const { entries = [], damaged } = readAs("3,3,3", file);
  assert.deepEqual([damaged, ...entries.map(({ match }) => match.game)], [1, "renju", "9,9,5"]);
  assert.deepEqual(
    [entries[0].players, en.result(entries[0])],
    [["A", null], "The first player won by resignation"],
  );
  assert.equal(entries[1].notes[0].kind, "assumed-rules");
});

test("the page's own moves, a sentence and an object are read", () => {
  assert.deepEqual(readAs("3,3,3", "5 1 9").entries?.[0].match.moves, ["5", "1", "9"]);
  for (const text of ["X.O/.O./..X.", '{"board":["X.O",".O.","..X"]}', "No. 1\nX.O\n.O.\n..X"]) {
    assert.equal(readAs("3,3,3", text).entries?.[0].match.position, "X.O/.O./..X", text);
  }
});
