// A drawn board, for the game and for the guide's figures.

/** @import { Board, Mark } from "tictactoe-wasm" */
import { familyOf } from "../state/games.js";
import { all, html, refill, set } from "../view/dom.js";
import { drawMark, drawRuling, drawWinningLines } from "./ink.js";

/**
 * How one cell looks.
 * @typedef {object} Look
 * @property {Mark | null} mark
 * @property {Mark | null} [preview]
 * @property {string} [sign] A proved value.
 * @property {string} [note] Words under the sign.
 * @property {Record<string, boolean>} [flags] The classes that apply.
 */

/**
 * Fills `sheet` with a ruled board whose cells, of class "cell", are in `grid`.
 * @type {(sheet: HTMLElement, board: Board, grid: HTMLElement) => void}
 */
export function rule(sheet, board, grid) {
  const style = familyOf(board.game);
  set(sheet, { "data-style": style, "data-dense": Math.max(board.columns, board.rows) > 5 });
  sheet.style.setProperty("--columns", `${board.columns}`);
  sheet.style.setProperty("--rows", `${board.rows}`);
  sheet.replaceChildren(drawRuling(board, style), grid, html("div", { class: "overlay" }));
}

/** @type {(sheet: HTMLElement, board: Board, looks: Look[]) => void} */
export function paint(sheet, board, looks) {
  all(".cell", sheet).forEach((cell, index) => {
    const { mark, preview, sign, note, flags = {} } = looks[index];
    const classes = Object.keys(flags).filter((flag) => flags[flag]);
    const ink = mark ?? preview;
    set(cell, {
      class: ["cell", ...classes, ...(!mark && preview ? ["preview"] : [])].join(" "),
      "data-mark": mark,
      "data-sign": sign,
    });
    // The ink has a layer of its own, so that a change of hint does not draw it again.
    const [inkLayer, signLayer] = layersOf(cell);
    refill(inkLayer, `${mark} ${ink}`, () => (ink ? [drawMark(ink)] : []));
    refill(signLayer, `${sign} ${note}`, () => (sign ? [drawSign(sign), note ?? ""] : []));
  });
  const [overlay] = all(".overlay", sheet);
  refill(overlay, `${board.winningLines}`, () => [drawWinningLines(board)]);
}

export const drawSign = (/** @type {string} */ sign) => html("i", { class: `sign ${sign}` });

/** @param {HTMLElement} cell */
function layersOf(cell) {
  if (!cell.firstChild)
    cell.append(html("span", { class: "ink" }), html("span", { class: "hint" }));
  return /** @type {HTMLElement[]} */ ([...cell.children]);
}
