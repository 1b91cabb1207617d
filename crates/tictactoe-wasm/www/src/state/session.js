// Which match is on the table: the reader's own, which is stored and counted, or a guest from a
// link, a figure or the paste box, which lives in the address bar and changes nothing stored.

/** @import { Board, ReadOptions } from "tictactoe-wasm" */
/** @import { Engine } from "../engine/load.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { Match, Settings } from "./match.js" */
/** @import { State } from "./table.js" */
import { CLASSIC, loadEngine } from "../engine/load.js";
import { readLink } from "./link.js";
import { FIRST_VISIT, newMatch, rivalOf } from "./match.js";
import { Table } from "./table.js";

/** @typedef {"link" | "engine" | "search"} Problem */

export class Session {
  isGuest = false;
  /** @type {Table | undefined} */
  #table;
  #store;
  #onChange;
  #onProblem;
  #latestRequest = 0;

  /**
   * @param {Store} store
   * @param {(state: State) => void} onChange
   * @param {(problem: Problem) => void} onProblem
   */
  constructor(store, onChange, onProblem) {
    this.#store = store;
    this.#onChange = onChange;
    this.#onProblem = onProblem;
  }

  get table() {
    if (!this.#table) throw new Error("no match is open yet");
    return this.#table;
  }

  /** Returns to the game that the reader played last. */
  async resume() {
    const { game = CLASSIC } = this.#store.preferences();
    const opened = await this.#openOwn(game, () => this.#store.setPreferencesAside());
    if (!opened && !this.#table && game !== CLASSIC) await this.#openOwn(CLASSIC);
  }

  /**
   * Goes to another game, where the reader left it.
   * @type {(game: string, onUnknownGame: () => void) => Promise<void>}
   */
  async switchTo(game, onUnknownGame) {
    if (await this.#openOwn(game, onUnknownGame)) this.#save();
  }

  /** Opens a link as a guest, and says whether that worked. @param {string} hash */
  async visit(hash) {
    const match = readLink(hash);
    const engine = match && (await this.#engineFor(match.game));
    if (match && !engine) return false;
    const checked = match && engine && normalized(match, engine);
    if (checked) this.#seat(checked, engine, true);
    else this.#onProblem("link");
    return Boolean(checked);
  }

  /**
   * Opens a pasted position of the current game as a guest, or throws the engine's error.
   * @type {(text: string, options: ReadOptions) => Promise<boolean>}
   */
  async paste(text, options) {
    const engine = await this.#engineFor();
    if (!engine) return false;
    const { match } = this.table.state;
    const { position, turn } = engine.readPosition(text, { ...options, game: match.game });
    this.#seat({ ...newMatch({ ...match, mark: turn ?? match.mine }), position }, engine, true);
    return true;
  }

  newGame() {
    this.isGuest = false;
    this.table.set(newMatch(this.table.state.match));
    this.#save();
  }

  /** A counted game is played on one setting, so it starts again. A guest plays on. */
  change(/** @type {Partial<Settings>} */ settings) {
    const { match } = this.table.state;
    const fresh = newMatch({ ...match, ...settings });
    const mine = settings.mark ? fresh.mine : match.mine;
    this.table.set(this.isGuest ? { ...match, ...settings, mine } : fresh);
    this.#save();
  }

  /** @type {(name: string, onUnknownGame?: () => void) => Promise<boolean>} */
  async #openOwn(name, onUnknownGame) {
    const engine = await this.#engineFor(name);
    if (!engine) return false;
    const settings = this.#table?.state.match ?? FIRST_VISIT;
    const fresh = normalized(newMatch({ ...settings, game: name }), engine);
    if (!fresh) {
      onUnknownGame?.();
      return false;
    }
    const saved = this.#store.match(fresh.game);
    const checked = saved && normalized(saved, engine);
    if (saved && !checked) this.#store.setMatchAside(fresh.game);
    this.#seat(checked ?? fresh, engine, false);
    return true;
  }

  /** The engine, unless it fails to load or the reader has since asked for something else. */
  async #engineFor(/** @type {string | undefined} */ game = undefined) {
    const request = ++this.#latestRequest;
    const engine = await loadEngine(game).catch(() => this.#onProblem("engine"));
    return (request === this.#latestRequest && engine) || undefined;
  }

  /** @type {(match: Match, engine: Engine, isGuest: boolean) => void} */
  #seat(match, engine, isGuest) {
    this.isGuest = isGuest;
    this.#table ??= new Table(match, engine, {
      onChange: this.#onChange,
      onProgress: (changed) => this.#save(changed),
      onResult: (ended, board) => this.#count(ended, board),
      onFailure: () => this.#onProblem("search"),
    });
    this.#table.set(match, engine);
  }

  #save(match = this.table.state.match) {
    if (!this.isGuest) this.#store.saveMatch(match);
  }

  /** @type {(match: Match, board: Board) => void} */
  #count(match, { outcome }) {
    if (this.isGuest) return;
    const result = outcome === "draw" ? outcome : outcome === match.mine ? "win" : "loss";
    this.#store.addResult({ game: match.game, rival: rivalOf(match), result });
  }
}

/**
 * The match in the engine's own spelling, unless the engine refuses it.
 * @type {(match: Match, engine: Engine) => Match | undefined}
 */
function normalized(match, engine) {
  try {
    const { game, position, moves } = new engine.Game(match).toJSON();
    return { ...match, game, position: match.position && position, moves };
  } catch {
    return undefined;
  }
}
