// The graph of a review: one side's chances after each move, from the bottom (none) to the top (won).

/** @import { Mark } from "tictactoe-wasm" */
/** @import { Review } from "../state/review.js" */
import { chanceAfter, isMistake } from "../state/study.js";
import { svg } from "./dom.js";

const HEIGHT = 100;

/**
 * One column for each move, which stays blank until that move is judged. A dot marks each mistake.
 * @type {(review: Review, side: Mark) => SVGElement}
 */
export function drawGraph({ verdicts, step }, side) {
  /** @type {(index: number, kind: string, height?: number) => SVGElement} */
  const column = (index, kind, height = HEIGHT) =>
    svg("rect", { class: kind, x: index, y: HEIGHT - height, width: 1, height });
  const shares = verdicts.map((verdict) => {
    const chance = chanceAfter(verdict);
    return chance === undefined ? chance : HEIGHT * (verdict?.mark === side ? chance : 1 - chance);
  });
  const columns = shares.flatMap((share, index) =>
    share === undefined
      ? []
      : [column(index, side === "X" ? "O" : "X"), column(index, side, share)],
  );
  const dot = (/** @type {number} */ index) =>
    svg("path", {
      class: "mistake",
      d: `M${index + 0.5} ${HEIGHT - (shares[index] ?? HEIGHT / 2)}h0`,
    });
  return svg(
    "svg",
    { viewBox: `0 0 ${verdicts.length} ${HEIGHT}`, preserveAspectRatio: "none" },
    ...columns,
    svg("path", { class: "even", d: `M0 ${HEIGHT / 2}H${verdicts.length}` }),
    column(step - 1, "current"),
    ...verdicts.flatMap((verdict, index) => (isMistake(verdict) ? dot(index) : [])),
  );
}
