// `test`, with a host and a way to play. Any uncaught error or breach of the CSP fails a test.

/** @import { Page } from "@playwright/test" */
import { test as base, expect } from "@playwright/test";
import { Host } from "./host.js";

export { expect };

/** X wins along the top row. */
export const X_WINS = "14253";

const ROWS = [
  "X",
  ...Array(5).fill(""),
  "........X",
  ".......X",
  "......XOOOO",
  ...Array(6).fill(""),
];

/** A gomoku game that is quick to review: black plays j6, where only l9 would block. */
export const UNBLOCKED_FOUR = `#game=gomoku&position=${ROWS.map((row) => row.padEnd(15, ".")).join("/")}&moves=j6,l9&vs=human`;

/** The page, as a player uses it. */
export class Player {
  /** @param {Page} page @param {Host} host */
  constructor(page, host) {
    this.page = page;
    this.host = host;
    this.status = page.locator("#status");
    this.notices = page.locator("#notices");
    this.marks = page.locator("#board [data-mark]");
  }

  /** Loads the page afresh, even where only the hash differs. */
  async open(hash = "") {
    if (this.page.url().startsWith(this.host.url)) await this.page.goto("about:blank");
    await this.page.goto(this.host.url + hash);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return this.page.locator("#guide table td").first().waitFor();
  }

  /** The widest font that a system is likely to supply, which is the hardest on a layout. */
  useWideFont() {
    return this.page.evaluate((fonts) => {
      for (const name of ["--sans", "--display"]) document.body.style.setProperty(name, fonts);
    }, '"DejaVu Sans", Verdana, sans-serif');
  }

  /** Opens the page with time stopped, so that the computer moves only on `wait`. */
  async openPaused(hash = "") {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(3_600_000);
    await this.open(hash);
  }

  /** Lets far more time pass than the computer's pause. */
  wait() {
    return this.page.clock.runFor(5_000);
  }

  /** @param {string} name */
  cell(name) {
    return this.page.locator(`#board [data-cell="${name}"]`);
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string} name */
  choice(name) {
    return this.page
      .locator(":is(#settings, #puzzle-panel, #paste):visible")
      .getByRole("radio", { name, exact: true, includeHidden: true });
  }

  /** Unfolds the options, if a choice is among them. @param {string[]} names */
  async choose(...names) {
    for (const name of names) {
      if (
        await this.page
          .locator("#options:not([open])")
          .filter({ has: this.page.getByText(name, { exact: true }) })
          .count()
      ) {
        await this.page.locator("#options summary").click();
      }
      await this.choice(name).filter({ visible: true }).click();
    }
  }

  /** Clicks each cell, whether or not it is free. @param {Iterable<string>} cells */
  async click(cells) {
    for (const name of cells) await this.cell(name).click({ force: true });
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The marks in reading order, such as `X...O....`. */
  board() {
    const cells = this.page.locator("#board .cell");
    return cells.evaluateAll((all) => all.map((cell) => cell.dataset.mark ?? ".").join(""));
  }

  /** @param {string} rows */
  expectBoard(rows) {
    return expect.poll(() => this.board()).toBe(rows.replaceAll("/", ""));
  }

  /** @param {string} rival @param {number[]} wonDrawnLost */
  expectRecord(rival, wonDrawnLost) {
    const row = this.page.locator("#record tr", { hasText: rival });
    return expect(row.locator("td")).toHaveText(wonDrawnLost.map(String));
  }

  /** @returns {Promise<Record<string, string>>} */
  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Replaces everything stored, then opens the page. @param {Record<string, string>} items */
  async openWith(items) {
    await this.page.goto(`${this.host.url}icon.svg`);
    await this.page.evaluate((given) => {
      localStorage.clear();
      Object.assign(localStorage, given);
    }, items);
    await this.open();
  }
}

/** @type {ReturnType<typeof base.extend<{ host: Host, player: Player }>>} */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
  host: async ({}, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    host.stop();
  },

  player: async ({ page, host }, use) => {
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    await use(new Player(page, host));
    expect(faults).toEqual([]);
  },
});
