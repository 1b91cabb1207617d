// The strokes of a board. Each path is 1 long, so that CSS can draw it from end to end.

/** @import { Board, Mark } from "tictactoe-wasm" */
import { html, svg } from "../view/dom.js";

const MARKS = {
  X: ["M28 27Q46 48 74 73", "M72 26Q47 46 27 75"],
  O: ["M52 24C36 23 23 37 24 53C25 69 38 78 53 76C68 74 78 60 76 46C74 33 64 25 52 24"],
};

const HASH =
  "M101 9Q96 150 100 292M199 7Q204 140 200 290M8 101Q150 95 291 100M10 200Q160 205 293 199";
const STAR = "M50 50H250V250H50ZM150 50V250M50 150H250M50 50L250 250M250 50L50 250";

/** The side of a cell, in the units of the paths. */
const UNIT = 100;

/** @type {(box: string, kind: string, paths: string[]) => SVGElement} */
const drawing = (box, kind, paths) =>
  svg(
    "svg",
    { viewBox: `0 0 ${box}`, class: kind, "aria-hidden": true },
    ...paths.map((d) => svg("path", { d, pathLength: 1 })),
  );

/** @param {Board} board */
const boxOf = ({ columns, rows }) => `${columns * UNIT} ${rows * UNIT}`;

/** @type {(mark: Mark, board: Board) => Element} */
export const drawMark = (mark, { stones }) =>
  stones
    ? html("i", { class: `mark stone ${mark}` })
    : drawing(`${UNIT} ${UNIT}`, `mark ${mark}`, MARKS[mark]);

/** @type {(board: Board, style: string) => SVGElement} */
export function drawRuling(board, style) {
  const fixed = { classic: HASH, terni: STAR }[style];
  if (fixed) return drawing(boxOf(board), "ruling", [fixed]);
  // Marks go between the lines, and stones where they cross.
  if (style === "squares") {
    const blocks = board.blockSide ? [lattice(board, 0, board.blockSide)] : [];
    return drawing(boxOf(board), "ruling", [lattice(board, 0), ...blocks]);
  }
  return drawing(boxOf(board), "ruling", [lattice(board, 0.5), starPoints(board)]);
}

/**
 * Lines `step` cells apart, starting `inset` cells from the edge.
 * @type {(board: Board, inset: number, step?: number) => string}
 */
function lattice({ columns, rows }, inset, step = 1) {
  const lines = (/** @type {number} */ count) =>
    Array.from(
      { length: count / step + 1 - 2 * inset },
      (_, index) => (index * step + inset) * UNIT,
    );
  const [xs, ys] = [lines(columns), lines(rows)];
  const verticals = xs.map((x) => `M${x} ${ys[0]}V${ys.at(-1)}`);
  return [...verticals, ...ys.map((y) => `M${xs[0]} ${y}H${xs.at(-1)}`)].join("");
}

/** The dots that help the eye on a large board: the centre, and the fourth lines' crossings. */
function starPoints(/** @type {Board} */ { columns: side }) {
  const corners = side < 13 ? [] : [3.5, side - 3.5];
  const points = corners.flatMap((x) => corners.map((y) => [x, y]));
  if (side % 2) points.push([side / 2, side / 2]);
  return points.map(([x, y]) => `M${x * UNIT} ${y * UNIT}h0`).join("");
}

/** A stroke through each winning line, running a little past its ends. @param {Board} board */
export function drawWinningLines(board) {
  const centre = (/** @type {string} */ cell) => {
    const index = board.cells.indexOf(cell);
    return [index % board.columns, Math.floor(index / board.columns)].map((n) => (n + 0.5) * UNIT);
  };
  const strokes = board.winningLines.map((line) => {
    const [[x1, y1], [x2, y2]] = [line[0], line[line.length - 1]].map(centre);
    const longer = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1), 1);
    const [dx, dy] = [x2 - x1, y2 - y1].map((length) => (length / longer) * UNIT * 0.34);
    return `M${x1 - dx} ${y1 - dy}L${x2 + dx} ${y2 + dy}`;
  });
  return drawing(boxOf(board), "winning-lines", strokes);
}

/** In ultimate, the winner's mark over each small board. @param {Board} board */
export const drawSmallBoards = (board) =>
  html(
    "div",
    { class: "small-boards" },
    ...board.smallBoards.map(({ outcome }) =>
      outcome === "X" || outcome === "O" ? drawMark(outcome, board) : html("i"),
    ),
  );
