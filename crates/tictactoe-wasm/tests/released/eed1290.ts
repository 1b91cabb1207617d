// A user's program, written against release eed1290.

import assert from "node:assert/strict";
import {
  type Analysis,
  analyze,
  type Board,
  Bot,
  type Counts,
  count,
  describe,
  Game,
  type Level,
  type Limits,
  type Mark,
  type Move,
  type MoveAnalysis,
  type Outcome,
  odds,
  type Position,
  type PositionCounts,
  type ReadOptions,
  type Reason,
  readPosition,
  type Setup,
  type Solution,
  solve,
  type Tally,
  type Value,
} from "tictactoe-wasm";

function assertHas<T extends object>(actual: T, expected: Partial<T>): void {
  const keys = Object.keys(expected) as (keyof T)[];
  assert.deepEqual(Object.fromEntries(keys.map((key) => [key, actual[key]])), expected);
}

// Boards, in every form that names one.
const board: Board = describe({ moves: [1, "4", 2, 5, 3] satisfies Move[] });
assertHas(board, {
  game: "3,3,3",
  position: "XXX/OO./...",
  columns: 3,
  rows: 3,
  k: 3,
  cells: [..."123456789"],
  marks: ["X", "X", "X", "O", "O", null, null, null, null] satisfies (Mark | null)[],
  turn: null,
  outcome: "X" satisfies Outcome,
  legalMoves: [],
  winningLines: [["1", "2", "3"]],
});
const setup: Setup = { game: "4,3,3", position: "XO../..../....", moves: ["b2"] };
for (const position of [setup, new Game(setup), describe(setup)] satisfies Position[]) {
  assertHas(describe(position), { game: "4,3,3", position: "XO../.X../....", turn: "O" });
}
assertHas(describe({ first: "O" }), { position: ".../.../... o", turn: "O" });
assertHas(describe({ game: "gomoku", moves: ["h8"] }), { game: "15,15,5", k: 5, rows: 15 });
assertHas(describe({ id: 7 } as Setup), { position: ".../.../..." });
assertHas(describe(), { position: ".../.../..." });

// Games, and their saves.
const moves = "5 9 3 7 6 2 5-8 2-1 8-5 1-2 5-8 2-1 8-5 1-2".split(" ");
const saved = { game: "terni-slide", position: ".../.../...", moves };
const terni = new Game(saved);
assert.equal(terni.board.outcome, "draw");
assert.deepEqual(JSON.parse(JSON.stringify(terni)), saved);
assert.equal(terni.undo(), "1-2");
assert.deepEqual(terni.moves, moves.slice(0, -1));
terni.free();

// Analysis.
const analysis: Analysis = analyze("X.O/.O./..X");
assertHas(analysis, { value: "win" satisfies Value, plies: 3, best: ["7"] });
const reasons: Reason[] = ["block", "fork"];
const fork: MoveAnalysis = analysis.moves[3];
assertHas(fork, { move: "7", value: "win", plies: 3, reasons });
assertHas(analyze(board), { value: null, plies: null, best: [], moves: [] });
const limits: Limits = { nodes: 1e6, seconds: Infinity, megabytes: 1 };
assert.equal(solve({ game: "4,4,4" }, limits).value, "draw");
const solution: Solution = solve({ game: "gomoku" }, { seconds: 0 });
assertHas(solution, { value: "unknown", move: null });
assertHas(solve({ game: "terni-slide" }), { value: "win", move: "5" });

// Players.
const level: Level = "hard";
const bot = new Bot(level, { seed: 42 });
assert.deepEqual([bot.level, bot.seed], ["hard", 42n]);
assert.deepEqual(bot.choices(".X./.../..."), { 1: 0.5, 3: 0.5 });
assert.equal(bot.choose({ game: "4,4,3", position: "XX../OO../..../...." }), "c1");
const game = new Game("X.O/.O./..X");
for (let move = bot.choose(game); move !== null; move = bot.choose(game)) game.play(move);
assert.equal(game.board.outcome, "X");

// Statistics.
const tally: Tally = odds("hard", "random");
assertHas(tally, { x: 127 / 128, draw: 1 / 128, o: 0 });
const counts: Counts = count();
assertHas(counts, { nodes: 549_946, games: { x: 131_184, draw: 46_080, o: 77_904 } });
const positions: PositionCounts = counts.positions;
assertHas(positions, { total: 5478, won: 2836, drawn: 1052, lost: 632 });

// Reading.
const options: ReadOptions = { game: "3,3,3", codes: "1,-1,0", turn: "O" };
assert.equal(readPosition("1 0 0 0 -1 0 0 0 0", options).position, "X../.O./... o");
assert.equal(readPosition("[['X','',''],['','O',''],['','','']]").position, "X../.O./...");

// Errors.
const refusals: [string, () => unknown][] = [
  ["argument", () => describe({ game: "chess" })],
  ["argument", () => new Game().play(4.5)],
  ["argument", () => new Bot("rules").choose({ game: "gomoku" })],
  ["argument", () => solve({ game: "4,4,4" }, { megabytes: 1025 })],
  ["argument", () => count({ game: "terni" })],
  ["illegal-move", () => describe({ moves: [5, 5] })],
  ["symbol", () => describe("X?./.../...")],
  ["layout", () => describe("X../...")],
  ["counts", () => describe("XX./.../...")],
  ["turn", () => describe("X../.../... x")],
  ["two-winners", () => describe("XXX/OOO/...")],
  ["play-after-win", () => describe("XXX/OO./O.. x")],
  ["codes", () => readPosition("1 0 0 0 -1 0 0 0 0")],
];
for (const [code, attempt] of refusals) assert.throws(attempt, { code });
