export const CLASSIC = "3,3,3";

/** The game that each choice on the page opens, until the reader picks another of that family. */
export const FAMILIES = {
  classic: CLASSIC,
  mnk: "5,5,4",
  gomoku: "15,15,5",
  terni: "terni",
  more: "ultimate",
};

const RELATIVES = ["misere", "vanishing", "ultimate", "qubic"];

/** @typedef {keyof typeof FAMILIES} Family */

/** @type {(game: string) => Family} */
export function familyOf(game) {
  if (game === CLASSIC) return "classic";
  if (game.startsWith("terni")) return "terni";
  if (RELATIVES.includes(game)) return "more";
  return /^(\D|(15|19),\2,5$)/.test(game) ? "gomoku" : "mnk";
}

/** The rule set of a game of the gomoku family, without its size. @param {string} game */
export const rulesOf = (game) => (/^\d/.test(game) ? "gomoku" : game.split(":")[0]);
