// From the state to sentences, in either language.

/** @import { Board, Mark, MoveAnalysis } from "tictactoe-wasm" */
/** @import { Match } from "../state/match.js" */
/** @import { Verdict } from "../state/review.js" */
/** @import { State } from "../state/table.js" */
import { familyOf } from "../state/games.js";
import { cellsOf } from "../state/match.js";
import { words } from "./language.js";

/** @typedef {"me" | "computer" | "first" | "second"} Player */

/** More alternatives than this are left to the signs on the board. */
const MOST_NAMED_MOVES = 4;

/** @type {(match: Match, mark: Mark) => Player} */
export function playerOf({ opponent, mine }, mark) {
  if (opponent === "computer") return mark === mine ? "me" : "computer";
  return mark === mine ? "first" : "second";
}

/** A numbered cell has a name in words. One such as h8 is its own name. */
export const placeName = (/** @type {string} */ cell) => words.places[Number(cell) - 1] ?? cell;

/** @type {(analysis: MoveAnalysis) => string} */
export const valueName = ({ value, plies }) =>
  plies ? words.valueIn(words.values[value], plies) : words.values[value];

/** @param {Board} board */
export function gameName({ game, columns, rows, k }) {
  const labels = /** @type {Record<string, string>} */ (words.labels);
  const family = familyOf(game);
  if (family === "terni") return `${labels.terniLapilli} · ${labels[game]}`;
  return family === "mnk" ? words.shape(columns, rows, k) : labels[family];
}

/** @type {(move: string, after: Board) => string} */
export function moveSentence(move, { cells, marks }) {
  const { from, to } = cellsOf(move);
  const mark = `${marks[cells.indexOf(to)]}`;
  return from
    ? words.shifted(mark, placeName(from), placeName(to))
    : words.placed(mark, placeName(to));
}

/** Whose turn it is, or how the game ended. @param {State} state */
export function statusSentence({ match, board, lifted }) {
  const { turn, outcome, legalMoves, marks } = board;
  if (outcome === "draw") return marks.includes(null) ? words.repetition : words.draw;
  if (outcome) return words.wins[playerOf(match, outcome)];
  const player = playerOf(match, /** @type {Mark} */ (turn));
  const isShifting = player !== "computer" && cellsOf(legalMoves[0]).from;
  if (!isShifting) return words.turn[player];
  return `${words.turn[player]}: ${lifted ? words.pickCell : words.pickStone}`;
}

/** @type {(verdict: Verdict) => string} */
export function judgement({ before, played }) {
  if (before === "loss") return words.verdict.alreadyLost;
  if (played.value === "loss") return words.verdict[before === "unknown" ? "provedLost" : "loses"];
  if (played.value === "unknown") return words.verdict.unproved;
  if (played.value === "win")
    return words.verdict[played.reasons.includes("win") ? "wins" : "keepsWin"];
  return words.verdict[before === "win" ? "onlyDraws" : "keepsDraw"];
}

/** What would have been better, if anything. @param {Verdict} verdict */
export function alternatives({ before, played, better }) {
  if (better.length === 0) {
    return before === "unknown" && played.value === "loss" ? words.noneProved : "";
  }
  const names = better.slice(0, MOST_NAMED_MOVES).map(({ move }) => {
    const { from, to } = cellsOf(move);
    return from ? `${placeName(from)} → ${placeName(to)}` : placeName(to);
  });
  const list = words.anyOf(names, better.length - names.length);
  return better[0].value === "win" ? words.wouldWin(list) : words.wouldHold(list);
}
