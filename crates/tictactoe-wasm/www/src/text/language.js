import { all, set } from "../view/dom.js";

/** The page's words, in the language now shown. @type {typeof import("./en.js").words} */
export let words;

/** @type {(name: string) => string} */
export const label = (name) => /** @type {Record<string, string>} */ (words.labels)[name];

/** The first of the browser's languages that the page speaks. */
function browserLanguage() {
  const codes = navigator.languages.map((tag) => tag.split("-")[0]);
  return codes.find((code) => code === "en" || code === "ko") ?? "en";
}

/** Loads a language, and puts the page's fixed text into it. @param {"en" | "ko"} language */
export async function speak(language = browserLanguage()) {
  ({ words } = await (language === "ko" ? import("./ko.js") : import("./en.js")));
  document.documentElement.lang = language;
  for (const element of all("[data-text]")) element.textContent = label(`${element.dataset.text}`);
  for (const element of all("[data-label]")) {
    set(element, { "aria-label": label(`${element.dataset.label}`) });
  }
}
