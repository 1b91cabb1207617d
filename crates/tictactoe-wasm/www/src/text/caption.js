// The line under the board: the one thing worth saying now, or else the key to the signs.

/** @import { State } from "../state/table.js" */
import { isDense } from "../board/sheet.js";
import { familyOf, rulesOf } from "../state/games.js";
import { lastHopes, markedMoves } from "../state/hints.js";
import { cellsOf, hasPlay, isComputersTurn, nextLevel, resultOf, setupOf } from "../state/match.js";
import { HELP } from "../state/puzzle.js";
import { label, words } from "./language.js";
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
function troubleOf({
  match,
  shown: board,
  names,
  refused,
  lifted,
  hasFailed,
  isRecount,
  refutation,
  review,
}) {
  if (hasFailed) return navigator.onLine ? words.searchFailed : words.needsConnection;
  if (isRecount && !review) return words.recount;
  if (refutation) {
    const { value, moves, isGuess } = refutation;
    const kind = isGuess ? "unproved" : value === "win" ? "loses" : "holds";
    return words.puzzle[kind](moveName(moves[0], names));
  }
  if (!refused)
    return !review && hasIdleRow(match, board)
      ? `${words.noWin} ${label(`line-${rulesOf(board.game)}`)}`
      : undefined;
  if (board.marks[board.cells.indexOf(refused)]) return words.refused.stuck;
  const reason = board.forbidden[refused];
  if (reason) return words.forbidden[reason].why(names[refused]);
  if (board.blockSide) return words.refused.elsewhere;
  if (lifted) return words.refused.step;
  return cellsOf(board.legalMoves[0]).from ? words.refused.pickFirst : words.refused.centre;
}

/**
 * Whether a last move of either side made five or more in a row, and did not win.
 * @type {(match: State["match"], board: State["board"]) => boolean}
 */
function hasIdleRow({ moves }, { cells, marks, columns, stones, k, turn }) {
  return (
    Boolean(stones && turn) &&
    moves.slice(-2).some((move) => {
      const from = cells.indexOf(move);
      /** @type {(across: number, down: number, cell?: number) => number} */
      const run = (across, down, cell = from) => {
        const [column, next] = [(cell % columns) + across, cell + across + down * columns];
        return column >= 0 && column < columns && marks[next] === marks[from]
          ? 1 + run(across, down, next)
          : 0;
      };
      return [
        [1, 0],
        [0, 1],
        [1, 1],
        [1, -1],
      ].some(([across, down]) => 1 + run(across, down) + run(-across, -down) >= k);
    })
  );
}

/** @type {(state: State) => Item[]} */
function warningsOf({ match, engine, shown, names, review }) {
  if (!review && isComputersTurn(match, shown)) return [];
  const repeating = review ? [] : shown.repeating.map((move) => moveName(move, names));
  /** @param {string} move */
  const allowsRepeat = (move) =>
    (cellsOf(move).from || shown.nextToVanish.length > 0) &&
    engine.describe(setupOf(match, [...match.moves, move])).repeating.length > 0;
  const risky = review
    ? []
    : shown.legalMoves.filter(allowsRepeat).map((move) => moveName(move, names));
  const forbidden = Object.entries(shown.forbidden).map(
    ([cell, reason]) => `${names[cell]} (${words.forbidden[reason].name})`,
  );
  return [
    ...(repeating.length ? [{ sign: "repeating", text: words.repeats(repeating.join(", ")) }] : []),
    ...(risky.length ? [{ text: words.allowsRepeat(risky.join(", ")) }] : []),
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
  help,
  engine,
}) {
  if (!wantsHints || !shown.turn || review?.line?.kind === "retry") return [];
  if (!review && isComputersTurn(match, shown)) return [];
  if (suggestion && puzzle && !review) {
    const { moves } = engine.analyze(setupOf(match), { nodes: 0, megabytes: 1 });
    const reasons = moves.find(({ move }) => move === suggestion)?.reasons ?? [];
    const kind =
      reasons.map((reason) => words.puzzle.kinds[reason]).findLast(Boolean) ?? words.puzzle.quiet;
    if (help < HELP.answer)
      return [
        { text: `${kind} ${help === HELP.area ? words.puzzle.area : ""} ${words.puzzle.more}` },
      ];
    return [{ sign: "suggested", text: words.puzzle.hint(moveName(suggestion, names)) }];
  }
  const moves = hints?.moves ?? [];
  const marked = markedMoves(hints);
  const hopes = lastHopes(hints).map((move) => names[move]);
  const isSparse = moves.some((move) => move.value !== "unknown" && !marked.includes(move));
  const signs = [
    // In a review, the side to move is not the one whose move is being judged.
    ...((review || isDense(shown)) && hints
      ? [{ text: words.hintsFor(sideName(shown.turn, shown)) }]
      : []),
    .../** @type {const} */ (["win", "draw", "loss"])
      .filter((sign) => marked.some(({ value }) => value === sign))
      .map((sign) => ({ sign, text: words.values[sign] })),
    ...(hopes.length ? [{ text: words.allLoseBut(hopes.join(", ")) }] : []),
    ...(isSparse && hints?.value === "loss" ? [{ text: words.allLose }] : []),
  ];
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
    ...(!isSparse && moves.some(({ value }) => value === "unknown")
      ? [{ text: words.unmarked }]
      : []),
    ...(suggestion
      ? [
          {
            sign: "suggested",
            text:
              hints.value === "unknown"
                ? words.suggestion(names[suggestion])
                : `${words.values[hints.value ?? "unknown"]}: ${names[suggestion]}`,
          },
        ]
      : []),
    ...(hasNumbers && !suggestion ? [{ text: words.pliesNote }] : []),
  ];
}

/** @param {State} state */
function asideOf({ isGuest, match, board, wayBack, review }) {
  if (
    !board.turn &&
    !review &&
    match.adapts &&
    match.opponent === "computer" &&
    match.counted &&
    !isGuest
  )
    return words.nextLevel(nextLevel(match, resultOf(match, board.outcome ?? "draw")));
  if (review || !board.turn) return undefined;
  const isTossed = match.mark === "coin" && !hasPlay(match);
  const sentences = [
    board.k > Math.max(board.columns, board.rows) && words.nobodyWins(board.k),
    familyOf(board.game) === "more" && !hasPlay(match) && label(`line-${board.game}`),
    isTossed && words.tossed[playerOf(match, "X")](sideName("X", board)),
    wayBack && !wayBack.counted && words.wayBack,
  ];
  return sentences.filter(Boolean).join(" ");
}
