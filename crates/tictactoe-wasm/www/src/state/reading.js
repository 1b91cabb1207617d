// From pasted text, or a file's bytes, to matches. The engine does the reading.

/** @import { Ending, Mark, Notes, Outcome, Reading as Found, ReadOptions, Save } from "tictactoe-wasm" */
/** @import { Engine } from "../engine/load.js" */
/** @import { Match } from "./match.js" */
import { newMatch, normalized } from "./match.js";

/** @typedef {{ code: string, found?: string, twoTurns?: boolean }} ReadError */

/** In characters, for what is pasted. */
const LONGEST_TEXT = 1_000_000;
export const LARGEST_FILE = 64 * 2 ** 20;
/** A longer list would be no way to choose. */
export const MOST_GAMES = 1000;

/**
 * @typedef {object} Entry One game of what was read.
 * @property {Match} match
 * @property {{ kind: string, text: string }[]} notes What the reader assumed or passed over.
 * @property {(string | null)[]} [players] X's name, and O's.
 * @property {string | null} [date]
 * @property {Outcome | null} [result]
 * @property {Ending | null} [ending]
 */

/**
 * @typedef {object} Reading
 * @property {Entry[]} [entries]
 * @property {number} [damaged] How many games could not be read.
 * @property {boolean} [hasMore] Whether there are games past the most that are listed.
 * @property {{ code: string, found?: string }} [refusal]
 */

/**
 * A record that names its own game is read as that game.
 * @param {Engine} engine
 * @param {string | Uint8Array} input
 * @param {Match} current The match on the table, which gives the usual game and the settings.
 * @param {{ turn?: Mark, codes: string, rows: "top" | "bottom" }} form
 * @returns {Reading}
 */
export function read(engine, input, current, { turn, codes, rows }) {
  const isText = typeof input === "string";
  const codeList = codes.split(/[\s,;]+/).filter(Boolean);
  if (input.length > (isText ? LONGEST_TEXT : LARGEST_FILE))
    return { refusal: { code: "too-long" } };
  if (codeList.length > 0 && (codeList.length !== 3 || new Set(codeList).size < 3)) {
    return { refusal: { code: "codes" } };
  }
  /** @type {ReadOptions} */
  const options = { usual: current.game, turn, rows, codes: codeList.join() || undefined };
  try {
    const found = engine.readRecords(input, { ...options, most: MOST_GAMES + 1 });
    const games = found.slice(0, MOST_GAMES);
    const entries = games.flatMap((game) => entryOf(engine, game, current));
    // One position is read as a whole, since its lines may mean nothing apart.
    const isList = entries.length > (isText && !entries[0]?.match.moves.length ? 1 : 0);
    if (isList)
      return {
        entries,
        damaged: games.length - entries.length,
        hasMore: found.length > MOST_GAMES,
      };
    if (!isText && found[0].error?.code === "record") throw found[0].error;
    const save = engine.readGame(isText ? input : new TextDecoder().decode(input), options);
    return {
      entries: matchFrom(engine, save, current).map((match) => ({ match, notes: notesOf(save) })),
    };
  } catch (error) {
    // Only now, because spaces alone can be an empty board.
    if (isText && input.trim() === "") return { refusal: { code: "empty" } };
    const { code, found, twoTurns } = /** @type {ReadError} */ (error);
    // The options have been checked, so the only argument left to refuse is the text.
    return {
      refusal: { code: twoTurns ? "two-turns" : code === "argument" ? "too-long" : code, found },
    };
  }
}

/** @type {(engine: Engine, found: Found, current: Match) => Entry[]} */
function entryOf(engine, found, current) {
  const { record } = found;
  if (!record) return [];
  const { game, date, result, ending } = record;
  const about = { players: [record.player("X"), record.player("O")], date, result, ending };
  record.free();
  return matchFrom(engine, game, current).map((match) => ({
    match,
    notes: notesOf(found),
    ...about,
  }));
}

/** @param {Notes} found */
const notesOf = ({ notes, noteKinds }) =>
  notes.map((text, index) => ({ kind: noteKinds[index], text }));

/**
 * A position is the reader's to play from. A record is for two players, so that nobody plays on.
 * @type {(engine: Engine, save: Save, current: Match) => Match[]}
 */
function matchFrom(engine, { game, position, moves }, current) {
  const isFromEmpty = position === engine.describe({ game }).position;
  const isRecord = moves.length > 0;
  const mark = isRecord ? "X" : (engine.describe({ game, position }).turn ?? current.mine);
  const opponent = isRecord ? "human" : current.opponent;
  const match = { ...newMatch({ ...current, game, opponent, mark }), moves };
  const checked = normalized(isFromEmpty ? match : { ...match, position }, engine);
  return checked ? [checked] : [];
}
