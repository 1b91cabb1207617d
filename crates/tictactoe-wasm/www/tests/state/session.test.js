import assert from "node:assert/strict";
import { test } from "node:test";
import { atStep } from "../../src/state/review.js";
import version1 from "../samples/storage-1.json" with { type: "json" };
import version2 from "../samples/storage-2.json" with { type: "json" };
import { settle, storageWith, Tab } from "../support/tab.js";

const X_WINS = "14253";

/** @param {Tab} tab */
const settingsOf = ({ state: { match } }) =>
  `${match.game} ${match.opponent} ${match.level} ${match.mark}`;

async function twoPlayers() {
  const tab = await Tab.open();
  tab.session.change({ opponent: "human" });
  return tab;
}

test("a first visit through a link keeps none of its settings", async () => {
  const tab = await Tab.open("#game=3,3,3&moves=1&vs=hard&me=O");
  await tab.session.resume();
  await settle();
  assert.equal(settingsOf(tab), "3,3,3 computer normal X");
  assert.deepEqual([tab.state.match.moves, { ...tab.storage }], [[], {}]);
});

test("a new game on a link leaves my own game of that kind", async () => {
  const tab = await twoPlayers();
  await tab.session.switchFamily("gomoku");
  await tab.play(["h8", "h9", "i8"]);
  await tab.session.follow("#game=gomoku&moves=a1&vs=easy&me=O");
  tab.session.newGame();
  await tab.session.resume();
  assert.deepEqual(tab.state.match.moves, ["h8", "h9", "i8"]);
  assert.equal(settingsOf(tab), "15,15,5 human normal X");
});

test("undo brings back a game that new games and settings replaced, after a reload too", async () => {
  let tab = await twoPlayers();
  await tab.play("51");
  tab.session.newGame();
  tab.session.change({ opponent: "computer" });
  tab.session.change({ mark: "O" });
  tab = await tab.reload();
  tab.session.undo();
  assert.deepEqual(tab.state.match.moves, ["5", "1"]);
  assert.equal(settingsOf(tab), "3,3,3 human normal X");
});

test("one game finished in two tabs counts once, and the second is told", async () => {
  const first = await twoPlayers();
  await first.play("1425");
  const second = await Tab.open("", first.storage);
  await first.play("3");
  await second.play("3");
  assert.equal(first.store.results("3,3,3").length, 1);
  assert.deepEqual([first.state.isRecount, second.state.isRecount], [false, true]);
});

test("each family remembers its size or rules", async () => {
  const tab = await twoPlayers();
  for (const game of ["7,6,4", "terni-slide", "renju:19"]) await tab.session.switchTo(game);
  const games = [];
  for (const family of /** @type {const} */ (["mnk", "terni", "gomoku"])) {
    await tab.session.switchFamily(family);
    games.push(tab.state.match.game);
  }
  assert.deepEqual(games, ["7,6,4", "terni-slide", "renju:19"]);
});

test("a size that was played to its end starts afresh, with today's opponent", async () => {
  const tab = await twoPlayers();
  await tab.session.switchTo("4,3,3");
  await tab.play(["a1", "a2", "b1", "b2", "c1"]);
  await tab.session.switchTo("5,5,4");
  tab.session.change({ opponent: "computer" });
  await tab.session.switchTo("4,3,3");
  assert.deepEqual([settingsOf(tab), tab.state.match.moves], ["4,3,3 computer normal X", []]);
});

test("master becomes hard in a game that has no master", async () => {
  const tab = await Tab.open();
  await tab.session.switchTo("renju");
  tab.session.change({ level: "master" });
  await tab.session.switchTo("terni");
  assert.equal(settingsOf(tab), "terni computer hard X");
});

test("a link opens through what mail and chat do to it", async () => {
  for (const [hash, moves] of [
    ["#game=3,3,3&amp;moves=1,5&amp;vs=human", "1,5"],
    ["#game=3,3,3&moves=1,5&vs=human&me=X).", "1,5"],
    ["#game=3,3,3&vs=human&moves=1,5,", "1,5"],
    ["#game=3,3,3&vs=human&moves=5&position=X../.../....", "5"],
  ]) {
    const { state, problems } = await Tab.open(hash);
    assert.deepEqual([state.isGuest, `${state.match.moves}`, problems], [true, moves, []], hash);
  }
});

test("a bad link's message ends when the reader plays on", async () => {
  const tab = await Tab.open("#game=3,3,3&moves=5,5");
  assert.deepEqual(tab.problems, ["linkMoves"]);
  await tab.play("5");
  assert.deepEqual(tab.problems, []);
});

test("in a review, undo takes back the move shown and leaves the game whole", async () => {
  const tab = await twoPlayers();
  await tab.play(X_WINS);
  tab.session.table.toggleReview();
  tab.session.table.steer((review) => atStep(review, 3));
  tab.session.undo();
  assert.deepEqual([tab.state.isGuest, tab.state.match.moves], [true, ["1", "4"]]);
  await tab.session.resume();
  assert.deepEqual(tab.state.match.moves, [...X_WINS]);
});

test("hints and the rows' numbering outlast a reload, and no link depends on them", async () => {
  let tab = await Tab.open("#game=gomoku&moves=a1&vs=human&me=X");
  const { address } = tab;
  tab.session.toggleHints();
  tab.session.setRows("bottom");
  tab = await tab.reload();
  assert.deepEqual([tab.state.wantsHints, tab.state.names.a1, tab.address], [true, "a15", address]);
});

test("hints see the game's history", async () => {
  const tab = await Tab.open(
    "#game=terni-slide&moves=5,9,3,7,6,2,5-8,2-1,8-5,1-2,5-8,2-1,8-5&vs=human",
  );
  tab.session.toggleHints();
  await settle();
  assert.equal(tab.state.hints?.moves.find(({ move }) => move === "1-2")?.value, "draw");
});

test("a game stored by version 1 plays on, and counts once from two tabs", async () => {
  const storage = storageWith(version1);
  const tabs = [await Tab.open("", storage), await Tab.open("", storage)];
  for (const tab of tabs) {
    while (tab.state.board.turn) await tab.play(tab.state.board.legalMoves.slice(0, 1));
  }
  assert.deepEqual(tabs[0].state.match.moves.slice(0, 3), ["1", "5", "9"]);
  assert.equal(tabs[0].store.results("3,3,3").length, 4);
});

test("what version 2 stored opens whole", async () => {
  const tab = await Tab.open("", storageWith(version2));
  const { store, state } = tab;
  assert.deepEqual([settingsOf(tab), state.match.moves], ["renju computer master X", ["h8", "h7"]]);
  assert.equal(state.rows, "bottom");
  assert.deepEqual(store.results("renju"), [
    { game: "renju", rival: "master", result: "loss", id: "1b3m5q7w9e0tx" },
  ]);
  assert.deepEqual(store.earlier("renju")[0].moves, ["h8", "i9", "g7"]);
  assert.deepEqual(store.match("renju:19")?.moves, ["j10"]);
  assert.deepEqual(store.notebook.attempts("tictactoe"), [
    { board: "X.O/.O./..X", result: "solved", at: 0 },
  ]);
  assert.deepEqual({ ...tab.storage }, version2);
});
