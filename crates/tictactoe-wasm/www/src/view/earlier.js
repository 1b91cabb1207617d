// The earlier games of the game on the board, each with its result and a small board.

/** @import { Board } from "tictactoe-wasm" */
/** @import { Match } from "../state/match.js" */
/** @import { Session } from "../state/session.js" */
import { normalized, resultOf, rivalOf, setupOf } from "../state/match.js";
import { words } from "../text/language.js";
import { rivalName } from "../text/phrases.js";
import { button, html, svg } from "./dom.js";
import { showBoard } from "./play.js";

/** Each mark as a dot. @param {Board} board */
function thumbnail({ columns, rows, marks, stones }) {
  /** @param {string} mark */
  const dots = (mark) => {
    const places = marks.map((held, at) =>
      held === mark ? `M${(at % columns) + 0.5} ${Math.floor(at / columns) + 0.5}h0` : "",
    );
    return svg("path", { class: mark, d: places.join("") });
  };
  const attributes = {
    class: "thumbnail",
    viewBox: `0 0 ${columns} ${rows}`,
    "data-stones": stones,
  };
  return svg("svg", { ...attributes, "aria-hidden": true }, dots("X"), dots("O"));
}

/** @type {(session: Session, match: Match & { at: number }) => HTMLElement} */
export function earlierItem(session, match) {
  const { engine } = session.table.state;
  const board = engine.describe(normalized(match, engine) ? setupOf(match) : { game: match.game });
  const when = new Date(match.at).toLocaleString(words.code, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const result = board.outcome ? resultOf(match, board.outcome) : "open";
  const about = html(
    "p",
    {},
    html("b", { "data-result": result }, words.results[result]),
    html(
      "span",
      { class: "aside" },
      words.earlierGame(when, rivalName(rivalOf(match)), match.moves.length),
    ),
  );
  /** @type {(label: string, open: () => void) => HTMLElement} */
  const opener = (label, open) =>
    button(label, () => {
      open();
      showBoard();
    });
  return html(
    "li",
    {},
    thumbnail(board),
    about,
    opener(words.earlierReview, () => session.reviewEarlier(match)),
    opener(words.bringBack, () => session.bringBack(match)),
  );
}
