// From the state to names and sentences, in either language.

/** @import { Board, Mark, MoveAnalysis } from "tictactoe-wasm" */
/** @import { Match } from "../state/match.js" */
/** @import { State } from "../state/table.js" */
import { familyOf, rulesOf } from "../state/games.js";
import { awaitsOpening, cellsOf } from "../state/match.js";
import { problemOf } from "../state/puzzle.js";
import { label, words } from "./language.js";

/** @typedef {"me" | "computer" | "first" | "second"} Player */

/** @type {(match: Match, mark: Mark) => Player} */
export function playerOf({ opponent, mine }, mark) {
  if (opponent === "computer") return mark === mine ? "me" : "computer";
  return mark === mine ? "first" : "second";
}

/** @type {(mark: Mark, board: Board) => string} */
export const sideName = (mark, { stones }) => (stones ? words.colours[mark] : mark);

/** A numbered cell has a name in words. One such as h8 is its own name. */
export const placeName = (/** @type {string} */ cell) => words.places[Number(cell) - 1] ?? cell;

/** @type {(move: string, names: State["names"]) => string} */
export const moveName = (move, names) =>
  move
    .split("-")
    .map((cell) => placeName(names[cell]))
    .join(" → ");

/** @type {(analysis: MoveAnalysis) => string} */
export const valueName = ({ value, plies }) =>
  plies ? words.valueIn(words.values[value], plies) : words.values[value];

/** An estimate is never 0 or 100, which would read as a proof. @param {number} chance */
export const hundredths = (chance) => Math.min(Math.max(Math.round(chance * 100), 1), 99);

export const percent = (/** @type {number} */ chance) => `${hundredths(chance)}%`;

/** @param {string} rival */
export const rivalName = (rival) => words.rivals[rival] ?? words.numberedLevel(rival);

/** @param {Board} board */
export function gameName({ game, columns, rows, k }) {
  const family = familyOf(game);
  if (family === "terni") return `${label("terniLapilli")} · ${label(game)}`;
  if (family === "mnk") return words.shape(columns, rows, k);
  if (family === "classic") return label(family);
  if (family === "more") return label(game);
  return `${label(`rules-${rulesOf(game)}`)} ${columns}×${rows}`;
}

/** @type {(move: string, after: Board, names: State["names"]) => string} */
export function moveSentence(move, after, names) {
  const { from, to } = cellsOf(move);
  const side = sideName(/** @type {Mark} */ (after.marks[after.cells.indexOf(to)]), after);
  return from
    ? words.shifted(side, placeName(from), placeName(to))
    : words.placed(side, placeName(names[to]));
}

/** Whose turn it is, or how the game ended. @param {State} state */
export function statusSentence({ match, board, lifted, puzzle, refutation, hasFailed }) {
  const { turn, outcome, legalMoves, marks } = board;
  if (outcome === "draw") {
    return marks.includes(null) && marks.length === 9 ? words.repetition : words.draw;
  }
  // Nobody here has won a position that arrived finished.
  if (outcome && match.moves.length === 0) return words.hasWon(sideName(outcome, board));
  if (outcome) return puzzle ? words.puzzle.solved : words.wins[playerOf(match, outcome)];
  if (refutation) {
    // Only one first move wins in time, so any other is wrong even before its refutation is found.
    const isWrong = !refutation.isGuess || match.moves.length === 1;
    return isWrong ? words.puzzle.wrong : words.values.unknown;
  }

  if (awaitsOpening(match)) return hasFailed ? words.stopped : words.choosingOpening;
  const player = playerOf(match, /** @type {Mark} */ (turn));
  if (player === "computer") return hasFailed ? words.stopped : words.turn.computer;
  if (puzzle) {
    const turnsLeft = (problemOf(puzzle).plies - match.moves.length + 1) / 2;
    return words.puzzle.task(sideName(match.mine, board), turnsLeft);
  }
  if (!cellsOf(legalMoves[0]).from) return words.turn[player];
  return `${words.turn[player]}: ${lifted ? words.pickCell : words.pickStone}`;
}
