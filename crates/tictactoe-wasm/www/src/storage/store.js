/** @import { Match } from "../state/match.js" */
/** @import { Preferences, Result, Schema } from "./format.js" */
import { decode, encode, MATCH, PREFERENCES, RESULT } from "./format.js";
import { Shelf } from "./shelf.js";

const uniqueId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** The preferences, each game's latest match, and the record. */
export class Store {
  #shelf;
  #onProblem;
  /** Keys whose unreadable data there was no room to copy, and so must not be written. */
  #protected = new Set();

  /** @param {(problem: "unsaved" | "kept") => void} onProblem */
  constructor(onProblem) {
    this.#shelf = new Shelf(() => onProblem("unsaved"));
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
    const match = this.#read(`match:${game}`, MATCH);
    return match && { ...match, game };
  }

  /** @param {Match} match */
  saveMatch(match) {
    this.#write(`match:${match.game}`, MATCH, match);
    this.prefer({ game: match.game });
  }

  /** @param {string} game */
  setMatchAside(game) {
    this.#setAside(`match:${game}`);
  }

  /** Each result has a key of its own, so two tabs never write the same one. */
  addResult(/** @type {Result} */ result) {
    this.#write(`result:${result.game}:${uniqueId()}`, RESULT, result);
  }

  /** @type {(game: string) => Result[]} */
  results(game) {
    return this.#shelf.keys(`result:${game}:`).flatMap((key) => this.#read(key, RESULT) ?? []);
  }

  /** @param {string} game */
  clearResults(game) {
    for (const key of this.#shelf.keys(`result:${game}:`)) {
      if (this.#read(key, RESULT)) this.#shelf.remove(key);
    }
  }

  /** @type {(key: string, schema: Schema) => any} */
  #read(key, schema) {
    const text = this.#shelf.get(key);
    if (text === undefined) return undefined;
    return decode(schema, text) ?? this.#setAside(key);
  }

  /** @type {(key: string, schema: Schema, data: Record<string, unknown>) => void} */
  #write(key, schema, data) {
    // A newer version in another tab may have written here since the last read.
    this.#read(key, schema);
    const save = this.#protected.has(key) ? "hold" : "set";
    this.#shelf[save](key, encode(schema, data));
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
