// The board's place in the page: what it is handed to draw, and what its presses and keys do.

/** @import { Table } from "../state/table.js" */
import { boardView } from "../board/board.js";
import { digitOf } from "../board/keys.js";
import { words } from "../text/language.js";
import { all, byId, isTyping, onClick, write } from "./dom.js";
import { pictureOf } from "./picture.js";

export function showBoard() {
  scrollTo({ top: 0 });
  all(".cell[tabindex='0']")[0].focus({ preventScroll: true });
}

/** @param {Table} table */
export function playView(table) {
  /** @type {string | undefined} */
  let aimed;
  const draw = boardView(byId("board"), {
    onPress: (cell) => table.press(cell),
    onAim: (cell) => {
      aimed = cell;
      byId("aim").hidden = !cell;
      write(byId("aim"), cell ? words.confirm(table.state.names[cell]) : "");
    },
  });
  onClick("aim", () => aimed && table.press(aimed));

  byId("game").addEventListener("keydown", (event) => {
    if (isTyping(event)) return;
    const digit = digitOf(event);
    if (digit) table.press(digit);
    if (event.key === "Escape") table.putBack();
  });

  return () => draw(pictureOf(table.state));
}
