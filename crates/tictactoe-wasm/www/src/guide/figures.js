/** @import { Engine } from "../engine/load.js" */
import { paint, rule } from "../board/sheet.js";
import { writeLink } from "../state/link.js";
import { FIRST_VISIT, newMatch } from "../state/match.js";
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
  const board = engine.describe(match);
  const replies = engine.analyze(match).moves;
  const threats = replies
    .filter(({ reasons }) => reasons.includes("block"))
    .map(({ move }) => move);
  const draws = replies.filter(({ value }) => value === "draw").map(({ move }) => move);

  const placesOf = (/** @type {string} */ mark) =>
    board.cells.filter((_, index) => board.marks[index] === mark).map(placeName);
  const marks = ["X", "O"].filter((mark) => placesOf(mark).length > 0);
  const label = marks.map((mark) => words.guide.marks(mark, placesOf(mark))).join(" ");

  const sheet = html("div", { class: "sheet", role: "img", "aria-label": label });
  const cells = board.cells.map(() => html("div", { class: "cell" }));
  rule(sheet, board, html("div", { class: "cells" }, ...cells));
  const looks = board.cells.map((cell, index) => ({
    mark: board.marks[index],
    sign: replies.find(({ move }) => move === cell)?.value,
    flags: { threat: threats.includes(cell) },
  }));
  paint(sheet, board, looks);

  const anyOf = (/** @type {string[]} */ list) => words.anyOf(list.map(placeName), 0);
  const finding = draws.length
    ? words.guide.holds(anyOf(draws))
    : words.guide.threats(anyOf(threats));
  figure.prepend(sheet);
  all("figcaption", figure)[0].append(
    html("p", {}, finding),
    html("a", { href: writeLink(match) }, words.guide.open),
  );
}
