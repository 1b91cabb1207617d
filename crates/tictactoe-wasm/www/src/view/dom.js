/** @type {(id: string) => HTMLElement} */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

export const formById = (/** @type {string} */ id) => /** @type {HTMLFormElement} */ (byId(id));

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
export const all = (selector, root = document) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * Sets attributes, and removes those that are null or undefined.
 * @type {<E extends Element>(element: E, attributes: Attributes) => E}
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export function html(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes: Attributes, ...children: Node[]) => SVGElement} */
export function svg(tag, attributes, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/**
 * Changes the text only if it differs, since a live region repeats whatever is written to it.
 * @type {(element: Element, text: string) => void}
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Rebuilds the children only when `key` changes, which keeps focus and running animations.
 * @type {(element: HTMLElement, key: string, build: () => (Node | string)[]) => void}
 */
export function refill(element, key, build) {
  if (element.dataset.key === key) return;
  element.dataset.key = key;
  element.replaceChildren(...build());
}

/** @type {(label: string, action: () => void) => HTMLElement} */
export function button(label, action) {
  const element = html("button", { type: "button", class: "quiet" }, label);
  element.addEventListener("click", action);
  return element;
}

/** Whether a key belongs to a field or a dialog, and not to the game. @param {Event} event */
export const isTyping = ({ target }) =>
  /** @type {Element} */ (target).matches(".field *, dialog *");

/** @type {(id: string, action: () => void) => void} */
export const onClick = (id, action) => byId(id).addEventListener("click", action);

/** @type {(id: string, action: (fields: Record<string, string>) => void) => void} */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action(/** @type {any} */ (Object.fromEntries(new FormData(formById(id)))));
  });
}

/** @type {(head: string[], rows: string[][]) => HTMLElement[]} */
export function tableParts(head, rows) {
  const heading = (/** @type {string} */ text) => html("th", { scope: "col" }, text);
  const row = (/** @type {string[]} */ [name, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      ...cells.map((text) => html("td", {}, text)),
    );
  const thead = html("thead", {}, html("tr", {}, ...head.map(heading)));
  return [thead, html("tbody", {}, ...rows.map(row))];
}

/** Saves text as a file. @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
