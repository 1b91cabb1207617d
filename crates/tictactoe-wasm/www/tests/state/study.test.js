// Trying ideas, trying mistakes again, and an opponent that follows the results.

import assert from "node:assert/strict";
import { test } from "node:test";
import { estimate } from "tictactoe-wasm";
import { standingOf } from "../../src/state/puzzle.js";
import { atStep, retrying } from "../../src/state/review.js";
import { grade, hidesAnswer } from "../../src/state/study.js";
import { puzzlesOf } from "../support/puzzles.js";
import { answers, settle, Tab } from "../support/tab.js";

const LOST = "#game=3,3,3&moves=1,5,9,3,7,4,8&vs=hard&me=O";

async function inReview(link) {
  const tab = await Tab.open(link);
  tab.session.table.toggleReview();
  await settle();
  return tab;
}

test("a study leaves the game as it is, and keeps each idea once", async () => {
  let tab = await Tab.open();
  tab.session.change({ opponent: "human" });
  await tab.play("159");
  for (const idea of ["2", "23", "2", "7"]) {
    tab.session.table.browse((review) => atStep(review, 1));
    await tab.play(idea);
  }
  assert.equal(tab.state.shown.position, "X../.../O..");
  tab = await tab.reload();
  await tab.play("3");
  tab.session.table.browse((review) => review);
  assert.equal(`${tab.state.match.moves}`, "1,5,9,3");
  assert.deepEqual(
    tab.state.variations.map(({ from, moves }) => `${from}: ${moves}`),
    ["1: 2,3", "1: 7"],
  );
  tab.session.newGame();
  await tab.play("1");
  tab.session.table.browse((review) => review);
  assert.deepEqual(tab.state.variations, []);
});

test("a review is computed once, and comes back after a reload where it was left", async (context) => {
  const reviews = context.mock.method(answers, "review");
  let tab = await inReview(LOST);
  tab.session.table.steer((review) => atStep(review, 2));
  tab = await tab.reload();
  assert.equal(tab.state.review?.step, 2);
  tab.session.table.toggleReview();
  tab = await tab.reload();
  assert.equal(tab.state.review, undefined);
  tab.session.table.toggleReview();
  assert.deepEqual([tab.state.review?.report?.turningPoint, reviews.mock.callCount()], [4, 1]);
});

test("a mistake is tried again from before it, and keeps its answer until one is found", async () => {
  const tab = await inReview(LOST);
  tab.session.table.steer(retrying);
  assert.equal(tab.state.shown.position, "X../.O./..X");
  for (const [move, expected, isHidden] of [
    ["3", "same", true],
    ["7", "noBetter", true],
    ["2", "better", false],
  ]) {
    await tab.play(move);
    const { match, review } = tab.state;
    assert.deepEqual([review.attempt.grade, hidesAnswer(match, review)], [expected, isHidden]);
  }
  assert.equal(tab.state.shown.position, "XO./.O./..X");
});

test("a level that follows the results moves one step for each game", async (context) => {
  const tab = await Tab.open();
  await tab.session.switchTo("gomoku");
  tab.session.change({ adapts: true });
  const levels = [];
  for (const [mine, its] of [
    ["a1 a2 a3 a4 a5", "c"],
    ["a1 a2 a3 a4 a5", "c"],
    ["a1 a3 a5 a7 a9", "c"],
  ]) {
    context.mock.method(answers, "choose", ({ moves }) => its + (moves.length + 1) / 2);
    await tab.play(mine.split(" "));
    tab.session.newGame();
    levels.push(tab.state.match.level);
  }
  assert.deepEqual(levels, ["6", "7", "6"]);
  await tab.session.switchFamily("classic");
  assert.deepEqual([tab.state.match.level, tab.state.match.adapts], ["normal", undefined]);
});

const unevenness = (moves, nodes) =>
  Math.abs(estimate({ game: "renju", moves }, { nodes, megabytes: 1 }).winChance - 0.5);

test("even openings stay even on average under a longer search than chose them", (context) => {
  let seed = 1;
  context.mock.method(Math, "random", () => {
    seed = (seed * 48_271) % 0x7fff_ffff;
    return seed / 0x7fff_ffff;
  });
  const all = Array.from({ length: 4 }, () =>
    unevenness(answers.opening({ game: "renju" }), 200_000),
  );
  assert.ok(all.reduce((sum, it) => sum + it) / all.length < 0.07, `${all}`);
});

test("an even opening is even, cannot be undone, and alone is no game to keep", async () => {
  const tab = await Tab.open();
  await tab.session.switchTo("renju");
  tab.session.change({ start: "even" });
  await settle();
  const { moves } = tab.state.match;
  assert.deepEqual([moves.length, tab.state.undone], [4, undefined]);
  assert.ok(unevenness(moves, 60_000) < 0.07);
  tab.session.newGame();
  assert.deepEqual(tab.store.earlier("renju"), []);
});

test("a puzzle solved with help is marked so, and one that was failed comes back", async () => {
  const [tab, problems] = [await Tab.open("#puzzle=tictactoe"), puzzlesOf("tictactoe")];
  const line = () =>
    problems[tab.state.puzzle.number - 1].variation.filter((_, ply) => ply % 2 === 0);
  const standings = () =>
    problems.slice(0, 3).map((it) => standingOf(it, tab.store.notebook.attempts("tictactoe")));
  await tab.play(tab.state.board.legalMoves.filter((move) => move !== line()[0]).slice(0, 1));
  const order = [];
  for (let count = 0; count < 5; count++) {
    await tab.session.newGame();
    order.push(tab.state.puzzle.number);
    if (count === 0) tab.session.toggleHints();
    await tab.play(line());
    if (count === 1) assert.deepEqual(standings(), ["failed", "helped", "solved"]);
  }
  assert.deepEqual([order, standings()[0]], [[2, 3, 4, 1, 5], "solved"]);
});

test("a try is proved better only where the move played is proved too", async () => {
  const gradeOf = (value, tried) => {
    const played = { move: "a1", before: "unknown", value, winChance: 0.3, better: ["b1"] };
    const ask = async () => ({ moves: [{ move: "c1", value: tried }] });
    return grade({ step: 1, verdicts: [played] }, {}, "c1", { ask });
  };
  const pairs = [
    ["loss", "draw"],
    ["unknown", "draw"],
    ["unknown", "loss"],
    ["draw", "draw"],
  ];
  assert.deepEqual(await Promise.all(pairs.map((pair) => gradeOf(...pair))), [
    "better",
    "looksBetter",
    "noBetter",
    "noBetter",
  ]);
});
