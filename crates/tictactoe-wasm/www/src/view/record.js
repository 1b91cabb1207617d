// The results of the game on the board, and the earlier games that can be brought back.

/** @import { Session } from "../state/session.js" */
/** @import { Store } from "../storage/store.js" */
import { levelsOf, NUMBERED_LEVELS, rivalOf } from "../state/match.js";
import { RESULTS } from "../storage/format.js";
import { words } from "../text/language.js";
import { gameName, rivalName } from "../text/phrases.js";
import { all, byId, onClick, tableParts, write } from "./dom.js";
import { notify } from "./notices.js";

/** Longer than a double tap, whose second half would otherwise land on the dialog's own button. */
const RESET_DELAY_MS = 700;
/** The earlier games are listed so many at a time. */
const PAGE = 20;

/** @param {Session} session @param {Store} store */
export function recordView(session, store) {
  const { table } = session;
  const dialog = /** @type {HTMLDialogElement} */ (byId("reset-dialog"));
  const confirm = /** @type {HTMLButtonElement} */ (byId("reset-confirm"));
  const earlier = /** @type {HTMLDetailsElement} */ (byId("earlier"));

  const withGames = /** @type {HTMLInputElement} */ (byId("reset-games"));
  let listed = PAGE;
  /** @type {typeof import("./your-games.js") | undefined} */
  let yourGames;

  async function load() {
    yourGames = await import("./your-games.js").catch(() => void notify("engine"));
    return yourGames;
  }

  /** @type {ReturnType<typeof setTimeout>} */
  let delay;
  onClick("reset", () => {
    confirm.disabled = true;
    withGames.checked = false;
    clearTimeout(delay);
    delay = setTimeout(() => confirm.removeAttribute("disabled"), RESET_DELAY_MS);
    dialog.showModal();
  });
  onClick("reset-confirm", () => {
    session.reset(withGames.checked);
    draw();
  });
  earlier.addEventListener("toggle", () => load().then(draw));
  // Another tab has changed something.
  addEventListener("storage", draw);

  onClick("older", () => {
    listed += PAGE;
    draw();
    all("#earlier-games button")[2 * (listed - PAGE)].focus();
  });
  const picker = /** @type {HTMLInputElement} */ (byId("import"));
  onClick("export", async () => (await load())?.exportFile(store));
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await (await load())?.importFile(store, file);
    picker.value = "";
    draw();
  });

  function draw() {
    const { match, board } = table.state;
    const results = store.results(match.game);
    const met = new Set([rivalOf(match), ...results.map(({ rival }) => rival)]);
    const rivals = [...levelsOf(board), ...NUMBERED_LEVELS.filter((it) => met.has(it)), "human"];
    const rows = rivals.map((rival) => {
      const against = results.filter((each) => each.rival === rival);
      const counts = RESULTS.map((kind) => against.filter(({ result }) => result === kind).length);
      return [rivalName(rival), ...counts.map(String)];
    });
    byId("record").replaceChildren(...tableParts(words.recordHead, rows));
    all("tbody tr", byId("record"))[rivals.indexOf(rivalOf(match))].className = "current";
    write(byId("record-game"), gameName(board));
    write(byId("reset-warning"), words.resetWarning(gameName(board)));

    const matches = store.earlier(match.game);
    earlier.hidden = matches.length === 0;
    const shown = earlier.open ? matches.slice(0, listed) : [];
    byId("earlier-games").replaceChildren(
      ...shown.flatMap((each) => yourGames?.earlierItem(session, each) ?? []),
    );
    byId("older").hidden = matches.length <= listed;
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
