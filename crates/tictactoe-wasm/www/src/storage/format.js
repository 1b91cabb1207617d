// The stored format, which docs/page.md describes. Every later release must read it.

import { LEVELS, NUMBERED_LEVELS, RIVALS } from "../state/match.js";

/** Each version has only added to the one before. */
export const VERSION = 3;
const VERSIONS = [1, 2, VERSION];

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

/** @type {Schema[string]} */
const isTextList = (value) => Array.isArray(value) && value.every(isText);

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
 * @property {boolean} [numbers] Whether marks show their place in the order of play.
 * @property {`${number}`} [ladder] The level that follows the reader's results.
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
  numbers: oneOf(undefined, true, false),
  ladder: oneOf(undefined, ...NUMBERED_LEVELS),
  rows: oneOf(undefined, "top", "bottom"),
};

/** @type {Schema} */
export const MATCH = {
  game: isText,
  opponent: oneOf("computer", "human"),
  level: oneOf(...LEVELS, ...NUMBERED_LEVELS),
  adapts: oneOf(undefined, true),
  start: oneOf(undefined, "even"),
  mark: oneOf("X", "O", "coin"),
  mine: oneOf("X", "O"),
  moves: isTextList,
  counted: oneOf(true, false),
  id: isTextOrMissing,
};

/** A match that another replaced, with the time of that in milliseconds since 1970. */
export const EARLIER = { ...MATCH, at: Number.isFinite };

/** A puzzle is known by its position, which outlasts any change to its set. */
export const SOLVED = { board: isText };
export const ATTEMPT = {
  ...SOLVED,
  result: oneOf("solved", "helped", "failed"),
  at: Number.isFinite,
};

export const PACK = { lines: isTextList };

export const VARIATION = {
  id: isTextOrMissing,
  position: isTextOrMissing,
  played: isTextList,
  from: Number.isInteger,
  moves: isTextList,
};

/** @type {Schema} */
const VERDICT = {
  reasons: isTextList,
  better: isTextList,
  betterLine: isTextList,
  threat: isTextList,
};

/** @type {Schema} */
export const REVIEW = {
  report: (/** @type {any} */ report) =>
    report.moves.every((/** @type {any} */ move) => fits(VERDICT, move)),
  step: Number.isInteger,
  revealed: Array.isArray,
  isOpen: oneOf(true, false),
  at: Number.isFinite,
};

export const RESULTS = /** @type {const} */ (["win", "draw", "loss"]);

/** @typedef {{ game: string, rival: string, result: (typeof RESULTS)[number] }} Result */
export const RESULT = { game: isText, rival: oneOf(...RIVALS), result: oneOf(...RESULTS) };

/** @type {(schema: Schema, data: Record<string, unknown>) => boolean} */
export const fits = (schema, data) =>
  Object.entries(schema).every(([key, accepts]) => accepts(data[key]));

/** @type {(schema: Schema, data: Record<string, unknown>) => any} */
const fieldsOf = (schema, data) =>
  Object.fromEntries(Object.keys(schema).map((key) => [key, data[key]]));

/** @type {(schema: Schema, data: Record<string, unknown>) => string} */
export const encode = (schema, data) =>
  JSON.stringify({ version: VERSION, ...fieldsOf(schema, data) });

/**
 * The data in `text`, unless it is damaged or from a newer version.
 * @type {(schema: Schema, text: string) => any}
 */
export function decode(schema, text) {
  try {
    const data = JSON.parse(text);
    return VERSIONS.includes(data.version) && fits(schema, data)
      ? fieldsOf(schema, data)
      : undefined;
  } catch {
    return undefined;
  }
}
