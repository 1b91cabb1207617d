// The buttons that export everything stored, and import it in another browser.

/** @import { Store } from "../storage/store.js" */
import { exportAll, importAll, LARGEST_BACKUP } from "../storage/backup.js";
import { words } from "../text/language.js";
import { byId, download, onClick, write } from "./dom.js";

/** @type {(store: Store, onImport: () => void) => void} */
export function connectBackup(store, onImport) {
  const picker = /** @type {HTMLInputElement} */ (byId("import"));
  onClick("export", () => download("tictactoe.json", exportAll(store)));
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const outcome = file.size > LARGEST_BACKUP ? "notOurs" : importAll(store, await file.text());
    write(byId("import-note"), words.imports[outcome]);
    picker.value = "";
    onImport();
  });
}
