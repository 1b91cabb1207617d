// The stored format, which docs/page.md describes. Every later release must read it.

import { LEVELS, RIVALS } from "../state/match.js";

/** Version 2 only added to version 1: levels, optional fields, earlier games and solved puzzles. */
const VERSIONS = [1, 2];

/** @typedef {Record<string, (value: unknown) => boolean>} Schema */

/** @type {(...allowed: unknown[]) => Schema[string]} */
const oneOf =
  (...allowed) =>
  (value) =>
    allowed.includes(value);

/** @type {Schema[string]} */
const isText = (value) => typeof value === "string";

/** @type {Schema[string]} */
const isTextOrMissing = (value) => value === undefined || isText(value);

/**
 * @typedef {object} Preferences
 * @property {string} [game] The game played last.
 * @property {string} [mnk] The game played last in this family, as are the next three.
 * @property {string} [gomoku]
 * @property {string} [terni]
 * @property {string} [more]
 * @property {"en" | "ko"} [language]
 * @property {"light" | "dark"} [theme]
 * @property {boolean} [hints]
 * @property {"top" | "bottom"} [rows] Where the rows' numbers start.
 */

export const PREFERENCES = {
  game: isTextOrMissing,
  mnk: isTextOrMissing,
  gomoku: isTextOrMissing,
  terni: isTextOrMissing,
  more: isTextOrMissing,
  language: oneOf(undefined, "en", "ko"),
  theme: oneOf(undefined, "light", "dark"),
  hints: oneOf(undefined, true, false),
  rows: oneOf(undefined, "top", "bottom"),
};

/** @type {Schema} */
export const MATCH = {
  game: isText,
  opponent: oneOf("computer", "human"),
  level: oneOf(...LEVELS),
  mark: oneOf("X", "O", "coin"),
  mine: oneOf("X", "O"),
  moves: (value) => Array.isArray(value) && value.every(isText),
  counted: oneOf(true, false),
  id: isTextOrMissing,
};

/** A match that another replaced, with the time of that in milliseconds since 1970. */
export const EARLIER = { ...MATCH, at: Number.isFinite };

/** A puzzle is known by its position, which outlasts any change to its set. */
export const SOLVED = { board: isText };

export const RESULTS = /** @type {const} */ (["win", "draw", "loss"]);

/** @typedef {{ game: string, rival: string, result: (typeof RESULTS)[number] }} Result */
export const RESULT = { game: isText, rival: oneOf(...RIVALS), result: oneOf(...RESULTS) };

/** @type {(schema: Schema, data: Record<string, unknown>) => any} */
const fieldsOf = (schema, data) =>
  Object.fromEntries(Object.keys(schema).map((key) => [key, data[key]]));

/** @type {(schema: Schema, data: Record<string, unknown>) => string} */
export const encode = (schema, data) =>
  JSON.stringify({ version: VERSIONS.at(-1), ...fieldsOf(schema, data) });

/**
 * The data in `text`, unless it is damaged or from a newer version.
 * @type {(schema: Schema, text: string) => any}
 */
export function decode(schema, text) {
  try {
    const data = JSON.parse(text);
    const fits = Object.entries(schema).every(([key, accepts]) => accepts(data[key]));
    return VERSIONS.includes(data.version) && fits ? fieldsOf(schema, data) : undefined;
  } catch {
    return undefined;
  }
}
