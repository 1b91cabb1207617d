/** @import { Mark } from "tictactoe-wasm" */
/** @import { Review, State, Table } from "../state/table.js" */
import { drawMark } from "../board/ink.js";
import { cellsOf } from "../state/match.js";
import { words } from "../text/language.js";
import { alternatives, judgement, moveSentence } from "../text/phrases.js";
import { all, byId, html, onClick, refill, set, write } from "./dom.js";

/** @param {Table} table */
export function reviewView(table) {
  const panel = byId("review-panel");
  const list = byId("review-moves");
  const stepNow = () => table.state.review?.step ?? 0;
  onClick("review-previous", () => table.reviewStep(stepNow() - 1));
  onClick("review-next", () => table.reviewStep(stepNow() + 1));
  onClick("review-turning", () => table.reviewStep(table.state.review?.turningPoint ?? 0));

  /** @type {(move: string, index: number) => HTMLElement} */
  function moveButton(move, index) {
    const button = html("button", { type: "button" }, drawMark(moverOf(index, table.state)), move);
    button.addEventListener("click", () => table.reviewStep(index + 1));
    return html("li", {}, button);
  }

  return () => {
    const { match, board, review } = table.state;
    const isOpening = panel.hidden;
    panel.hidden = !review;
    if (!review) return;

    const { step, turningPoint } = review;
    const ending = board.outcome === "draw" ? "drawn" : "decided";
    refill(list, `${match.moves} ${board.position}`, () => match.moves.map(moveButton));
    all("button", list).forEach((button, index) => {
      // Only the current move is a Tab stop; the arrows beside the list reach the rest.
      const isCurrent = index + 1 === step;
      set(button, { "aria-current": isCurrent ? "step" : null, tabindex: isCurrent ? 0 : -1 });
      button.classList.toggle("turning", index + 1 === turningPoint);
      if (isCurrent) list.scrollLeft = button.offsetLeft - list.clientWidth / 2;
    });
    write(byId("review-step"), words.step(step, match.moves.length));
    commentary(match.moves[step - 1], review).forEach((text, line) => {
      write(byId("review-verdict").children[line], text);
    });
    write(byId("review-turning"), words.turningPoint[ending]);
    write(byId("review-note"), turningPoint === null ? words.noTurningPoint[ending] : "");
    byId("review-turning").hidden = !turningPoint;
    set(byId("review-previous"), { "aria-disabled": step === 1 });
    set(byId("review-next"), { "aria-disabled": step === match.moves.length });
    if (isOpening) all(".stage")[0].scrollIntoView({ block: "nearest" });
    if (isOpening || review.verdict) panel.scrollIntoView({ block: "nearest" });
  };
}

/**
 * What the move was worth, what it did, and what was better.
 * @type {(move: string, review: Review) => string[]}
 */
function commentary(move, { board, verdict }) {
  if (!verdict) return ["", words.searching, ""];
  const { reasons } = verdict.played;
  // Beside a fault, a forcing move would sound like praise.
  const telling = reasons.length > 1 ? reasons.filter((reason) => reason !== "force") : reasons;
  const account = [moveSentence(move, board), ...telling.map((reason) => words.reasons[reason])];
  return [judgement(verdict), account.join(" "), alternatives(verdict)];
}

/** The side that played move `index`, from 0. @type {(index: number, state: State) => Mark} */
function moverOf(index, { match, board }) {
  const last = board.marks[board.cells.indexOf(cellsOf(match.moves[match.moves.length - 1]).to)];
  const isLastMover = (match.moves.length - index) % 2 === 1;
  return isLastMover === (last === "X") ? "X" : "O";
}
