import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { GameRecord, readGame, readRecords } from "tictactoe-wasm";

const SGF =
  "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]PB[흑]RE[W+R]XY[z];B[hh]C[Hm]\n(;W[ih])\n(;W[ig]))\n";

test("a file gives each record whole, or its error", () => {
  const [{ record }, damaged] = readRecords(new TextEncoder().encode(`${SGF}(;B[`));
  assert.deepEqual([damaged.line, damaged.error?.code], [4, "record"]);
  assert.ok(record);
  assert.deepEqual([record.game.game, record.game.moves], ["renju", ["h8", "i8"]]);
  assert.deepEqual([record.player("X"), record.result, record.ending], ["흑", "O", "resignation"]);
  assert.deepEqual(
    record.children(1).map((node) => record.moveAt(node)),
    ["i8", "i7"],
  );
  assert.deepEqual(record.write("sgf"), { text: SGF, leftOut: [] });
  assert.ok(record.write("psq").leftOut.includes("variations"));
  assert.equal(readRecords(SGF.repeat(3), { most: 2 }).length, 2);
});

test("a record is built, and reads back", () => {
  const record = new GameRecord({ game: "caro", moves: ["h8"] });
  record.setPlayer("O", "a]b");
  record.setDate("2020-01-01");
  record.setResult("X", "time");
  record.setComment(record.addMove(0, "a1"), "No");
  assert.throws(() => record.addMove(1, "h8"), { code: "illegal-move" });
  assert.throws(() => record.comment(-1), { code: "argument" });
  const again = readRecords(record.write("sgf").text)[0].record;
  assert.deepEqual([again?.player("O"), again?.date, again?.ending], ["a]b", "2020-01-01", "time"]);
  assert.deepEqual([again?.gameAt(2).moves, again?.comment(2)], [["a1"], "No"]);
});

test("a record is of the game that it names, unless one is chosen", () => {
  assert.equal(readGame(SGF, { usual: "caro" }).game, "renju");
  assert.equal(readGame("h8", { usual: "caro" }).game, "caro");
  assert.throws(() => readGame(SGF, { game: "caro" }), { code: "other-game", game: "renju" });
});

test("the entry for development servers needs no second file", () => {
  const entry = JSON.stringify(new URL("../../entry/development.js", import.meta.url));
  const script = `globalThis.fetch = null; console.log((await import(${entry})).solve().value)`;
  assert.equal(
    `${execFileSync(process.execPath, ["--input-type=module", "-e", script])}`,
    "draw\n",
  );
});
