// A match is one game and who plays it. It is plain data, and never changed in place.

/** @import { Board, Mark, Outcome, Setup } from "tictactoe-wasm" */
/** @import { Engine } from "../engine/load.js" */
import { CLASSIC } from "./games.js";

export const LEVELS = /** @type {const} */ (["easy", "normal", "hard", "expert", "master"]);
/** In five in a row. */
export const NUMBERED_LEVELS = Array.from(
  { length: 20 },
  (_, index) => /** @type {const} */ (`${index + 1}`),
);
export const RIVALS = /** @type {const} */ ([...LEVELS, ...NUMBERED_LEVELS, "human"]);

/** The stones of an even opening. Black wins five in a row from the empty board. */
export const OPENING_STONES = 4;

/** @typedef {(typeof RIVALS)[number]} Rival */

/**
 * @typedef {object} Settings
 * @property {string} game
 * @property {"computer" | "human"} opponent
 * @property {Exclude<Rival, "human">} level
 * @property {true} [adapts] Whether the level is a number that follows the reader's results.
 * @property {"even"} [start] Whether the first moves are an even opening, which the engine picks.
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
export function newMatch({ game, opponent, level, mark, adapts, start }) {
  const mine = mark === "coin" ? tossCoin() : mark;
  return { game, opponent, level, mark, adapts, start, mine, moves: [], counted: false };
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
 * becomes hard, or normal if it is a number.
 * @type {(match: Match, engine: Engine) => Match | undefined}
 */
export function normalized(match, engine) {
  try {
    const { game, position, moves } = new engine.Game(setupOf(match)).toJSON();
    const { levels, stones } = engine.describe({ game });
    const isNumbered = Number(match.level) > 0;
    const isKnown = isNumbered ? stones : levelsOf({ levels }).some((it) => it === match.level);
    const level = isKnown ? match.level : isNumbered ? "normal" : "hard";
    const plain = !stones && { adapts: undefined, start: undefined };
    return { ...match, ...plain, game, level, position: match.position && position, moves };
  } catch {
    return undefined;
  }
}

/** The page's levels that play this board's game. @param {Pick<Board, "levels">} board */
export const levelsOf = ({ levels }) => LEVELS.filter((level) => levels.includes(level));

/** @type {(settings: Settings) => Rival} */
export const rivalOf = ({ opponent, level }) => (opponent === "human" ? opponent : level);

/** Whether the five-in-a-row engine plays at this level. @param {string} rival */
export const isEngines = (rival) => /^(\d|expert|master)/.test(rival);

/** @type {(match: Match, outcome: Outcome) => "win" | "draw" | "loss"} */
export const resultOf = ({ mine }, outcome) =>
  outcome === "draw" ? outcome : outcome === mine ? "win" : "loss";

/** The level to meet after a result, which is one step up, down or neither. @type {(match: Match, result: string) => `${number}`} */
export const nextLevel = ({ level }, result) =>
  NUMBERED_LEVELS[Number(level) - 1 + ({ win: 1, loss: -1 }[result] ?? 0)] ?? level;

/** @param {Match} match */
const openingOf = ({ start, position }) => (start && !position ? OPENING_STONES : 0);

/** @param {Match} match */
export const awaitsOpening = (match) => openingOf(match) > 0 && match.moves.length === 0;

/** @type {(match: Match, board: Board) => boolean} */
export const isComputersTurn = (match, { turn }) =>
  awaitsOpening(match) || (match.opponent === "computer" && turn !== null && turn !== match.mine);

/**
 * Whether a match that began on the empty board holds a move by a person.
 * @type {(match: Match) => boolean}
 */
export const hasPlay = (match) =>
  match.moves.length >
  openingOf(match) + (match.opponent === "computer" && match.mine === "O" ? 1 : 0);

/**
 * The match at a person's previous turn, if there was one.
 * @type {(match: Match, engine: Engine) => Match | undefined}
 */
export function undone(match, engine) {
  for (let count = match.moves.length - 1; count >= openingOf(match); count--) {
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
