// Which match is on the table: the reader's own, which is stored and counted, or a guest from a
// link, a figure or the paste box, which lives in the address bar.
//
// Two rules hold. No single press destroys anything: a game that is replaced goes among the earlier
// games, and Undo brings it back. And a guest never touches the reader's own games or settings.

/** @import { Mark } from "tictactoe-wasm" */
/** @import { Engine } from "../engine/load.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { Family } from "./games.js" */
/** @import { Match, Settings } from "./match.js" */
/** @import { Problem } from "./puzzle.js" */
/** @import { Options, Search } from "./table.js" */
import { CLASSIC, FAMILIES } from "./games.js";
import { isLink, matchIn, readLink } from "./link.js";
import {
  FIRST_VISIT,
  hasPlay,
  newMatch,
  nextLevel,
  normalized,
  resultOf,
  rivalOf,
  setupOf,
  uniqueId,
} from "./match.js";
import { matchOf, nextPuzzle, problemOf, SETS } from "./puzzle.js";
import { movesShown } from "./review.js";
import { Table, takesMoves } from "./table.js";

/** @typedef {"link" | "linkMoves" | "linkPlayers" | "engine" | "rules"} Trouble */

/**
 * @typedef {object} Services
 * @property {Store} store
 * @property {(game: string) => Promise<Engine>} loadEngine
 * @property {(set: string) => Promise<Problem[]>} loadPuzzles
 * @property {Search} search
 * @property {() => void} onChange
 * @property {(problem?: Trouble) => void} onProblem Given nothing once it is in the past.
 */

/**
 * How a request ended: there may be no such game, its files may fail to load, or the reader may have
 * asked for another in the meantime.
 * @typedef {"opened" | "unknown" | "unloaded" | "overtaken"} Opening
 */

/** Where a level that follows the results begins. */
const FIRST_RUNG = "5";

export class Session {
  /** How many times another game has come onto the table. */
  arrivals = 0;
  table;
  #services;
  #store;
  #latestRequest = 0;
  /** The settings of the reader's latest own game. @type {Settings | undefined} */
  #own;
  /** Whether the guest on the table came from a review of the reader's own game. */
  #isBranch = false;
  /** The match before each undo, the latest last. @type {Match[]} */
  #redos = [];
  /** Whether the puzzle on the table has had help, or a wrong move. */
  #isHelped = false;

  /** @param {Services} services */
  constructor(services) {
    const { store, search, onChange } = services;
    this.#services = services;
    this.#store = store;
    const {
      hints: wantsHints = false,
      numbers: showsNumbers = false,
      rows = "top",
    } = store.preferences();
    const listeners = {
      onChange,
      onMove: this.#play.bind(this),
      onFailure: () => this.#attempt("failed"),
    };
    this.table = new Table(search, store.notebook, { wantsHints, showsNumbers, rows }, listeners);
  }

  /** Opens the page's first address, and any review that a reload interrupted. @param {string} hash */
  async start(hash) {
    await this.follow(hash);
    if (this.table.isSeated) this.table.restoreReview();
  }

  /** Opens what an address holds: a link's game, or else the reader's own. @param {string} hash */
  async follow(hash) {
    if (!isLink(hash)) {
      if (!this.table.isSeated || this.table.state.isGuest) await this.resume();
      return;
    }
    for (const fields of readLink(hash)) {
      const { puzzle, number } = fields;
      const outcome = await (puzzle
        ? this.openPuzzle(puzzle, number ? Number(number) : undefined)
        : this.#visit(matchIn(fields)));
      if (outcome === "unloaded") return this.#resumeDespite("engine");
      if (outcome !== "unknown") return;
    }
    await this.#resumeDespite(await this.#faultOf(readLink(hash)[0] ?? {}));
  }

  /** Which part of a link cannot be used. @type {(fields: import("./link.js").Fields) => Promise<Trouble>} */
  async #faultOf(fields) {
    const empty = matchIn({ game: fields.game });
    const engine = empty && (await this.#services.loadEngine(empty.game).catch(() => undefined));
    if (!empty || !engine || !normalized(empty, engine)) return "link";
    return matchIn(fields) ? "linkMoves" : "linkPlayers";
  }

  /**
   * With no number, opens the one that is next.
   * @type {(set: string, number?: number) => Promise<Opening>}
   */
  async openPuzzle(set, number) {
    if (!Object.hasOwn(SETS, set)) return "unknown";
    const { loadEngine, loadPuzzles } = this.#services;
    const loaded = await this.#load(Promise.all([loadEngine(SETS[set]), loadPuzzles(set)]));
    if (typeof loaded === "string") return loaded;
    const [engine, problems] = loaded;
    const current = this.table.isSeated ? this.table.state.puzzle : undefined;
    const after = current?.set === set ? current.number : 0;
    number ??= nextPuzzle(problems, this.#store.notebook.attempts(set), after);
    if (!problems[number - 1]) return "unknown";
    const puzzle = { set, problems, number };
    const match = normalized(matchOf(puzzle), engine);
    if (!match) return "unknown";
    this.#arrive({ match, engine, isGuest: true, puzzle });
    return "opened";
  }

  /** Returns to the game that the reader played last. */
  async resume() {
    const game = this.#own?.game ?? this.#store.preferences().game ?? CLASSIC;
    const outcome = await this.#openOwn(game);
    if (outcome === "unknown") this.#store.setPreferencesAside();
    if (outcome === "opened" || game === CLASSIC) return;
    if (outcome === "unknown" || !this.table.isSeated) await this.#openOwn(CLASSIC);
    if (outcome === "unloaded") this.#services.onProblem("engine");
  }

  /** Goes to the game of a family that the reader played last, as it was left. */
  async switchFamily(/** @type {Family} */ family) {
    const latest = family === "classic" ? undefined : this.#store.preferences()[family];
    let outcome = await this.#openOwn(latest ?? FAMILIES[family]);
    if (outcome === "unknown") outcome = await this.#openOwn(FAMILIES[family]);
    if (outcome === "opened") this.#store.saveMatch(this.table.state.match);
  }

  /**
   * Goes to another size or rule set: to the game under way there, or else to a new one with the
   * settings as they are. Gives false if there is no such game.
   * @param {string} game
   */
  async switchTo(game) {
    const settings = this.#ownSettings();
    const outcome = await this.#openOwn(game);
    if (outcome !== "opened") return outcome !== "unknown";
    const { match, board, engine } = this.table.state;
    if (hasPlay(match) && board.turn) this.#store.saveMatch(match);
    else this.#replace(normalized(this.#fresh({ ...settings, game }), engine) ?? match);
    return true;
  }

  /**
   * Goes to other rules on a board of the same size. A guest's stones stay, unless they break them.
   * @param {string} game
   */
  async switchRules(game) {
    const { match, engine, isGuest } = this.table.state;
    if (!isGuest || !(match.position || match.moves.length)) return this.switchTo(game);
    const recast = normalized({ ...match, game }, engine);
    if (recast) this.practise(recast, engine);
    else this.#services.onProblem("rules");
  }

  /** Opens a match as a guest. @param {Match} match @param {Engine} engine */
  practise(match, engine) {
    this.#arrive({ match, engine, isGuest: true });
  }

  newGame() {
    const { match, puzzle } = this.table.state;
    if (puzzle) return this.openPuzzle(puzzle.set);
    if (this.#isBranch) this.#replace(this.#fresh(this.#ownSettings()), false);
    else this.#replace(this.#fresh(match));
  }

  /** A counted game is played on one setting, so another starts. A guest plays on. */
  change(/** @type {Partial<Settings>} */ settings) {
    const { match, engine, isGuest } = this.table.state;
    const wanted = this.#fresh({ ...match, ...settings });
    const fresh = normalized(wanted, engine) ?? wanted;
    if (!isGuest) return this.#replace(fresh);
    const mine = settings.mark ? fresh.mine : match.mine;
    this.table.seat({
      match: { ...match, ...settings, level: fresh.level, mine },
      engine,
      isGuest,
    });
  }

  /** Takes back a move; in a review, the one shown; in a study, all of it; and on a new board, the game that it replaced. */
  undo() {
    const { match, undone, wayBack, review } = this.table.state;
    if (review?.isStudy) this.table.closeReview();
    else if (review) this.#branch(match, movesShown(match, review).slice(0, -1));
    else if (undone) {
      this.#redos.push(match);
      this.#progress(undone);
    } else if (wayBack) this.#replace(wayBack);
  }

  get canRedo() {
    return this.#redos.length > 0;
  }

  /** Puts back what the last undo took. */
  redo() {
    const moves = this.#redos.pop()?.moves;
    if (moves) this.#progress({ ...this.table.state.match, moves });
  }

  /** Plays on against the computer from the position that a review shows, on the reader's own side. */
  takeOver() {
    const { match, review, shown } = this.table.state;
    const mine = match.opponent === "computer" ? match.mine : undefined;
    if (shown.turn)
      this.#branch({ ...match, opponent: "computer" }, movesShown(match, review), mine);
  }

  /** Returns to one of the earlier games of the game on the table. @param {Match} earlier */
  bringBack(earlier) {
    const { engine } = this.table.state;
    const match = normalized(earlier, engine);
    if (match) this.#replace(match, false);
    else this.#store.setEarlierAside(earlier);
  }

  /** Opens one of them in review, as a guest. @param {Match} earlier */
  reviewEarlier(earlier) {
    const { engine } = this.table.state;
    const match = normalized(earlier, engine);
    if (!match) return this.#store.setEarlierAside(earlier);
    this.practise(match, engine);
    this.#isBranch = true;
    this.table.toggleReview();
  }

  /** In a puzzle, each press gives more help. */
  toggleHints() {
    const { state } = this.table;
    if (state.puzzle && !state.review) {
      if (!takesMoves(state) || state.refutation) return;
      this.#isHelped = true;
      return this.table.helpMore();
    }
    if (!state.puzzle) this.#store.prefer({ hints: !state.wantsHints });
    this.table.setHints(!state.wantsHints);
  }

  /** @param {boolean} numbers */
  setNumbers(numbers) {
    this.#store.prefer({ numbers });
    this.table.setNumbers(numbers);
  }

  /** @param {Options["rows"]} rows */
  setRows(rows) {
    this.#store.prefer({ rows });
    this.table.setRows(rows);
  }

  /** Erases the results of the game on the table, and its earlier games only if asked. */
  reset(withGames = false) {
    const { match, engine, isGuest, puzzle } = this.table.state;
    this.#store.clear("result", match.game);
    if (withGames) this.#store.clear("earlier", match.game);
    // Its result has gone with the rest.
    const uncounted = { ...match, counted: false };
    if (!isGuest) this.#store.saveMatch(uncounted, match);
    this.table.seat({ match: uncounted, engine, isGuest, puzzle });
  }

  /**
   * Plays on after `moves` as a guest, so that the game stays whole. The reader has `side`, or else
   * the side to move.
   * @type {(match: Match, moves: string[], side?: Mark) => void}
   */
  #branch(match, moves, side) {
    const { engine, isGuest } = this.table.state;
    const isBranch = !isGuest || this.#isBranch;
    const mine =
      match.opponent === "computer" && (side ?? engine.describe(setupOf(match, moves)).turn);
    this.practise({ ...match, moves, start: undefined, ...(mine && { mine, mark: mine }) }, engine);
    this.#isBranch = isBranch;
  }

  /** @type {(match?: Match) => Promise<Opening>} */
  async #visit(match) {
    if (!match) return "unknown";
    const engine = await this.#load(this.#services.loadEngine(match.game));
    if (typeof engine === "string") return engine;
    const checked = normalized(match, engine);
    if (checked) this.practise(checked, engine);
    return checked ? "opened" : "unknown";
  }

  /** @type {(match: Match, isGuest?: boolean) => void} */
  #replace(match, isGuest = this.table.state.isGuest) {
    const { match: replaced, engine, wayBack } = this.table.state;
    if (isGuest) {
      const isWorthKeeping = replaced.position || hasPlay(replaced);
      this.#arrive({ match, engine, isGuest, wayBack: isWorthKeeping ? replaced : wayBack });
    } else {
      this.#store.saveMatch(match);
      this.#arriveOwn(match, engine);
    }
  }

  /** A new match, at the level that the reader's results have led to if it follows them. @param {Settings} settings */
  #fresh(settings) {
    const { ladder = FIRST_RUNG } = this.#store.preferences();
    return newMatch(settings.adapts ? { ...settings, level: ladder } : settings);
  }

  /** @param {"solved" | "failed"} result */
  #attempt(result) {
    const { puzzle } = this.table.state;
    const standing = result === "solved" && this.#isHelped ? "helped" : result;
    if (puzzle) this.#store.notebook.addAttempt(puzzle.set, problemOf(puzzle).board, standing);
    this.#isHelped = true;
  }

  /** @type {(moves: string[], isPersons: boolean) => void} */
  #play(moves, isPersons) {
    const { match, engine, isGuest, puzzle } = this.table.state;
    const id = match.id ?? (isPersons ? uniqueId() : undefined);
    const next = { ...match, id, moves: [...match.moves, ...moves] };
    const { outcome } = engine.describe(setupOf(next));
    this.#redos = [];
    if (isPersons) this.#services.onProblem();
    if (puzzle && outcome === match.mine) this.#attempt("solved");
    if (!outcome || isGuest) return this.#progress(next);

    const result = resultOf(match, outcome);
    const entry = /** @type {const} */ ({ game: match.game, rival: rivalOf(match), result });
    const isFirst = !match.counted && this.#store.addResult(entry, id ?? uniqueId());
    if (isFirst && match.adapts && match.opponent === "computer")
      this.#store.prefer({ ladder: nextLevel(match, result) });
    this.#progress({ ...next, counted: true }, !isFirst);
  }

  /** Seats the same game after a move or an undo. @param {Match} match */
  #progress(match, isRecount = false) {
    const { match: before, engine, isGuest, puzzle } = this.table.state;
    const wayBack = match.id ? undefined : this.table.state.wayBack;
    if (!isGuest) this.#store.saveMatch(match, before);
    this.table.seat({ match, engine, isGuest, puzzle, isRecount, wayBack });
  }

  /** @type {(name: string) => Promise<Opening>} */
  async #openOwn(name) {
    const engine = await this.#load(this.#services.loadEngine(name));
    if (typeof engine === "string") return engine;
    const fresh = normalized(this.#fresh({ ...this.#ownSettings(), game: name }), engine);
    if (!fresh) return "unknown";
    const saved = this.#store.match(fresh.game);
    const checked = saved && normalized(saved, engine);
    if (saved && !checked) this.#store.setMatchAside(fresh.game);
    this.#arriveOwn(checked ?? fresh, engine);
    return "opened";
  }

  #ownSettings() {
    const { game = CLASSIC } = this.#store.preferences();
    return this.#own ?? this.#store.match(game) ?? FIRST_VISIT;
  }

  /** @type {(match: Match, engine: Engine) => void} */
  #arriveOwn(match, engine) {
    this.#own = match;
    const [latest] = match.id ? [] : this.#store.earlier(match.game);
    this.#arrive({ match, engine, isGuest: false, wayBack: latest && normalized(latest, engine) });
  }

  /** @param {import("./table.js").Seating} seating */
  #arrive(seating) {
    this.#latestRequest++;
    this.arrivals++;
    [this.#isBranch, this.#isHelped, this.#redos] = [false, false, []];
    this.#services.onProblem();
    this.table.seat(seating);
  }

  /** @param {Trouble} problem */
  async #resumeDespite(problem) {
    if (!this.table.isSeated) await this.resume();
    this.#services.onProblem(problem);
  }

  /** @type {<T extends object>(loading: Promise<T>) => Promise<T | "unloaded" | "overtaken">} */
  async #load(loading) {
    const request = ++this.#latestRequest;
    const loaded = await loading.catch(() => undefined);
    if (request !== this.#latestRequest) return "overtaken";
    if (!loaded) this.#services.onProblem("engine");
    return loaded ?? "unloaded";
  }
}
