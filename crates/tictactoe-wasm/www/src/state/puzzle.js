// A puzzle is a won position, and a number of moves to win it in.

/** @import { Mark, Value } from "tictactoe-wasm" */
/** @import { Match } from "./match.js" */
import { CLASSIC } from "./games.js";
import { FIRST_VISIT, newMatch, setupOf } from "./match.js";

/** The game of each set in `www/puzzles`. @type {Record<string, string>} */
export const SETS = { tictactoe: CLASSIC, gomoku: "gomoku", renju: "renju" };

/** @typedef {typeof import("../engine/search.js")} Search */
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

/** @typedef {{ board: string, result: "solved" | "helped" | "failed", at: number }} Attempt */

/** Help comes in so many steps: what kind of move it is, about where, and then the move. */
export const HELP = { kind: 1, area: 2, answer: 3 };

/** A failed puzzle comes back once so many others have been tried. */
const PUZZLES_BETWEEN = 3;

/** The best that has come of a problem, if it has been tried. @type {(problem: Problem, attempts: Attempt[]) => Attempt["result"] | undefined} */
export const standingOf = ({ board }, attempts) =>
  /** @type {const} */ (["solved", "helped", "failed"]).find((result) =>
    attempts.some((attempt) => attempt.board === board && attempt.result === result),
  );

/**
 * The number of the problem to follow `after`: one that was failed a while ago and is still not solved
 * unaided, or else the next that is new, or else the next that is not solved unaided.
 * @type {(problems: Problem[], attempts: Attempt[], after: number) => number}
 */
export function nextPuzzle(problems, attempts, after) {
  const numbers = problems.map((_, index) => ((after + index) % problems.length) + 1);
  const standing = (/** @type {number} */ number) => standingOf(problems[number - 1], attempts);
  const recent = [...new Set(attempts.map(({ board }) => board).reverse())].slice(
    0,
    PUZZLES_BETWEEN,
  );
  /** @param {number} number */
  const isDue = (number) =>
    number !== after &&
    standing(number) !== "solved" &&
    attempts.some(
      ({ board, result }) =>
        board === problems[number - 1].board && result === "failed" && !recent.includes(board),
    );
  return (
    numbers.find(isDue) ??
    numbers.find((it) => !standing(it)) ??
    numbers.find((it) => standing(it) !== "solved") ??
    numbers[0]
  );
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
