// What surrounds the board: the players, the status line, the buttons and the hints' key.

/** @import { Session } from "../state/session.js" */
/** @import { State } from "../state/table.js" */
import { drawMark } from "../board/ink.js";
import { drawSign } from "../board/sheet.js";
import { canReview, isComputersTurn } from "../state/match.js";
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
    const key = keyOf(state);
    refill(byId("key"), JSON.stringify(key), () => key.map(keyItem));
    byId("guest").hidden = !session.isGuest;
    // aria-disabled, unlike disabled, lets a button keep the focus.
    set(byId("undo"), { "aria-disabled": !canUndo });
    set(byId("hints"), { "aria-pressed": wantsHints });
    set(byId("review"), {
      "aria-disabled": !canReview(match, board),
      "aria-expanded": Boolean(review),
    });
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

/** @typedef {{ text: string, sign?: string }} KeyItem */

/** The line under the board. @type {(state: State) => KeyItem[]} */
function keyOf({ match, board, wantsHints, hints, suggestion }) {
  if (!wantsHints || !board.turn || isComputersTurn(match, board)) {
    const isTossed = match.mark === "coin" && match.moves.length < 2 && board.turn;
    return isTossed ? [{ text: words.tossed[playerOf(match, "X")] }] : [];
  }
  if (!hints) return [{ text: words.searching }];
  const key = Object.entries(words.values)
    .filter(([value]) => hints.moves.some((move) => move.value === value))
    .map(([sign, text]) => (sign === "unknown" ? { text: words.unmarked } : { sign, text }));
  if (suggestion) return [...key, { sign: "suggested", text: words.suggestion(suggestion) }];
  return hints.moves.some(({ plies }) => plies) ? [...key, { text: words.pliesNote }] : key;
}

/** @param {KeyItem} item */
const keyItem = ({ sign, text }) => html("span", {}, sign ? drawSign(sign) : "", text);
