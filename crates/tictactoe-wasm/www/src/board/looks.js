// From the state to what each cell shows and says.

/** @import { MoveAnalysis } from "tictactoe-wasm" */
/** @import { State } from "../state/table.js" */
/** @import { Look } from "./sheet.js" */
import { cellsOf, isComputersTurn } from "../state/match.js";
import { words } from "../text/language.js";
import { placeName, valueName } from "../text/phrases.js";

const WORST_TO_BEST = ["loss", "unknown", "draw", "win"];

/** @type {(analysis: MoveAnalysis) => number} */
const merit = ({ value, plies }) =>
  WORST_TO_BEST.indexOf(value) + (value === "win" ? -1 : 1) * ((plies ?? 0) / 1000);

/**
 * @param {State} state
 * @param {string} [pointed] The cell under the mouse, or aimed at by a first tap.
 * @returns {(Look & { label: string, isOpen: boolean })[]}
 */
export function looksOf(state, pointed) {
  const { match, lifted, suggestion, review } = state;
  const { board } = review ?? state;
  const last = cellsOf(match.moves[(review?.step ?? match.moves.length) - 1] ?? "");
  const legal = isComputersTurn(match, state.board) ? [] : state.board.legalMoves.map(cellsOf);
  const targets = new Set(legal.filter(({ from }) => from === lifted).map(({ to }) => to));
  const movable = new Set(legal.map(({ from }) => from));
  const winning = new Set(board.winningLines.flat());
  const hints = hintsByCell(state);

  return board.cells.map((cell, index) => {
    const mark = board.marks[index];
    const hint = hints.get(cell);
    const flags = {
      last: cell === last.to,
      left: cell === last.from && !mark,
      lifted: cell === lifted,
      target: Boolean(lifted) && targets.has(cell),
      suggested: cell === suggestion,
      winning: winning.has(cell),
    };
    const remarks = Object.entries(words.cell).flatMap(([flag, remark]) =>
      flags[/** @type {keyof typeof words.cell} */ (flag)] ? remark : [],
    );
    const note = hint && valueName(hint);
    return {
      mark,
      preview: cell === pointed && targets.has(cell) ? board.turn : null,
      // Early on a large board, a sign for "not proved" would fill every cell.
      sign: hint?.value === "unknown" ? undefined : hint?.value,
      note,
      flags,
      isOpen: targets.has(cell) || movable.has(cell),
      label: [placeName(cell), mark ?? words.empty, ...remarks, note ?? []].flat().join(", "),
    };
  });
}

/** Until a stone is lifted, it shows the best of its own moves. @param {State} state */
function hintsByCell({ hints, lifted, review }) {
  const moves = review?.verdict?.better ?? hints?.moves ?? [];
  /** @type {Map<string, MoveAnalysis>} */
  const byCell = new Map();
  for (const analysis of moves.toSorted((a, b) => merit(a) - merit(b))) {
    const { from, to } = cellsOf(analysis.move);
    byCell.set(from && from !== lifted && !review ? from : to, analysis);
  }
  return byCell;
}
