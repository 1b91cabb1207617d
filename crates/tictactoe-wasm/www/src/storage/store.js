/** @import { Match } from "../state/match.js" */
/** @import { Preferences, Result } from "./format.js" */
import { familyOf } from "../state/games.js";
import { hasPlay, uniqueId } from "../state/match.js";
import { EARLIER, MATCH, PREFERENCES, RESULT } from "./format.js";
import { keyOf, Ledger } from "./ledger.js";
import { Notebook } from "./notebook.js";
import { Packs } from "./packs.js";

/** Whether they are one game at one moment. @type {(a: Match, b?: Match) => boolean} */
const isSame = (a, b) => a.id === b?.id && `${a.moves}` === `${b?.moves}`;

/** @type {<T>(items: T[], key: (item: T) => unknown) => T[]} */
const unique = (items, key) => [...new Map(items.map((item) => [key(item), item])).values()];

/** The first release gave no ids. This one is the same in every tab that finds such a match. @param {Match} match */
const idOf = (match) =>
  match.id ?? (hasPlay(match) ? match.moves.slice(0, 16).join("") : undefined);

/** The preferences, each game's latest match and earlier ones, and the record. */
export class Store {
  ledger;
  notebook;
  #packs;

  /** @param {() => Storage} storage @param {(problem: "unsaved" | "kept") => void} onProblem */
  constructor(storage, onProblem) {
    this.ledger = new Ledger(storage, onProblem);
    this.notebook = new Notebook(this.ledger);
    this.#packs = new Packs(this.ledger);
  }

  /** @returns {Preferences} */
  preferences() {
    return this.ledger.read("preferences", PREFERENCES) ?? {};
  }

  /** @param {Preferences} change */
  prefer(change) {
    this.ledger.write("preferences", PREFERENCES, { ...this.preferences(), ...change });
  }

  setPreferencesAside() {
    this.ledger.setAside("preferences");
  }

  /** @type {(game: string) => Match | undefined} */
  match(game) {
    const match = this.ledger.read(keyOf("match", game), MATCH);
    return match && { ...match, game, id: idOf(match) };
  }

  /**
   * Makes `match` its game's latest. Whatever was the latest, perhaps another tab's, goes among the
   * earlier games, unless it is `before`: this same game a move or an undo ago.
   * @type {(match: Match, before?: Match) => void}
   */
  saveMatch(match, before) {
    const { game } = match;
    const isSuperseded = (/** @type {Match} */ old) => isSame(old, match) || isSame(old, before);
    const latest = this.match(game);
    const isRoomMade = !latest || !hasPlay(latest) || isSuperseded(latest) || this.#file(latest);
    if (this.ledger.write(keyOf("match", game), MATCH, match, isRoomMade)) {
      for (const key of this.#keysOfEarlier(match, isSuperseded)) this.ledger.shelf.remove(key);
      if (match.id && !before) this.#packs.remove("earlier", game, isSuperseded);
    }
    const family = familyOf(game);
    this.prefer(family === "classic" ? { game } : { game, [family]: game });
  }

  /** @param {string} game */
  setMatchAside(game) {
    this.ledger.setAside(keyOf("match", game));
  }

  /** The latest first. @type {(game: string) => (Match & { at: number })[]} */
  earlier(game) {
    const matches = this.ledger.readAll(keyOf("earlier", game, ""), EARLIER);
    const all = [...this.#packs.read("earlier", game), ...matches];
    return unique(all, ({ id, at }) => id + at).sort((a, b) => b.at - a.at);
  }

  /** Takes in the latest match of another browser, and says whether that was saved. @param {Match} stranger */
  adopt(stranger) {
    const match = { ...stranger, id: idOf(stranger) };
    const known = [this.match(match.game), ...this.earlier(match.game)];
    return !hasPlay(match) || known.some((old) => isSame(match, old)) || this.#file(match);
  }

  /** @param {Match} match */
  setEarlierAside(match) {
    for (const key of this.#keysOfEarlier(match, (old) => isSame(old, match)))
      this.ledger.setAside(key);
  }

  /**
   * Counts the match with this id, and says whether that was the first time. Each result has a key
   * of its own, so two tabs lose none.
   * @type {(result: Result, id: string) => boolean}
   */
  addResult(result, id) {
    const key = keyOf("result", result.game, id);
    this.#packs.tidy("result", result.game);
    const isFirst = !this.results(result.game).some((old) => old.id === id);
    if (isFirst) this.ledger.write(key, RESULT, result);
    return isFirst;
  }

  /** @type {(game: string) => (Result & { id: string })[]} */
  results(game) {
    const start = keyOf("result", game, "");
    const loose = this.ledger
      .entries(start, RESULT)
      .map(([key, result]) => ({ ...result, id: key.slice(start.length) }));
    return unique([...this.#packs.read("result", game), ...loose], ({ id }) => id);
  }

  /** Erases a game's results, or its earlier matches. @type {(kind: "result" | "earlier", game: string) => void} */
  clear(kind, game) {
    const loose = this.ledger.entries(keyOf(kind, game, ""), kind === "result" ? RESULT : EARLIER);
    for (const [key] of loose) this.ledger.shelf.remove(key);
    this.#packs.remove(kind, game, () => true);
  }

  /** Puts a match among the earlier ones, and says whether that was saved. @param {Match} match */
  #file(match) {
    this.#packs.tidy("earlier", match.game);
    // A clock can stand still or be set back, and the order must hold.
    const loose = this.ledger.readAll(keyOf("earlier", match.game, ""), EARLIER);
    const at = Math.max(Date.now(), ...loose.map((old) => old.at + 1));
    return this.ledger.write(keyOf("earlier", match.game, match.id, uniqueId()), EARLIER, {
      ...match,
      at,
    });
  }

  /** @type {(match: Match, accepts: (old: Match) => boolean) => string[]} */
  #keysOfEarlier({ game, id }, accepts) {
    const entries = this.ledger.entries(keyOf("earlier", game, id, ""), EARLIER);
    return entries.filter(([, old]) => accepts(old)).map(([key]) => key);
  }
}
