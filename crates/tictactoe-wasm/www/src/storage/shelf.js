// localStorage that never throws. What it cannot save stays in memory for this visit.

const PREFIX = "tictactoe:";

export class Shelf {
  /** @type {Map<string, string>} */
  #unsaved = new Map();
  #storage;
  #onUnsaved;

  /** @param {() => Storage} storage Even to get it can throw. @param {() => void} onUnsaved */
  constructor(storage, onUnsaved) {
    this.#storage = storage;
    this.#onUnsaved = onUnsaved;
    // Better to hear of it on arrival than in the middle of a game.
    this.set("probe", "");
    this.remove("probe");
  }

  /** @param {string} key */
  get(key) {
    return (
      this.#unsaved.get(key) ?? attempt(() => this.#storage().getItem(PREFIX + key)) ?? undefined
    );
  }

  /** The keys that begin with `start`. @param {string} start */
  keys(start) {
    const saved = attempt(() => Object.keys(this.#storage())) ?? [];
    const ours = saved.filter((key) => key.startsWith(PREFIX));
    const all = new Set([...ours.map((key) => key.slice(PREFIX.length)), ...this.#unsaved.keys()]);
    return [...all].filter((key) => key.startsWith(start));
  }

  /** Says whether it was saved. @type {(key: string, text: string) => boolean} */
  set(key, text) {
    const isSaved = this.offer(key, text);
    if (!isSaved) this.hold(key, text);
    return isSaved;
  }

  /** As `set`, but what has no room is left, with no word. @type {(key: string, text: string) => boolean} */
  offer(key, text) {
    try {
      this.#storage().setItem(PREFIX + key, text);
      this.#unsaved.delete(key);
      return true;
    } catch {
      return false;
    }
  }

  /** Keeps `text` for this visit only. @type {(key: string, text: string) => void} */
  hold(key, text) {
    this.#unsaved.set(key, text);
    this.#onUnsaved();
  }

  /** @param {string} key */
  remove(key) {
    this.#unsaved.delete(key);
    attempt(() => this.#storage().removeItem(PREFIX + key));
  }
}

/** @type {<T>(action: () => T) => T | undefined} */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
