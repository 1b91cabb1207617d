// The line under the board: the one thing worth saying now, or else the key to the signs.

/** @import { State } from "../state/table.js" */
import { isDense } from "../board/sheet.js";
import { cellsOf, hasPlay, isComputersTurn } from "../state/match.js";
import { words } from "./language.js";
import { moveName, percent, playerOf, sideName } from "./phrases.js";

/** @typedef {{ text: string, sign?: string }} Item */

/** @type {(state: State) => Item[]} */
export function captionOf(state) {
  const urgent = troubleOf(state);
  if (urgent) return [{ text: urgent }];
  const items = [...warningsOf(state), ...keyToSigns(state)];
  const aside = asideOf(state);
  return items.length === 0 && aside ? [{ text: aside }] : items;
}

/** @param {State} state */
function troubleOf({ board, names, refused, lifted, hasFailed, isRecount, refutation, review }) {
  if (hasFailed) return words.searchFailed;
  if (isRecount && !review) return words.recount;
  if (refutation) {
    const { value, moves, isGuess } = refutation;
    const kind = isGuess ? "unproved" : value === "win" ? "loses" : "holds";
    return words.puzzle[kind](moveName(moves[0], names));
  }
  if (!refused) return undefined;
  const reason = board.forbidden[refused];
  if (reason) return words.forbidden[reason].why(names[refused]);
  if (lifted) return words.refused.step;
  return cellsOf(board.legalMoves[0]).from ? words.refused.pickFirst : words.refused.centre;
}

/** @type {(state: State) => Item[]} */
function warningsOf({ match, shown, names, review }) {
  if (!review && isComputersTurn(match, shown)) return [];
  const repeating = review ? [] : shown.repeating.map((move) => moveName(move, names));
  const forbidden = Object.entries(shown.forbidden).map(
    ([cell, reason]) => `${names[cell]} (${words.forbidden[reason].name})`,
  );
  return [
    ...(repeating.length ? [{ sign: "repeating", text: words.repeats(repeating.join(", ")) }] : []),
    ...(forbidden.length ? [{ sign: "forbidden", text: words.forbiddenAt(forbidden) }] : []),
  ];
}

/** @type {(state: State) => Item[]} */
function keyToSigns({
  match,
  shown,
  names,
  review,
  wantsHints,
  hints,
  estimate,
  suggestion,
  puzzle,
}) {
  if (!wantsHints || !shown.turn || review?.line) return [];
  if (!review && isComputersTurn(match, shown)) return [];
  if (suggestion && puzzle && !review) {
    return [{ sign: "suggested", text: words.puzzle.hint(moveName(suggestion, names)) }];
  }
  const moves = hints?.moves ?? [];
  const signs = /** @type {const} */ (["win", "draw", "loss"])
    .filter((sign) => moves.some(({ value }) => value === sign))
    .map((sign) => ({ sign, text: words.values[sign] }));
  if (estimate) {
    const chances = estimate.lines.map(
      ({ move, winChance }) => `${names[move]} ${percent(winChance)}`,
    );
    return [...signs, { sign: "estimate", text: words.estimates(chances.join(", ")) }];
  }
  if (!hints) return [{ text: words.searching }];
  const hasNumbers = !isDense(shown) && moves.some(({ plies }) => plies);
  return [
    ...signs,
    ...(moves.some(({ value }) => value === "unknown") ? [{ text: words.unmarked }] : []),
    ...(suggestion ? [{ sign: "suggested", text: words.suggestion(names[suggestion]) }] : []),
    ...(hasNumbers && !suggestion ? [{ text: words.pliesNote }] : []),
  ];
}

/** @param {State} state */
function asideOf({ match, board, wayBack, review }) {
  if (review || !board.turn) return undefined;
  const isTossed = match.mark === "coin" && !hasPlay(match);
  const sentences = [
    board.k > Math.max(board.columns, board.rows) && words.nobodyWins(board.k),
    isTossed && words.tossed[playerOf(match, "X")](sideName("X", board)),
    wayBack && !wayBack.counted && words.wayBack,
  ];
  return sentences.filter(Boolean).join(" ");
}
