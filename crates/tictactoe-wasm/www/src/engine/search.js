// Searches that leave the page free. A cancelled one never gives its answer.

/** @import { Setup } from "tictactoe-wasm" */
import { CLASSIC } from "../state/games.js";
import { questions } from "./questions.js";

/** Long enough to see one move before the next. */
const PAUSE_MS = 500;

/**
 * The computer's player has a worker to itself, so that cancelling a hint leaves it its table.
 * @type {{ player?: Worker, coach?: Worker }}
 */
const idle = {};

/** @type {() => Promise<void>} */
export const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));

/**
 * Asks one of the `questions`, with its arguments.
 * @template {keyof typeof questions} Kind
 * @param {AbortSignal} signal
 * @param {Kind} kind
 * @param {Parameters<(typeof questions)[Kind]>} details
 * @returns {Promise<Awaited<ReturnType<(typeof questions)[Kind]>>>}
 */
export async function ask(signal, kind, ...details) {
  signal.throwIfAborted();
  const [setup, detail] = /** @type {[Setup, never]} */ (/** @type {unknown} */ (details));
  // 3×3 is a look-up in a table.
  const isInstant = setup.game === CLASSIC;
  const reply = await (isInstant
    ? questions[kind](setup, detail)
    : askWorker(signal, kind, setup, detail));
  signal.throwIfAborted();
  return reply;
}

/**
 * A function cannot be sent, so a `detail` that is one stays here and hears of the progress.
 * @type {(signal: AbortSignal, kind: string, setup: Setup, detail: any) => Promise<any>}
 */
function askWorker(signal, kind, setup, detail) {
  const role = kind === "choose" || kind === "opening" ? "player" : "coach";
  const worker =
    idle[role] ?? new Worker(new URL("../engine/worker.js", import.meta.url), { type: "module" });
  idle[role] = undefined;
  return new Promise((resolve, reject) => {
    // A searching worker reads no messages, so the only way to stop it is to end it.
    const stop = (/** @type {Event} */ cause) => {
      worker.onmessage = null;
      worker.terminate();
      reject(new Error("the search stopped", { cause }));
    };
    signal.addEventListener("abort", stop);
    worker.onerror = stop;
    worker.onmessage = ({ data: { progress, reply } }) => {
      if (progress) return detail(...progress);
      signal.removeEventListener("abort", stop);
      // Hints can run beside a review, and one spare worker is enough.
      if (idle[role]) worker.terminate();
      else idle[role] = worker;
      resolve(reply);
    };
    worker.postMessage({ kind, setup, detail: typeof detail === "function" ? undefined : detail });
  });
}
