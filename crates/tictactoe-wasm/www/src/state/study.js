// Learning from a review: which moves were mistakes, what they cost, and whether another try is better.

/** @import { MoveReview, Setup } from "tictactoe-wasm" */
/** @import { Match } from "./match.js" */
/** @import { Review } from "./review.js" */
/** @import { Search } from "./table.js" */

/** What each proved value is worth. @type {Record<string, number | undefined>} */
const PROVED = { win: 1, draw: 0.5, loss: 0 };

/** An unproved try must win back this share of what the mistake lost. */
const GOOD_ENOUGH = 0.6;

export const isMistake = (/** @type {MoveReview | undefined} */ verdict) =>
  Boolean(verdict?.better.length);

/** Whether a person made the move. @type {(match: Match, verdict: MoveReview) => boolean} */
export const isPersons = ({ opponent, mine }, { mark }) => opponent === "human" || mark === mine;

/** The mover's chance after a move, if anything is known. @param {MoveReview} [verdict] */
export const chanceAfter = (verdict) =>
  verdict && (PROVED[verdict.value] ?? verdict.winChance ?? undefined);

/** The mover's chance before the move under discussion. @param {Review} review */
export function chanceBefore({ verdicts, step }) {
  const other = chanceAfter(verdicts[step - 2]);
  return PROVED[`${verdicts[step - 1]?.before}`] ?? (other === undefined ? undefined : 1 - other);
}

/** A person's mistake keeps its answer until they find it or ask. @type {(match: Match, review: Review) => boolean} */
export function hidesAnswer(match, { verdicts, step, revealed }) {
  const verdict = verdicts[step - 1];
  return Boolean(
    verdict && isMistake(verdict) && isPersons(match, verdict) && !revealed.includes(step),
  );
}

/** The next of the people's mistakes, going round. @type {(match: Match, review: Review) => number | undefined} */
export function nextMistake(match, { verdicts, step }) {
  const steps = verdicts.flatMap((it, index) =>
    it && isMistake(it) && isPersons(match, it) ? index + 1 : [],
  );
  return steps.find((later) => later > step) ?? steps.find((other) => other !== step);
}

/** @typedef {"better" | "looksBetter" | "same" | "noBetter" | "looksNoBetter"} Grade */

/**
 * Judges a move that is tried in place of the mistake under discussion, in the position of `setup`.
 * @type {(review: Review, setup: Setup, move: string, search: Search, signal: AbortSignal) => Promise<Grade>}
 */
export async function grade(review, setup, move, { ask }, signal) {
  const played = /** @type {MoveReview} */ (review.verdicts[review.step - 1]);
  if (move === played.move) return "same";
  if (played.better.includes(move)) return played.betterProved ? "better" : "looksBetter";
  const tried = (await ask(signal, "analyze", setup)).moves.find((it) => it.move === move);
  const [proved, least = 0, most = 1] = [
    PROVED[`${tried?.value}`],
    chanceAfter(played),
    chanceBefore(review),
  ];
  if (proved === 0) return "noBetter";
  if (proved && played.value !== "unknown") return proved > least ? "better" : "noBetter";
  if (proved) return proved > least ? "looksBetter" : "looksNoBetter";
  const reply = await ask(signal, "estimate", { ...setup, moves: [...(setup.moves ?? []), move] });
  const isGood = reply && 1 - reply.winChance >= least + GOOD_ENOUGH * (most - least);
  return isGood ? "looksBetter" : "looksNoBetter";
}
