// What surrounds the board: the players, the status line, the caption and the buttons.

/** @import { Session } from "../state/session.js" */
/** @import { State } from "../state/table.js" */
import { drawMark } from "../board/ink.js";
import { drawSign } from "../board/sheet.js";
import { rulesOf } from "../state/games.js";
import { resultOf } from "../state/match.js";
import { canReview } from "../state/table.js";
import { captionOf } from "../text/caption.js";
import { words } from "../text/language.js";
import { gameName, moveSentence, playerOf, sideName, statusSentence } from "../text/phrases.js";
import { byId, html, onClick, refill, set, write } from "./dom.js";

/** @param {Session} session */
export function statusView(session) {
  const { table } = session;
  onClick("new-game", () => session.newGame());
  onClick("undo", () => session.undo());
  onClick("redo", () => {
    session.redo();
    if (!session.canRedo) byId("undo").focus();
  });
  onClick("hints", () => session.toggleHints());
  onClick("review", () => table.toggleReview());
  onClick("retry", () => {
    byId("hints").focus();
    table.retry();
  });
  onClick("leave", () => {
    byId("new-game").focus();
    session.resume();
  });

  let previous = table.state;
  let { arrivals } = session;
  let language = words.code;
  return () => {
    const { state } = table;
    const { match, board, undone, wayBack, wantsHints, review, puzzle, hasFailed } = state;
    const status = statusSentence(state);
    write(byId("status"), review ? words.labels[review.isStudy ? "study" : "review"] : status);
    // "Freestyle" and "Standard" alone would name no game.
    const isGomoku = board.stones && rulesOf(board.game).startsWith("gomoku");
    document.title = (isGomoku ? `${words.labels.gomoku} · ` : "") + gameName(board);
    write(byId("heading"), document.title);
    // Between two people, somebody here has won.
    const result = board.outcome && resultOf(match, board.outcome);
    const ending = result === "loss" && match.opponent === "human" ? "win" : result;
    set(byId("game"), { "data-ending": review ? null : ending, "data-reviewing": review && "" });
    if (
      state.match !== previous.match ||
      status !== statusSentence(previous) ||
      language !== words.code
    ) {
      const story = arrivals === session.arrivals ? news(previous, state) : "";
      write(byId("announcer"), `${story} ${status}`.trim());
    }
    [previous, arrivals, language] = [state, session.arrivals, words.code];

    showPlayers(state);
    const caption = captionOf(state);
    refill(byId("key"), JSON.stringify(caption), () =>
      caption.map(({ sign, text }) => html("span", {}, sign ? drawSign(sign) : "", text)),
    );
    byId("retry").hidden = !hasFailed;
    byId("redo").hidden = !session.canRedo || Boolean(review || puzzle);
    byId("guest").hidden = !state.isGuest;
    write(byId("guest-note"), puzzle ? words.guest.puzzle : words.guest.practice);
    write(
      byId("new-game-label"),
      puzzle ? words.puzzle.next : board.outcome ? words.rematch : words.newGame,
    );
    // aria-disabled, unlike disabled, lets a button keep the focus.
    set(byId("undo"), { "aria-disabled": !(undone || wayBack || review) });
    set(byId("hints"), { "aria-pressed": wantsHints });
    set(byId("review"), {
      "aria-disabled": !canReview(state),
      "aria-expanded": Boolean(review && !review.isStudy),
    });
  };
}

/** @param {State} state */
function showPlayers({ match, board, review }) {
  for (const mark of /** @type {const} */ (["X", "O"])) {
    const plate = byId(`player-${mark}`);
    const [side, name] = [sideName(mark, board), words.players[playerOf(match, mark)]];
    const label = () => html("span", {}, html("span", { class: "unseen" }, `${side}: `), name);
    refill(plate, side + name, () => [drawMark(mark, board), label()]);
    plate.classList.toggle("active", !review && (board.turn ?? board.outcome) === mark);
  }
}

/** What has just happened in a game, for a screen reader. @type {(before: State, now: State) => string} */
function news(before, { match: { moves }, board, names }) {
  const gained = moves.length - before.match.moves.length;
  if (gained === 0) return "";
  return gained < 0 ? words.undone : moveSentence(moves[moves.length - 1], board, names);
}
