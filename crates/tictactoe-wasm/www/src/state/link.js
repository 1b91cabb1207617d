// A link keeps the match after the #, which browsers never send to a server.

/** @import { Match } from "./match.js" */
import { FIRST_VISIT, newMatch, RIVALS, rivalOf } from "./match.js";

/** Far more than the longest game that people play. */
const LONGEST_LINK = 8192;

/** Any other hash names a section of the guide. */
export const isLink = (/** @type {string} */ hash) => hash.includes("=");

/** @param {Match} match */
export function writeLink(match) {
  const { game, position, moves, mine } = match;
  const fields = { game, position, moves: moves.join(), vs: rivalOf(match), me: mine };
  const pairs = Object.entries(fields).flatMap(([key, value]) => (value ? `${key}=${value}` : []));
  return `#${pairs.join("&").replace(" ", "+")}`;
}

/**
 * The match in a link, if it is well formed. The engine judges the game, position and moves.
 * @type {(hash: string) => Match | undefined}
 */
export function readLink(hash) {
  if (hash.length > LONGEST_LINK) return undefined;
  const fields = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const { game, position, moves, vs = FIRST_VISIT.level, me = "X" } = fields;
  const rival = RIVALS.find((known) => known === vs);
  if (!game || !rival || (me !== "X" && me !== "O")) return undefined;

  const players = rival === "human" ? { opponent: rival } : { level: rival };
  const match = newMatch({ ...FIRST_VISIT, ...players, game, mark: me });
  return { ...match, position, moves: moves ? moves.split(",") : [] };
}
