// Everything that the page asks the engine to search for, with the limit on each.

/** @import { Bot, Level, MoveReview, Setup } from "tictactoe-wasm" */
import { loadEngine, loadMaster } from "./load.js";

/** @typedef {(index: number, verdict: MoveReview) => void} OnProgress */

/** The levels that need the five-in-a-row engine. */
const ENGINE_LEVELS = ["expert", "master"];

/** The engine's player, kept for its transposition table. @type {{ for: string, bot: Bot }} */
let kept;

export const questions = {
  /** @param {Setup} setup @param {Level} level */
  async choose(setup, level) {
    const engine = await loadEngine(setup.game);
    if (ENGINE_LEVELS.includes(level) && engine.describe(setup).stones) return (await keptBot(setup, level)).choose(setup);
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
  estimate: async (setup) =>
    (await strongestFor(setup)).estimate?.(setup, { seconds: 1, lines: 3 }),

  /** @param {Setup} setup @param {OnProgress} onProgress */
  review: async (setup, onProgress) => (await strongestFor(setup)).review(setup, {}, onProgress),

  /** @param {Setup} setup @param {number} plies */
  shortest: async (setup, plies) => (await loadEngine()).shortest(setup, { plies, seconds: 5 }),
};

/** @param {Setup} setup @param {Level} level */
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
  return engine.describe(setup).stones
    ? loadMaster().catch(() => engine)
    : engine;
}
