// A link keeps the match after the #, which browsers never send to a server.

/** @import { Match } from "./match.js" */
import { FIRST_VISIT, newMatch, RIVALS, rivalOf } from "./match.js";

/** Far more than the longest game that people play. */
const LONGEST_LINK = 8192;

const PUNCTUATION = /([.,;:!?)\]'">]|%20|%22|%3E)$/i;

/** Any other hash names a section of the guide. */
export const isLink = (/** @type {string} */ hash) => /=|%3D/i.test(hash);

/** The part from the # of a link of ours, if `text` is one. @param {string} text */
export const linkIn = (text) => text.trim().match(/^[^\s#]*(#(game|puzzle)=\S+)$/)?.[1];

/** @param {Match} match */
export function writeLink(match) {
  const { game, position, moves, mine } = match;
  const fields = { game, position, moves: moves.join(), vs: rivalOf(match), me: mine };
  const pairs = Object.entries(fields).flatMap(([key, value]) => (value ? `${key}=${value}` : []));
  return `#${pairs.join("&").replaceAll(" ", "+")}`;
}

/** @type {(puzzle: { set: string, number: number }) => string} */
export const writePuzzleLink = ({ set, number }) => `#puzzle=${set}&number=${number}`;

/** @typedef {Record<string, string | undefined>} Fields */

/**
 * The ways to read a link, the likeliest first. Mail and chat programs escape its `&`, and take in
 * the punctuation after it, yet a position can end in dots of its own.
 * @type {(hash: string) => Fields[]}
 */
export function readLink(hash) {
  if (hash.length > LONGEST_LINK) return [];
  // Some programs escape the whole of it.
  const plain = hash.includes("=")
    ? hash
    : `#${new URLSearchParams(`link=${hash.slice(1)}`).get("link")}`;
  const text = plain.slice(1).replace(/&(amp(;|%3B))+/gi, "&");
  const readings = [text];
  for (const shorter of readings) {
    if (readings.length < 5 && PUNCTUATION.test(shorter)) {
      readings.push(shorter.replace(PUNCTUATION, ""));
    }
  }
  return readings.map((reading) => Object.fromEntries(new URLSearchParams(reading)));
}

/**
 * The engine has still to judge its game, position and moves.
 * @type {(fields: Fields) => Match | undefined}
 */
export function matchIn({ game, position, moves, vs = FIRST_VISIT.level, me = "X" }) {
  const rival = RIVALS.find((known) => known === vs.toLowerCase());
  const mark = me.toUpperCase();
  if (!game || !rival || (mark !== "X" && mark !== "O")) return undefined;

  const players = rival === "human" ? { opponent: rival } : { level: rival };
  const match = newMatch({ ...FIRST_VISIT, ...players, game, mark });
  return { ...match, position, moves: moves ? moves.split(",") : [] };
}
