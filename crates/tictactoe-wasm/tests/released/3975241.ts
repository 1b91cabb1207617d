// A user's program, written against release 3975241.

import assert from "node:assert/strict";
import {
  analyze,
  Bot,
  describe,
  type Estimate,
  estimate,
  type Forbidden,
  Game,
  type Line,
  type MoveReview,
  type Review,
  type Rows,
  readGame,
  readPosition,
  review,
  type Save,
  type Shortest,
  shortest,
  solve,
  type TreeNode,
  tree,
  writeGame,
} from "tictactoe-wasm";

// Five in a row, and rows from the bottom.
const renju = { game: "renju", moves: "h8 a1 i8 o1 j9 a15 j10 o15".split(" ") };
const forbidden: Record<string, Forbidden> = describe(renju).forbidden;
assert.deepEqual([forbidden, describe(renju).stones], [{ j8: "double-three" }, true]);
assert.ok(describe(renju).levels.includes("master"));
const flipped = new Game({ game: "renju", rows: "bottom" satisfies Rows, moves: ["a1"] });
const save: Save = flipped.toJSON();
assert.deepEqual([flipped.moves, flipped.board.rowsFrom, save.moves], [["a1"], "bottom", ["a15"]]);
assert.deepEqual(new Game({ start: "4,2,3 ..../....", moves: ["b1"] }).moves, ["b1"]);

// Proofs and estimates.
const ranks = analyze({ moves: [1, 2, 5] }).moves.map(({ rank }) => rank);
assert.deepEqual(ranks, [1, 1, 1, 1, 1, 0]);
assert.equal(solve(renju, { nodes: 1e6 }).value, "win");
const fastest: Shortest = shortest({ game: "4,3,3" }, { plies: 9, nodes: 1e6 });
assert.deepEqual([fastest.plies, fastest.variation.length, fastest.defence], [7, 7, null]);
assert.equal(typeof shortest({ game: "4,3,3" }, { plies: 3 }).defence, "string");
const opinion: Estimate | null = estimate(
  { game: "caro", moves: ["h8"] },
  { nodes: 5e3, lines: 2 },
);
const lines: Line[] = opinion?.lines ?? [];
assert.deepEqual([lines.length, lines[0].variation[0]], [2, opinion?.move]);
assert.equal(estimate(renju, { seconds: 0 }), null);
const four = { game: "omok", moves: "a1 a3 b1 b3 c1 c3 d1".split(" ") };
assert.equal(new Bot("master", { seed: 1n, nodes: 1000 }).choose(four), "e1");

// A review, and a search tree.
const shown: MoveReview[] = [];
const report: Review = review({ moves: [5, 2, 1, 9, 7, 3, 4] }, {}, (index, move) => {
  shown[index] = move;
});
assert.deepEqual([report.outcome, report.turningPoint, report.turningPointProved], ["X", 2, true]);
const { before, value, better, betterProved, threat } = report.moves[1];
assert.deepEqual([before, value, better, betterProved], ["draw", "loss", [..."1379"], true]);
assert.deepEqual([threat.length, shown], [5, report.moves]);
const nodes: TreeNode[] = tree(".../.../...", { method: "alpha-beta", depth: 1 });
assert.deepEqual([nodes.length, nodes[1].parent, nodes[1].move], [10, 0, "1"]);

// Records.
assert.deepEqual(readGame(writeGame(renju, "sgf"), { game: "renju" }).moves, renju.moves);
assert.deepEqual(readPosition("X.. .O. ...").notes, []);
assert.throws(() => readGame("(;GM[4]SZ[15];B[hh", { game: "gomoku" }), { code: "record" });
assert.throws(() => new Game(renju).play("j8"), { code: "illegal-move" });
