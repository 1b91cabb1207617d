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
    rowsFrom: "top",
    forbidden: {},
    repeating: [],
    blockSide: null,
    nextToVanish: [],
    smallBoards: [],
    stones: false,
    levels: ["random", "easy", "normal", "hard", "rules"],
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

test("a save of the Rust library opens as its own game", () => {
  const { board } = new Game({ start: "4,2,3 ..../....", moves: ["b1"] });
  assert.deepEqual([board.game, board.position], ["4,2,3", ".X../...."]);
  assert.throws(() => new Game({ game: "gomoku", start: "4,2,3 ..../...." }), { code: "argument" });
});

test("a clone of a Game, or a game's name alone, is refused with what to write instead", () => {
  const clone = structuredClone(new Game({ game: "gomoku" }));
  assert.throws(() => describe(clone), { code: "argument", message: /toJSON/ });
  assert.throws(() => new Game("gomoku"), { code: "symbol", message: /\{ game: "gomoku" \}/ });
});

test("rows from the bottom change the names, and not the save", () => {
  const game = new Game({ game: "renju", rows: "bottom", moves: ["a1"] });
  game.play("b15");
  const { marks, cells } = game.board;
  assert.deepEqual([marks[210], marks[1], cells[0]], ["X", "O", "a15"]);
  assert.deepEqual(
    [game.moves, game.toJSON().moves],
    [
      ["a1", "b15"],
      ["a15", "b1"],
    ],
  );
  for (const position of [game, game.board]) assert.deepEqual(describe(position), game.board);
});

test("a forbidden point has its reason, and cannot be played", () => {
  const moves = ["h8", "a1", "i8", "c1", "j9", "e1", "j10", "g1"];
  const game = new Game({ game: "renju", moves });
  assert.deepEqual(game.board.forbidden, { j8: "double-three" });
  assert.throws(() => game.play("j8"), { code: "illegal-move" });
  assert.ok(describe({ game: "gomoku", moves }).legalMoves.includes("j8"));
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
  const expected = { ...describe("X.O/.O./..X"), notes: [], noteKinds: [] };
  assert.deepEqual(readPosition("❌⬜⭕\n⬜⭕⬜\n⬜⬜❌"), expected);
  assert.deepEqual(readPosition("1,0,-1,0,-1,0,0,0,1", { codes: "1,-1,0" }), expected);
  assert.deepEqual(
    readPosition([
      ["X", "", "O"],
      ["", "O", null],
      ["", "", "X"],
    ]),
    expected,
  );
  assert.deepEqual(readPosition([1, 0, -1, 0, -1, 0, 0, 0, 1], { codes: "1,-1,0" }), expected);
  assert.equal(readPosition("o . . .", { game: "4,1,3", turn: "X" }).position, "O... x");
  assert.throws(() => readPosition("1,0,-1,0,-1,0,0,0,1"), { code: "codes" });
  assert.throws(() => readPosition("O../.../..."), { code: "turn", message: /turn to "X"/ });
});

test("what the reader passes over is named", () => {
  const { turn, notes, noteKinds } = readPosition("XO./.../... o", { turn: "X" });
  assert.deepEqual([turn, notes.length, noteKinds], ["O", 1, ["overrides"]]);
});
