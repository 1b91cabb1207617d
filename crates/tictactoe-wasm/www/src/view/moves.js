// The list of moves, which steps through a game, a review or a study, and the variations under it.

/** @import { Mark } from "tictactoe-wasm" */
/** @import { Review } from "../state/review.js" */
/** @import { State, Table } from "../state/table.js" */
import { drawMark } from "../board/ink.js";
import { setupOf } from "../state/match.js";
import { atStep, inVariation, stepped } from "../state/review.js";
import { isMistake } from "../state/study.js";
import { canStudy } from "../state/table.js";
import { words } from "../text/language.js";
import { all, button, byId, html, isTyping, onClick, refill, set } from "./dom.js";

/** @param {Table} table */
export function movesView(table) {
  const [panel, list] = ["moves-panel", "review-moves"].map(byId);

  /** Outside a review this opens a study, which a step past the last move closes. @param {1 | -1} by */
  function step(by) {
    const { review, match } = table.state;
    const isAtEnd =
      !review?.line && (review?.step ?? match.moves.length) + by >= match.moves.length;
    if (review?.isStudy && !review.showsLines && isAtEnd) table.closeReview();
    else if (review || (by < 0 && match.moves.length > 0)) table.browse((now) => stepped(now, by));
  }

  onClick("review-previous", () => step(-1));
  onClick("review-next", () => step(1));
  onClick("study", () => {
    if (table.state.review?.isStudy) table.closeReview();
    else table.browse((review) => ({ ...review, showsLines: true }));
  });

  // On the document, because Safari gives a clicked button no focus.
  document.addEventListener("keydown", (event) => {
    const { review } = table.state;
    const { key, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    const target = /** @type {Element} */ (event.target);
    if (isTyping(event) || altKey || ctrlKey || metaKey || defaultPrevented) return;
    if (key === "Escape" && review?.line) table.steer((now) => atStep(now, now.step));
    else if (key === "Escape" && review) {
      byId(review.isStudy ? "study" : "review").focus();
      table.closeReview();
    }
    // The board, the choices and the guide keep their own arrows.
    if (target.matches("input, #guide *") || !(review || panel.contains(target))) return;
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    event.preventDefault();
    const hadFocus = list.contains(document.activeElement);
    step(key === "ArrowLeft" ? -1 : 1);
    if (hadFocus) all("[tabindex='0']", list)[0].focus();
  });

  /** @param {State} state */
  function moveButtons({ match, engine, board, names }) {
    const first = engine.describe(setupOf(match, [])).turn;
    return match.moves.map((move, index) => {
      const mark = /** @type {Mark} */ ((index % 2 === 0) === (first === "X") ? "X" : "O");
      const item = html("button", { type: "button" }, drawMark(mark, board), names[move] ?? move);
      item.addEventListener("click", () => table.browse((review) => atStep(review, index + 1)));
      return html("li", {}, item);
    });
  }

  /** @param {State} state */
  const variationButtons = ({ variations, names }) =>
    variations.map((variation) => {
      const text = `${variation.from + 1}. ${variation.moves.map((move) => names[move] ?? move).join(" ")}`;
      return html(
        "li",
        {},
        button(text, () => table.browse((now) => inVariation(now, variation))),
      );
    });

  return () => {
    const { state } = table;
    const { match, board, rows, review, variations } = state;
    const {
      step = match.moves.length,
      line,
      verdicts = [],
      report,
      isStudy,
    } = review ?? /** @type {Partial<Review>} */ ({});
    panel.hidden = !canStudy(state);
    panel.className = review ? "slip" : "card";
    refill(list, `${board.game} ${match.moves} ${board.position} ${rows}`, () =>
      moveButtons(state),
    );
    all("button", list).forEach((item, index) => {
      // Only the current move is a Tab stop; the arrows reach the rest.
      const [isCurrent, isWrong] = [index + 1 === step, isMistake(verdicts[index])];
      if (isCurrent && !item.hasAttribute("aria-current"))
        list.scrollLeft =
          /** @type {HTMLElement} */ (item.parentElement).offsetLeft - list.clientWidth / 2;
      set(item, {
        "aria-current": isCurrent ? "step" : null,
        tabindex: index + 1 === Math.max(step, 1) ? 0 : -1,
        class: `${isWrong ? "mistake" : ""} ${index + 1 === report?.turningPoint ? "turning" : ""}`,
        title: isWrong ? words.mistake : null,
      });
    });
    const isAtEnd = line ? line.shown === line.moves.length : step === match.moves.length;
    set(byId("review-previous"), {
      "aria-disabled": !line && step <= (review && !isStudy ? 1 : 0),
    });
    set(byId("review-next"), { "aria-disabled": isAtEnd });
    set(byId("study"), {
      "aria-pressed": Boolean(isStudy),
      hidden: review && !isStudy ? "" : null,
    });
    byId("variations").hidden = !review || variations.length === 0;
    refill(byId("variation-list"), JSON.stringify([variations, rows]), () =>
      variationButtons(state),
    );
  };
}
