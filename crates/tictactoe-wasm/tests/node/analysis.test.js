import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, count, odds, solve } from "tictactoe-wasm";

const NO_LIMIT = { seconds: Infinity };

test("an analysis gives each move's value and reasons", () => {
  const { moves, ...position } = analyze("X.O/.O./..X");
  assert.deepEqual(position, { value: "win", plies: 3, best: ["7"], bestComplete: true });
  assert.deepEqual(moves[3], {
    move: "7",
    value: "win",
    plies: 3,
    reasons: ["block", "fork"],
    rank: 0,
  });
  assert.deepEqual(
    moves.map(({ rank }) => rank),
    [1, 1, 1, 0, 1],
  );
});

test("a solution gives its move, and the nodes that it took", () => {
  const { nodes, ...solution } = solve("X.O/.O./..X");
  assert.deepEqual(solution, { value: "win", move: "7" });
  assert.ok(nodes > 0 && nodes < solve().nodes);
  assert.ok(solve().nodes < count().nodes);
});

test("a finished game has no value", () => {
  assert.deepEqual(analyze("XXX/OO./..."), {
    value: null,
    plies: null,
    best: [],
    bestComplete: true,
    moves: [],
  });
  assert.deepEqual(solve("XXX/OO./..."), { value: null, move: null, nodes: 0 });
});

test("the bigger games get their published values", () => {
  const values = { "4,3,3": "win", "4,4,4": "draw", "5,5,4": "draw", terni: "draw" };
  for (const [game, value] of Object.entries(values)) {
    assert.equal(solve({ game }, NO_LIMIT).value, value, game);
  }
  assert.equal(analyze({ game: "4,4,3" }, { ...NO_LIMIT, megabytes: 1 }).value, "win");
  const { value, plies, best } = analyze({ game: "terni-slide" });
  assert.deepEqual([value, plies, best], ["win", 9, ["5"]]);
});

test("a search that reaches either limit does not guess", () => {
  for (const limits of [{ nodes: 1000 }, { seconds: 0 }]) {
    const { value, move } = solve({ game: "gomoku" }, limits);
    assert.deepEqual([value, move], ["unknown", null]);
    assert.equal(analyze({ game: "gomoku" }, limits).moves[0].value, "unknown");
  }
});

test("the odds are exact", () => {
  const { x, draw, o } = odds("random", "random");
  for (const error of [x - 737 / 1260, draw - 8 / 63, o - 121 / 420]) {
    assert.ok(Math.abs(error) < 1e-12);
  }
  assert.deepEqual(odds("hard", "easy", "X.O/.O./..X"), { x: 1, draw: 0, o: 0 });
});

test("the counts are the known ones", () => {
  const { nodes, games, gamesByLength, positions, uniquePositions } = count();
  assert.equal(nodes, 549_946);
  assert.deepEqual(games, { x: 131_184, draw: 46_080, o: 77_904 });
  assert.deepEqual(gamesByLength[6], { x: 0, draw: 0, o: 5_328 });
  assert.equal(uniquePositions.total, 765);
  assert.deepEqual(positions, {
    total: 5_478,
    byMarks: [1, 9, 72, 252, 756, 1_260, 1_520, 1_140, 390, 78],
    finished: { x: 626, draw: 16, o: 316 },
    won: 2_836,
    drawn: 1_052,
    lost: 632,
  });
});
