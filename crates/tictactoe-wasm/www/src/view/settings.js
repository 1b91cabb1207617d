/** @import { Session } from "../state/session.js" */
import { FAMILIES, familyOf } from "../state/games.js";
import { words } from "../text/language.js";
import { all, byId, onSubmit, write } from "./dom.js";

const inputs = (/** @type {string} */ selector) =>
  /** @type {HTMLInputElement[]} */ (all(selector, byId("settings")));

/** @param {Session} session */
export function settingsView(session) {
  let isShapeRefused = false;

  /** @param {string} game */
  async function switchTo(game) {
    isShapeRefused = false;
    await session.switchTo(game, () => {
      isShapeRefused = true;
    });
    // So that a choice which failed does not stay ticked.
    render();
  }

  for (const radio of inputs("[type=radio]")) {
    radio.addEventListener("change", () => {
      const { name, value } = radio;
      if (name === "family") switchTo(FAMILIES[/** @type {keyof typeof FAMILIES} */ (value)]);
      else if (name === "game") switchTo(value);
      else session.change({ [name]: value });
    });
  }
  onSubmit("shape", ({ columns, rows, k }) => switchTo(`${columns},${rows},${k}`));

  let shownGame = "";
  function render() {
    const { match, board } = session.table.state;
    const family = familyOf(match.game);
    /** @type {Record<string, unknown>} */
    const chosen = { ...match, ...board, family };
    for (const radio of inputs("[type=radio]")) radio.checked = chosen[radio.name] === radio.value;
    for (const part of all("[data-family]")) part.hidden = part.dataset.family !== family;
    if (match.game !== shownGame) {
      for (const field of inputs("[type=number]")) field.value = `${chosen[field.name]}`;
    }
    shownGame = match.game;
    write(byId("shape-error"), isShapeRefused ? words.badShape : "");
    byId("levels").hidden = match.opponent !== "computer";
    write(byId("mark-legend"), words.markOf[match.opponent]);
  }
  return render;
}
