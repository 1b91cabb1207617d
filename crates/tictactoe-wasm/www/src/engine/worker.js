import { answer } from "./questions.js";

addEventListener("message", ({ data }) => answer(data).then(postMessage, reportError));
