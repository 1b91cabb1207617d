// The engine comes in three builds, so that nobody downloads more than they use.

/** @typedef {typeof import("tictactoe-wasm")} Engine */

import { CLASSIC } from "../state/games.js";

/** @type {Map<string, Promise<Engine>>} */
const builds = new Map();

/**
 * The smallest build that plays `game`, or with no game the one that has every game.
 * @param {string} [game]
 */
export const loadEngine = (game) => load(game === CLASSIC ? "wasm/3x3/" : "wasm/all/");

/** The build with the reader, and the engine with its weights. `cargo xtask dist` renames its folder. */
export const loadMaster = () => load("wasm/master/");

/** @param {string} folder */
function load(folder) {
  const build = builds.get(folder) ?? fetchBuild(folder);
  builds.set(folder, build);
  return build;
}

/** @param {string} folder */
async function fetchBuild(folder) {
  try {
    const module = await import(new URL(`../../${folder}tictactoe.js`, import.meta.url).href);
    await module.default();
    return /** @type {Engine} */ (module);
  } catch (error) {
    builds.delete(folder);
    throw error;
  }
}

/** @type {(set: string) => Promise<import("../state/puzzle.js").Problem[]>} */
export async function loadPuzzles(set) {
  const response = await fetch(`puzzles/${set}.json`);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}
