// From pasted text, or a file's, to a match. The engine does the reading.

/** @import { Mark, ReadOptions } from "tictactoe-wasm" */
/** @import { Engine } from "../engine/load.js" */
/** @import { Match } from "./match.js" */
import { newMatch, normalized } from "./match.js";

/** @typedef {{ code: string, found?: string, game?: string, twoTurns?: boolean }} ReadError */

/** In characters: far more than a record with all its comments. */
export const LONGEST_TEXT = 1_000_000;

/**
 * @typedef {object} Reading
 * @property {Match} [match]
 * @property {{ kind: string, text: string }[]} [notes] What the reader passed over.
 * @property {{ code: string, found?: string }} [refusal]
 */

/**
 * A position is the reader's to play from. A record is for two players, so that nobody plays on.
 * @param {Engine} engine
 * @param {string} text
 * @param {Match} current The match on the table, which gives the game and the settings.
 * @param {{ turn?: Mark, codes: string, rows: "top" | "bottom" }} form
 * @returns {Reading}
 */
export function read(engine, text, current, { turn, codes, rows }) {
  const codeList = codes.split(/[\s,;]+/).filter(Boolean);
  if (text.length > LONGEST_TEXT) return { refusal: { code: "too-long" } };
  if (codeList.length > 0 && (codeList.length !== 3 || new Set(codeList).size < 3)) {
    return { refusal: { code: "codes" } };
  }
  try {
    const options = { game: current.game, turn, rows, codes: codeList.join() || undefined };
    const { game, position, moves, notes, noteKinds } = readAnyGame(engine, text, options);
    const isFromEmpty = position === engine.describe({ game }).position;
    const isRecord = moves.length > 0;
    const mark = isRecord ? "X" : (engine.describe({ game, position }).turn ?? current.mine);
    const opponent = isRecord ? "human" : current.opponent;
    const match = { ...newMatch({ ...current, game, opponent, mark }), moves };
    return {
      match: normalized(isFromEmpty ? match : { ...match, position }, engine),
      notes: notes.map((note, index) => ({ kind: noteKinds[index], text: note })),
    };
  } catch (error) {
    // Only now, because spaces alone can be an empty board.
    if (text.trim() === "") return { refusal: { code: "empty" } };
    const { code, found, twoTurns } = /** @type {ReadError} */ (error);
    // The options have been checked, so the only argument left to refuse is the text.
    return {
      refusal: { code: twoTurns ? "two-turns" : code === "argument" ? "too-long" : code, found },
    };
  }
}

/**
 * A record that names its own game is read as that game.
 * @param {Engine} engine @param {string} text @param {ReadOptions} options
 */
function readAnyGame(engine, text, options) {
  try {
    return engine.readGame(text, options);
  } catch (error) {
    const { code, game } = /** @type {ReadError} */ (error);
    if (code !== "other-game") throw error;
    return engine.readGame(text, { ...options, game });
  }
}
