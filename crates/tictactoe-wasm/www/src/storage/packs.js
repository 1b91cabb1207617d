// Older games and results, a hundred to a key and a character to a move, so that years of them fit.
//
// A pack is written before its loose keys are removed, and afterwards it only ever shrinks. So two tabs,
// or a crash, can at worst leave something twice, and the reader of the packs drops the copy.

/** @import { Ledger } from "./ledger.js" */
import { uniqueId } from "../state/match.js";
import { EARLIER, encode, fits, PACK, RESULT } from "./format.js";
import { keyOf } from "./ledger.js";

/** So many stay loose. If a whole pack has no room, a small one makes some. */
const LOOSE = 50;
const PACK_SIZES = [100, 4];

/** A move's character: a cell's number, two such numbers, or its letter and its row. */
const [NUMBERED, LETTERED, ROWS] = [0x100, 0x200, 32];

/** @param {string} move */
function characterOf(move) {
  const number = Number(move.replace("-", ""));
  const lettered = LETTERED + (move.charCodeAt(0) - 97) * ROWS + Number(move.slice(1));
  return String.fromCharCode(number ? NUMBERED + number : lettered);
}

/** @param {string} character */
function moveOf(character) {
  const code = character.charCodeAt(0);
  if (code < LETTERED) return [...`${code - NUMBERED}`].join("-");
  return String.fromCharCode(97 + (code - LETTERED) / ROWS) + ((code - LETTERED) % ROWS);
}

/** For each kind, its schema, and the way to its words in a pack and back. */
const KINDS = {
  result: {
    schema: RESULT,
    toWords: (/** @type {any} */ { id, rival, result }) => [id, rival, result],
    fromWords: (/** @type {string[]} */ [id, rival, result]) => ({ id, rival, result }),
  },
  earlier: {
    schema: EARLIER,
    toWords: (
      /** @type {any} */ { id, at, level, mark, mine, opponent, counted, adapts, start, moves },
    ) => [
      ...[id, at.toString(36), level],
      [mark[0], mine, opponent[0], counted && "+", adapts && "~", start && "="]
        .filter(Boolean)
        .join(""),
      moves.map(characterOf).join(""),
    ],
    fromWords: (/** @type {string[]} */ [id, at, level, flags = "", moves = ""]) => ({
      ...{ id, level, at: Number.parseInt(at, 36), moves: [...moves].map(moveOf) },
      mark: flags[0] === "c" ? "coin" : flags[0],
      mine: flags[1],
      opponent: flags[2] === "c" ? "computer" : "human",
      counted: flags.includes("+"),
      adapts: flags.includes("~") || undefined,
      start: flags.includes("=") ? "even" : undefined,
    }),
  },
};

/** @typedef {keyof typeof KINDS} Kind */

/** @type {(kind: Kind, game: string, line: string) => any} */
const unpacked = (kind, game, line) => ({ game, ...KINDS[kind].fromWords(line.split(" ")) });

export class Packs {
  #ledger;
  /** Each pack as it was last read. @type {Map<string, { text?: string, items: any[] }>} */
  #opened = new Map();

  /** @param {Ledger} ledger */
  constructor(ledger) {
    this.#ledger = ledger;
  }

  /** @type {(kind: Kind, game: string) => any[]} */
  read(kind, game) {
    return this.#ledger.shelf.keys(keyOf("pack", kind, game, "")).flatMap((key) => {
      const [text, known] = [this.#ledger.shelf.get(key), this.#opened.get(key)];
      if (known && known.text === text) return known.items;
      /** @type {string[]} */
      const lines = this.#ledger.read(key, PACK)?.lines ?? [];
      const all = lines.map((line) => unpacked(kind, game, line));
      const items = all.filter((item) => fits(KINDS[kind].schema, item));
      this.#opened.set(key, { text, items });
      return items;
    });
  }

  /** Packs the oldest, if many are loose. @type {(kind: Kind, game: string) => void} */
  tidy(kind, game) {
    const { shelf } = this.#ledger;
    const [start, { schema, toWords }] = [keyOf(kind, game, ""), KINDS[kind]];
    if (shelf.keys(start).length < LOOSE + PACK_SIZES[0]) return;
    const loose = this.#ledger
      .entries(start, schema)
      .map(([key, data]) => ({
        key,
        data,
        line: toWords({ id: key.slice(start.length), ...data }).join(" "),
      }))
      // Whatever would not come back exactly stays as it is.
      .filter(
        ({ data, line }) => encode(schema, unpacked(kind, game, line)) === encode(schema, data),
      )
      .sort((a, b) => a.data.at - b.data.at);
    const pack = (/** @type {number} */ size) => {
      const text = encode(PACK, { lines: loose.slice(0, size).map(({ line }) => line) });
      const isSaved = shelf.offer(keyOf("pack", kind, game, uniqueId()), text);
      for (const { key } of loose.splice(0, isSaved ? size : 0)) shelf.remove(key);
      return isSaved;
    };
    while (loose.length >= LOOSE + PACK_SIZES[0] && PACK_SIZES.some(pack));
  }

  /** @type {(kind: Kind, game: string, isUnwanted: (item: any) => boolean) => void} */
  remove(kind, game, isUnwanted) {
    for (const [key, pack] of this.#ledger.entries(keyOf("pack", kind, game, ""), PACK)) {
      const lines = pack.lines.filter(
        (/** @type {string} */ line) => !isUnwanted(unpacked(kind, game, line)),
      );
      if (lines.length === 0) this.#ledger.shelf.remove(key);
      else if (lines.length < pack.lines.length) this.#ledger.write(key, PACK, { lines });
    }
  }
}
