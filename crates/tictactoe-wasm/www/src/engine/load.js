/** @typedef {typeof import("tictactoe-wasm")} Engine */

export const CLASSIC = "3,3,3";

/** @type {Map<string, Promise<Engine>>} */
const builds = new Map();

/**
 * The smallest build of the engine that plays `game`, or with no game the one that has everything.
 * @param {string} [game]
 */
export function loadEngine(game) {
  const folder = game === CLASSIC ? "3x3" : "all";
  const build = builds.get(folder) ?? fetchBuild(folder);
  builds.set(folder, build);
  return build;
}

/** @param {string} folder */
async function fetchBuild(folder) {
  try {
    const module = await import(`../../wasm/${folder}/tictactoe.js`);
    await module.default();
    return /** @type {Engine} */ (module);
  } catch (error) {
    builds.delete(folder);
    throw error;
  }
}
