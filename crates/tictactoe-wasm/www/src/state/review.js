// What each move of a finished match was worth. Steps count the moves from 1.

/** @import { Analysis, MoveAnalysis, Value } from "tictactoe-wasm" */
/** @import { Match } from "./match.js" */
import { analyze } from "../engine/search.js";
import { rewound } from "./match.js";

/**
 * @typedef {object} Verdict
 * @property {Value} before The position's value, for the side that then moved.
 * @property {MoveAnalysis} played
 * @property {MoveAnalysis[]} better The best of the moves that are proved to be worth more.
 */

export class Reviewer {
  /** @type {Map<number, Verdict>} */
  #verdicts = new Map();
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
  }

  /** @type {(step: number, signal: AbortSignal) => Promise<Verdict>} */
  async judge(step, signal) {
    const verdict =
      this.#verdicts.get(step) ??
      weigh(this.#match.moves[step - 1], await analyze(rewound(this.#match, step - 1), signal));
    this.#verdicts.set(step, verdict);
    return verdict;
  }

  /**
   * The step after which the loser was lost for good, or null if that was so from the start.
   * @type {(signal: AbortSignal) => Promise<number | null>}
   */
  async losingStep(signal) {
    for (let step = this.#match.moves.length - 1; step > 0; step -= 2) {
      const verdict = await this.judge(step, signal);
      if (verdict.before === "loss") continue;
      // The rest of the game proves that this move loses, even where its own search ran out.
      this.#verdicts.set(step, { ...verdict, played: { ...verdict.played, value: "loss" } });
      return step;
    }
    return null;
  }

  /**
   * In a drawn game, the last step that let a proved win go.
   * @type {(signal: AbortSignal) => Promise<number | null>}
   */
  async missedWin(signal) {
    for (let step = this.#match.moves.length; step > 0; step--) {
      const { before, played } = await this.judge(step, signal);
      if (played.reasons.includes("miss-win")) return step;
      if (before === "unknown") break;
    }
    return null;
  }
}

/** @type {(move: string, analysis: Analysis) => Verdict} */
function weigh(move, { value, moves }) {
  const played = /** @type {MoveAnalysis} */ (moves.find((each) => each.move === move));
  const top = moves.some((each) => each.value === "win") ? "win" : "draw";
  const better = played.value === top ? [] : moves.filter((each) => each.value === top);
  return { before: value ?? "unknown", played, better };
}
