// The guide's prose is in guide/*.html. Its figures and numbers come from the engine.

import { loadEngine } from "../engine/load.js";
import { CLASSIC } from "../state/games.js";
import { words } from "../text/language.js";
import { all, byId, html } from "../view/dom.js";
import { dismiss, notify } from "../view/notices.js";
import { showBoard } from "../view/play.js";
import { drawFigure } from "./figures.js";
import { fillNumbers } from "./numbers.js";
import { drawSearch } from "./search.js";

/** @type {Promise<unknown> | undefined} */
let styles;

const loadStyles = () =>
  new Promise((onload, onerror) => {
    const link = html("link", { rel: "stylesheet", href: "styles/guide.css" });
    document.head.append(Object.assign(link, { onload, onerror }));
  });

export async function showGuide() {
  const { code } = words;
  try {
    styles ??= loadStyles();
    const [engine, response] = await Promise.all([
      loadEngine(CLASSIC),
      fetch(`guide/${code}.html`),
      styles,
    ]);
    if (!response.ok) throw new Error(response.statusText);
    const prose = await response.text();
    if (code !== words.code) return;

    const guide = byId("guide");
    guide.innerHTML = prose;
    for (const figure of all("[data-moves]", guide)) drawFigure(figure, engine);
    for (const figure of all("[data-search]", guide)) drawSearch(figure, engine);
    fillNumbers(guide, engine);
    // A link to the position already on the board changes no hash, but should still lead there.
    // Any other must not scroll yet, or Back would not return to the reader's place.
    for (const link of all("a[href*='=']", guide)) {
      link.addEventListener("click", () => {
        if (link.getAttribute("href") === location.hash) showBoard();
      });
    }
    dismiss("guide");
  } catch {
    notify("guide");
  }
}
