// What a review or a study says of the position on the board.

/** @import { Session } from "../state/session.js" */
/** @import { State } from "../state/table.js" */
import { atStep, retrying, revealing } from "../state/review.js";
import { hidesAnswer, isMistake, nextMistake } from "../state/study.js";
import { commentary } from "../text/commentary.js";
import { words } from "../text/language.js";
import { percent, sideName } from "../text/phrases.js";
import { all, byId, onClick, set, write } from "./dom.js";
import { drawGraph } from "./graph.js";
import { showBoard } from "./play.js";

const LINES = /** @type {const} */ (["betterLine", "threat"]);

/** So many of the moves of an engine's line are shown, and played out. */
const LINE_LENGTH = 8;

/** @param {Session} session */
export function reviewView(session) {
  const { table } = session;
  const [panel, graph] = ["review-panel", "review-graph"].map(byId);
  const lineButtons = all("#lines button");
  const goTo = (/** @type {number} */ step) => table.steer((review) => atStep(review, step));

  onClick("review-turning", () => goTo(table.state.review?.report?.turningPoint ?? 1));
  onClick("next-mistake", () =>
    table.steer((now) => atStep(now, nextMistake(table.state.match, now) ?? now.step)),
  );
  onClick("try-again", () => {
    table.steer(retrying);
    all(".cell[tabindex='0']")[0].focus();
  });
  onClick("reveal", () => {
    table.steer(revealing);
    byId("betterLine").focus();
  });
  onClick("show-lines", () => table.steer((now) => ({ ...now, showsLines: !now.showsLines })));
  onClick("take-over", () => {
    session.takeOver();
    if (!table.state.review) showBoard();
  });
  for (const kind of LINES) {
    onClick(kind, () => {
      const { review } = table.state;
      if (review?.line?.kind === kind) goTo(review.step);
      else table.playOut(kind);
    });
  }
  lineButtons.forEach((button, index) => {
    button.addEventListener("click", () => {
      const moves = table.state.lines?.[index]?.variation.slice(0, LINE_LENGTH);
      if (moves) table.playOut(moves);
    });
  });
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    goTo(Math.ceil(((clientX - left) / width) * table.state.match.moves.length));
  });

  /** The buttons stay as the lines change, so that none loses the focus. @param {State} state */
  function showLines({ review, shown, lines = [], names }) {
    byId("lines").hidden = !review?.showsLines || !shown.stones || review.line?.kind === "retry";
    write(byId("lines-title"), shown.turn ? words.linesFor(sideName(shown.turn, shown)) : "");
    lineButtons.forEach((button, index) => {
      const line = lines[index];
      const moves = line?.variation.slice(0, LINE_LENGTH).map((move) => names[move]);
      write(
        button,
        line ? `${percent(line.winChance)} · ${moves.join(" ")}` : lines.length ? "–" : "…",
      );
      set(button, { "aria-disabled": !line });
    });
  }

  return () => {
    const { state } = table;
    const { match, board, shown, review } = state;
    const isOpening = Boolean(panel.hidden);
    panel.hidden = !review;
    if (!review) return;

    const { step, verdicts, line, report, isStudy, showsLines } = review;
    const side = match.opponent === "computer" ? match.mine : "X";
    const title = words.graph(sideName(side, board));
    byId("chances").hidden = Boolean(isStudy);
    if (!isStudy) graph.replaceChildren(drawGraph(review, side));
    write(byId("chances-title"), title);
    set(graph, { "aria-label": title, "data-stones": board.stones });
    write(byId("review-step"), words.step(step, match.moves.length));
    const paragraphs = commentary(state, review);
    all("#review-verdict p").forEach((paragraph, index) => {
      write(paragraph, paragraphs[index] ?? "");
    });
    showLines(state);

    const ending = { X: "decided", O: "decided", draw: "drawn", open: "open" }[
      board.outcome ?? "open"
    ];
    const judged = verdicts.filter(Boolean).length;
    const summary = report?.turningPoint ? "" : words.noTurningPoint[ending];
    write(
      byId("review-note"),
      isStudy ? "" : report ? summary : words.judged(judged, verdicts.length),
    );
    write(byId("review-turning"), words.turningPoint[report?.turningPointProved ? ending : "open"]);

    const isHidden = hidesAnswer(match, review);
    const areShown = {
      "review-turning": report?.turningPoint,
      "next-mistake": nextMistake(match, review),
      "try-again": isMistake(verdicts[step - 1]) && line?.kind !== "retry",
      reveal: isHidden,
      betterLine: !isStudy && !isHidden,
      threat: !isStudy,
      "show-lines": board.stones,
    };
    for (const [id, isShown] of Object.entries(areShown)) byId(id).hidden = !isShown;
    set(byId("show-lines"), { "aria-pressed": Boolean(showsLines) });
    set(byId("take-over"), { "aria-disabled": !shown.turn });
    for (const kind of LINES) {
      const isMissing = !verdicts[step - 1]?.[kind].length;
      set(byId(kind), { "aria-disabled": isMissing, "aria-pressed": line?.kind === kind });
    }
    if (isOpening && !isStudy) bringIntoView(byId("moves-panel"));
  };
}

/** As much of the panel as the screen holds along with the whole board. @param {HTMLElement} panel */
function bringIntoView(panel) {
  panel.scrollIntoView({ block: "nearest" });
  all(".stage")[0].scrollIntoView({ block: "nearest" });
}
