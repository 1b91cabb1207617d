import { words } from "../text/language.js";
import { byId, html } from "./dom.js";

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
  byId("notices").scrollIntoView({ block: "nearest" });
}

export function drawNotices() {
  byId("notices").replaceChildren(...[...shown].map(drawNotice));
}

/** @param {Notice} notice */
function drawNotice(notice) {
  const needsReload = ["engine", "guide", "search", "update"].includes(notice);
  const dismiss = () => {
    shown.delete(notice);
    drawNotices();
  };
  return html(
    "div",
    { class: "notice" },
    html("p", {}, words.notices[notice]),
    ...(needsReload ? [button(words.reload, () => location.reload())] : []),
    button(words.dismiss, dismiss),
  );
}

/** @type {(label: string, action: () => void) => HTMLElement} */
function button(label, action) {
  const element = html("button", { type: "button", class: "quiet" }, label);
  element.addEventListener("click", action);
  return element;
}
