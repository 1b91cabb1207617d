// A tab with no browser: the page's state and storage, on the real engine.

/** @import { Search } from "../../src/state/table.js" */
import * as engine from "tictactoe-wasm";
import { evenOpening } from "../../src/engine/opening.js";
import { writeLink, writePuzzleLink } from "../../src/state/link.js";
import { Session } from "../../src/state/session.js";
import { Store } from "../../src/storage/store.js";
import { puzzlesOf } from "./puzzles.js";

/** Stands in for `localStorage`, with its items as its own keys. */
class MemoryStorage {
  /** @param {string} key */
  getItem(key) {
    return Object.hasOwn(this, key) ? Reflect.get(this, key) : null;
  }

  /** @param {string} key @param {string} text */
  setItem(key, text) {
    Reflect.set(this, key, text);
  }

  /** @param {string} key */
  removeItem(key) {
    Reflect.deleteProperty(this, key);
  }
}

/** @type {(items?: Record<string, string>) => Storage} */
export const storageWith = (items = {}) =>
  /** @type {any} */ (Object.assign(new MemoryStorage(), items));

/** The page's questions, with a seed and small budgets. @type {Record<string, (...details: any[]) => unknown>} */
export const answers = {
  choose: (setup, level) => new engine.Bot(level, { seed: 1, nodes: 1000 }).choose(setup),
  hint: (setup) => engine.hint(setup, { nodes: 1000 }),
  analyze: (setup) => engine.analyze(setup, { nodes: 1000 }),
  estimate: () => null,
  opening: ({ game }) => evenOpening(engine, game),
  review: (setup, onProgress) => engine.review(setup, { nodes: 20_000 }, onProgress),
  shortest: (setup, plies) => engine.shortest(setup, { plies }),
};

/** @type {Search} */
const search = {
  pause: async () => {},
  ask: async (signal, kind, ...details) => {
    await undefined;
    signal.throwIfAborted();
    return /** @type {any} */ (answers[kind](...details));
  },
};

/** Lets the computer move, and every search end. */
export const settle = () => new Promise(setImmediate);

export class Tab {
  /** What the page would be telling the reader about links and storage. @type {string[]} */
  problems = [];

  /** @param {Storage} storage */
  constructor(storage) {
    this.storage = storage;
    this.store = new Store(
      () => storage,
      (problem) => this.problems.push(problem),
    );
    this.session = new Session({
      store: this.store,
      search,
      loadEngine: async () => engine,
      loadPuzzles: async (set) => puzzlesOf(set),
      onChange() {},
      onProblem: (problem) => {
        this.problems = problem ? [...this.problems, problem] : [];
      },
    });
  }

  static async open(hash = "", storage = storageWith()) {
    const tab = new Tab(storage);
    await tab.session.start(hash);
    await settle();
    return tab;
  }

  get state() {
    return this.session.table.state;
  }

  /** The hash that the address bar would hold. */
  get address() {
    const { match, puzzle, isGuest } = this.state;
    if (puzzle) return writePuzzleLink(puzzle);
    return isGuest ? writeLink(match) : "";
  }

  /** Closes this tab, so that its searches stop, and opens its address again. */
  async reload() {
    await settle();
    return Tab.open(this.address, this.storage);
  }

  /** @param {Iterable<string>} moves */
  async play(moves) {
    for (const move of moves) {
      for (const cell of move.split("-")) this.session.table.press(cell);
      await settle();
    }
  }
}
