// The page's two promises, under seeded random presses in two tabs that share one storage: no
// single press destroys anything, and a guest never touches the reader's own games or settings.

/** @import { Match } from "../../src/state/match.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { hasPlay, rivalOf } from "../../src/state/match.js";
import { atStep, retrying } from "../../src/state/review.js";
import { exportAll, importAll } from "../../src/storage/backup.js";
import { settle, storageWith, Tab } from "../support/tab.js";

const [SEEDS, PRESSES] = [20, 100];

const LINKS = [
  "#game=3,3,3&moves=1,5,9&vs=hard&me=O",
  "#game=3,3,3&moves=1,4,2,5&vs=human&me=X",
  "#game=3,3,3&position=O../.../...+x&vs=easy",
  "#game=gomoku&moves=h8,h9&vs=easy&me=O",
  "#game=terni&vs=hard&me=O",
  "#game=3,3,3&moves=5,5",
];
const SETTINGS = /** @type {const} */ ([
  ...[{ level: "easy" }, { level: "hard" }, { opponent: "human" }, { opponent: "computer" }],
  ...[{ mark: "X" }, { mark: "O" }, { level: "2" }, { adapts: true }],
]);
const GAMES = [
  "3,3,3",
  "4,3,3",
  "5,5,4",
  "15,15,5",
  "renju",
  "renju:19",
  "terni",
  "terni-slide",
  "ultimate",
];

/** @typedef {<T>(items: readonly T[]) => T} Pick */

/** A linear congruential generator. @type {(seed: number) => Pick} */
const picker = (seed) => (items) => {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return items[Math.floor((seed / 2 ** 32) * items.length)];
};

/** Each may give the tab that takes this one's place. @type {Record<string, (tab: Tab, pick: Pick) => unknown>} */
const PRESS = {
  move: (tab, pick) => tab.state.board.turn && tab.play([pick(tab.state.board.legalMoves)]),
  undo: ({ session }) => session.undo(),
  redo: ({ session }) => session.redo(),
  newGame: ({ session }) => session.newGame(),
  setting: ({ session }, pick) => session.change(pick(SETTINGS)),
  link: ({ session }, pick) => session.follow(pick(LINKS)),
  back: ({ session }) => session.follow(""),
  reload: (tab) => tab.reload(),
  newTab: ({ storage }, pick) => Tab.open(pick(["", ...LINKS]), storage),
  takeOver: async ({ session }, pick) => {
    session.table.toggleReview();
    await settle();
    session.table.steer((review) => atStep(review, pick([1, 2, 3])));
    if (session.table.state.review) session.takeOver();
  },
  study: async (tab, pick) => {
    const { table } = tab.session;
    table.browse((review) =>
      pick(
        [atStep(review, pick([0, 1, 2])), review.step ? retrying(review) : review].slice(
          0,
          review.report ? 2 : 1,
        ),
      ),
    );
    if (table.state.shown.turn) await tab.play([pick(table.state.shown.legalMoves)]);
    table.closeReview();
  },
  reviewEarlier: ({ session, store, state }, pick) => {
    const earlier = store.earlier(state.match.game);
    if (earlier.length > 0) session.reviewEarlier(pick(earlier));
  },
  importOwn: ({ store }) => void importAll(store, exportAll(store)),
  family: ({ session }, pick) =>
    session.switchFamily(
      pick(/** @type {const} */ (["classic", "mnk", "gomoku", "terni", "more"])),
    ),
  game: ({ session }, pick) => session.switchTo(pick(GAMES)),
  bringBack: ({ session, store, state }, pick) => {
    const earlier = store.earlier(state.match.game);
    if (earlier.length > 0) session.bringBack(pick(earlier));
  },
};
const DECK = [...Object.keys(PRESS), ...Array(14).fill("move")];
/** These may choose one of the reader's own games, even from a guest. */
const TO_OWN_GAME = ["family", "game", "bringBack", "newGame"];

/** @param {Match} match */
const summary = (match) =>
  `${match.game} ${match.id} ${rivalOf(match)} ${match.mine} ${match.moves}`;

/** A guest's reviews and variations are kept too. @param {Storage} storage */
const withoutNotes = (storage) =>
  Object.entries(storage).filter(([key]) => !/:(review|variation):/.test(key));

/** @param {Tab} tab */
const storedGames = ({ store }) =>
  GAMES.flatMap((game) => [store.match(game) ?? [], ...store.earlier(game)].flat())
    .filter(hasPlay)
    .map(summary);

/** @param {number} seed */
async function pressAtRandom(seed) {
  const pick = picker(seed);
  const storage = storageWith();
  const tabs = [await Tab.open(pick(["", ...LINKS]), storage), await Tab.open("", storage)];
  /** Every own game as it was last played, by the test's own account. @type {Set<string>} */
  const games = new Set();
  /** Every own game's first ending. @type {Map<string | undefined, string>} */
  const results = new Map();
  const story = [`seed ${seed}:`];

  for (let count = 0; count < PRESSES; count++) {
    const [which, name] = [pick([0, 0, 0, 1]), pick(DECK)];
    story.push(`${name}(${which})`);
    const [before, storedBefore] = [tabs[which].state, withoutNotes(storage)];
    const replacement = await PRESS[name](tabs[which], pick);
    await settle();
    if (replacement instanceof Tab) tabs[which] = replacement;
    const tab = tabs[which];
    const { match, board, isGuest } = tab.state;

    if (isGuest || (before.isGuest && !TO_OWN_GAME.includes(name))) {
      assert.deepEqual(withoutNotes(storage), storedBefore, story.join(" "));
    }
    if (!isGuest) {
      // Only a move or an undo in a game may change it.
      const isPlayedOn = ["move", "undo", "redo"].includes(name) && match.id === before.match.id;
      if (isPlayedOn && match !== before.match) games.delete(summary(before.match));
      if (hasPlay(match) && match !== before.match) games.add(summary(match));
      if (board.outcome && !results.has(match.id)) {
        const result = { [match.mine]: "win", draw: "draw" }[board.outcome] ?? "loss";
        results.set(match.id, `${match.game} ${rivalOf(match)} ${result}`);
      }
    }

    assert.deepEqual(storedGames(tab).sort(), [...games].sort(), story.join(" "));
    const record = GAMES.flatMap((game) => tab.store.results(game));
    assert.deepEqual(
      record.map(({ game, rival, result }) => `${game} ${rival} ${result}`).sort(),
      [...results.values()].sort(),
      story.join(" "),
    );
  }
  return { games: games.size, results: results.size };
}

test("after any presses, every own game and result is still there, once", async () => {
  const total = { games: 0, results: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { games, results } = await pressAtRandom(seed);
    total.games += games;
    total.results += results;
  }
  assert.ok(total.games > 4 * SEEDS && total.results > SEEDS / 2, JSON.stringify(total));
});
