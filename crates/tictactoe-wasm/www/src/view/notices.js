import { words } from "../text/language.js";
import { button, byId, html } from "./dom.js";
import { reload } from "./offline.js";

/** @typedef {keyof typeof words.notices} Notice */

/** @type {Set<Notice>} */
const shown = new Set();
/** Storage fails again on every move, and saying so once is enough. */
let knowsUnsaved = false;

/** @param {Notice} notice */
export function notify(notice) {
  if (shown.has(notice) || (notice === "unsaved" && knowsUnsaved)) return;
  knowsUnsaved ||= notice === "unsaved";
  shown.add(notice);
  drawNotices();
  if (notice !== "update") byId("notices").scrollIntoView({ block: "nearest" });
}

/** @param {Notice[]} notices */
export function dismiss(...notices) {
  if (notices.filter((notice) => shown.delete(notice)).length > 0) drawNotices();
}

export function drawNotices() {
  // Storage can fail before the words have loaded, and they draw the notices again.
  if (words) byId("notices").replaceChildren(...[...shown].map(drawNotice));
}

/** @param {Notice} notice */
function drawNotice(notice) {
  const needsReload = ["engine", "guide", "update"].includes(notice);
  return html(
    "div",
    { class: "notice" },
    html("p", {}, words.notices[notice]),
    ...(needsReload ? [button(words.reload, reload)] : []),
    button(words.dismiss, () => dismiss(notice)),
  );
}
