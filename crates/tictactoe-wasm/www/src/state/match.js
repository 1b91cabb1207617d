// A match is one game and who plays it. It is plain data, and never changed in place.

/** @import { Board, Mark, Setup } from "tictactoe-wasm" */
/** @import { Engine } from "../engine/load.js" */
import { CLASSIC } from "./games.js";

export const LEVELS = /** @type {const} */ (["easy", "normal", "hard", "expert", "master"]);
export const RIVALS = /** @type {const} */ ([...LEVELS, "human"]);

/** @typedef {(typeof RIVALS)[number]} Rival */

/**
 * @typedef {object} Settings
 * @property {string} game
 * @property {"computer" | "human"} opponent
 * @property {(typeof LEVELS)[number]} level
 * @property {Mark | "coin"} mark
 */

/**
 * @typedef {object} Progress
 * @property {string} [id] Given at a person's first move, so that two tabs know it as one game.
 * @property {Mark} mine The reader's mark, or player 1's, after any coin toss.
 * @property {string} [position] Where play began, if not on the empty board.
 * @property {string[]} moves
 * @property {boolean} counted Whether an ending is in the record already.
 */

/** @typedef {Settings & Progress} Match */

/** @type {Settings} */
export const FIRST_VISIT = { game: CLASSIC, opponent: "computer", level: "normal", mark: "X" };

/** @type {(settings: Settings) => Match} */
export function newMatch({ game, opponent, level, mark }) {
  const mine = mark === "coin" ? tossCoin() : mark;
  return { game, opponent, level, mark, mine, moves: [], counted: false };
}

const tossCoin = () => (crypto.getRandomValues(new Uint8Array(1))[0] % 2 ? "X" : "O");

export const uniqueId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * The part of a match that the engine reads.
 * @type {(match: Match, moves?: string[]) => Setup & { game: string }}
 */
export const setupOf = (match, moves = match.moves) => ({
  game: match.game,
  position: match.position,
  moves,
});

/**
 * The match in the engine's own spelling, unless the engine refuses it. A level that its game lacks
 * becomes hard.
 * @type {(match: Match, engine: Engine) => Match | undefined}
 */
export function normalized(match, engine) {
  try {
    const { game, position, moves } = new engine.Game(setupOf(match)).toJSON();
    const level = engine.describe({ game }).levels.includes(match.level) ? match.level : "hard";
    return { ...match, game, level, position: match.position && position, moves };
  } catch {
    return undefined;
  }
}

/** The page's levels that play this board's game. @param {Board} board */
export const levelsOf = ({ levels }) => LEVELS.filter((level) => levels.includes(level));

/** @type {(settings: Settings) => Rival} */
export const rivalOf = ({ opponent, level }) => (opponent === "human" ? opponent : level);

/** @type {(match: Match, board: Board) => boolean} */
export const isComputersTurn = ({ opponent, mine }, { turn }) =>
  opponent === "computer" && turn !== null && turn !== mine;

/**
 * Whether a match that began on the empty board holds a move by a person.
 * @type {(match: Match) => boolean}
 */
export const hasPlay = ({ opponent, mine, moves }) =>
  moves.length > (opponent === "computer" && mine === "O" ? 1 : 0);

/**
 * The match at a person's previous turn, if there was one.
 * @type {(match: Match, engine: Engine) => Match | undefined}
 */
export function undone(match, engine) {
  for (let count = match.moves.length - 1; count >= 0; count--) {
    const earlier = { ...match, moves: match.moves.slice(0, count) };
    if (!isComputersTurn(earlier, engine.describe(setupOf(earlier)))) return earlier;
  }
  return undefined;
}

/**
 * The cell where a move ends and, if it shifts a stone, where it begins.
 * @type {(move: string) => { to: string, from?: string }}
 */
export function cellsOf(move) {
  const [to, from] = move.split("-").reverse();
  return { to, from };
}
