// One short visit, for the two browser engines that the specs do not run in.

/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { Host } from "../support/host.js";
import { eventually } from "./drivers.js";

/** @param {TestContext} context @param {typeof import("./drivers.js").firefox} start */
export async function visit(context, start) {
  const host = new Host();
  await host.start();
  context.after(() => host.stop());
  const browser = await start((close) => context.after(close));

  /** @param {object[]} actions */
  const mouse = (...actions) => browser.perform([{ type: "pointer", id: "mouse", actions }]);

  /** Presses only once the pointer is over the element, since a scroll may not have landed yet. */
  async function click(/** @type {string} */ selector) {
    const element = `document.querySelector(${JSON.stringify(selector)})`;
    const centre = `(() => {
        ${element}.scrollIntoView({ block: "nearest", behavior: "instant" });
        const { x, y, width, height } = ${element}.getBoundingClientRect();
        return JSON.stringify({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) });
      })()`;
    await eventually(async () => {
      await mouse({ type: "pointerMove", ...JSON.parse(await browser.evaluate(centre)) });
      assert.equal(
        await browser.evaluate(`String(${element}.matches(":hover"))`),
        "true",
        selector,
      );
    });
    await mouse({ type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 });
  }

  /** Waits for a board that matches, and gives its marks. @param {RegExp} pattern */
  const boardLike = (pattern) =>
    eventually(async () => {
      const marks = await browser.evaluate(
        `[...document.querySelectorAll("#board .cell")].map((cell) => cell.dataset.mark ?? ".").join("")`,
      );
      assert.match(marks, pattern);
      return marks;
    });

  await browser.open(host.url);
  // The guide comes last, and until then the layout may move.
  await eventually(() => browser.evaluate(`document.querySelector("#guide td").textContent`));
  await click("[data-cell='5']");
  const small = await boardLike(/^(?=.*O).{4}X.{4}$/);
  await click("[name=family][value=gomoku]");
  await boardLike(/^\.{225}$/);
  await click("[name=level][value=master]");
  await click("[data-cell=h8]");
  const large = await boardLike(/^(?=.*O).{112}X.{112}$/);

  await browser.reload();
  assert.equal(await boardLike(/^.{225}$/), large);
  await click("[name=family][value=classic]");
  assert.equal(await boardLike(/^.{9}$/), small);
}
