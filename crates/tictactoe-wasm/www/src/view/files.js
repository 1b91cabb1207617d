// Positions and records in and out: the paste box, a file chosen or dropped, and downloads.

/** @import { Mark } from "tictactoe-wasm" */
/** @import { Reading } from "../state/reading.js" */
/** @import { Session } from "../state/session.js" */
import { loadEngine } from "../engine/load.js";
import { setupOf } from "../state/match.js";
import { LONGEST_TEXT, read } from "../state/reading.js";
import { words } from "../text/language.js";
import { all, byId, formById, html, onSubmit, refill, write } from "./dom.js";
import { notify } from "./notices.js";
import { showBoard } from "./play.js";

/** @param {Session} session */
export function filesView(session) {
  const { table } = session;
  const form = formById("paste");
  const picker = /** @type {HTMLInputElement} */ (byId("file"));
  /** What came of the last text, which is news until another game arrives. @type {Reading} */
  let reading = {};
  let readAt = -1;

  /** @type {typeof import("../text/reading.js") | undefined} */
  let messages;

  async function loadReader() {
    try {
      messages = await import("../text/reading.js");
      return await loadEngine();
    } catch {
      notify("engine");
    }
  }

  /** @param {string} text */
  async function open(text) {
    const engine = await loadReader();
    if (!engine) return;
    const { match, rows } = table.state;
    const fields = new FormData(form);
    const turn = /** @type {Mark} */ (fields.get("turn")) || undefined;
    reading = read(engine, text, match, { turn, rows, codes: `${fields.get("codes")}` });
    if (reading.match) session.practise(reading.match, engine);
    readAt = session.arrivals;
    render();
    if (!reading.match) {
      /** @type {HTMLDetailsElement} */ (form.parentElement).open = true;
      return byId("paste-error").scrollIntoView({ block: "nearest" });
    }
    showBoard();
    table.toggleReview();
  }

  /** @param {File | undefined} file */
  async function openFile(file) {
    // Enough of a huge file to be refused, without reading it all.
    const bytes = new Uint8Array((await file?.slice(0, 4 * LONGEST_TEXT + 4).arrayBuffer()) ?? []);
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
    if (file) await open(new TextDecoder(encoding).decode(bytes));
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
      const { match, rows, names } = table.state;
      const moves = match.moves.map((move) => names[move]);
      const format = /** @type {"sgf" | "psq" | "moves"} */ (button.dataset.format);
      const text = engine?.writeGame({ ...setupOf(match), rows, moves }, format);
      const name = `${match.game.replace(/\W/g, "-")}.${format === "moves" ? "txt" : format}`;
      const href = `data:application/octet-stream,${encodeURIComponent(`${text}`)}`;
      if (text) html("a", { href, download: name }).click();
    });
  }

  function render() {
    const { match, board } = table.state;
    const { refusal, notes = [] } = readAt === session.arrivals ? reading : {};
    const { unreadable, note } = messages?.[words.code === "ko" ? "ko" : "en"] ?? {};
    const explain = refusal && (unreadable?.[refusal.code] ?? unreadable?.impossible);
    write(byId("paste-error"), explain ? explain(refusal.found) : "");

    const sentences = notes.map(({ kind, text }) => `${note?.(kind, text)}`);
    refill(byId("reading-notes"), `${sentences}`, () =>
      sentences.map((text) => html("p", {}, text)),
    );
    byId("download").hidden = !board.stones || match.moves.length === 0;
    // Only SGF can hold a game that began with stones on the board.
    for (const button of all("[data-format]")) {
      button.hidden = Boolean(match.position) && button.dataset.format !== "sgf";
    }
  }
  return render;
}
