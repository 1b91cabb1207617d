import assert from "node:assert/strict";
import { test } from "node:test";
import { count, describe, estimate, review, shortest, tree } from "tictactoe-wasm";

/** White has a four, which only l9 blocks. */
const FOUR = ["h8", "h9", "a1", "i9", "g9", "j9", "i7", "k9"];

test("the shortest win comes with its line, and a shorter bound with a defence", () => {
  const { value, plies, variation } = shortest({ game: "4,3,3" });
  assert.deepEqual([value, plies, variation.length], ["win", 7, 7]);
  assert.equal(describe({ game: "4,3,3", moves: variation }).outcome, "X");
  assert.deepEqual(shortest({ game: "gomoku", moves: FOUR }, { plies: 2 }), {
    value: "unknown",
    plies: null,
    variation: [],
    defence: "l9",
  });
});

test("an estimate lists its lines, best first, and repeats under a limit of nodes", () => {
  const ask = () => estimate({ game: "renju", moves: ["h8", "h7"] }, { nodes: 20_000, lines: 3 });
  const { move, lines } = ask() ?? assert.fail("no estimate");
  const chances = lines.map(({ winChance }) => winChance);
  assert.equal(new Set(lines.map((line) => line.move)).size, 3);
  assert.equal(move, lines[0].move);
  assert.deepEqual(
    chances,
    chances.toSorted((a, b) => b - a),
  );
  assert.ok(chances.every((chance) => chance >= 0 && chance <= 1));
  assert.deepEqual(ask()?.lines, lines);
});

test("there is no estimate outside five in a row, or with a limit of 0", () => {
  assert.equal(estimate({ game: "4,4,3" }), null);
  assert.equal(estimate({ game: "gomoku" }, { seconds: 0 }), null);
});

test("a review names the move that lost, and reports each move from the last", () => {
  /** @type {number[]} */
  const reported = [];
  const report = review({ moves: [1, 5, 9, 3, 7, 4, 8] }, {}, (index) => reported.push(index));
  assert.deepEqual(
    [report.outcome, report.turningPoint, report.turningPointProved],
    ["X", 4, true],
  );
  const { before, value, better, threat } = report.moves[3];
  assert.deepEqual([before, value, better, threat[0]], ["draw", "loss", [..."2468"], "7"]);
  assert.deepEqual([...new Set(reported)], [6, 5, 4, 3, 2, 1, 0]);
});

test("a review of five in a row names the only block", () => {
  const { moves } = review({ game: "gomoku", moves: [...FOUR, "j6", "l9"] }, { nodes: 200_000 });
  const { value, winChance, better } = moves[8];
  assert.deepEqual([value, winChance, better], ["loss", 0, ["l9"]]);
});

test("an error thrown by a review's listener ends it, and passes through", (context) => {
  const mine = new Error("mine");
  const listener = context.mock.fn(() => {
    throw mine;
  });
  assert.throws(
    () => review({ moves: [1, 5, 9] }, {}, listener),
    (error) => error === mine,
  );
  assert.equal(listener.mock.callCount(), 1);
});

test("a plain tree has every node, and alpha-beta gets its value from fewer", () => {
  const position = "X.O/.O./..X";
  const plain = tree(position, { method: "plain", depth: 9 });
  const pruned = tree(position, { depth: 9 });
  assert.equal(plain.length, count(position).nodes);
  assert.deepEqual([plain[0].value, pruned[0].value], [1, 1]);
  assert.ok(pruned.length < plain.length);
  assert.deepEqual(
    [plain, pruned].map((nodes) => nodes.some(({ cut }) => cut.length)),
    [false, true],
  );
  for (const { board, parent, move } of pruned.slice(1)) {
    const from = pruned[Number(parent)].board;
    assert.equal(describe({ position: from, moves: [`${move}`] }).position, board);
  }
});
