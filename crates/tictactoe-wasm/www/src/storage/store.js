/** @import { Match } from "../state/match.js" */
/** @import { Preferences, Result, Schema } from "./format.js" */
import { familyOf } from "../state/games.js";
import { hasPlay, uniqueId } from "../state/match.js";
import { decode, EARLIER, encode, MATCH, PREFERENCES, RESULT, SOLVED } from "./format.js";
import { Shelf } from "./shelf.js";

/**
 * A colon in a part becomes a slash, or the keys of `renju:19` would be among those of `renju`.
 * @type {(...parts: (string | undefined)[]) => string}
 */
const keyOf = (...parts) => parts.map((part) => `${part}`.replace(":", "/")).join(":");

/** Whether they are one game at one moment. @type {(a: Match, b?: Match) => boolean} */
const isSame = (a, b) => a.id === b?.id && `${a.moves}` === `${b?.moves}`;

/** The preferences, each game's latest match and earlier ones, the record, and solved puzzles. */
export class Store {
  #shelf;
  #onProblem;
  /** Keys whose data there was no room to copy, and so must not be written. */
  #protected = new Set();

  /** @param {() => Storage} storage @param {(problem: "unsaved" | "kept") => void} onProblem */
  constructor(storage, onProblem) {
    this.#shelf = new Shelf(storage, () => onProblem("unsaved"));
    this.#onProblem = onProblem;
  }

  /** @returns {Preferences} */
  preferences() {
    return this.#read("preferences", PREFERENCES) ?? {};
  }

  /** @param {Preferences} change */
  prefer(change) {
    this.#write("preferences", PREFERENCES, { ...this.preferences(), ...change });
  }

  setPreferencesAside() {
    this.#setAside("preferences");
  }

  /** @type {(game: string) => Match | undefined} */
  match(game) {
    const match = this.#read(keyOf("match", game), MATCH);
    if (!match) return undefined;
    // The first release gave no ids. This one is the same in every tab that finds such a match.
    const id = match.id ?? (hasPlay(match) ? match.moves.slice(0, 16).join("") : undefined);
    return { ...match, game, id };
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
    if (this.#write(keyOf("match", game), MATCH, match, isRoomMade)) {
      for (const key of this.#keysOfEarlier(match, isSuperseded)) this.#shelf.remove(key);
    }
    const family = familyOf(game);
    this.prefer(family === "classic" ? { game } : { game, [family]: game });
  }

  /** @param {string} game */
  setMatchAside(game) {
    this.#setAside(keyOf("match", game));
  }

  /** The latest first. @type {(game: string) => (Match & { at: number })[]} */
  earlier(game) {
    const matches = this.#readAll(keyOf("earlier", game, ""), EARLIER);
    return matches.sort((a, b) => b.at - a.at);
  }

  /** @param {Match} match */
  setEarlierAside(match) {
    for (const key of this.#keysOfEarlier(match, (old) => isSame(old, match))) this.#setAside(key);
  }

  /**
   * Counts the match with this id, and says whether that was the first time. Each result has a key
   * of its own, so two tabs lose none.
   * @type {(result: Result, id: string) => boolean}
   */
  addResult(result, id) {
    const key = keyOf("result", result.game, id);
    const isFirst = !this.#read(key, RESULT);
    if (isFirst) this.#write(key, RESULT, result);
    return isFirst;
  }

  /** @type {(game: string) => Result[]} */
  results(game) {
    return this.#readAll(keyOf("result", game, ""), RESULT);
  }

  /** @type {(set: string, board: string) => void} */
  addSolved(set, board) {
    if (!this.solved(set).has(board))
      this.#write(keyOf("solved", set, uniqueId()), SOLVED, { board });
  }

  /** The positions of the puzzles that are solved. @type {(set: string) => Set<string>} */
  solved(set) {
    return new Set(this.#readAll(keyOf("solved", set, ""), SOLVED).map(({ board }) => board));
  }

  /** Erases a game's results and earlier matches. @param {string} game */
  clear(game) {
    for (const [kind, schema] of Object.entries({ result: RESULT, earlier: EARLIER })) {
      for (const key of this.#shelf.keys(keyOf(kind, game, ""))) {
        if (this.#read(key, schema)) this.#shelf.remove(key);
      }
    }
  }

  /** Puts a match among the earlier ones, and says whether that was saved. @param {Match} match */
  #file(match) {
    // A clock can stand still or be set back, and the order must hold.
    const at = Math.max(Date.now(), (this.earlier(match.game)[0]?.at ?? 0) + 1);
    return this.#write(keyOf("earlier", match.game, match.id, uniqueId()), EARLIER, {
      ...match,
      at,
    });
  }

  /** @type {(match: Match, accepts: (old: Match) => boolean) => string[]} */
  #keysOfEarlier({ game, id }, accepts) {
    return this.#shelf.keys(keyOf("earlier", game, id, "")).filter((key) => {
      const old = this.#read(key, EARLIER);
      return old && accepts(old);
    });
  }

  /** @type {(start: string, schema: Schema) => any[]} */
  #readAll(start, schema) {
    return this.#shelf.keys(start).flatMap((key) => this.#read(key, schema) ?? []);
  }

  /** @type {(key: string, schema: Schema) => any} */
  #read(key, schema) {
    const text = this.#shelf.get(key);
    if (text === undefined) return undefined;
    return decode(schema, text) ?? this.#setAside(key);
  }

  /**
   * Says whether it was saved. What may not overwrite is held for this visit only.
   * @type {(key: string, schema: Schema, data: Record<string, unknown>, mayOverwrite?: boolean) => boolean}
   */
  #write(key, schema, data, mayOverwrite = true) {
    // A newer version in another tab may have written here since the last read.
    this.#read(key, schema);
    if (!mayOverwrite) this.#protected.add(key);
    if (!this.#protected.has(key)) return this.#shelf.set(key, encode(schema, data));
    this.#shelf.hold(key, encode(schema, data));
    return false;
  }

  /** @param {string} key */
  #setAside(key) {
    if (this.#protected.has(key)) return;
    const isCopied = this.#shelf.set(`kept:${key}:${uniqueId()}`, this.#shelf.get(key) ?? "");
    if (isCopied) this.#shelf.remove(key);
    else this.#protected.add(key);
    this.#onProblem("kept");
  }
}
