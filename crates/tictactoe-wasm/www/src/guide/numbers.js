/** @import { Tally } from "tictactoe-wasm" */
/** @import { Engine } from "../engine/load.js" */
import { levelsOf } from "../state/match.js";
import { guideWords } from "../text/guide.js";
import { words } from "../text/language.js";
import { all, tableParts } from "../view/dom.js";

const sum = (/** @type {Tally} */ { x, draw, o }) => x + draw + o;
const whole = (/** @type {number} */ count) => count.toLocaleString(words.code);

/** Two decimals, so that a small chance is not rounded to none. @param {number} share */
const exactPercent = (share) => `${(share * 100).toFixed(Number.isInteger(share) ? 0 : 2)}%`;

/**
 * Fills each data-number and data-table under `root`.
 * @type {(root: HTMLElement, engine: Engine) => void}
 */
export function fillNumbers(root, engine) {
  const { nodes, games, gamesByLength, positions, uniquePositions } = engine.count();
  const { total, ...heads } = guideWords();
  const levels = levelsOf(engine.describe({}));

  /** @type {Record<string, number>} */
  const numbers = {
    nodes,
    games: sum(games),
    xWins: games.x,
    oWins: games.o,
    positions: positions.total,
    unique: uniquePositions.total,
  };
  for (const element of all("[data-number]", root)) {
    element.textContent = whole(numbers[`${element.dataset.number}`]);
  }

  /** @type {(name: string, tally: Tally) => string[]} */
  const gamesRow = (name, tally) => [
    name,
    ...[tally.x, tally.o, tally.draw, sum(tally)].map(whole),
  ];
  const rows = {
    games: [
      ...gamesByLength.flatMap((tally, length) =>
        sum(tally) ? [gamesRow(`${length}`, tally)] : [],
      ),
      gamesRow(total, games),
    ],
    positions: [
      ...positions.byMarks.map((count, marks) =>
        [marks, count, uniquePositions.byMarks[marks]].map(whole),
      ),
      [total, whole(positions.total), whole(uniquePositions.total)],
    ],
    odds: levels.flatMap((xLevel) =>
      levels.map((oLevel) => {
        const { x, draw, o } = engine.odds(xLevel, oLevel);
        return [
          `${words.rivals[xLevel]} – ${words.rivals[oLevel]}`,
          ...[x, draw, o].map(exactPercent),
        ];
      }),
    ),
  };
  for (const table of all("[data-table]", root)) {
    const name = /** @type {keyof typeof rows} */ (table.dataset.table);
    table.append(...tableParts(heads[name], rows[name]));
  }
}
