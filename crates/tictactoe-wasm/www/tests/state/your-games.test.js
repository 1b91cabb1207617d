// Years of games in the storage, and their way to another browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FIRST_VISIT, newMatch, uniqueId } from "../../src/state/match.js";
import { exportAll, importAll } from "../../src/storage/backup.js";
import { Store } from "../../src/storage/store.js";
import { storageWith, Tab } from "../support/tab.js";

/** The characters that browsers allow. */
const QUOTA = 5 * 2 ** 20;

const sample = (version) =>
  JSON.parse(readFileSync(new URL(`../samples/storage-${version}.json`, import.meta.url), "utf8"));
const sizeOf = (storage) => Object.entries(storage).flat().join("").length;
const storeOn = (storage) => new Store(() => storage, assert.fail);
const summary = ({ id, moves, level, mine, counted }) =>
  `${id} ${moves} ${level} ${mine} ${counted}`;

/** Stores some finished games of 40 moves, and gives them from the latest. */
function playMany(store, count) {
  const played = Array.from({ length: count }, (_, number) => {
    const cell = (ply) => "abcdefghijklmno"[(number + ply) % 15] + (1 + ((number + 2 * ply) % 13));
    const moves = Array.from({ length: 40 }, (_, ply) => cell(ply));
    const match = {
      ...newMatch({ ...FIRST_VISIT, game: "renju" }),
      id: uniqueId(),
      moves,
      counted: true,
    };
    store.saveMatch(match);
    assert.ok(store.addResult({ game: "renju", rival: "normal", result: "win" }, match.id));
    return match;
  });
  store.saveMatch(newMatch({ ...FIRST_VISIT, game: "renju" }));
  return played.reverse();
}

test("ten years of ten games a day fit, and each comes back whole", () => {
  const storage = storageWith();
  const store = storeOn(storage);
  const early = playMany(store, 200);
  const before = sizeOf(storage);
  const all = [...playMany(store, 300), ...early];
  assert.ok(before + ((sizeOf(storage) - before) / 300) * 36_525 < QUOTA);

  const again = storeOn(storage);
  assert.deepEqual(again.earlier("renju").map(summary), all.map(summary));
  assert.equal(again.results("renju").length, 500);
  assert.ok(!again.addResult({ game: "renju", rival: "normal", result: "loss" }, early[199].id));
  again.saveMatch(early[199]);
  assert.deepEqual(again.earlier("renju").map(summary), all.slice(0, -1).map(summary));
});

test("a storage that an older version filled gets room again, and loses nothing", () => {
  const [key, text] = Object.entries(sample(2)).find(([name]) => name.includes("earlier"));
  const copies = Array.from({ length: 400 }, (_, n) => [
    key + n,
    text.replace("1798200000000", `${n + 1}`),
  ]);
  const storage = storageWith(Object.fromEntries(copies));
  const most = sizeOf(storage) + 1000;
  Object.defineProperty(storage, "setItem", {
    value(name, item) {
      if (sizeOf({ ...storage, [name]: item }) > most) throw new Error("full");
      storage[name] = item;
    },
  });
  playMany(storeOn(storage), 3);
  assert.equal(storeOn(storage).earlier("renju").length, 403);
});

test("a reset erases the earlier games only if asked", async () => {
  const tab = await Tab.open("", storageWith(sample(3)));
  const counts = () => [tab.store.results("renju").length, tab.store.earlier("renju").length];
  tab.session.reset();
  assert.deepEqual(counts(), [0, 1]);
  tab.session.reset(true);
  assert.deepEqual(counts(), [0, 0]);
});

test("stored data of version 3 opens whole", async () => {
  const { store, state, problems } = await Tab.open("", storageWith(sample(3)));
  const { match } = state;
  assert.deepEqual(
    [match.level, match.adapts, match.start, state.showsNumbers],
    ["7", true, "even", true],
  );
  const [old] = store.earlier("renju");
  assert.deepEqual(
    [summary(old), old.mark, old.adapts],
    ["3n1c7v5y8r2ej h8,i9,g7,o15,a1 12 O true", "coin", true],
  );
  assert.equal(`${store.earlier("terni")[0].moves}`, "1,2,5,4,7,9,7-8");
  assert.equal(store.results("renju")[0].result, "loss");
  assert.equal(`${store.notebook.variations(match)[0].moves}`, "f4,g5");
  assert.equal(store.notebook.attempts("tictactoe")[0].result, "helped");
  assert.equal(store.notebook.review({ ...match, game: "3,3,3", moves: ["5"] })?.isOpen, true);
  assert.deepEqual(problems, []);
});

test("an import adds every game and result once, and keeps what is there", () => {
  const [here, there] = [storageWith(sample(2)), storageWith(sample(3))].map(storeOn);
  playMany(there, 160);
  there.saveMatch({ ...newMatch({ ...FIRST_VISIT, game: "renju" }), id: "open", moves: ["a1"] });
  const games = (store) => [store.match("renju"), ...store.earlier("renju")].map(summary);
  const [own, expected] = [here.match("renju"), [...games(here), ...games(there)].sort()];
  for (const _ of [1, 2]) {
    assert.equal(importAll(here, exportAll(there)), "imported");
    assert.deepEqual([here.match("renju"), games(here).sort()], [own, expected]);
    assert.equal(here.results("renju").length, 162);
  }
});

test("a file that is not ours, or is newer, changes nothing", () => {
  const storage = storageWith();
  const ours = { format: "tictactoe-page", version: 3, items: { a: "b" } };
  for (const [file, outcome] of [
    ["{", "notOurs"],
    ["null", "notOurs"],
    [JSON.stringify({ ...ours, items: { a: "b", c: 1 } }), "notOurs"],
    [JSON.stringify({ ...ours, version: 4 }), "newer"],
  ]) {
    assert.equal(importAll(storeOn(storage), file), outcome);
  }
  assert.deepEqual({ ...storage }, {});
});

test("an exported file of version 3 is imported", () => {
  const store = storeOn(storageWith());
  const file = readFileSync(new URL("../samples/backup-3.json", import.meta.url), "utf8");
  assert.equal(importAll(store, file), "imported");
  assert.deepEqual([store.earlier("renju")[0].level, store.results("renju")[0].rival], ["7", "12"]);
});
