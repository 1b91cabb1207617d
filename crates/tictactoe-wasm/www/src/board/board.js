// The playable board: an ARIA grid of buttons, for a mouse, a finger or a keyboard.

/** @import { Board } from "tictactoe-wasm" */
/** @import { Table } from "../state/table.js" */
import { words } from "../text/language.js";
import { all, byId, html, set, write } from "../view/dom.js";
import { digitOf, focusAfter } from "./keys.js";
import { looksOf } from "./looks.js";
import { paint, rule } from "./sheet.js";

/** A finger cannot hit a cell narrower than this for sure, so the first tap only aims. */
const SMALLEST_SURE_TAP = 34;

/** Connects the board, and returns the function that draws it. @param {Table} table */
export function boardView(table) {
  const sheet = byId("board");
  let game = "";
  /** @type {HTMLElement[]} */
  let buttons = [];
  let tabStop = 0;
  let isTouch = false;
  /** @type {string | undefined} */
  let hovered;
  /** @type {{ cell: string, on: Board } | undefined} */
  let aim;

  const aimed = () => (aim?.on === table.state.board ? aim.cell : undefined);
  const indexOf = (/** @type {Event} */ { target }) =>
    buttons.findIndex((button) => button.contains(/** @type {Node} */ (target)));

  function render() {
    const { board } = table.state.review ?? table.state;
    if (board.game !== game) {
      game = board.game;
      rule(sheet, board, gridOf(board));
      buttons = all(".cell", sheet);
      tabStop = board.cells.length > 9 ? middleOf(board) : 0;
    }
    const looks = looksOf(table.state, aimed() ?? hovered);
    paint(sheet, board, looks);
    set(all("[role=grid]", sheet)[0], { "aria-label": words.board });
    looks.forEach(({ label, isOpen }, index) => {
      const tabindex = index === tabStop ? 0 : -1;
      set(buttons[index], { "aria-label": label, "aria-disabled": !isOpen, tabindex });
      buttons[index].classList.toggle("aimed", board.cells[index] === aimed());
    });
    const cell = aimed();
    write(byId("aim"), cell ? words.tapAgain(cell) : "");
  }

  /** @param {string | undefined} cell */
  function hover(cell) {
    hovered = cell;
    render();
  }

  sheet.addEventListener("pointerover", (event) => {
    if (event.pointerType === "mouse") hover(table.state.board.cells[indexOf(event)]);
  });
  sheet.addEventListener("pointerleave", () => hover(undefined));
  sheet.addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType === "touch";
  });

  sheet.addEventListener("click", (event) => {
    const index = indexOf(event);
    if (index < 0) return;
    const { board } = table.state;
    const cell = board.cells[index];
    const mustAim = isTouch && buttons[index].offsetWidth < SMALLEST_SURE_TAP && cell !== aimed();
    aim = mustAim && buttons[index].ariaDisabled === "false" ? { cell, on: board } : undefined;
    if (!mustAim) table.press(cell);
    render();
  });

  sheet.addEventListener("focusin", (event) => {
    tabStop = Math.max(indexOf(event), 0);
    render();
  });

  sheet.addEventListener("keydown", (event) => {
    isTouch = false;
    if (event.key === "Escape") table.putBack();
    const next = focusAfter(event, tabStop, table.state.board);
    if (next === undefined) return;
    event.preventDefault();
    buttons[next].focus();
  });

  byId("game").addEventListener("keydown", (event) => {
    const isTyping = /** @type {Element} */ (event.target).matches("textarea, .field *, dialog *");
    const digit = digitOf(event);
    if (digit && !isTyping) table.press(digit);
  });

  return render;
}

/** @param {Board} board */
const middleOf = ({ columns, rows }) => Math.floor(rows / 2) * columns + Math.floor(columns / 2);

/** @param {Board} board */
function gridOf({ cells, columns, rows }) {
  /** @type {(name: string, column: number, row: number) => HTMLElement} */
  const gridCell = (name, column, row) =>
    html(
      "div",
      {
        role: "gridcell",
        "data-digit": /^\d/.exec(name)?.[0],
        // The edge cells of an m,n,k board carry its letters and numbers.
        "data-letter": row === 0 ? /^\D/.exec(name)?.[0] : null,
        "data-number": column === 0 ? /^\D(\d+)/.exec(name)?.[1] : null,
      },
      html("button", { type: "button", class: "cell", "data-cell": name }),
    );
  const gridRows = Array.from({ length: rows }, (_, row) => {
    const names = cells.slice(row * columns, (row + 1) * columns);
    return html(
      "div",
      { role: "row" },
      ...names.map((name, column) => gridCell(name, column, row)),
    );
  });
  return html("div", { role: "grid", class: "cells" }, ...gridRows);
}
