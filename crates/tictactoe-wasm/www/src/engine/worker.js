import { questions } from "./questions.js";

/** @type {Record<string, (...details: any[]) => Promise<unknown>>} */
const byKind = questions;

/** @param {unknown[]} progress */
const onProgress = (...progress) => postMessage({ progress });

addEventListener("message", ({ data: { kind, setup, detail } }) =>
  byKind[kind](setup, kind === "review" ? onProgress : detail).then(
    (reply) => postMessage({ reply }),
    reportError,
  ),
);
