// Everything stored, as a file for another browser. An import only ever adds.

/** @import { Store } from "./store.js" */
import { decode, MATCH, VERSION } from "./format.js";

const FORMAT = "tictactoe-page";
/** No browser's storage holds as much. */
export const LARGEST_BACKUP = 32 * 2 ** 20;

/** @param {Store} store */
export function exportAll({ ledger: { shelf } }) {
  const items = Object.fromEntries(shelf.keys("").map((key) => [key, shelf.get(key)]));
  return JSON.stringify({ format: FORMAT, version: VERSION, items });
}

/** @type {(store: Store, text: string) => "imported" | "notOurs" | "newer" | "noRoom"} */
export function importAll(store, text) {
  const { format, version, items } = parsed(text) ?? {};
  if (format !== FORMAT) return "notOurs";
  if (version > VERSION) return "newer";
  const entries = Object.entries(items ?? { missing: null });
  if (entries.some(([, item]) => typeof item !== "string")) return "notOurs";

  const { shelf } = store.ledger;
  const areSaved = entries.map(([key, item]) => {
    const match = key.startsWith("match:") && decode(MATCH, item);
    // The game under way here stays on the board, and the file's goes among the earlier ones.
    if (match) return store.adopt(match);
    // Reviews can be made again, and would push out those of this browser.
    return key.startsWith("review:") || shelf.get(key) !== undefined || shelf.offer(key, item);
  });
  return areSaved.every(Boolean) ? "imported" : "noRoom";
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
