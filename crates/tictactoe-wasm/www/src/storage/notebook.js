// What the reader has studied: finished reviews, the lines that they tried, and their puzzles.

/** @import { Match } from "../state/match.js" */
/** @import { Attempt } from "../state/puzzle.js" */
/** @import { Review, Variation } from "../state/review.js" */
/** @import { Ledger } from "./ledger.js" */
import { uniqueId } from "../state/match.js";
import { beginsWith } from "../state/review.js";
import { ATTEMPT, encode, REVIEW, SOLVED, VARIATION } from "./format.js";
import { keyOf } from "./ledger.js";

/** A review can be made again, and is long, so only the latest are kept. */
const MOST_REVIEWS = 20;

/** @param {Match} match */
const reviewKey = ({ game, position = "", moves }) => keyOf("review", game, position, `${moves}`);

export class Notebook {
  #ledger;
  /** This visit's reviews, which the storage may have had no room for. @type {Map<string, any>} */
  #reviews = new Map();

  /** @param {Ledger} ledger */
  constructor(ledger) {
    this.#ledger = ledger;
  }

  /** A finished review as it was left. @type {(match: Match) => (Review & { isOpen: boolean }) | undefined} */
  review(match) {
    const key = reviewKey(match);
    const kept = this.#reviews.get(key) ?? this.#ledger.read(key, REVIEW);
    const verdicts = kept?.report.moves;
    const isWhole = verdicts?.length === match.moves.length && verdicts[kept.step - 1];
    return isWhole ? { ...kept, verdicts } : undefined;
  }

  /** @type {(match: Match, review: Review, isOpen: boolean) => void} */
  keepReview(match, { report, step, revealed }, isOpen) {
    const [key, { shelf }] = [reviewKey(match), this.#ledger];
    const kept = { report, step, revealed, isOpen, at: Date.now() };
    if (!this.#reviews.has(key)) {
      const latestFirst = this.#ledger.entries("review:", REVIEW).sort((a, b) => b[1].at - a[1].at);
      for (const [old] of latestFirst.slice(MOST_REVIEWS - 1)) shelf.remove(old);
    }
    this.#reviews.set(key, kept);
    shelf.offer(key, encode(REVIEW, kept));
  }

  /** What was tried in this game. @type {(match: Match) => Variation[]} */
  variations(match) {
    return this.#variationsOf(match).map(([, variation]) => variation);
  }

  /** Keeps a line, in place of any that it goes on from. @type {(match: Match, line: Variation) => void} */
  keepVariation(match, { from, moves }) {
    const rivals = this.#variationsOf(match).filter(([, old]) => old.from === from);
    if (rivals.some(([, old]) => beginsWith(old.moves, moves))) return;
    const [key = keyOf("variation", match.game, uniqueId())] =
      rivals.find(([, old]) => beginsWith(moves, old.moves)) ?? [];
    const { id, position, moves: played } = match;
    this.#ledger.write(key, VARIATION, { id, position, played, from, moves });
  }

  /** First to last. @type {(set: string) => Attempt[]} */
  attempts(set) {
    const solved = this.#ledger.readAll(keyOf("solved", set, ""), SOLVED);
    const later = this.#ledger.readAll(keyOf("attempt", set, ""), ATTEMPT);
    const earlier = solved.map(({ board }) => ({ board, result: "solved", at: 0 }));
    return [...earlier, ...later].sort((a, b) => a.at - b.at);
  }

  /** A puzzle that is solved unaided gets no more. @type {(set: string, board: string, result: Attempt["result"]) => void} */
  addAttempt(set, board, result) {
    const attempts = this.attempts(set);
    if (attempts.some((old) => old.board === board && old.result === "solved")) return;
    const at = Math.max(Date.now(), (attempts.at(-1)?.at ?? 0) + 1);
    this.#ledger.write(keyOf("attempt", set, board, result), ATTEMPT, { board, result, at });
  }

  /** A line belongs to the game that it was tried in, as that goes on. @param {Match} match */
  #variationsOf({ game, id, position, moves }) {
    const all = this.#ledger.entries(keyOf("variation", game, ""), VARIATION);
    return all.filter(([, line]) => {
      const isOneGame =
        id && line.id
          ? id === line.id
          : line.played.length > 0
            ? beginsWith(moves, line.played)
            : moves.length === 0;
      return (
        isOneGame &&
        line.position === position &&
        beginsWith(moves, line.played.slice(0, line.from))
      );
    });
  }
}
