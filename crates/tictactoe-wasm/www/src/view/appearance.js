// The language and the theme, which follow the browser until the reader chooses.

/** @import { Store } from "../storage/store.js" */
import { speak, words } from "../text/language.js";
import { byId, onClick, set, write } from "./dom.js";
import { notify } from "./notices.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {Store} store @param {() => void} onLanguage */
export function followAppearance(store, onLanguage) {
  const isDark = () => {
    const { theme } = store.preferences();
    return theme ? theme === "dark" : systemIsDark.matches;
  };
  const otherLanguage = () => (words.code === "en" ? "ko" : "en");

  function showTheme() {
    set(document.documentElement, { "data-theme": store.preferences().theme });
    set(byId("theme"), { "aria-pressed": isDark() });
  }

  async function showLanguage() {
    await speak(store.preferences().language);
    const button = set(byId("language"), { lang: otherLanguage() });
    write(button, { en: "English", ko: "한국어" }[otherLanguage()]);
    onLanguage();
  }

  onClick("theme", () => {
    store.prefer({ theme: isDark() ? "light" : "dark" });
    showTheme();
  });
  onClick("language", () => {
    store.prefer({ language: otherLanguage() });
    showLanguage().catch(() => notify("engine"));
  });
  systemIsDark.addEventListener("change", showTheme);
  addEventListener("languagechange", showLanguage);
  showTheme();
  return showLanguage();
}
