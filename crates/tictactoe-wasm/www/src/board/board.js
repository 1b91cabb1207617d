// The playable board: an ARIA grid of buttons, for a mouse, a finger or a keyboard. It draws the
// picture that it is handed, and knows nothing of matches, hints or reviews.

/** @import { Board } from "tictactoe-wasm" */
/** @import { Look, Style } from "./sheet.js" */
import { all, html, set } from "../view/dom.js";
import { focusAfter } from "./keys.js";
import { paint, rule } from "./sheet.js";

/**
 * @typedef {object} Picture
 * @property {Board} board
 * @property {Style} style
 * @property {string} label
 * @property {string[]} names What each cell is called, for the letters and numbers at the edges.
 * @property {(Look & { label: string, isOpen: boolean })[]} looks A preview shows when pointed at.
 */

/**
 * @typedef {object} Listeners
 * @property {(cell: string) => void} onPress
 * @property {(cell: string | undefined) => void} onAim
 */

/** A finger cannot hit a cell narrower than this for sure, so the first tap only aims. */
const SMALLEST_SURE_TAP = 34;

/**
 * Connects the board, and returns the function that draws it.
 * @type {(sheet: HTMLElement, listeners: Listeners) => (picture: Picture) => void}
 */
export function boardView(sheet, { onPress, onAim }) {
  /** @type {Picture} */
  let picture;
  /** @type {HTMLElement[]} */
  let buttons = [];
  let [tabStop, hovered, aimed] = [0, -1, -1];
  let isTouch = false;

  const indexOf = (/** @type {Event} */ { target }) =>
    buttons.findIndex((button) => button.contains(/** @type {Node} */ (target)));

  function render() {
    const pointed = aimed < 0 ? hovered : aimed;
    const looks = picture.looks.map((look, index) => ({
      ...look,
      preview: index === pointed ? look.preview : null,
      flags: { ...look.flags, aimed: index === aimed },
    }));
    paint(sheet, picture.board, looks);
    set(all("[role=grid]", sheet)[0], { "aria-label": picture.label });
    looks.forEach(({ label, isOpen }, index) => {
      const tabindex = index === tabStop ? 0 : -1;
      set(buttons[index], { "aria-label": label, "aria-disabled": !isOpen, tabindex });
    });
    onAim(picture.board.cells[aimed]);
  }

  /** @param {number} index */
  function hover(index) {
    hovered = index;
    render();
  }

  sheet.addEventListener("pointerover", (event) => {
    if (event.pointerType === "mouse") hover(indexOf(event));
  });
  sheet.addEventListener("pointerleave", () => hover(-1));
  sheet.addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType === "touch";
  });

  sheet.addEventListener("click", (event) => {
    const index = indexOf(event);
    if (index < 0) return;
    const isSmall = isTouch && buttons[index].offsetWidth < SMALLEST_SURE_TAP;
    aimed = isSmall && index !== aimed && picture.looks[index].isOpen ? index : -1;
    if (aimed < 0) onPress(picture.board.cells[index]);
    render();
  });

  sheet.addEventListener("focusin", (event) => {
    tabStop = Math.max(indexOf(event), 0);
    render();
  });

  sheet.addEventListener("keydown", (event) => {
    isTouch = false;
    const next = focusAfter(event, tabStop, picture.board);
    if (next === undefined) return;
    event.preventDefault();
    buttons[next].focus();
  });

  return (next) => {
    const { board, style, names, looks } = next;
    if (board.game !== picture?.board.game || names[0] !== picture.names[0]) {
      rule(sheet, board, style, gridOf(next));
      buttons = all(".cell", sheet);
      tabStop = board.cells.length > 9 ? middleOf(board) : 0;
    }
    if (board !== picture?.board || !looks[aimed]?.isOpen) aimed = -1;
    picture = next;
    render();
  };
}

/** @param {Board} board */
const middleOf = ({ columns, rows }) => Math.floor(rows / 2) * columns + Math.floor(columns / 2);

/** @param {Picture} picture */
function gridOf({ board: { cells, columns, rows }, names }) {
  /** @type {(column: number, row: number) => HTMLElement} */
  function gridCell(column, row) {
    const index = row * columns + column;
    const labels = {
      "data-digit": /^\d/.exec(names[index])?.[0],
      // The edge cells of a larger board carry its letters and numbers.
      "data-letter": row === 0 ? /^\D/.exec(names[index])?.[0] : null,
      "data-number": column === 0 ? /^\D(\d+)/.exec(names[index])?.[1] : null,
    };
    const button = html("button", { type: "button", class: "cell", "data-cell": cells[index] });
    return html("div", { role: "gridcell", ...labels }, button);
  }
  const upTo = (/** @type {number} */ count) => [...Array(count).keys()];
  const gridRow = (/** @type {number} */ row) =>
    html("div", { role: "row" }, ...upTo(columns).map((column) => gridCell(column, row)));
  return html("div", { role: "grid", class: "cells" }, ...upTo(rows).map(gridRow));
}
