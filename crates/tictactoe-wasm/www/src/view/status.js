// What surrounds the board: the players, the status line, the buttons and the hints' key.

/** @import { Session } from "../state/session.js" */
/** @import { State } from "../state/table.js" */
import { drawMark } from "../board/ink.js";
import { drawSign } from "../board/sheet.js";
import { isComputersTurn } from "../state/match.js";
import { words } from "../text/language.js";
import { moveSentence, playerOf, statusSentence } from "../text/phrases.js";
import { byId, html, onClick, refill, set, write } from "./dom.js";

/** @param {Session} session */
export function statusView(session) {
  const { table } = session;
  onClick("new-game", () => session.newGame());
  onClick("undo", () => table.undo());
  onClick("hints", () => table.toggleHints());
  onClick("review", () => table.toggleReview());
  onClick("leave", () => {
    byId("new-game").focus();
    session.resume();
  });

  let previous = table.state;
  return () => {
    const { state } = table;
    const { match, board, canUndo, wantsHints, review } = state;
    const status = statusSentence(state);
    write(byId("status"), review ? words.labels.review : status);
    if (state.match !== previous.match || state.lifted !== previous.lifted) {
      write(byId("announcer"), `${news(previous, state)} ${status}`.trim());
    }
    previous = state;

    showPlayers(state);
    refill(byId("key"), JSON.stringify([words.code, keyOf(state)]), () =>
      keyOf(state).map(keyItem),
    );
    byId("guest").hidden = !session.isGuest;
    // aria-disabled, unlike disabled, lets a button keep the focus.
    set(byId("undo"), { "aria-disabled": !canUndo });
    set(byId("hints"), { "aria-pressed": wantsHints });
    const canReview = board.outcome !== null && match.moves.length > 0;
    set(byId("review"), { "aria-disabled": !canReview, "aria-expanded": Boolean(review) });
  };
}

/** @param {State} state */
function showPlayers({ match, board, review }) {
  for (const mark of /** @type {const} */ (["X", "O"])) {
    const plate = byId(`player-${mark}`);
    const name = words.players[playerOf(match, mark)];
    const label = () => html("span", {}, html("span", { class: "unseen" }, `${mark}: `), name);
    refill(plate, name, () => [drawMark(mark), label()]);
    plate.classList.toggle("active", !review && (board.turn ?? board.outcome) === mark);
  }
}

/** What has just happened, for a screen reader. @type {(before: State, now: State) => string} */
function news(before, { match, board }) {
  const gained = match.moves.length - before.match.moves.length;
  if (match.moves.length === 0 && match.mark === "coin") return words.tossed[playerOf(match, "X")];
  if (match.moves.length === 0 || match.game !== before.match.game || gained === 0) return "";
  return gained < 0 ? words.undone : moveSentence(match.moves[match.moves.length - 1], board);
}

/** The line under the board: words, and values to show with their signs. @param {State} state */
function keyOf({ match, board, wantsHints, hints, suggestion }) {
  if (!wantsHints || !board.turn || isComputersTurn(match, board)) {
    const isTossed = match.mark === "coin" && match.moves.length < 2 && board.turn;
    return isTossed ? [words.tossed[playerOf(match, "X")]] : [];
  }
  if (!hints) return [words.searching];
  const shown = Object.keys(words.values).filter((value) =>
    hints.moves.some((move) => move.value === value),
  );
  if (suggestion) return [...shown, words.suggestion(suggestion)];
  return hints.moves.some(({ plies }) => plies) ? [...shown, words.pliesNote] : shown;
}

/** @param {string} item */
function keyItem(item) {
  const name = /** @type {Record<string, string>} */ (words.values)[item];
  return name ? html("span", {}, drawSign(item), name) : html("span", {}, item);
}
