// Searches, one at a time. A cancelled one never gives its answer.

/** @import { Analysis, Level, Setup } from "tictactoe-wasm" */
import { CLASSIC } from "./load.js";
import { answer } from "./questions.js";

/** @type {Worker | undefined} */
let idleWorker;

/** @type {(setup: Setup, level: Level, signal: AbortSignal) => Promise<string>} */
export const choose = (setup, level, signal) => ask({ setup, level }, signal);

/** @type {(setup: Setup, signal: AbortSignal) => Promise<Analysis>} */
export const analyze = (setup, signal) => ask({ setup }, signal);

/** @type {(question: import("./questions.js").Question, signal: AbortSignal) => Promise<any>} */
async function ask(question, signal) {
  signal.throwIfAborted();
  // 3×3 is a look-up in a table.
  const isInstant = question.setup.game === CLASSIC;
  const reply = await (isInstant ? answer(question) : askWorker(question, signal));
  signal.throwIfAborted();
  return reply;
}

/** @type {typeof ask} */
function askWorker(question, signal) {
  const worker =
    idleWorker ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  idleWorker = undefined;
  return new Promise((resolve, reject) => {
    // A searching worker reads no messages, so the only way to stop it is to end it.
    const stop = (/** @type {Event} */ cause) => {
      worker.terminate();
      reject(new Error("the search stopped", { cause }));
    };
    signal.addEventListener("abort", stop);
    worker.onerror = stop;
    worker.onmessage = ({ data }) => {
      signal.removeEventListener("abort", stop);
      idleWorker = worker;
      resolve(data);
    };
    worker.postMessage(question);
  });
}
