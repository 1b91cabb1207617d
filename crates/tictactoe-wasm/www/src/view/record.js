/** @import { Table } from "../state/table.js" */
/** @import { Store } from "../storage/store.js" */
import { RIVALS, rivalOf } from "../state/match.js";
import { RESULTS } from "../storage/format.js";
import { words } from "../text/language.js";
import { gameName } from "../text/phrases.js";
import { all, byId, onClick, tableParts, write } from "./dom.js";

/** @param {Table} table @param {Store} store */
export function recordView(table, store) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("reset-dialog"));
  onClick("reset", () => dialog.showModal());
  onClick("reset-confirm", () => {
    store.clearResults(table.state.match.game);
    draw();
  });
  // Another tab has changed something.
  addEventListener("storage", draw);

  function draw() {
    const { match, board } = table.state;
    const results = store.results(match.game);
    const rows = RIVALS.map((rival) => {
      const against = results.filter((each) => each.rival === rival);
      const counts = RESULTS.map((kind) => against.filter(({ result }) => result === kind).length);
      return [words.rivals[rival], ...counts.map(String)];
    });
    byId("record").replaceChildren(...tableParts(words.recordHead, rows));
    all("tbody tr", byId("record"))[RIVALS.indexOf(rivalOf(match))].className = "current";
    write(byId("record-game"), gameName(board));
    write(byId("reset-warning"), words.resetWarning(gameName(board)));
  }

  // A long record is slow to read, so it is not read again for every move.
  let drawnFor = "";
  return () => {
    const { match } = table.state;
    const subject = `${match.game} ${rivalOf(match)} ${match.counted} ${words.code}`;
    if (subject !== drawnFor) draw();
    drawnFor = subject;
  };
}
