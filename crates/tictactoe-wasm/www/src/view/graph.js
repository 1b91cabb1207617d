// The graph of a review: X's chances after each move, from the bottom (none) to the top (won).

/** @import { MoveReview } from "tictactoe-wasm" */
/** @import { Review } from "../state/review.js" */
import { svg } from "./dom.js";

const HEIGHT = 100;
const PROVED = { win: 1, draw: 0.5, loss: 0, unknown: null };

/** The height of X's share, if anything is known. @param {MoveReview} verdict */
function shareOf({ value, winChance, mark }) {
  const chance = PROVED[value] ?? winChance;
  return chance === null ? null : (mark === "X" ? chance : 1 - chance) * HEIGHT;
}

/** One column for each move, which stays blank until that move is judged. @param {Review} review */
export function drawGraph({ verdicts, step, report }) {
  /** @type {(index: number, kind: string, height?: number) => SVGElement} */
  const column = (index, kind, height = HEIGHT) =>
    svg("rect", { class: kind, x: index, y: HEIGHT - height, width: 1, height });
  const columns = verdicts.flatMap((verdict, index) => {
    const share = verdict ? shareOf(verdict) : null;
    return share === null ? [] : [column(index, "O"), column(index, "X", share)];
  });
  return svg(
    "svg",
    { viewBox: `0 0 ${verdicts.length} ${HEIGHT}`, preserveAspectRatio: "none" },
    ...columns,
    svg("path", { d: `M0 ${HEIGHT / 2}H${verdicts.length}` }),
    ...(report?.turningPoint ? [column(report.turningPoint - 1, "turning")] : []),
    column(step - 1, "current"),
  );
}
