// From the state to what each cell of the board shows and says.

/** @import { Picture } from "../board/board.js" */
/** @import { State } from "../state/table.js" */
import { familyOf } from "../state/games.js";
import { markedMoves } from "../state/hints.js";
import { cellsOf } from "../state/match.js";
import { HELP } from "../state/puzzle.js";
import { movesShown } from "../state/review.js";
import { hidesAnswer } from "../state/study.js";
import { takesMoves } from "../state/table.js";
import { words } from "../text/language.js";
import { hundredths, percent, placeName, sideName, valueName } from "../text/phrases.js";

/**
 * What is drawn on a cell besides its mark.
 * @typedef {{ sign?: string, note?: string, remark: string }} Annotation
 */

/** @type {(state: State) => Picture} */
export function pictureOf(state) {
  const {
    match,
    shown: board,
    names,
    lifted,
    suggestion,
    review,
    refutation,
    puzzle,
    help,
  } = state;
  const ninePoints = familyOf(board.game) === "terni" ? "terni" : "classic";
  const style = board.stones ? "stones" : /^\d/.test(board.cells[0]) ? ninePoints : "squares";

  const moves = [...movesShown(match, review), ...(refutation?.moves ?? [])].map(cellsOf);
  const supposedCount = review?.line?.shown ?? refutation?.moves.length ?? 0;
  const supposed = new Set(moves.slice(moves.length - supposedCount).map(({ to }) => to));
  const isNumbered = state.showsNumbers || ((review || refutation) && board.cells.length > 9);
  const numbers = new Map(isNumbered ? moves.map(({ to }, index) => [to, index + 1]) : []);
  const last = moves.at(-1);

  const isPlayable = takesMoves(state) && !refutation;
  const legal = isPlayable ? board.legalMoves.map(cellsOf) : [];
  const targets = new Set(legal.filter(({ from }) => from === lifted).map(({ to }) => to));
  const movable = new Set(legal.map(({ from }) => from));
  const winning = new Set(board.winningLines.flat());
  const repeating = new Set(isPlayable ? board.repeating.map((move) => cellFor(move, state)) : []);
  const annotations = annotationsOf(state);
  const step = puzzle && !review ? help : HELP.answer;
  const area = step === HELP.area && suggestion && areaOf(board.cells.indexOf(suggestion), board);

  const looks = board.cells.map((cell, index) => {
    const mark = board.marks[index];
    const { sign, note, remark } = annotations.get(cell) ?? {};
    const number = numbers.get(cell);
    const small = board.smallBoards[Math.floor(index / 27) * 3 + Math.floor((index % 9) / 3)];
    /** @type {Record<string, boolean>} */
    const flags = {
      last: cell === last?.to,
      left: cell === last?.from && !mark,
      lifted: cell === lifted,
      target: Boolean(lifted) && targets.has(cell),
      repeating: repeating.has(cell),
      suggested: cell === suggestion && step === HELP.answer,
      near: area === areaOf(index, board),
      supposed: supposed.has(cell) && Boolean(mark),
      winning: winning.has(cell),
      vanishing: Boolean(board.turn) && board.nextToVanish.includes(cell),
      allowed: small?.allowed,
      closed: Boolean(small?.outcome),
    };
    const label = [
      placeName(names[cell]),
      mark ? sideName(mark, board) : words.empty,
      number && words.moveNumber(number),
      ...Object.entries(words.cell).map(
        ([flag, text]) => flags[flag] && !(flag === "winning" && board.game === "misere") && text,
      ),
      small?.outcome && words.smallBoard(small.outcome),
      remark,
    ];
    return {
      ...{ mark, number, sign, note, flags },
      preview: targets.has(cell) ? board.turn : null,
      isOpen: targets.has(cell) || movable.has(cell),
      label: label.filter(Boolean).join(", "),
    };
  });
  return { board, style, label: words.board, names: Object.values(names), looks };
}

/** The part of the board that a puzzle's help points to: a row of 3×3, or else a block of 5×5. @type {(index: number, board: Picture["board"]) => string} */
function areaOf(index, { columns }) {
  const [column, row] = [index % columns, Math.floor(index / columns)];
  return `${Math.floor(column / 5)} ${columns > 3 ? Math.floor(row / 5) : row}`;
}

/** The cell that speaks for a move: until a stone is lifted, the stone. @param {string} move @param {State} state */
function cellFor(move, { lifted }) {
  const { from, to } = cellsOf(move);
  return from && from !== lifted ? from : to;
}

/** Where two fall on one cell, the later stands. @param {State} state */
function annotationsOf(state) {
  const { match, shown, hints, estimate, lines, review, wantsHints } = state;
  /** @type {Map<string, Annotation>} */
  const byCell = new Map();

  const marked = new Set(markedMoves(hints));
  // Worst first, so that a stone with several moves shows its best.
  for (const hint of hints?.moves.toSorted((a, b) => b.rank - a.rank) ?? []) {
    const note = valueName(hint);
    byCell.set(
      cellFor(hint.move, state),
      marked.has(hint) ? { sign: hint.value, note, remark: note } : { remark: note },
    );
  }
  for (const { move, winChance } of lines ?? estimate?.lines ?? []) {
    if (byCell.get(move)?.sign) continue;
    const note = `${hundredths(winChance)}`;
    byCell.set(move, { sign: "estimate", note, remark: words.chance(percent(winChance)) });
  }
  const isTold = review && !(wantsHints || lines || review.line || hidesAnswer(match, review));
  const verdict = isTold ? review.verdicts[review.step - 1] : undefined;
  for (const move of verdict?.better ?? []) {
    const sign =
      verdict?.betterProved && ["win", "draw"].includes(verdict.before) ? verdict.before : "better";
    byCell.set(cellsOf(move).to, { sign, remark: words.betterMove });
  }
  for (const [cell, reason] of Object.entries(shown.forbidden)) {
    if (byCell.get(cell)?.remark === words.betterMove) continue;
    byCell.set(cell, {
      sign: "forbidden",
      remark: words.forbiddenAs(words.forbidden[reason].name),
    });
  }
  return byCell;
}
