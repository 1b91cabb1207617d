// Positions in and out: the address bar, the link button and the paste box.

/** @import { Mark } from "tictactoe-wasm" */
/** @import { Session } from "../state/session.js" */
import { isLink, writeLink } from "../state/link.js";
import { words } from "../text/language.js";
import { all, byId, onClick, onSubmit, write } from "./dom.js";

export function showBoard() {
  scrollTo({ top: 0 });
  all(".cell[tabindex='0']")[0].focus({ preventScroll: true });
}

/** @param {Session} session */
export function exchangeView(session) {
  const linkField = /** @type {HTMLInputElement} */ (byId("link"));
  const link = () => new URL(writeLink(session.table.state.match), location.href).href;
  const firstMatch = session.table.state.match;
  const bareAddress = () => location.pathname + location.search;

  addEventListener("hashchange", async () => {
    if (isLink(location.hash)) {
      if (await session.visit(location.hash)) showBoard();
    } else if (!location.hash && session.isGuest) {
      await session.resume();
    }
  });

  onClick("share", async () => {
    linkField.value = link();
    byId("shared").hidden = false;
    try {
      await navigator.clipboard.writeText(linkField.value);
      write(byId("share-note"), words.copied);
    } catch {
      linkField.select();
      write(byId("share-note"), words.notCopied);
    }
  });

  /** The code of the engine's error, if the last paste was refused. */
  let refusal = "";
  onSubmit("paste", async ({ position, turn, codes }) => {
    refusal = "";
    try {
      const options = { turn: /** @type {Mark} */ (turn) || undefined, codes: codes || undefined };
      if (await session.paste(position, options)) showBoard();
    } catch (error) {
      refusal = /** @type {{ code: string }} */ (error).code;
    }
    render();
  });

  function render() {
    const reasons = /** @type {Record<string, string>} */ (words.unreadable);
    write(byId("paste-error"), refusal === "" ? "" : (reasons[refusal] ?? reasons.impossible));
    if (linkField.value !== link()) {
      byId("shared").hidden = true;
      write(byId("share-note"), "");
    }
    // A link that did not open stays in the address bar until the reader plays on.
    const { match } = session.table.state;
    const isLinkStale = match !== firstMatch && isLink(location.hash);
    const address = session.isGuest ? link() : isLinkStale && bareAddress();
    if (address && address !== location.href) history.replaceState(null, "", address);
  }
  return render;
}
