// A drawn board, for the game and for the guide's figures.

/** @import { Board, Mark } from "tictactoe-wasm" */
import { all, html, refill, set } from "../view/dom.js";
import { drawMark, drawRuling, drawSmallBoards, drawWinningLines } from "./ink.js";

/**
 * How one cell looks.
 * @typedef {object} Look
 * @property {Mark | null} mark
 * @property {Mark | null} [preview] A faint mark.
 * @property {number} [number] Written on the mark.
 * @property {string} [sign] A shape of `signs.css`.
 * @property {string} [note] Words with the sign.
 * @property {Record<string, boolean>} [flags] The classes that apply.
 */

/** @typedef {"classic" | "squares" | "stones" | "terni"} Style */

/** Whether the cells are too small for words. @param {Board} board */
export const isDense = ({ columns, rows }) => Math.max(columns, rows) > 5;

/**
 * Fills `sheet` with a ruled board whose cells, of class "cell", are in `grid`.
 * @type {(sheet: HTMLElement, board: Board, style: Style, grid: HTMLElement) => void}
 */
export function rule(sheet, board, style, grid) {
  set(sheet, { "data-game": board.game, "data-style": style, "data-dense": isDense(board) });
  sheet.style.setProperty("--columns", `${board.columns}`);
  sheet.style.setProperty("--rows", `${board.rows}`);
  sheet.replaceChildren(drawRuling(board, style), grid, html("div", { class: "overlay" }));
}

/** @type {(sheet: HTMLElement, board: Board, looks: Look[]) => void} */
export function paint(sheet, board, looks) {
  all(".cell", sheet).forEach((cell, index) => {
    const { mark, preview, number, sign, note, flags = {} } = looks[index];
    const classes = Object.keys(flags).filter((flag) => flags[flag]);
    const ink = mark ?? preview;
    set(cell, {
      class: ["cell", ...classes, ...(!mark && preview ? ["preview"] : [])].join(" "),
      "data-mark": mark,
      "data-sign": sign,
      "data-move": number,
    });
    // The ink has a layer of its own, so that a change of hint does not draw it again.
    const [inkLayer, signLayer] = layersOf(cell);
    refill(inkLayer, `${mark} ${ink}`, () => (ink ? [drawMark(ink, board)] : []));
    refill(signLayer, `${sign} ${note}`, () => (sign ? [drawSign(sign), note ?? ""] : []));
  });
  const [overlay] = all(".overlay", sheet);
  const key = `${board.winningLines} ${board.smallBoards.map(({ outcome }) => outcome)}`;
  refill(overlay, key, () => [drawSmallBoards(board), drawWinningLines(board)]);
}

/** A small 3×3 board that cannot be played on. @type {(board: Board, looks: Look[], label: string) => HTMLElement} */
export function diagram(board, looks, label) {
  const sheet = html("div", { class: "sheet", role: "img", "aria-label": label });
  const cells = board.cells.map(() => html("div", { class: "cell" }));
  rule(sheet, board, "classic", html("div", { class: "cells" }, ...cells));
  paint(sheet, board, looks);
  return sheet;
}

export const drawSign = (/** @type {string} */ sign) => html("i", { class: `sign ${sign}` });

/** @param {HTMLElement} cell */
function layersOf(cell) {
  if (!cell.firstChild)
    cell.append(html("span", { class: "ink" }), html("span", { class: "hint" }));
  return /** @type {HTMLElement[]} */ ([...cell.children]);
}
