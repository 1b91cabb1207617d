// The match on the table: its moves, the computer's answers, hints, review and study.

/** @import { Analysis, Board, Estimate, Line, Outcome, Setup } from "tictactoe-wasm" */
/** @import { Engine } from "../engine/load.js" */
/** @import { Match } from "./match.js" */
/** @import { Puzzle, Refutation } from "./puzzle.js" */
/** @import { Review, Variation } from "./review.js" */
/** @import { Notebook } from "../storage/notebook.js" */
import { markedMoves } from "./hints.js";
import {
  awaitsOpening,
  cellsOf,
  isComputersTurn,
  isEngines,
  normalized,
  rivalOf,
  setupOf,
  undone,
} from "./match.js";
import { bestPlay, defence, HELP } from "./puzzle.js";
import { alongLine, concluded, movesShown, opened, revealing, stepped, trying } from "./review.js";
import { grade } from "./study.js";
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
 * @property {Variation[]} variations What the reader has tried in this game.
 * @property {Line[]} [lines] The engine's best lines from the position shown.
 * @property {number} help How many steps of help a puzzle's move has had.
 * @property {Refutation} [refutation]
 * @property {boolean} [hasFailed] Whether a search stopped with no answer.
 */

/** @typedef {{ wantsHints: boolean, showsNumbers: boolean, rows: "top" | "bottom" }} Options */
/** @typedef {Seating & Activity & Options} State */

/**
 * @typedef {object} Listeners
 * @property {() => void} onChange
 * @property {(moves: string[], isPersons: boolean) => void} onMove The listener seats the result.
 * @property {() => void} onFailure A move did not solve the puzzle.
 */

/** A practice game need not be over: real games often stop short of the last move. */
export const canReview = (/** @type {State} */ { match, board, isGuest, puzzle }) =>
  match.moves.length > 0 && (board.outcome !== null || (isGuest && !puzzle));

/** A puzzle must be solved first. @param {State} state */
export const canStudy = ({ puzzle, board }) => !puzzle || board.outcome !== null;

/** Whether a press on the board plays, or tries, a move. @param {State} state */
export const takesMoves = ({ match, shown, review }) =>
  Boolean(shown.turn && (review || !isComputersTurn(match, shown)));

/** Whether anything on the table needs the five-in-a-row engine. @param {State} state */
export const usesMaster = ({ match, board, wantsHints, review }) =>
  board.stones && Boolean(wantsHints || review || match.start || isEngines(rivalOf(match)));

/** The engine's lines are shown after each of these searches, in seconds. */
const LINE_SEARCHES = [0.1, 0.4, 1.5, 5];

export class Table {
  #notebook;
  #search;
  #listeners;
  #options;
  /** @type {State | undefined} */
  #state;
  #fail = () => this.#update({ hasFailed: true });
  /** The computer's move, the hints, or a line that is being played out. */
  #thinking = new Task(this.#fail);
  #reviewing = new Task(this.#fail);

  /** @param {Search} search @param {Notebook} notebook @param {Options} options @param {Listeners} listeners */
  constructor(search, notebook, options, listeners) {
    this.#notebook = notebook;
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
    this.#keepReview(false);
    this.#state = {
      ...seating,
      ...this.#options,
      board,
      shown: board,
      names,
      variations: [],
      help: 0,
    };
    // In a puzzle, each hint has to be asked for.
    this.#rethink({ undone: undone(match, engine), wantsHints: wantsHints && !puzzle });
  }

  /** @param {Options["rows"]} rows */
  setRows(rows) {
    const { engine, board } = this.state;
    this.#options = { ...this.#options, rows };
    this.#update({ rows, names: namesOf(engine, board, rows) });
  }

  /** @param {boolean} showsNumbers */
  setNumbers(showsNumbers) {
    this.#options = { ...this.#options, showsNumbers };
    this.#update({ showsNumbers });
  }

  /** @param {boolean} wantsHints */
  setHints(wantsHints) {
    const { match, board, review, puzzle } = this.state;
    if (!puzzle) this.#options = { ...this.#options, wantsHints };
    if (!review && isComputersTurn(match, board)) this.#update({ wantsHints });
    else this.#rethink({ wantsHints });
  }

  /** Gives a puzzle's next step of help. */
  helpMore() {
    const help = Math.min(this.state.help + 1, HELP.answer);
    if (this.state.wantsHints) this.#update({ help });
    else this.#rethink({ help, wantsHints: true });
  }

  /** Plays or tries a move on a cell, or picks up or puts back a stone there. @param {string} cell */
  press(cell) {
    const { shown: board, lifted, review } = this.state;
    if (!takesMoves(this.state) || this.state.refutation) return;
    const move = lifted ? `${lifted}-${cell}` : cell;
    if (board.legalMoves.includes(move)) {
      if (!review) this.#listeners.onMove([move], true);
      else if (review.line?.kind === "retry") this.#show({ ...review, attempt: { move } });
      else this.#try(review, [move]);
    } else if (cell === lifted) this.putBack();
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
    if (review && !review.isStudy) return this.closeReview();
    if (!canReview(this.state)) return;
    const kept = this.#notebook.review(match);
    this.#show(kept ?? opened(match));
    if (!kept) this.#reviewing.restart((signal) => this.#judge(signal, result));
  }

  /** Opens the review again, if the page was left in it. */
  restoreReview() {
    if (!this.state.review && this.#notebook.review(this.state.match)?.isOpen) this.toggleReview();
  }

  closeReview() {
    this.#reviewing.cancel();
    this.#keepReview(false);
    this.#show(undefined);
  }

  /** As `steer`, but outside a review it opens a study. @param {(review: Review) => Review} change */
  browse(change) {
    const { match, review = { ...opened(match), isStudy: true } } = this.state;
    if (canStudy(this.state)) this.#show(change(review));
  }

  /** Moves about in the review, if one is open. @param {(review: Review) => Review} change */
  steer(change) {
    if (this.state.review) this.#show(change(this.state.review));
  }

  /**
   * Plays out one of the review's lines, or these moves from the position shown, until the reader steers.
   * @param {"betterLine" | "threat" | string[]} line
   */
  playOut(line) {
    if (typeof line === "string") this.steer((review) => alongLine(review, line));
    else if (this.state.review) this.#try(this.state.review, line);
    if (!this.state.review?.line) return;
    this.#thinking.restart(async (signal) => {
      await this.#search.pause();
      for (let { review } = this.state; review?.line; { review } = this.state) {
        if (signal.aborted) return;
        if (review.line.shown === review.line.moves.length) return this.#think(signal);
        this.#update(this.#showing(stepped(review, 1)));
        await this.#search.pause();
      }
    });
  }

  /** Starts again whichever search failed. */
  retry() {
    this.#rethink({});
    const { review } = this.state;
    if (review && !review.report && !review.isStudy)
      this.#reviewing.restart((signal) => this.#judge(signal));
  }

  /** Puts the reader's idea on the board, and keeps it. @type {(review: Review, moves: string[]) => void} */
  #try(review, moves) {
    const next = trying(review, this.state.match, moves);
    if (next.line) this.#notebook.keepVariation(this.state.match, next.line);
    this.#show({ ...next, showsLines: next.showsLines ?? true });
  }

  /** @param {Review | undefined} review */
  #show(review) {
    const { match, engine } = this.state;
    const isLegal = (/** @type {Variation} */ { from, moves }) =>
      normalized({ ...match, moves: [...match.moves.slice(0, from), ...moves] }, engine);
    const variations = review ? this.#notebook.variations(match).filter(isLegal) : [];
    this.#rethink({ ...this.#showing(review), variations, lifted: undefined });
    this.#keepReview(true);
  }

  /** @param {boolean} isOpen */
  #keepReview(isOpen) {
    if (this.#state?.review?.report)
      this.#notebook.keepReview(this.#state.match, this.#state.review, isOpen);
  }

  /** @param {Review | undefined} review */
  #showing(review) {
    const { match, engine } = this.state;
    return { review, shown: engine.describe(setupOf(match, movesShown(match, review))) };
  }

  /** @param {Partial<State>} change */
  #update(change) {
    this.#state = { ...this.state, ...change };
    this.#listeners.onChange();
  }

  /** Drops what was thought of the position before, so that no answer lands on one that has gone. */
  #rethink(/** @type {Partial<State>} */ change) {
    const blank = {
      hints: undefined,
      estimate: undefined,
      suggestion: undefined,
      lines: undefined,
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
      return puzzle ? this.#defend(puzzle, signal) : this.#answer(setup, signal);
    }
    if (review?.line?.kind === "retry") return this.#grade(review, setup, signal);
    if (!shown.turn) return;
    if (wantsHints && puzzle && !review) {
      const { moves } = await bestPlay(puzzle, match, this.#search, signal);
      if (!signal.aborted) this.#update({ suggestion: moves[0] });
    } else if (wantsHints) await this.#hint(setup, signal);
    for (const seconds of review?.showsLines && shown.stones ? LINE_SEARCHES : []) {
      this.#update({ lines: (await this.#search.ask(signal, "estimate", setup, seconds))?.lines });
    }
  }

  /** A better move stays on the board, with the answer shown. @type {(review: Review, setup: Setup, signal: AbortSignal) => Promise<void>} */
  async #grade(review, setup, signal) {
    if (!review.attempt || review.attempt.grade) return;
    const { move } = review.attempt;
    const attempt = { move, grade: await grade(review, setup, move, this.#search, signal) };
    const { match, review: now } = this.state;
    if (signal.aborted || !now) return;
    if (attempt.grade !== "better" && attempt.grade !== "looksBetter")
      return this.#update({ review: { ...now, attempt } });
    const line = /** @type {const} */ ({ kind: "tried", from: now.step - 1, shown: 1 });
    this.#notebook.keepVariation(match, { ...line, moves: [move] });
    this.#show({ ...revealing(now), line: { ...line, moves: [move] }, attempt });
  }

  /** @param {Setup} setup @param {AbortSignal} signal */
  async #answer(setup, signal) {
    const { ask, pause } = this.#search;
    const { match } = this.state;
    const thought = awaitsOpening(match)
      ? ask(signal, "opening", setup)
      : ask(signal, "choose", setup, match.level);
    const [moves] = await Promise.all([thought, pause()]);
    if (moves && !signal.aborted) this.#listeners.onMove([moves].flat(), false);
  }

  /** Plays the longest defence, or shows one that holds. @param {Puzzle} puzzle @param {AbortSignal} signal */
  async #defend(puzzle, signal) {
    const { match, engine } = this.state;
    const thought = defence(puzzle, match, this.#search, signal);
    const [reply] = await Promise.all([thought, this.#search.pause()]);
    if (signal.aborted) return;
    if (reply.value === "loss") return this.#listeners.onMove(reply.moves.slice(0, 1), false);
    this.#listeners.onFailure();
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
    this.#keepReview(true);
  }
}

/** @type {(engine: Engine, board: Board, rows: Options["rows"]) => State["names"]} */
function namesOf(engine, { game, cells }, rows) {
  const names = rows === "top" ? cells : engine.describe({ game, rows }).cells;
  return Object.fromEntries(cells.map((cell, index) => [cell, names[index]]));
}
