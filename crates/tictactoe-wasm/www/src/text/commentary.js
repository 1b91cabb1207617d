// The engine's review, in sentences.

/** @import { MoveReview } from "tictactoe-wasm" */
/** @import { Review } from "../state/review.js" */
/** @import { State } from "../state/table.js" */
import { chanceAfter, chanceBefore, hidesAnswer, isMistake } from "../state/study.js";
import { words } from "./language.js";
import { moveName, moveSentence, percent, sideName } from "./phrases.js";

/** More alternatives than this are left to the signs on the board. */
const MOST_NAMED_MOVES = 4;

/**
 * What the move was worth, what it did, what it cost, and what was better.
 * @type {(state: State, review: Review) => string[]}
 */
export function commentary({ match, shown, names }, review) {
  const { step, verdicts, line, report, attempt, isStudy } = review;
  const outcome =
    attempt &&
    (attempt.grade ? words.grades[attempt.grade](moveName(attempt.move, names)) : words.searching);
  if (line?.kind === "retry")
    return [words.findBetter(sideName(shown.turn ?? "X", shown)), outcome ?? ""];
  if (outcome) return [outcome, words.line.help];
  if (isStudy && !line) return [words.studyHelp];
  if (line) {
    const title = words.line[/** @type {"tried"} */ (line.kind)](line.shown, line.moves.length);
    return [title, moveSentence(line.moves[line.shown - 1], shown, names), words.line.help];
  }
  const verdict = verdicts[step - 1];
  const played = moveSentence(match.moves[step - 1], shown, names);
  if (!verdict) return [words.searching, played, ""];

  const { reasons, value, winChance, mark } = verdict;
  // Beside a fault, a forcing move would sound like praise.
  const telling = reasons.length > 1 ? reasons.filter((reason) => reason !== "force") : reasons;
  const account = [played, ...telling.map((reason) => words.reasons[reason])];
  if (isMistake(verdict) && verdict.threat.length > 1)
    account.push(words.forcedFrom(moveName(verdict.threat[0], names)));
  const isEstimated = value === "unknown" && winChance !== null;
  const chance = isEstimated && words.chanceOf(sideName(mark, shown), percent(winChance));
  const turned = step === report?.turningPoint && !report.turningPointProved;
  const blame = turned
    ? words.verdict.turned
    : chance && isMistake(verdict) && words.verdict.mistake;
  const cost = isMistake(verdict) ? swing(review, verdict, sideName(mark, shown)) : "";
  return [
    [blame, chance ? !cost && chance : judgement(verdict)].filter(Boolean).join(" "),
    account.join(" "),
    cost,
    hidesAnswer(match, review) ? "" : alternatives(verdict, names),
  ];
}

/** The mover's prospects before a mistake and after it. @type {(review: Review, verdict: MoveReview, side: string) => string} */
function swing(review, verdict, side) {
  /** @type {(value: MoveReview["value"], chance?: number) => string | false} */
  const name = (value, chance) =>
    value === "unknown"
      ? chance !== undefined && words.about(percent(chance))
      : words.values[value];
  const [before, after] = [
    name(verdict.before, chanceBefore(review)),
    name(verdict.value, chanceAfter(verdict)),
  ];
  return before && after && before !== after ? words.swing(side, before, after) : "";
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
