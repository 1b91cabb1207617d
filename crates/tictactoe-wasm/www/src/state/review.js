// Where the reader is in a review or a study, as plain data. The engine does all the judging.

/** @import { MoveReview, Review as Report } from "tictactoe-wasm" */
/** @import { Match } from "./match.js" */
/** @import { Grade } from "./study.js" */

/**
 * @typedef {object} Variation Moves that were not played.
 * @property {number} from How many of the game's moves come before them.
 * @property {string[]} moves
 */

/**
 * A variation with so many of its moves on the board. It is the better line, what the move allowed,
 * the reader's own idea, or the empty one before a mistake that they are trying again.
 * @typedef {Variation & { kind: "betterLine" | "threat" | "tried" | "retry", shown: number }} Line
 */

/**
 * @typedef {object} Review
 * @property {number} step The move under discussion, from 1. In a study, 0 is the start.
 * @property {(MoveReview | undefined)[]} verdicts One for each move. They arrive from the last.
 * @property {number[]} revealed The mistakes whose better moves may be shown.
 * @property {Report} [report] Missing until every move is judged.
 * @property {Line} [line]
 * @property {{ move: string, grade?: Grade }} [attempt] The last try in place of a mistake.
 * @property {boolean} [isStudy] Whether the moves are only looked through, and not judged.
 * @property {boolean} [showsLines] Whether the engine's best lines are wanted.
 * @property {boolean} [isSteered] Whether the reader has chosen a step.
 */

/** @type {(moves: string[], start: string[]) => boolean} */
export const beginsWith = (moves, start) => start.every((move, index) => move === moves[index]);

/** @type {(match: Match) => Review} */
export const opened = ({ moves }) => ({
  step: moves.length,
  verdicts: moves.map(() => undefined),
  revealed: [],
});

/**
 * Goes to the turning point, unless the reader is already looking at something else.
 * @type {(review: Review, report: Report) => Review}
 */
export function concluded(review, report) {
  const step = (!review.isSteered && report.turningPoint) || review.step;
  return { ...review, step, report, verdicts: report.moves };
}

/** @type {(review: Review, line?: Line) => Review} */
const withLine = (review, line) => ({ ...review, line, attempt: undefined, isSteered: true });

/** @type {(review: Review, step: number) => Review} */
export function atStep(review, step) {
  const within = Math.min(Math.max(step, review.isStudy ? 0 : 1), review.verdicts.length);
  return withLine({ ...review, step: within });
}

/**
 * One move forwards or backwards: along the line if one is shown, and otherwise along the game.
 * @type {(review: Review, by: 1 | -1) => Review}
 */
export function stepped(review, by) {
  const { step, line } = review;
  if (!line) return atStep(review, step + by);
  const shown = Math.min(line.shown + by, line.moves.length);
  return withLine(review, shown > 0 ? { ...line, shown } : undefined);
}

/** Back at the mistake under discussion, with its answer shown. @type {(review: Review) => Review} */
export const revealing = (review) =>
  withLine({ ...review, revealed: [...new Set([...review.revealed, review.step])] });

/** @type {(review: Review, kind: "betterLine" | "threat") => Review} */
export function alongLine(review, kind) {
  const moves = review.verdicts[review.step - 1]?.[kind];
  if (!moves?.length) return review;
  if (kind === "threat") return withLine(review, { kind, from: review.step, moves, shown: 1 });
  return withLine(revealing(review), { kind, from: review.step - 1, moves, shown: 1 });
}

/** Before the mistake under discussion. @type {(review: Review) => Review} */
export const retrying = (review) =>
  withLine(review, { kind: "retry", from: review.step - 1, moves: [], shown: 0 });

/** At the start of a variation that was kept. @type {(review: Review, variation: Variation) => Review} */
export const inVariation = (review, { from, moves }) =>
  withLine(atStep(review, from), { kind: "tried", from, moves, shown: 1 });

/**
 * With the first of these moves put on the board, and the rest to follow.
 * @type {(review: Review, match: Match, more: string[]) => Review}
 */
export function trying(review, match, more) {
  const { step, line = { from: step, moves: [], shown: 0 } } = review;
  if (!review.line && `${more}` === match.moves[step]) return atStep(review, step + 1);
  const moves = [...line.moves.slice(0, line.shown), ...more];
  const longer =
    review.line?.kind === "tried" && beginsWith(line.moves, moves) ? line.moves : moves;
  return withLine(review, { kind: "tried", from: line.from, moves: longer, shown: line.shown + 1 });
}

/** The moves that lead to the position on the board. @type {(match: Match, review?: Review) => string[]} */
export function movesShown({ moves }, review) {
  const { step, line } = review ?? { step: moves.length };
  return line
    ? [...moves.slice(0, line.from), ...line.moves.slice(0, line.shown)]
    : moves.slice(0, step);
}
