// A match is one game and who plays it. It is plain data, and never changed in place.

/** @import { Board, Mark } from "tictactoe-wasm" */
/** @import { Engine } from "../engine/load.js" */
import { CLASSIC } from "../engine/load.js";

export const LEVELS = /** @type {const} */ (["easy", "normal", "hard"]);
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

/** @type {(settings: Settings) => Rival} */
export const rivalOf = ({ opponent, level }) => (opponent === "human" ? opponent : level);

/** @type {(match: Match, board: Board) => boolean} */
export const isComputersTurn = ({ opponent, mine }, { turn }) =>
  opponent === "computer" && turn !== null && turn !== mine;

/** @type {(match: Match, board: Board) => boolean} */
export const canReview = ({ moves }, { outcome }) => outcome !== null && moves.length > 0;

/**
 * The match as it stood after `count` moves.
 * @type {(match: Match, count: number) => Match}
 */
export const rewound = (match, count) => ({ ...match, moves: match.moves.slice(0, count) });

/**
 * The match at a person's previous turn, if there was one.
 * @type {(match: Match, engine: Engine) => Match | undefined}
 */
export function undone(match, engine) {
  for (let count = match.moves.length - 1; count >= 0; count--) {
    const earlier = rewound(match, count);
    if (!isComputersTurn(earlier, engine.describe(earlier))) return earlier;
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
