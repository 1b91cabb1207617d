// Which proved moves get a sign. On a large board, a sign on every cell would point at nothing.

/** @import { Analysis, MoveAnalysis } from "tictactoe-wasm" */

/** With more legal moves than this, only those that matter are marked. */
const MOST_MOVES = 49;
const MOST_SIGNS = 12;

/**
 * The moves to mark: all that are proved, or on a large board the fastest wins and any value that
 * few moves have.
 * @type {(hints?: Analysis) => MoveAnalysis[]}
 */
export function markedMoves(hints) {
  const moves = hints?.moves ?? [];
  const proved = moves.filter(({ value }) => value !== "unknown");
  if (moves.length <= MOST_MOVES) return proved;
  return ["win", "draw", "loss"].flatMap((value) => {
    const alike = proved.filter((move) => move.value === value);
    const fastest = alike.filter(({ plies }) => value === "win" && plies && plies === hints?.plies);
    if (fastest.length > 0) return fastest.slice(0, MOST_SIGNS);
    return alike.length <= MOST_SIGNS ? alike : [];
  });
}

/** The only moves that are not proved to lose, where those that do are too many to mark. @param {Analysis} [hints] */
export function lastHopes(hints) {
  const open = hints?.moves.filter(({ value }) => value === "unknown") ?? [];
  const isFew =
    hints?.value === "unknown" && hints.moves.length > MOST_MOVES && open.length <= MOST_SIGNS;
  return isFew ? open.map(({ move }) => move) : [];
}
