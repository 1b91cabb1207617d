// An opening of five in a row after which the engine finds the chances even.

/** @import { Engine } from "./load.js" */
import { OPENING_STONES } from "../state/match.js";

/** The stones lie in one square of this side, anywhere on the board. */
const SPREAD = 5;
/** Two glances, and then a long look, must all give a chance this close to a half. */
const LOOKS = [1000, 5000, 60_000];
const SLACK = 0.07;

const below = (/** @type {number} */ count) => Math.floor(Math.random() * count);

/** @type {(engine: Engine, game?: string) => string[]} */
export function evenOpening(engine, game) {
  const { cells, columns: side } = engine.describe({ game });
  const near = (/** @type {number} */ room) => below(room) * side + below(room);
  for (;;) {
    const corner = near(side - SPREAD + 1);
    const moves = Array.from({ length: OPENING_STONES }, () => cells[corner + near(SPREAD)]);
    const isEven = (/** @type {number} */ nodes) =>
      Math.abs((engine.estimate({ game, moves }, { nodes, megabytes: 1 })?.winChance ?? 0) - 0.5) <
      SLACK;
    if (new Set(moves).size === OPENING_STONES && LOOKS.every(isEven)) return moves;
  }
}
