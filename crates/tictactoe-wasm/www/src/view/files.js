// Positions and records in and out: the paste box, a file chosen or dropped, and downloads.

/** @import { Mark } from "tictactoe-wasm" */
/** @import { Entry, Reading } from "../state/reading.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Store } from "../storage/store.js" */
import { loadMaster } from "../engine/load.js";
import { familyOf } from "../state/games.js";
import { linkIn } from "../state/link.js";
import { setupOf } from "../state/match.js";
import { LARGEST_FILE, MOST_GAMES, read } from "../state/reading.js";
import { words } from "../text/language.js";
import { all, byId, download, formById, html, onSubmit, refill, write } from "./dom.js";
import { notify } from "./notices.js";
import { keepMaster } from "./offline.js";
import { showBoard } from "./play.js";

/** @typedef {typeof import("../text/reading.js").en} Messages */

/** What a record says of its game that the board does not. @type {(entry: Entry, said: Messages) => string[]} */
function facts(entry, said) {
  const { players = [], date, result, ending } = entry;
  const names = players.some(Boolean) && players.map((name) => name?.slice(0, 40) ?? said.unnamed);
  const isWorthSaying = result && (names || ending !== "board");
  return [
    names ? names.join(" – ") : "",
    date?.slice(0, 20) ?? "",
    isWorthSaying ? said.result(entry) : "",
  ].filter(Boolean);
}

/** @param {Session} session @param {Store} store */
export function filesView(session, store) {
  const { table } = session;
  const form = formById("paste");
  const picker = /** @type {HTMLInputElement} */ (byId("file"));
  /** What came of the last text, which is news until another game arrives. @type {Reading} */
  let reading = {};
  let readAt = -1;
  let chosen = 0;
  /** Counts the readings, so that a list is drawn once. */
  let serial = 0;

  /** @type {typeof import("../text/reading.js") | undefined} */
  let messages;

  async function loadReader() {
    try {
      messages = await import("../text/reading.js");
      keepMaster();
      return await loadMaster();
    } catch {
      notify("engine");
    }
  }

  /** @param {string | Uint8Array} input */
  async function open(input) {
    const link = typeof input === "string" && linkIn(input);
    if (link) return session.follow(link).then(showBoard);
    const engine = await loadReader();
    if (!engine) return;
    const { match, rows } = table.state;
    const fields = new FormData(form);
    const turn = /** @type {Mark} */ (fields.get("turn")) || undefined;
    reading = read(engine, input, match, { turn, rows, codes: `${fields.get("codes")}` });
    serial++;
    if (reading.entries?.length) return choose(0);
    readAt = session.arrivals;
    render();
    /** @type {HTMLDetailsElement} */ (form.parentElement).open = true;
    byId("paste-error").scrollIntoView({ block: "nearest" });
  }

  /** Puts one of the games that were read on the board. @param {number} index */
  async function choose(index) {
    const [entry, engine] = [reading.entries?.[index], await loadReader()];
    if (!entry || !engine) return;
    session.practise(entry.match, engine);
    [chosen, readAt] = [index, session.arrivals];
    render();
    showBoard();
    table.toggleReview(entry.result);
  }

  /** @param {File | undefined} file */
  async function openFile(file) {
    // Enough of a huge file to be refused, without reading it all.
    if (file) await open(new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer()));
  }

  onSubmit("paste", ({ position }) => open(position));
  form.addEventListener("input", () => {
    if (reading.refusal) reading = {};
    render();
  });
  picker.addEventListener("change", async () => {
    await openFile(picker.files?.[0]);
    picker.value = "";
  });
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") openFile(event.dataTransfer.files[0]);
    });
  }

  for (const button of all("[data-format]")) {
    button.addEventListener("click", async () => {
      const engine = await loadReader();
      if (!engine) return;
      const { match, rows, names } = table.state;
      const named = (/** @type {string} */ move) =>
        move
          .split("-")
          .map((cell) => names[cell])
          .join("-");
      const format = /** @type {"sgf" | "psq" | "moves"} */ (button.dataset.format);
      const record = new engine.GameRecord({
        ...setupOf(match),
        rows,
        moves: match.moves.map(named),
      });
      const stem = record.mainLine;
      for (const { from, moves } of format === "sgf" ? store.notebook.variations(match) : []) {
        moves.reduce((node, move) => record.addMove(node, named(move)), stem[from]);
      }
      download(
        `${match.game.replace(/\W/g, "-")}.${format === "moves" ? "txt" : format}`,
        record.write(format).text,
      );
      record.free();
    });
  }

  /** @type {(entries: Entry[], said: Messages) => HTMLElement} */
  function list(entries, said) {
    const options = entries.map((entry, index) => {
      const parts = [...facts(entry, said), said.moves(entry.match.moves.length)];
      return html("option", {}, `${index + 1}. ${parts.join(" · ")}`);
    });
    const select = /** @type {HTMLSelectElement} */ (html("select", { id: "games" }, ...options));
    select.selectedIndex = chosen;
    select.addEventListener("change", async () => {
      await choose(select.selectedIndex);
      byId("games").focus({ preventScroll: true });
    });
    return html("label", { class: "field" }, html("span", {}, said.games), select);
  }

  function render() {
    const { match, board, variations } = table.state;
    const { refusal, entries = [], damaged, hasMore } = readAt === session.arrivals ? reading : {};
    const said = messages?.[words.code === "ko" ? "ko" : "en"];
    const explain = refusal && (said?.unreadable[refusal.code] ?? said?.unreadable.impossible);
    write(byId("paste-error"), explain ? explain(refusal.found) : "");

    refill(byId("reading-notes"), `${words.code} ${serial} ${entries.length} ${chosen}`, () => {
      if (!said || entries.length === 0) return [];
      // A note on the whole file comes once, with its first game.
      const general = entries[0].notes.filter(({ kind }) => chosen > 0 && kind === "assumed-rules");
      const sentences = [
        ...[...general, ...entries[chosen].notes].map(({ kind, text }) => said.note(kind, text)),
        ...(damaged ? [said.damaged(damaged)] : []),
        ...(hasMore ? [said.more(MOST_GAMES)] : []),
      ];
      const about = entries.length > 1 ? [list(entries, said)] : [];
      if (entries.length === 1)
        sentences.unshift(...[facts(entries[0], said).join(" · ")].filter(Boolean));
      return [...about, ...sentences.map((text) => html("p", {}, text))];
    });
    const { game, position, moves } = match;
    // Only SGF can hold a game that began with marks on the board, and only if they tell all.
    const fits = {
      sgf: familyOf(game) !== "terni" && !position?.includes("@"),
      psq: !position && board.stones,
      moves: !position && moves.length > 0,
    };
    for (const [format, doesFit] of Object.entries(fits))
      all(`[data-format=${format}]`)[0].hidden = !doesFit;
    byId("download").hidden = !(fits.sgf || fits.moves) || moves.length + variations.length === 0;
  }
  return render;
}
