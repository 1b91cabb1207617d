/** @import { Family } from "../state/games.js" */
/** @import { Session } from "../state/session.js" */
import { familyOf, rulesOf } from "../state/games.js";
import { levelsOf, NUMBERED_LEVELS } from "../state/match.js";
import { label, words } from "../text/language.js";
import { sideName } from "../text/phrases.js";
import { all, byId, html, onSubmit, refill, write } from "./dom.js";

const inputs = (/** @type {string} */ selector) =>
  /** @type {HTMLInputElement[]} */ (all(selector, byId("settings")));

/** @param {Session} session */
export function settingsView(session) {
  const { table } = session;
  /** The count of arrivals at which a size was refused. The next game ends the message. */
  let refusedAt = -1;

  /** @type {Record<string, (value: any) => unknown>} */
  const actions = {
    family: (/** @type {Family} */ family) => session.switchFamily(family),
    game: (game) => session.switchTo(game),
    rules: (rules) => session.switchRules(`${rules}:${table.state.board.columns}`),
    side: (side) => session.switchTo(`${rulesOf(table.state.match.game)}:${side}`),
    level: (level) => session.change({ level, adapts: undefined }),
    start: (start) => session.change({ start: start || undefined }),
    numbers: (shown) => session.setNumbers(shown === "true"),
    rowsFrom: (rows) => session.setRows(rows),
  };
  for (const radio of inputs("[type=radio]")) {
    radio.addEventListener("change", async () => {
      const { name, value } = radio;
      await (actions[name] ? actions[name](value) : session.change({ [name]: value }));
      // So that a choice which failed does not stay ticked.
      render();
    });
  }
  const numbered = /** @type {HTMLSelectElement} */ (byId("numbered"));
  numbered.addEventListener("change", () => {
    if (numbered.value === "adapts") session.change({ adapts: true });
    else actions.level(numbered.value);
  });
  onSubmit("shape", async ({ columns, rows, k }) => {
    if (!(await session.switchTo(`${columns},${rows},${k}`))) refusedAt = session.arrivals;
    render();
  });
  byId("shape").addEventListener("input", () => {
    refusedAt = -1;
    render();
  });

  let filledAt = -1;
  function render() {
    const { match, board, rows, puzzle, showsNumbers } = table.state;
    const [family, rules] = [familyOf(match.game), rulesOf(match.game)];
    /** @type {Record<string, unknown>} */
    const chosen = { ...match, ...board, family, rules, side: `${board.columns}`, rowsFrom: rows };
    Object.assign(chosen, { start: match.start ?? "", numbers: `${showsNumbers}` });
    for (const radio of inputs("[type=radio]")) radio.checked = chosen[radio.name] === radio.value;
    if (filledAt !== session.arrivals) {
      for (const field of inputs("[type=number]")) field.value = `${chosen[field.name]}`;
    }
    filledAt = session.arrivals;

    byId("settings").hidden = Boolean(puzzle);
    for (const part of all("[data-family]")) part.hidden = !part.dataset.family?.includes(family);
    byId("levels").hidden = match.opponent !== "computer";
    byId("numbered-field").hidden = !board.stones || match.opponent !== "computer";
    const following = match.adapts ? words.adaptsAt(match.level) : words.adapts;
    refill(numbered, following, () => [
      html("option", { value: "", disabled: "" }, "–"),
      html("option", { value: "adapts" }, following),
      ...NUMBERED_LEVELS.map((value) => html("option", { value }, words.numberedLevel(value))),
    ]);
    numbered.value = match.adapts ? "adapts" : Number(match.level) ? match.level : "";
    /** @type {string[]} */
    const levels = levelsOf(board);
    for (const { value, labels } of inputs("[name=level]")) {
      if (labels) labels[0].hidden = !levels.includes(value);
    }
    write(byId("rules-line"), label(`line-${rules}`) ?? "");
    write(byId("shape-error"), refusedAt === session.arrivals ? words.badShape : "");
    write(byId("mark-legend"), words.markOf[board.stones ? "stones" : "marks"][match.opponent]);
    write(byId("mark-X"), words.goesFirst(sideName("X", board)));
    write(byId("mark-O"), words.goesSecond(sideName("O", board)));
  }
  return render;
}
