// Connects the parts. `state` and `storage` know nothing of the DOM; the views only draw the
// state and pass on what the reader does.

import { loadEngine, loadPuzzles } from "./engine/load.js";
import { ask, pause } from "./engine/search.js";
import { CLASSIC } from "./state/games.js";
import { Session } from "./state/session.js";
import { usesMaster } from "./state/table.js";
import { Store } from "./storage/store.js";
import { addressView } from "./view/address.js";
import { followAppearance } from "./view/appearance.js";
import { byId } from "./view/dom.js";
import { filesView } from "./view/files.js";
import { movesView } from "./view/moves.js";
import { dismiss, drawNotices, notify } from "./view/notices.js";
import { keepMaster, workOffline } from "./view/offline.js";
import { playView } from "./view/play.js";
import { puzzleView } from "./view/puzzle.js";
import { recordView } from "./view/record.js";
import { reviewView } from "./view/review.js";
import { settingsView } from "./view/settings.js";
import { statusView } from "./view/status.js";
import { ignoreStrayTaps } from "./view/taps.js";

/** @type {(() => void)[] | undefined} */
let views;

const store = new Store(() => localStorage, notify);
const session = new Session({
  ...{ store, loadEngine, loadPuzzles, search: { ask, pause } },
  onChange: render,
  onProblem: (problem) =>
    problem ? notify(problem) : dismiss("link", "linkMoves", "linkPlayers", "engine", "rules"),
});

function render() {
  views ??= [
    playView(session.table),
    statusView(session),
    settingsView(session),
    recordView(session, store),
    puzzleView(session, store),
    addressView(session),
    filesView(session, store),
    movesView(session.table),
    reviewView(session),
  ];
  byId("game").hidden = false;
  for (const draw of views) draw();
  if (usesMaster(session.table.state)) keepMaster();
}

/** The guide loads after the board. */
const showGuide = () =>
  import("./guide/guide.js").then(
    (guide) => guide.showGuide(),
    () => notify("guide"),
  );

ignoreStrayTaps();
// It loads beside the words. If that fails, whatever needs it says so.
loadEngine(CLASSIC).catch(() => {});
await followAppearance(store, () => {
  drawNotices();
  if (!views) return;
  render();
  showGuide();
});

await session.start(location.hash);
if (views) {
  await showGuide();
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
workOffline(() => notify("update"));
