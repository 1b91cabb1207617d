import assert from "node:assert/strict";
import { test } from "node:test";
import {
  analyze,
  Bot,
  count,
  describe,
  estimate,
  Game,
  odds,
  readGame,
  readPosition,
  review,
  shortest,
  solve,
  tree,
  writeGame,
} from "tictactoe-wasm";

const LONG = "5".repeat(10_000_000);
const NEVER_VALID = [NaN, -1, -Infinity, -1n, 2n ** 64n, null, true, "\ud800", LONG, Symbol("5")];
const NOT_A_MOVE = [0, 4.5, 10, 261, 2 ** 32 + 5, 2 ** 53, "", "55", [5], {}, undefined];

/** A plain Error with a code and a short message: not a trap, and not the glue's TypeError. */
const isRefusal = (/** @type {any} */ error) =>
  typeof error.code === "string" && error.constructor === Error && error.message.length < 200;

/** @type {Record<string, (value: any) => unknown>} */
const PLACES = {
  "new Game": (value) => new Game(value),
  describe: (value) => describe(value),
  analyze: (value) => analyze(value),
  solve: (value) => solve(value),
  count: (value) => count(value),
  game: (game) => describe({ game }),
  position: (position) => describe({ game: "4,4,3", position }),
  first: (first) => describe({ first }),
  moves: (moves) => describe({ moves }),
  "an item of moves": (move) => describe({ moves: [move] }),
  limits: (limits) => solve({ game: "4,4,3" }, limits),
  seconds: (seconds) => analyze({ game: "4,4,3" }, { seconds }),
  nodes: (nodes) => solve({ game: "4,4,3" }, { nodes }),
  megabytes: (megabytes) => solve({ game: "4,4,3" }, { megabytes }),
  level: (level) => new Bot(level),
  "a bot's options": (options) => new Bot("easy", options),
  seed: (seed) => new Bot("easy", { seed }),
  choose: (value) => new Bot("easy").choose(value),
  choices: (value) => new Bot("easy").choices(value),
  "X's level": (level) => odds(level, "easy"),
  "O's level": (level) => odds("easy", level),
  "the odds' position": (value) => odds("easy", "easy", value),
  readPosition: (text) => readPosition(text),
  turn: (turn) => readPosition("X........", { turn }),
  codes: (codes) => readPosition("X........", { codes }),
  start: (start) => describe({ start }),
  rowsFrom: (rowsFrom) => describe(/** @type {any} */ ({ rowsFrom })),
  "a bot's seconds": (seconds) => new Bot("easy", { seconds }),
  shortest: (value) => shortest(value),
  plies: (plies) => shortest("X........", { plies }),
  estimate: (value) => estimate(value),
  lines: (lines) => estimate({ game: "gomoku" }, { lines }),
  review: (value) => review(value),
  onProgress: (onProgress) => review({ moves: [5] }, {}, onProgress),
  tree: (value) => tree(value),
  method: (method) => tree("X........", { method }),
  depth: (depth) => tree("X........", { depth }),
  readGame: (text) => readGame(text),
  writeGame: (value) => writeGame(value, "sgf"),
  format: (format) => writeGame({ game: "gomoku" }, format),
};

for (const [place, use] of Object.entries(PLACES)) {
  test(`${place} refuses nonsense`, () => {
    NEVER_VALID.forEach((value, index) => {
      assert.throws(() => use(value), isRefusal, `value ${index}`);
    });
  });
}

test("no number is rounded or wrapped", () => {
  for (const value of [4.5, 2 ** 53, Infinity, "5"]) {
    for (const place of ["seed", "nodes"]) assert.throws(() => PLACES[place](value), isRefusal);
  }
  for (const value of [0, 1.5, 1025, 2 ** 32 + 5]) {
    assert.throws(() => PLACES.megabytes(value), /from 1 to 1024/);
  }
});

test("an unknown key is warned of and ignored, and a known one is not", (context) => {
  const warn = context.mock.method(console, "warn", () => {});
  const warned = () => warn.mock.calls.map((call) => call.arguments[0].match(/"(.*)"/)[1]);
  const game = new Game({ game: "renju", rows: "bottom", moves: ["h8"] });
  for (const position of [{}, game, game.board, readPosition("X........"), readGame("X........")]) {
    describe(position);
  }
  new Bot("hard", { seed: 1, seconds: 1, nodes: 1, megabytes: 1 });
  assert.deepEqual(warned(), []);

  const untyped = (/** @type {any} */ value) => value;
  assert.deepEqual(describe(untyped({ id: 7 })), describe());
  assert.equal(solve("X.O/.O./..X", untyped({ ms: 50 })).move, "7");
  assert.equal(new Bot("hard", untyped({ depth: 2 })).choose("X........"), "5");
  assert.equal(readPosition("X........", untyped({ side: "X" })).turn, "O");
  assert.deepEqual(warned(), ["id", "ms", "depth", "side"]);
});

test("a bad move leaves the game as it was", () => {
  for (const [name, first] of Object.entries({ "3,3,3": "1", gomoku: "h8", terni: "1" })) {
    const game = new Game({ game: name, moves: [first] });
    const before = game.board;
    for (const move of [...NEVER_VALID, ...NOT_A_MOVE, first, "t20"]) {
      assert.throws(() => game.play(/** @type {any} */ (move)), isRefusal);
    }
    assert.deepEqual([game.board, game.moves], [before, [first]]);
  }
});

test("errors carry the core's message", () => {
  /** @type {[() => unknown, string, RegExp][]} */
  const cases = [
    [() => new Game("X........").play(1), "illegal-move", /^the cell is taken$/],
    [() => describe({ moves: [5, 1, 5] }), "illegal-move", /^move 3: the cell is taken$/],
    [() => describe({ moves: new Array(2 ** 32 - 1) }), "argument", /^move 1: a move is/],
    [() => describe("XXX/OOO/..."), "two-winners", /two winners/],
    [() => describe({ game: "21,3,3" }), "argument", /1 to 20 columns/],
    [() => describe({ position: ".........", first: "O" }), "argument", /empty board/],
    [() => new Bot("rules").choose({ game: "gomoku" }), "argument", /only 3×3/],
    [() => count({ game: "terni" }), "argument", /only 3×3/],
  ];
  for (const [action, code, message] of cases) assert.throws(action, { code, message });
});

test("an error thrown by the caller's own getter passes through, and harms nothing", () => {
  const mine = new Error("mine");
  const position = {
    get game() {
      throw mine;
    },
  };
  const bot = new Bot("hard");
  // Enough times to overflow WebAssembly's stack, if each left a frame behind.
  for (let round = 0; round < 20_000; round++) {
    assert.throws(
      () => bot.choose(/** @type {any} */ (position)),
      (error) => error === mine,
    );
  }
  assert.equal(bot.choose("X........"), "5");
});
