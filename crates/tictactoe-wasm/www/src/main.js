// Connects the parts. `state` and `storage` know nothing of the DOM; the views only draw the
// state and pass on what the reader does.

import { boardView } from "./board/board.js";
import { showGuide } from "./guide/guide.js";
import { isLink } from "./state/link.js";
import { Session } from "./state/session.js";
import { Store } from "./storage/store.js";
import { followAppearance } from "./view/appearance.js";
import { byId } from "./view/dom.js";
import { exchangeView } from "./view/exchange.js";
import { drawNotices, notify } from "./view/notices.js";
import { recordView } from "./view/record.js";
import { reviewView } from "./view/review.js";
import { settingsView } from "./view/settings.js";
import { statusView } from "./view/status.js";

/** @type {(() => void)[] | undefined} */
let views;

const store = new Store(notify);
const session = new Session(store, render, notify);

function render() {
  views ??= [
    boardView(session.table),
    statusView(session),
    reviewView(session.table),
    settingsView(session),
    recordView(session.table, store),
    exchangeView(session),
  ];
  for (const draw of views) draw();
  byId("game").hidden = false;
}

followAppearance(store, () => {
  drawNotices();
  if (!views) return;
  render();
  showGuide();
});

const isVisiting = isLink(location.hash) && (await session.visit(location.hash));
if (!isVisiting) await session.resume();
if (views) {
  await showGuide();
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
workOffline();

function workOffline() {
  // It is missing on an insecure address, and refused where storage is blocked.
  const workers = navigator.serviceWorker;
  let isInstalled = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    if (isInstalled) notify("update");
    isInstalled = true;
  });
  workers?.register("service-worker.js").catch(() => {});
}
