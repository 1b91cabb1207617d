// The match on the table, and everything that can happen to it. Nothing here touches the DOM.

/** @import { Analysis, Board } from "tictactoe-wasm" */
/** @import { Engine } from "../engine/load.js" */
/** @import { Match } from "./match.js" */
/** @import { Verdict } from "./review.js" */
import { analyze, choose } from "../engine/search.js";
import { canReview, cellsOf, isComputersTurn, rewound, undone } from "./match.js";
import { Reviewer } from "./review.js";

/** Long enough to see your own move before the answer. */
const PAUSE_MS = 500;

/**
 * @typedef {object} Review
 * @property {number} step
 * @property {Board} board The position after that step.
 * @property {Verdict} [verdict] Missing until the search ends.
 * @property {number | null} [turningPoint] The step that decided the game. Missing likewise.
 */

/**
 * @typedef {object} State
 * @property {Match} match
 * @property {Board} board
 * @property {boolean} canUndo
 * @property {boolean} wantsHints
 * @property {Analysis} [hints]
 * @property {string} [suggestion] What hard would play, where the hints leave the result unproved.
 * @property {string} [lifted] The cell of a stone that is picked up to be moved.
 * @property {Review} [review]
 */

/**
 * @typedef {object} Listeners
 * @property {(state: State) => void} onChange
 * @property {(match: Match) => void} onProgress After each move or undo.
 * @property {(match: Match, board: Board) => void} onResult Only a match's first ending.
 * @property {(error: unknown) => void} onFailure
 */

export class Table {
  #listeners;
  #engine;
  #state;
  #reviewer;
  #work = new AbortController();

  /** @param {Match} match @param {Engine} engine @param {Listeners} listeners */
  constructor(match, engine, listeners) {
    this.#listeners = listeners;
    this.#engine = engine;
    this.#reviewer = new Reviewer(match);
    this.#state = this.#stateOf(match, false);
  }

  get state() {
    return this.#state;
  }

  /** Puts a match on the table. @param {Match} match */
  set(match, engine = this.#engine) {
    this.#engine = engine;
    this.#reviewer = new Reviewer(match);
    this.#state = this.#stateOf(match, this.#state.wantsHints);
    this.#update({});
    this.#restartWork();
  }

  /** Plays on a cell, or picks up or puts back a stone there. @param {string} cell */
  press(cell) {
    const { match, board, lifted } = this.#state;
    if (isComputersTurn(match, board)) return;
    const move = lifted ? `${lifted}-${cell}` : cell;
    if (board.legalMoves.includes(move)) this.#play(move);
    else if (cell === lifted) this.putBack();
    else if (board.legalMoves.some((legal) => cellsOf(legal).from === cell)) {
      this.#update({ lifted: cell });
    }
  }

  putBack() {
    this.#update({ lifted: undefined });
  }

  undo() {
    const earlier = undone(this.#state.match, this.#engine);
    if (earlier) this.#progress(earlier);
  }

  toggleHints() {
    const { match, board, wantsHints } = this.#state;
    this.#update({ wantsHints: !wantsHints, hints: undefined, suggestion: undefined });
    if (board.turn && !isComputersTurn(match, board)) this.#restartWork();
  }

  toggleReview() {
    const { match, board, review } = this.#state;
    if (!canReview(match, board)) return;
    this.#update({ review: review ? undefined : { step: match.moves.length, board } });
    this.#restartWork();
  }

  /** @param {number} step */
  reviewStep(step) {
    const { match, review } = this.#state;
    if (review?.turningPoint === undefined || step < 1 || step > match.moves.length) return;
    this.#showStep(step, review.turningPoint);
    this.#restartWork();
  }

  /** @type {(match: Match, wantsHints: boolean) => State} */
  #stateOf(match, wantsHints) {
    const canUndo = undone(match, this.#engine) !== undefined;
    return { match, board: this.#engine.describe(match), canUndo, wantsHints };
  }

  /** @param {Partial<State>} change */
  #update(change) {
    this.#state = { ...this.#state, ...change };
    this.#listeners.onChange(this.#state);
  }

  /** @param {string} move */
  #play(move) {
    const match = { ...this.#state.match, moves: [...this.#state.match.moves, move] };
    const board = this.#engine.describe(match);
    const counts = board.outcome !== null && !match.counted;
    if (counts) this.#listeners.onResult(match, board);
    this.#progress(counts ? { ...match, counted: true } : match);
  }

  /** @param {Match} match */
  #progress(match) {
    this.#listeners.onProgress(match);
    this.set(match);
  }

  /** @type {(step: number, turningPoint: number | null, verdict?: Verdict) => void} */
  #showStep(step, turningPoint, verdict) {
    const board = this.#engine.describe(rewound(this.#state.match, step));
    this.#update({ review: { step, board, turningPoint, verdict } });
  }

  /** Cancels what is under way, so that no answer lands on a position that has gone. */
  #restartWork() {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.#doWork(signal).catch((error) => signal.aborted || this.#listeners.onFailure(error));
  }

  /** @param {AbortSignal} signal */
  async #doWork(signal) {
    const { match, board, wantsHints, review } = this.#state;
    if (review) {
      const find = board.outcome === "draw" ? "missedWin" : "losingStep";
      const isOpening = review.turningPoint === undefined;
      const turningPoint = isOpening ? await this.#reviewer[find](signal) : review.turningPoint;
      const step = (isOpening && turningPoint) || review.step;
      this.#showStep(step, turningPoint ?? null, await this.#reviewer.judge(step, signal));
    } else if (isComputersTurn(match, board)) {
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const [move] = await Promise.all([choose(match, match.level, signal), pause]);
      signal.throwIfAborted();
      this.#play(move);
    } else if (wantsHints && board.turn) {
      const hints = await analyze(match, signal);
      this.#update({ hints });
      if (hints.value === "unknown")
        this.#update({ suggestion: await choose(match, "hard", signal) });
    }
  }
}
