/** @import { Level, Setup } from "tictactoe-wasm" */
import { loadEngine } from "./load.js";

const HINT_SECONDS = 2;

/** @typedef {{ setup: Setup, level?: Level }} Question */

/**
 * The move that `level` chooses, or with no level an analysis.
 * @param {Question} question
 */
export async function answer({ setup, level }) {
  const engine = await loadEngine(setup.game);
  if (!level) return engine.analyze(setup, { seconds: HINT_SECONDS });

  // A new, unseeded bot draws fresh randomness for each move.
  const bot = new engine.Bot(level);
  try {
    return bot.choose(setup);
  } finally {
    bot.free();
  }
}
