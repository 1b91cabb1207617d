import { all, set } from "../view/dom.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

const LANGUAGES = { en, ko };

/** The page's words, in the language now shown. */
export let words = en;

/** The first of the browser's languages that the page speaks. */
function browserLanguage() {
  const codes = navigator.languages.map((tag) => tag.split("-")[0]);
  return codes.find((code) => code === "en" || code === "ko") ?? "en";
}

/** @param {keyof typeof LANGUAGES} language */
export function speak(language = browserLanguage()) {
  words = LANGUAGES[language];
  document.documentElement.lang = language;
  const labels = /** @type {Record<string, string>} */ (words.labels);
  for (const element of all("[data-text]")) element.textContent = labels[`${element.dataset.text}`];
  for (const element of all("[data-label]")) {
    set(element, { "aria-label": labels[`${element.dataset.label}`] });
  }
}
