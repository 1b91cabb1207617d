// A puzzle is a won position, and a number of moves to win it in.

/** @import { Mark, Value } from "tictactoe-wasm" */
/** @import { Match } from "./match.js" */
/** @import { Search } from "./table.js" */
import { CLASSIC } from "./games.js";
import { FIRST_VISIT, newMatch, setupOf } from "./match.js";

/** The game of each set in `www/puzzles`. @type {Record<string, string>} */
export const SETS = { tictactoe: CLASSIC, gomoku: "gomoku", renju: "renju" };

/** @typedef {{ board: string, turn: Mark, plies: number, variation: string[] }} Problem */

/**
 * @typedef {object} Puzzle
 * @property {string} set
 * @property {Problem[]} problems The whole set.
 * @property {number} number From 1.
 */

/**
 * Why a move does not solve the puzzle.
 * @typedef {object} Refutation
 * @property {Value | null} value For the defender.
 * @property {string[]} moves The defence, or none if the search reached its limit.
 * @property {boolean} [isGuess] Whether the defence is only what hard would play.
 */

/** @param {Puzzle} puzzle */
export const problemOf = ({ problems, number }) => problems[number - 1];

/** @param {Puzzle} puzzle */
export function matchOf(puzzle) {
  const { board, turn } = problemOf(puzzle);
  const match = newMatch({ ...FIRST_VISIT, game: SETS[puzzle.set], mark: turn });
  return { ...match, position: `${board.split(" ")[0]} ${turn.toLowerCase()}` };
}

/**
 * The number of the first problem after `after` that is not solved, going round to the start.
 * @type {(problems: Problem[], solved: Set<string>, after: number) => number}
 */
export function nextUnsolved(problems, solved, after) {
  const numbers = problems.map((_, index) => ((after + index) % problems.length) + 1);
  return numbers.find((number) => !solved.has(problems[number - 1].board)) ?? numbers[0];
}

/**
 * Best play from where the match stands, for the side to move. Off the puzzle's own line it takes a
 * search, so any other move that wins as fast is accepted too.
 * @type {(puzzle: Puzzle, match: Match, search: Search, signal: AbortSignal) => Promise<Refutation>}
 */
export async function bestPlay(puzzle, match, { ask }, signal) {
  const { plies, variation } = problemOf(puzzle);
  const played = match.moves.length;
  if (played < variation.length && match.moves.every((move, ply) => move === variation[ply])) {
    return { value: played % 2 ? "loss" : "win", moves: variation.slice(played) };
  }
  // The extra ply changes no answer, but finds the defender's own win on the very next move.
  const found = await ask(signal, "shortest", setupOf(match), plies - played + 1);
  return { value: found.value, moves: found.defence ? [found.defence] : found.variation };
}

/**
 * The defender's best play, or if that is not proved in time, its likely reply.
 * @type {typeof bestPlay}
 */
export async function defence(puzzle, match, search, signal) {
  const found = await bestPlay(puzzle, match, search, signal);
  if (found.moves.length > 0) return found;
  // The game is not over, so there is a move.
  const reply = /** @type {string} */ (await search.ask(signal, "choose", setupOf(match), "hard"));
  return { value: "unknown", moves: [reply], isGuess: true };
}
