/** @import { Mark } from "tictactoe-wasm" */
/** @import { Review } from "../state/review.js" */
/** @import { Session } from "../state/session.js" */
/** @import { State } from "../state/table.js" */
import { drawMark } from "../board/ink.js";
import { setupOf } from "../state/match.js";
import { atStep, stepped } from "../state/review.js";
import { commentary } from "../text/commentary.js";
import { words } from "../text/language.js";
import { sideName } from "../text/phrases.js";
import { all, byId, html, isTyping, onClick, refill, set, write } from "./dom.js";
import { drawGraph } from "./graph.js";
import { showBoard } from "./play.js";

const LINES = /** @type {const} */ (["betterLine", "threat"]);

/** @param {Session} session */
export function reviewView(session) {
  const { table } = session;
  const [panel, list, graph] = ["review-panel", "review-moves", "review-graph"].map(byId);
  const goTo = (/** @type {number} */ step) => table.steer((review) => atStep(review, step));
  const leaveLine = () => table.steer((review) => atStep(review, review.step));

  onClick("review-previous", () => table.steer((review) => stepped(review, -1)));
  onClick("review-next", () => table.steer((review) => stepped(review, 1)));
  onClick("review-turning", () => goTo(table.state.review?.report?.turningPoint ?? 1));
  onClick("take-over", () => {
    session.takeOver();
    if (!table.state.review) showBoard();
  });
  for (const kind of LINES) {
    onClick(kind, () =>
      table.state.review?.line?.kind === kind ? leaveLine() : table.playOut(kind),
    );
  }
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    goTo(Math.ceil(((clientX - left) / width) * table.state.match.moves.length));
  });

  // On the document, because Safari gives a clicked button no focus.
  document.addEventListener("keydown", (event) => {
    const { review } = table.state;
    const { key, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    if (!review || isTyping(event) || altKey || ctrlKey || metaKey || defaultPrevented) return;
    if (key === "Escape" && review.line) leaveLine();
    else if (key === "Escape") {
      byId("review").focus();
      table.toggleReview();
    }
    // The board, the choices and the guide keep their own arrows.
    if (/** @type {Element} */ (event.target).matches("input, #guide *")) return;
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    event.preventDefault();
    const hadFocus = list.contains(document.activeElement);
    table.steer((now) => stepped(now, key === "ArrowLeft" ? -1 : 1));
    if (hadFocus) all("[aria-current]", list)[0].focus();
  });

  /** @param {State} state */
  function moveButtons({ match, engine, board, names }) {
    const first = engine.describe(setupOf(match, [])).turn;
    return match.moves.map((move, index) => {
      const mark = /** @type {Mark} */ ((index % 2 === 0) === (first === "X") ? "X" : "O");
      const button = html("button", { type: "button" }, drawMark(mark, board), names[move] ?? move);
      button.addEventListener("click", () => goTo(index + 1));
      return html("li", {}, button);
    });
  }

  /** @type {(state: State, review: Review, isOpening: boolean) => void} */
  function showMoves(state, { step, report }, isOpening) {
    const { match, board, rows } = state;
    refill(list, `${board.game} ${match.moves} ${board.position} ${rows}`, () =>
      moveButtons(state),
    );
    all("button", list).forEach((button, index) => {
      // Only the current move is a Tab stop; the arrows reach the rest.
      const isCurrent = index + 1 === step;
      if (isCurrent && (isOpening || !button.hasAttribute("aria-current"))) {
        list.scrollLeft = button.offsetLeft - list.clientWidth / 2;
      }
      set(button, { "aria-current": isCurrent ? "step" : null, tabindex: isCurrent ? 0 : -1 });
      button.classList.toggle("turning", index + 1 === report?.turningPoint);
    });
  }

  return () => {
    const { state } = table;
    const { match, board, shown, review } = state;
    const isOpening = Boolean(panel.hidden);
    panel.hidden = !review;
    if (!review) return;

    const { step, verdicts, line, report } = review;
    showMoves(state, review, isOpening);
    graph.replaceChildren(drawGraph(review));
    const title = words.graph(sideName("X", board));
    set(graph, { title, "aria-label": title, "data-stones": board.stones });
    write(byId("review-step"), words.step(step, match.moves.length));
    commentary(state, review).forEach((text, index) => {
      write(byId("review-verdict").children[index], text);
    });

    const ending = { X: "decided", O: "decided", draw: "drawn", open: "open" }[
      board.outcome ?? "open"
    ];
    const judged = verdicts.filter(Boolean).length;
    const summary = report?.turningPoint ? "" : words.noTurningPoint[ending];
    write(byId("review-note"), report ? summary : words.judged(judged, verdicts.length));
    write(byId("review-turning"), words.turningPoint[report?.turningPointProved ? ending : "open"]);
    byId("review-turning").hidden = !report?.turningPoint;

    const isAtEnd = line ? line.shown === line.moves.length : step === match.moves.length;
    set(byId("review-previous"), { "aria-disabled": !line && step === 1 });
    set(byId("review-next"), { "aria-disabled": isAtEnd });
    set(byId("take-over"), { "aria-disabled": !shown.turn });
    for (const kind of LINES) {
      const isMissing = !verdicts[step - 1]?.[kind].length;
      set(byId(kind), { "aria-disabled": isMissing, "aria-pressed": line?.kind === kind });
    }
    if (isOpening) bringIntoView(panel);
  };
}

/** As much of the panel as the screen holds along with the whole board. @param {HTMLElement} panel */
function bringIntoView(panel) {
  panel.scrollIntoView({ block: "nearest" });
  all(".stage")[0].scrollIntoView({ block: "nearest" });
}
