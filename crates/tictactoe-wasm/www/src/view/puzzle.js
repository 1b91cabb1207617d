// The choice of puzzle. The board, the status line and the buttons do the rest.

/** @import { Session } from "../state/session.js" */
/** @import { Store } from "../storage/store.js" */
import { familyOf, rulesOf } from "../state/games.js";
import { standingOf } from "../state/puzzle.js";
import { words } from "../text/language.js";
import { all, byId, html, refill, set, write } from "./dom.js";

/** @param {Session} session @param {Store} store */
export function puzzleView(session, store) {
  const { table } = session;
  const sets = /** @type {HTMLInputElement[]} */ (all("[name=set]"));
  const choice = /** @type {HTMLSelectElement} */ (byId("puzzle-number"));

  for (const radio of sets) {
    radio.addEventListener("change", () => session.openPuzzle(radio.value).then(render));
  }
  choice.addEventListener("change", () => {
    session.openPuzzle(`${table.state.puzzle?.set}`, Number(choice.value)).then(render);
  });

  function render() {
    const { match, puzzle } = table.state;
    const fiveInARow = rulesOf(match.game) === "renju" ? "renju" : "gomoku";
    const nearest = familyOf(match.game) === "gomoku" ? fiveInARow : "tictactoe";
    set(byId("puzzles"), { href: `#puzzle=${nearest}` });
    byId("puzzle-panel").hidden = !puzzle;
    if (!puzzle) return;

    const attempts = store.notebook.attempts(puzzle.set);
    const standings = puzzle.problems.map((problem) => standingOf(problem, attempts));
    refill(choice, `${puzzle.set} ${standings} ${words.code}`, () =>
      puzzle.problems.map(({ plies }, index) => {
        const text =
          words.puzzle.option(index + 1, (plies + 1) / 2) +
          (words.puzzle.standings[`${standings[index]}`] ?? "");
        return html("option", { value: index + 1 }, text);
      }),
    );
    choice.value = `${puzzle.number}`;
    for (const radio of sets) radio.checked = radio.value === puzzle.set;
    const count = standings.filter((it) => it && it !== "failed").length;
    write(byId("puzzle-count"), words.puzzle.count(count, standings.length));
  }
  return render;
}
