// The match on the table: its moves, the computer's answers, hints and review. It stores nothing.

/** @import { Analysis, Board, Estimate, Outcome, Setup } from "tictactoe-wasm" */
/** @import { Engine } from "../engine/load.js" */
/** @import { Match } from "./match.js" */
/** @import { Puzzle, Refutation } from "./puzzle.js" */
/** @import { Line, Review } from "./review.js" */
import { markedMoves } from "./hints.js";
import { cellsOf, isComputersTurn, rivalOf, setupOf, undone } from "./match.js";
import { bestPlay, defence } from "./puzzle.js";
import { alongLine, concluded, movesShown, opened, stepped } from "./review.js";
import { Task } from "./task.js";

/** @typedef {typeof import("../engine/search.js")} Search */

/**
 * @typedef {object} Seating
 * @property {Match} match
 * @property {Engine} engine
 * @property {boolean} isGuest Whether it is a practice game, which is neither stored nor counted.
 * @property {Puzzle} [puzzle]
 * @property {Match} [wayBack] The game that this one replaced, which Undo brings back.
 * @property {boolean} [isRecount] Whether it has ended again, with an ending in the record already.
 */

/**
 * @typedef {object} Activity
 * @property {Board} board The match's own position.
 * @property {Board} shown The position on the board, which in a review is another.
 * @property {Record<string, string>} names What each cell is called, under the reader's `rows`.
 * @property {Match} [undone] The match before the last move that a person made.
 * @property {Analysis} [hints] What is proved.
 * @property {Estimate | null} [estimate] What the engine expects, where there is one.
 * @property {string} [suggestion] What hard would play if nothing is proved, or a puzzle's answer.
 * @property {string} [lifted] The cell of a stone that is picked up to be moved.
 * @property {string} [refused] An empty cell that the rules do not allow, or a stone that cannot move.
 * @property {Review} [review]
 * @property {Refutation} [refutation]
 * @property {boolean} [hasFailed] Whether a search stopped with no answer.
 */

/** @typedef {{ wantsHints: boolean, rows: "top" | "bottom" }} Options */
/** @typedef {Seating & Activity & Options} State */

/**
 * @typedef {object} Listeners
 * @property {() => void} onChange
 * @property {(move: string, isPersons: boolean) => void} onMove The listener seats the result.
 */

/** A practice game need not be over: real games often stop short of the last move. */
export const canReview = (/** @type {State} */ { match, board, isGuest, puzzle }) =>
  match.moves.length > 0 && (board.outcome !== null || (isGuest && !puzzle));

/** Whether anything on the table needs the five-in-a-row engine. @param {State} state */
export const usesMaster = ({ match, board, wantsHints, review }) =>
  board.stones &&
  Boolean(wantsHints || review || ["expert", "master"].includes(rivalOf(match)));

/** The finished reviews that are kept for this visit. */
const MOST_KEPT_REVIEWS = 50;

export class Table {
  /** Each finished review as it was left, by its game. @type {Map<string, Review>} */
  #reviews = new Map();
  #search;
  #listeners;
  #options;
  /** @type {State | undefined} */
  #state;
  #fail = () => this.#update({ hasFailed: true });
  /** The computer's move, the hints, or a line that is being played out. */
  #thinking = new Task(this.#fail);
  #reviewing = new Task(this.#fail);

  /** @param {Search} search @param {Options} options @param {Listeners} listeners */
  constructor(search, options, listeners) {
    this.#search = search;
    this.#options = options;
    this.#listeners = listeners;
  }

  get isSeated() {
    return this.#state !== undefined;
  }

  get state() {
    if (!this.#state) throw new Error("no match is open yet");
    return this.#state;
  }

  /** @param {Seating} seating */
  seat(seating) {
    const { match, engine, puzzle } = seating;
    const board = engine.describe(setupOf(match));
    const { rows, wantsHints } = this.#options;
    const names = namesOf(engine, board, rows);
    this.#reviewing.cancel();
    this.#state = { ...seating, board, shown: board, names, rows, wantsHints };
    // In a puzzle, each hint has to be asked for.
    this.#rethink({ undone: undone(match, engine), wantsHints: wantsHints && !puzzle });
  }

  /** @param {Options["rows"]} rows */
  setRows(rows) {
    const { engine, board } = this.state;
    this.#options = { ...this.#options, rows };
    this.#update({ rows, names: namesOf(engine, board, rows) });
  }

  /** @param {boolean} wantsHints */
  setHints(wantsHints) {
    const { match, board, review, puzzle } = this.state;
    if (!puzzle) this.#options = { ...this.#options, wantsHints };
    if (!review && isComputersTurn(match, board)) this.#update({ wantsHints });
    else this.#rethink({ wantsHints });
  }

  /** Plays on a cell, or picks up or puts back a stone there. @param {string} cell */
  press(cell) {
    const { match, board, lifted, review } = this.state;
    if (review || !board.turn || isComputersTurn(match, board)) return;
    const move = lifted ? `${lifted}-${cell}` : cell;
    if (board.legalMoves.includes(move)) this.#listeners.onMove(move, true);
    else if (cell === lifted) this.putBack();
    else if (board.legalMoves.some((legal) => cellsOf(legal).from === cell)) {
      this.#update({ lifted: cell, refused: undefined });
    } else {
      const mark = board.marks[board.cells.indexOf(cell)];
      const isStuck = mark === board.turn && cellsOf(board.legalMoves[0]).from;
      if (mark === null || isStuck) this.#update({ refused: cell });
    }
  }

  putBack() {
    this.#update({ lifted: undefined, refused: undefined });
  }

  /** @param {Outcome | null} [result] A record's result, which the board may not show. */
  toggleReview(result) {
    const { match, review } = this.state;
    if (!canReview(this.state)) return;
    this.#reviewing.cancel();
    const kept = this.#reviews.get(JSON.stringify(setupOf(match)));
    this.#show(review ? undefined : (kept ?? opened(match)));
    if (!review && !kept) this.#reviewing.restart((signal) => this.#judge(signal, result));
  }

  /** Moves about in the review, if one is open. @param {(review: Review) => Review} change */
  steer(change) {
    if (this.state.review) this.#show(change(this.state.review));
  }

  /** Plays a line out on the board, until the reader steers. @param {Line["kind"]} kind */
  playOut(kind) {
    this.steer((review) => alongLine(review, kind));
    if (!this.state.review?.line) return;
    this.#thinking.restart(async (signal) => {
      await this.#search.pause();
      for (let { review } = this.state; review?.line; { review } = this.state) {
        if (signal.aborted || review.line.shown === review.line.moves.length) return;
        this.#update(this.#showing(stepped(review, 1)));
        await this.#search.pause();
      }
    });
  }

  /** Starts again whichever search failed. */
  retry() {
    this.#rethink({});
    const { review } = this.state;
    if (review && !review.report) this.#reviewing.restart((signal) => this.#judge(signal));
  }

  /** @param {Review | undefined} review */
  #show(review) {
    this.#rethink({ ...this.#showing(review), lifted: undefined, refused: undefined });
  }

  /** @param {Review | undefined} review */
  #showing(review) {
    const { match, engine } = this.state;
    return { review, shown: engine.describe(setupOf(match, movesShown(match, review))) };
  }

  /** @param {Partial<State>} change */
  #update(change) {
    this.#state = { ...this.state, ...change };
    if (change.review?.report) {
      this.#reviews.set(JSON.stringify(setupOf(this.state.match)), {
        ...change.review,
        line: undefined,
      });
      if (this.#reviews.size > MOST_KEPT_REVIEWS)
        this.#reviews.delete([...this.#reviews.keys()][0]);
    }
    this.#listeners.onChange();
  }

  /** Drops what was thought of the position before, so that no answer lands on one that has gone. */
  #rethink(/** @type {Partial<State>} */ change) {
    const blank = {
      hints: undefined,
      estimate: undefined,
      suggestion: undefined,
      refused: undefined,
    };
    this.#update({ ...change, ...blank, hasFailed: false });
    this.#thinking.restart((signal) => this.#think(signal));
  }

  /** @param {AbortSignal} signal */
  async #think(signal) {
    const { match, shown, wantsHints, review, puzzle } = this.state;
    const setup = setupOf(match, movesShown(match, review));
    if (!review && isComputersTurn(match, shown)) {
      await (puzzle ? this.#defend(puzzle, signal) : this.#answer(setup, signal));
    } else if (wantsHints && shown.turn && !review?.line) {
      if (!puzzle || review) return this.#hint(setup, signal);
      const { moves } = await bestPlay(puzzle, match, this.#search, signal);
      if (!signal.aborted) this.#update({ suggestion: moves[0] });
    }
  }

  /** @param {Setup} setup @param {AbortSignal} signal */
  async #answer(setup, signal) {
    const { ask, pause } = this.#search;
    const [move] = await Promise.all([
      ask(signal, "choose", setup, this.state.match.level),
      pause(),
    ]);
    if (move && !signal.aborted) this.#listeners.onMove(move, false);
  }

  /** Plays the longest defence, or shows one that holds. @param {Puzzle} puzzle @param {AbortSignal} signal */
  async #defend(puzzle, signal) {
    const { match, engine } = this.state;
    const thought = defence(puzzle, match, this.#search, signal);
    const [reply] = await Promise.all([thought, this.#search.pause()]);
    if (signal.aborted) return;
    if (reply.value === "loss") return this.#listeners.onMove(reply.moves[0], false);
    const shown = engine.describe(setupOf(match, [...match.moves, ...reply.moves]));
    this.#update({ refutation: reply, shown });
  }

  /** An estimate comes first, being quick, and gives way to a proof. */
  async #hint(/** @type {Setup} */ setup, /** @type {AbortSignal} */ signal) {
    const { ask } = this.#search;
    const estimate = this.state.board.stones ? await ask(signal, "estimate", setup) : null;
    if (estimate) this.#update({ estimate });
    const hints = await ask(signal, "analyze", setup);
    this.#update({ hints, estimate: hints.value === "unknown" ? estimate : null });
    const isPointed =
      hints.value === "unknown"
        ? estimate
        : hints.value === "loss" || markedMoves(hints).some(({ value }) => value === hints.value);
    if (isPointed) return;
    this.#update({ suggestion: (await ask(signal, "hint", setup))?.move });
  }

  /** @param {AbortSignal} signal @param {Outcome | null} [result] */
  async #judge(signal, result) {
    const now = () => /** @type {Review} */ (this.state.review);
    const setup = setupOf(this.state.match);
    const report = await this.#search.ask(signal, "review", setup, (index, verdict) => {
      if (signal.aborted) return;
      this.#update({ review: { ...now(), verdicts: now().verdicts.with(index, verdict) } });
    });
    // Whoever won off the board did not make the move that lost.
    const isWinners = result && report.moves[(report.turningPoint ?? 0) - 1]?.mark === result;
    const review = concluded(now(), isWinners ? { ...report, turningPoint: null } : report);
    if (review.step === now().step) this.#update({ review });
    else this.#show(review);
  }
}

/** @type {(engine: Engine, board: Board, rows: Options["rows"]) => State["names"]} */
function namesOf(engine, { game, cells }, rows) {
  const names = rows === "top" ? cells : engine.describe({ game, rows }).cells;
  return Object.fromEntries(cells.map((cell, index) => [cell, names[index]]));
}
