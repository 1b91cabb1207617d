// The address bar, which holds a guest game, and the button that copies a link.

/** @import { Session } from "../state/session.js" */
import { isLink, writeLink, writePuzzleLink } from "../state/link.js";
import { words } from "../text/language.js";
import { byId, onClick, set, write } from "./dom.js";
import { showBoard } from "./play.js";

/** @param {Session} session */
export function addressView(session) {
  const { table } = session;
  const linkField = /** @type {HTMLInputElement} */ (byId("link"));
  const link = () => {
    const { match, puzzle } = table.state;
    return new URL(puzzle ? writePuzzleLink(puzzle) : writeLink(match), location.href).href;
  };

  /** How many changes of address are still being opened. */
  let following = 0;
  let { arrivals } = session;
  /** A link that did not open stays in the address bar until the reader plays on. */
  let matchAtAddress = table.state.match;

  addEventListener("hashchange", async () => {
    const { hash } = location;
    matchAtAddress = table.state.match;
    following++;
    await session.follow(hash);
    following--;
    if (isLink(hash) && table.state.match !== matchAtAddress) showBoard();
    arrivals = session.arrivals;
    render();
  });

  // A section of the guide must not push a guest game out of the address.
  document.addEventListener("click", (event) => {
    const anchor = /** @type {Element} */ (event.target).closest("a[href^='#']");
    const section = document.getElementById(anchor?.getAttribute("href")?.slice(1) ?? "");
    if (!section || !table.state.isGuest) return;
    event.preventDefault();
    set(section, { tabindex: -1 }).focus({ preventScroll: true });
    section.scrollIntoView();
  });

  /** @type {"copied" | "notCopied" | undefined} */
  let sharing;
  onClick("share", async () => {
    linkField.value = link();
    try {
      await navigator.clipboard.writeText(linkField.value);
      sharing = "copied";
    } catch {
      sharing = "notCopied";
    }
    render();
    if (sharing === "notCopied") linkField.select();
  });

  function render() {
    if (linkField.value !== link()) sharing = undefined;
    byId("shared").hidden = !sharing;
    write(byId("share-note"), sharing ? words[sharing] : "");
    if (following) return;

    const { match, isGuest } = table.state;
    const isLinkStale = match !== matchAtAddress && isLink(location.hash);
    const address = isGuest ? link() : isLinkStale && location.pathname + location.search;
    // Another game is another entry in the history, so that Back returns to the one before.
    const change = arrivals === session.arrivals ? "replaceState" : "pushState";
    if (address && address !== location.href) history[change](null, "", address);
    arrivals = session.arrivals;
  }
  return render;
}
