// The engine's review, in sentences.

/** @import { MoveReview } from "tictactoe-wasm" */
/** @import { Review } from "../state/review.js" */
/** @import { State } from "../state/table.js" */
import { words } from "./language.js";
import { moveName, moveSentence, percent, sideName } from "./phrases.js";

/** More alternatives than this are left to the signs on the board. */
const MOST_NAMED_MOVES = 4;

/**
 * What the move was worth, what it did, and what was better.
 * @type {(state: State, review: Review) => string[]}
 */
export function commentary({ match, shown, names }, { step, verdicts, line, report }) {
  if (line) {
    const title = words.line[line.kind](line.shown, line.moves.length);
    return [title, moveSentence(line.moves[line.shown - 1], shown, names), words.line.help];
  }
  const verdict = verdicts[step - 1];
  const played = moveSentence(match.moves[step - 1], shown, names);
  if (!verdict) return [words.searching, played, ""];

  const { reasons, value, winChance, mark } = verdict;
  // Beside a fault, a forcing move would sound like praise.
  const telling = reasons.length > 1 ? reasons.filter((reason) => reason !== "force") : reasons;
  const account = [played, ...telling.map((reason) => words.reasons[reason])];
  const isEstimated = value === "unknown" && winChance !== null;
  const chance = isEstimated && words.chanceOf(sideName(mark, shown), percent(winChance));
  const turned = step === report?.turningPoint && !report.turningPointProved;
  const headline = [turned && words.verdict.turned, chance || judgement(verdict)];
  return [headline.filter(Boolean).join(" "), account.join(" "), alternatives(verdict, names)];
}

/** @param {MoveReview} verdict */
function judgement({ before, value, reasons }) {
  const { verdict } = words;
  if (before === "loss") return verdict.alreadyLost;
  if (value === "loss") return before === "unknown" ? verdict.provedLost : verdict.loses;
  if (value === "unknown") return verdict.unproved;
  if (value === "win") return reasons.includes("win") ? verdict.wins : verdict.keepsWin;
  return before === "win" ? verdict.onlyDraws : verdict.keepsDraw;
}

/** @type {(verdict: MoveReview, names: State["names"]) => string} */
function alternatives({ before, better, betterProved }, names) {
  if (better.length === 0) return "";
  const named = better.slice(0, MOST_NAMED_MOVES).map((move) => moveName(move, names));
  return words.better[betterProved ? before : "estimated"](
    words.anyOf(named, better.length - named.length),
  );
}
