import { CLASSIC } from "../engine/load.js";

const GOMOKU = "15,15,5";

/** The game that each choice on the page opens. */
export const FAMILIES = { classic: CLASSIC, mnk: "5,5,4", gomoku: GOMOKU, terni: "terni" };

/** @type {(game: string) => keyof typeof FAMILIES} */
export function familyOf(game) {
  if (game === CLASSIC) return "classic";
  if (game === GOMOKU) return "gomoku";
  return game.startsWith("terni") ? "terni" : "mnk";
}
