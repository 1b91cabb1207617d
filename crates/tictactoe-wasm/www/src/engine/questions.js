// Everything that the page asks the engine to search for, with the limit on each.

/** @import { Bot, Level, MoveReview, NumberedLevel, Setup } from "tictactoe-wasm" */
import { isEngines } from "../state/match.js";
import { loadEngine, loadMaster } from "./load.js";
import { evenOpening } from "./opening.js";

/** @typedef {(index: number, verdict: MoveReview) => void} OnProgress */

/** The engine's player, kept for its transposition table. @type {{ for: string, bot: Bot }} */
let kept;

export const questions = {
  /** @param {Setup} setup @param {Level | NumberedLevel} level */
  async choose(setup, level) {
    const engine = await loadEngine(setup.game);
    if (isEngines(level) && engine.describe(setup).stones)
      return (await keptBot(setup, level)).choose(setup);
    // A new, unseeded bot draws fresh randomness for each move.
    const bot = new engine.Bot(level);
    try {
      return bot.choose(setup);
    } finally {
      bot.free();
    }
  },

  /** @param {Setup} setup */
  analyze: async (setup) => (await strongestFor(setup)).analyze(setup, { seconds: 2 }),

  /** @param {Setup} setup */
  hint: async (setup) => (await strongestFor(setup)).hint(setup),

  /** @param {Setup} setup */
  opening: async ({ game }) => evenOpening(await loadMaster(), game),

  /** @param {Setup} setup @param {number} [seconds] */
  estimate: async (setup, seconds = 1) =>
    (await strongestFor(setup)).estimate?.(setup, { seconds, lines: 3 }),

  /** @param {Setup} setup @param {OnProgress} onProgress */
  review: async (setup, onProgress) => (await strongestFor(setup)).review(setup, {}, onProgress),

  /** @param {Setup} setup @param {number} plies */
  shortest: async (setup, plies) => (await loadEngine()).shortest(setup, { plies, seconds: 5 }),
};

/** @param {Setup} setup @param {Level | NumberedLevel} level */
async function keptBot({ game }, level) {
  const engine = await loadMaster();
  if (kept?.for !== `${game} ${level}`) {
    kept?.bot.free();
    kept = { for: `${game} ${level}`, bot: new engine.Bot(level) };
  }
  return kept.bot;
}

/** Offline, the weights may be out of reach. Fewer wins are then proved. @param {Setup} setup */
async function strongestFor(setup) {
  const engine = await loadEngine(setup.game);
  return engine.describe(setup).stones ? loadMaster().catch(() => engine) : engine;
}
