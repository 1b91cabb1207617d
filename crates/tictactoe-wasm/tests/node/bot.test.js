/** @import { Level } from "tictactoe-wasm" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Bot, Game } from "tictactoe-wasm";

test("one seed gives the same game here and natively", () => {
  const cargo = ["run", "--quiet", "--package=tictactoe-wasm", "--example=seeded-games"];
  const lines = execFileSync("cargo", cargo, { encoding: "utf8" }).trim().split("\n");
  assert.equal(new Set(lines.map((line) => line.split(" ")[0])).size, 4);

  for (const line of lines) {
    const [name, level, seed, ...moves] = line.trim().split(" ");
    const bot = new Bot(/** @type {Level} */ (level), { seed: BigInt(seed) });
    const game = new Game({ game: name });
    for (const move of moves) {
      assert.equal(bot.choose(game), move, line);
      game.play(move);
    }
  }
});

test("a seed is kept whole, as a number or a bigint", () => {
  assert.equal(new Bot("easy", { seed: 2 ** 32 + 5 }).seed, 2n ** 32n + 5n);
  assert.equal(new Bot("easy", { seed: 2n ** 64n - 1n }).seed, 2n ** 64n - 1n);
});

test("an unseeded bot takes its seed from crypto.getRandomValues", (context) => {
  context.mock.method(crypto, "getRandomValues", (/** @type {Uint8Array} */ bytes) =>
    bytes.fill(1),
  );
  assert.equal(new Bot("easy").seed, 0x0101_0101_0101_0101n);
});

test("a bot tells its level and its choices", () => {
  const bot = new Bot("hard");
  assert.equal(bot.level, "hard");
  assert.deepEqual(bot.choices(".X./.../..."), { 1: 0.5, 3: 0.5 });
  assert.deepEqual(bot.choices({ game: "terni-slide" }), { 5: 1 });
  assert.deepEqual(bot.choices({ game: "4,3,3", position: "XX../OO../...." }), { c1: 1 });
  assert.equal(bot.choose("XXX/OO./..."), null);
});

test("a bot stops at its time limit", (context) => {
  // A clock that gains a millisecond at each reading, so that the machine's speed does not matter.
  let now = 0;
  context.mock.method(performance, "now", () => now++);
  /** @type {(level: Level, seconds: number) => number} */
  const readings = (level, seconds) => {
    const [start, position] = [now, { game: "gomoku", moves: ["h8", "h7", "j9", "g9"] }];
    assert.ok(new Bot(level, { seed: 1, seconds }).choose(position));
    return now - start;
  };
  for (const level of /** @type {const} */ (["hard", "master"])) {
    const [short, long] = [0.01, 0.1].map((seconds) => readings(level, seconds));
    assert.ok(short < 30 && short < long, `${level}: ${short} and ${long} ms`);
  }
});

test("with no time at all, every level above easy still blocks a four", () => {
  const moves = ["h8", "h9", "a1", "i9", "g9", "j9", "i7", "k9"];
  for (const level of /** @type {const} */ (["normal", "hard", "expert", "master"])) {
    assert.equal(new Bot(level, { seconds: 0 }).choose({ game: "renju", moves }), "l9", level);
  }
});
