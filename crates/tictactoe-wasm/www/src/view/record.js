// The results of the game on the board, and the earlier games that can be brought back.

/** @import { Match } from "../state/match.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Store } from "../storage/store.js" */
import { levelsOf, rivalOf } from "../state/match.js";
import { RESULTS } from "../storage/format.js";
import { words } from "../text/language.js";
import { gameName } from "../text/phrases.js";
import { all, button, byId, html, onClick, tableParts, write } from "./dom.js";
import { showBoard } from "./play.js";

/** Longer than a double tap, whose second half would otherwise land on the dialog's own button. */
const RESET_DELAY_MS = 700;

/** @param {Session} session @param {Store} store */
export function recordView(session, store) {
  const { table } = session;
  const dialog = /** @type {HTMLDialogElement} */ (byId("reset-dialog"));
  const confirm = /** @type {HTMLButtonElement} */ (byId("reset-confirm"));
  const earlier = /** @type {HTMLDetailsElement} */ (byId("earlier"));

  /** @type {ReturnType<typeof setTimeout>} */
  let delay;
  onClick("reset", () => {
    confirm.disabled = true;
    clearTimeout(delay);
    delay = setTimeout(() => confirm.removeAttribute("disabled"), RESET_DELAY_MS);
    dialog.showModal();
  });
  onClick("reset-confirm", () => {
    session.reset();
    draw();
  });
  earlier.addEventListener("toggle", draw);
  // Another tab has changed something.
  addEventListener("storage", draw);

  /** @param {Match & { at: number }} match */
  function earlierItem(match) {
    const when = new Date(match.at).toLocaleString(words.code, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const text = words.earlierGame(when, words.rivals[rivalOf(match)], match.moves.length);
    const bringBack = () => {
      session.bringBack(match);
      draw();
      showBoard();
    };
    return html("li", {}, button(text, bringBack));
  }

  function draw() {
    const { match, board } = table.state;
    const results = store.results(match.game);
    const rivals = /** @type {const} */ ([...levelsOf(board), "human"]);
    const rows = rivals.map((rival) => {
      const against = results.filter((each) => each.rival === rival);
      const counts = RESULTS.map((kind) => against.filter(({ result }) => result === kind).length);
      return [words.rivals[rival], ...counts.map(String)];
    });
    byId("record").replaceChildren(...tableParts(words.recordHead, rows));
    all("tbody tr", byId("record"))[rivals.indexOf(rivalOf(match))].className = "current";
    write(byId("record-game"), gameName(board));
    write(byId("reset-warning"), words.resetWarning(gameName(board)));

    const matches = store.earlier(match.game);
    earlier.hidden = matches.length === 0;
    byId("earlier-games").replaceChildren(...(earlier.open ? matches.map(earlierItem) : []));
  }

  // A long record is slow to read, so it is not read again for every move.
  let drawnFor = "";
  return () => {
    const { match, puzzle } = table.state;
    const subject = `${session.arrivals} ${rivalOf(match)} ${match.counted} ${words.code}`;
    if (subject !== drawnFor) draw();
    drawnFor = subject;
    byId("record-card").hidden = Boolean(puzzle);
  };
}
