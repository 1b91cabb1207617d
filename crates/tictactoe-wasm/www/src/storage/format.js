// The stored format, which docs/page.md describes. Every later release must read it.

import { LEVELS, RIVALS } from "../state/match.js";

const VERSION = 1;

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

/** @typedef {{ game?: string, language?: "en" | "ko", theme?: "light" | "dark" }} Preferences */
export const PREFERENCES = {
  game: isTextOrMissing,
  language: oneOf(undefined, "en", "ko"),
  theme: oneOf(undefined, "light", "dark"),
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
};

export const RESULTS = /** @type {const} */ (["win", "draw", "loss"]);

/** @typedef {{ game: string, rival: string, result: (typeof RESULTS)[number] }} Result */
export const RESULT = { game: isText, rival: oneOf(...RIVALS), result: oneOf(...RESULTS) };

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
    const fits = Object.entries(schema).every(([key, accepts]) => accepts(data[key]));
    return data.version === VERSION && fits ? fieldsOf(schema, data) : undefined;
  } catch {
    return undefined;
  }
}
