// What the page does around a review, an undo and a hint.

import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze } from "tictactoe-wasm";
import { lastHopes, markedMoves } from "../../src/state/hints.js";
import { atStep } from "../../src/state/review.js";
import { settle, Tab } from "../support/tab.js";

/** A finished game of my own, which O has lost at move 2, in review at that move. */
async function reviewed() {
  const tab = await Tab.open();
  tab.session.change({ opponent: "human" });
  await tab.play([..."5219734"]);
  tab.session.table.toggleReview();
  await settle();
  return tab;
}

test("taking over keeps my side, and a new game is then my own again", async () => {
  const link = await Tab.open("#game=3,3,3&moves=5,2,1,9,7,3,4&vs=hard&me=O");
  link.session.table.toggleReview();
  link.session.table.steer((review) => atStep(review, 2));
  link.session.takeOver();
  assert.equal(link.state.match.mine, "O");

  for (const leave of /** @type {const} */ (["takeOver", "undo"])) {
    const tab = await reviewed();
    tab.session[leave]();
    assert.ok(tab.state.isGuest);
    tab.session.newGame();
    assert.deepEqual([tab.state.isGuest, tab.state.match.opponent], [false, "human"]);
    assert.equal(tab.store.earlier("3,3,3").length, 1);
  }
});

test("redo puts back each undo, until another move is played", async () => {
  const tab = await Tab.open();
  tab.session.change({ opponent: "human" });
  await tab.play([..."519"]);
  for (const press of /** @type {const} */ (["undo", "undo", "redo", "redo", "redo"]))
    tab.session[press]();
  assert.deepEqual(
    [tab.state.match.moves, tab.store.match("3,3,3")?.moves],
    [[..."519"], [..."519"]],
  );
  tab.session.undo();
  await tab.play(["2"]);
  assert.equal(tab.session.canRedo, false);
});

test("a review that is opened again is as it was left", async () => {
  const { session } = await reviewed();
  session.table.steer((review) => atStep(review, 4));
  session.table.toggleReview();
  session.table.toggleReview();
  assert.deepEqual(
    [session.table.state.review?.step, session.table.state.review?.report?.turningPoint],
    [4, 2],
  );
});

test("after a reset, the game on the board can count again", async () => {
  const tab = await reviewed();
  tab.session.reset();
  tab.session.undo();
  await tab.play(["4"]);
  assert.deepEqual([tab.state.isRecount, tab.store.results("3,3,3").length], [false, 1]);
});

test("hints on a large board mark the five, or the only defence", () => {
  const hints = (/** @type {string} */ moves) =>
    analyze({ game: "gomoku", moves: moves.split(",") }, { nodes: 20_000 });
  const five = hints("h8,g8,i8,c1,j8,e1,k8,g1,h10,a15,i10,c15,j10,e15");
  assert.deepEqual(
    markedMoves(five)
      .filter(({ value }) => value === "win")
      .map(({ move }) => move),
    ["l8"],
  );
  const four = hints("h8,g8,i8,g9,j8,h9,k8");
  assert.deepEqual([markedMoves(four), lastHopes(four)], [[], ["l8"]]);
});

test("a link opens whatever its escapes and its case, or names the part at fault", async () => {
  for (const link of [
    "#game%3D3%2C3%2C3%26moves%3D5%26vs%3Dhuman",
    "#game=3,3,3&moves=5&vs=Human&me=x%20",
  ]) {
    const tab = await Tab.open(link);
    assert.deepEqual([tab.state.match.moves, tab.state.isGuest], [["5"], true], link);
  }
  for (const [link, problem] of [
    ["#game=3,3,3&vs=best", "linkPlayers"],
    ["#game=3,3,3&moves=5,5", "linkMoves"],
    ["#game=chess", "link"],
  ]) {
    assert.deepEqual((await Tab.open(link)).problems, [problem]);
  }
});
