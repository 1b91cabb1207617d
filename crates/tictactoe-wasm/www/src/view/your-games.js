// The earlier games of the game on the board, each with its result and a small board, and the
// way to another browser for all of them. It loads when first wanted.

/** @import { Board } from "tictactoe-wasm" */
/** @import { Match } from "../state/match.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Store } from "../storage/store.js" */
import { normalized, resultOf, rivalOf, setupOf } from "../state/match.js";
import { exportAll, importAll, LARGEST_BACKUP } from "../storage/backup.js";
import { words } from "../text/language.js";
import { rivalName } from "../text/phrases.js";
import { button, byId, download, html, svg, write } from "./dom.js";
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

export const exportFile = (/** @type {Store} */ store) =>
  download("tictactoe.json", exportAll(store));

/** @type {(store: Store, file: File) => Promise<void>} */
export async function importFile(store, file) {
  const outcome = file.size > LARGEST_BACKUP ? "notOurs" : importAll(store, await file.text());
  write(byId("import-note"), words.imports[outcome]);
}
