// Where the reader is in a review, as plain data. The engine does all the judging.

/** @import { MoveReview, Review as Report } from "tictactoe-wasm" */
/** @import { Match } from "./match.js" */

/**
 * Moves that were not played, shown on the board one at a time.
 * @typedef {object} Line
 * @property {"betterLine" | "threat"} kind The better line, or what the move allowed.
 * @property {string[]} moves
 * @property {number} shown How many of them are on the board.
 */

/**
 * @typedef {object} Review
 * @property {number} step The move under discussion, from 1.
 * @property {(MoveReview | undefined)[]} verdicts One for each move. They arrive from the last.
 * @property {Report} [report] Missing until every move is judged.
 * @property {Line} [line]
 * @property {boolean} [isSteered] Whether the reader has chosen a step.
 */

/** @type {(match: Match) => Review} */
export const opened = ({ moves }) => ({ step: moves.length, verdicts: moves.map(() => undefined) });

/**
 * Goes to the turning point, unless the reader is already looking at something else.
 * @type {(review: Review, report: Report) => Review}
 */
export function concluded(review, report) {
  const step = (!review.isSteered && report.turningPoint) || review.step;
  return { ...review, step, report, verdicts: report.moves };
}

/** @type {(review: Review, step: number) => Review} */
export function atStep(review, step) {
  const within = Math.min(Math.max(step, 1), review.verdicts.length);
  return { ...review, step: within, line: undefined, isSteered: true };
}

/**
 * One move forwards or backwards: along the line if one is shown, and otherwise along the game.
 * @type {(review: Review, by: 1 | -1) => Review}
 */
export function stepped(review, by) {
  const { step, line } = review;
  if (!line) return atStep(review, step + by);
  const shown = Math.min(line.shown + by, line.moves.length);
  return { ...review, line: shown > 0 ? { ...line, shown } : undefined };
}

/** @type {(review: Review, kind: Line["kind"]) => Review} */
export function alongLine(review, kind) {
  const moves = review.verdicts[review.step - 1]?.[kind];
  return moves?.length ? { ...review, line: { kind, moves, shown: 1 }, isSteered: true } : review;
}

/** The moves that lead to the position on the board. @type {(match: Match, review?: Review) => string[]} */
export function movesShown({ moves }, review) {
  if (!review) return moves;
  const { step, line } = review;
  const played = moves.slice(0, line?.kind === "betterLine" ? step - 1 : step);
  return line ? [...played, ...line.moves.slice(0, line.shown)] : played;
}
