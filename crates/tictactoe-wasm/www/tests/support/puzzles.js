import { readFileSync } from "node:fs";

/** @type {(set: string) => import("../../src/state/puzzle.js").Problem[]} */
export const puzzlesOf = (set) =>
  JSON.parse(readFileSync(new URL(`../../puzzles/${set}.json`, import.meta.url), "utf8"));
