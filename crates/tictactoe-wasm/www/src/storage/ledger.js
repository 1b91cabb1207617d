// Checked reading and writing. What is damaged, or from a newer version, is kept aside.

/** @import { Schema } from "./format.js" */
import { uniqueId } from "../state/match.js";
import { decode, encode } from "./format.js";
import { Shelf } from "./shelf.js";

/**
 * A colon in a part becomes a slash, or the keys of `renju:19` would be among those of `renju`.
 * @type {(...parts: (string | undefined)[]) => string}
 */
export const keyOf = (...parts) => parts.map((part) => `${part}`.replace(":", "/")).join(":");

export class Ledger {
  shelf;
  #onProblem;
  /** Keys whose data there was no room to copy, and so must not be written. */
  #protected = new Set();

  /** @param {() => Storage} storage @param {(problem: "unsaved" | "kept") => void} onProblem */
  constructor(storage, onProblem) {
    this.shelf = new Shelf(storage, () => onProblem("unsaved"));
    this.#onProblem = onProblem;
  }

  /** @type {(key: string, schema: Schema) => any} */
  read(key, schema) {
    const text = this.shelf.get(key);
    if (text === undefined) return undefined;
    return decode(schema, text) ?? this.setAside(key);
  }

  /** Each key that begins with `start`, with its data. @type {(start: string, schema: Schema) => [string, any][]} */
  entries(start, schema) {
    /** @type {[string, any][]} */
    const entries = this.shelf.keys(start).map((key) => [key, this.read(key, schema)]);
    return entries.filter(([, data]) => data);
  }

  /** @type {(start: string, schema: Schema) => any[]} */
  readAll(start, schema) {
    return this.entries(start, schema).map(([, data]) => data);
  }

  /**
   * Says whether it was saved. What may not overwrite is held for this visit only.
   * @type {(key: string, schema: Schema, data: Record<string, unknown>, mayOverwrite?: boolean) => boolean}
   */
  write(key, schema, data, mayOverwrite = true) {
    // A newer version in another tab may have written here since the last read.
    this.read(key, schema);
    if (!mayOverwrite) this.#protected.add(key);
    if (!this.#protected.has(key)) return this.shelf.set(key, encode(schema, data));
    this.shelf.hold(key, encode(schema, data));
    return false;
  }

  /** @param {string} key */
  setAside(key) {
    if (this.#protected.has(key)) return;
    const isCopied = this.shelf.set(`kept:${key}:${uniqueId()}`, this.shelf.get(key) ?? "");
    if (isCopied) this.shelf.remove(key);
    else this.#protected.add(key);
    this.#onProblem("kept");
  }
}
