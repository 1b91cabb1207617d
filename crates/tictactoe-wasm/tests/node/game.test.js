import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, Bot, describe, Game, readPosition } from "tictactoe-wasm";

const TERNI_PLACED = ["1", "2", "5", "4", "7", "9"];

test("a board is plain data", () => {
  assert.deepEqual(describe("XXX/OO./..."), {
    game: "3,3,3",
    position: "XXX/OO./...",
    columns: 3,
    rows: 3,
    k: 3,
    cells: [..."123456789"],
    marks: ["X", "X", "X", "O", "O", null, null, null, null],
    turn: null,
    outcome: "X",
    legalMoves: [],
    winningLines: [["1", "2", "3"]],
  });
});

test("a game plays and undoes", () => {
  const game = new Game();
  game.play(5);
  game.play("a1");
  assert.deepEqual([game.board.position, game.moves], ["O../.X./...", ["5", "1"]]);
  assert.deepEqual([game.undo(), game.undo(), game.undo()], ["1", "5", null]);
  assert.deepEqual(game.board, describe());
});

test("O can start", () => {
  assert.equal(describe({ first: "O", moves: [5] }).position, ".../.O./... x");
  assert.equal(describe({ game: "gomoku", first: "O" }).turn, "O");
});

test("a game, its JSON and its board all name the same position", () => {
  for (const setup of [
    { position: "O../.../... x", moves: [5, 9] },
    { game: "4x3x3", moves: ["d3", "a1"] },
    { game: "terni", moves: [...TERNI_PLACED, "1-6"] },
  ]) {
    const game = new Game(setup);
    const restored = new Game(JSON.parse(JSON.stringify(game)));
    assert.deepEqual(restored.moves, setup.moves.map(String));
    for (const position of [game, restored, game.board]) {
      assert.deepEqual(describe(position), game.board);
    }
  }
});

test("an m,n,k board names its cells and its winning line", () => {
  const board = describe({ game: "4,3,3", moves: ["d1", "a1", "c2", "a2", "b3"] });
  assert.deepEqual([board.columns, board.rows, board.cells[4]], [4, 3, "a2"]);
  assert.deepEqual(board.winningLines, [["d1", "c2", "b3"]]);
});

test("a game drawn by repetition is over for everyone who asks", () => {
  const round = ["7-8", "9-6", "8-7", "6-9"];
  const game = new Game({ game: "terni", moves: [...TERNI_PLACED, ...round, ...round] });
  assert.deepEqual([game.board.outcome, game.board.legalMoves], ["draw", []]);
  assert.equal(analyze(game).value, null);
  assert.equal(new Bot("hard").choose(game), null);
  assert.deepEqual(new Bot("hard").choices(game), {});
});

test("positions are read as people write them", () => {
  const expected = describe("X.O/.O./..X");
  assert.deepEqual(readPosition("❌⬜⭕\n⬜⭕⬜\n⬜⬜❌"), expected);
  assert.deepEqual(readPosition("1,0,-1,0,-1,0,0,0,1", { codes: "1,-1,0" }), expected);
  assert.equal(readPosition("o . . .", { game: "4,1,3", turn: "X" }).position, "O... x");
  assert.throws(() => readPosition("1,0,-1,0,-1,0,0,0,1"), { code: "codes" });
  assert.throws(() => readPosition("O../.../..."), { code: "turn", message: /turn to "X"/ });
});
