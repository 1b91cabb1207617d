/** @import { Board } from "tictactoe-wasm" */
/** @import { Engine } from "../engine/load.js" */
import { diagram } from "../board/sheet.js";
import { writeLink } from "../state/link.js";
import { FIRST_VISIT, newMatch, setupOf } from "../state/match.js";
import { guideWords } from "../text/guide.js";
import { words } from "../text/language.js";
import { placeName } from "../text/phrases.js";
import { all, html } from "../view/dom.js";

/**
 * Draws the position after a figure's data-moves, with what each of O's replies is worth.
 * @type {(figure: HTMLElement, engine: Engine) => void}
 */
export function drawFigure(figure, engine) {
  const moves = `${figure.dataset.moves}`.split(",");
  const match = { ...newMatch({ ...FIRST_VISIT, level: "hard", mark: "O" }), moves };
  const board = engine.describe(setupOf(match));
  const replies = engine.analyze(setupOf(match)).moves;
  const threats = replies
    .filter(({ reasons }) => reasons.includes("block"))
    .map(({ move }) => move);
  const draws = replies.filter(({ value }) => value === "draw").map(({ move }) => move);

  const looks = board.cells.map((cell, index) => ({
    mark: board.marks[index],
    sign: replies.find(({ move }) => move === cell)?.value,
    flags: { threat: threats.includes(cell) },
  }));

  const anyOf = (/** @type {string[]} */ list) => words.anyOf(list.map(placeName), 0);
  const finding = draws.length
    ? guideWords().holds(anyOf(draws))
    : guideWords().threats(anyOf(threats));
  figure.prepend(diagram(board, looks, inWords(board)));
  all("figcaption", figure)[0].append(
    html("p", {}, finding),
    html("a", { href: writeLink(match) }, guideWords().open),
  );
}

/** Where each side's marks are, for a screen reader. @param {Board} board */
export function inWords({ cells, marks }) {
  const placesOf = (/** @type {string} */ mark) =>
    cells.filter((_, index) => marks[index] === mark).map(placeName);
  const sides = ["X", "O"].filter((mark) => placesOf(mark).length > 0);
  return sides.map((mark) => `${mark}: ${placesOf(mark).join(", ")}.`).join(" ");
}
