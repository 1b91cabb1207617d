/** @import { Page } from "@playwright/test" */
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test, UNBLOCKED_FOUR } from "./support/fixtures.js";

/** The controls that each open a panel. */
const OPENERS = ["#review", "#share", "[data-text=paste]", "#backup summary", "#options summary"];

const FINISHED = "#game=3,3,3&moves=1,5,9,3,7,4,8&vs=hard&me=O";
const WIN_MISSED = "#game=3,3,3&moves=1,2,3,5,8,4,6,9,7&vs=hard&me=X";

/** @param {Page} page */
async function expectNoViolations(page, within = "html") {
  // With no frames on the page, the one-pass mode finds the same in half the time.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
    .include(within)
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)).toEqual(
    [],
  );
}

for (const locale of ["en-GB", "ko-KR"]) {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    test.describe(`${locale}, ${colorScheme}`, () => {
      test.use({ locale, colorScheme });

      test("axe finds nothing, with every panel open", async ({ player, page }) => {
        await player.open(FINISHED);
        // axe cannot judge contrast over the paper's faint squares, and would skip that text.
        await page.evaluate(() => document.body.style.setProperty("background-image", "none"));
        for (const control of [...OPENERS, "#paste button"]) {
          await page.locator(control).click();
        }
        await expect(page.locator("#paste-error")).not.toBeEmpty();
        await expectNoViolations(page);
        await page.locator("#reset").click();
        await expectNoViolations(page, "dialog");
      });
    });
  }

  test.describe(`${locale}, 320 px`, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });

    test("nothing scrolls sideways, and the whole board is on the screen", async ({
      player,
      page,
    }) => {
      for (const game of ["3,3,3", "15,15,5", "1,20,3", "20,1,3", "terni"]) {
        await player.open(`#game=${game}&vs=human&me=X`);
        await expect(page.locator("#board"), game).toBeInViewport({ ratio: 0.999 });
        expect(await page.evaluate(() => document.documentElement.scrollWidth), game).toBe(320);
      }
    });

    test("in a wide font, text stays inside its panel", async ({ player, page }) => {
      for (const link of [FINISHED, WIN_MISSED]) {
        await player.open(link);
        await player.useWideFont();
        for (const control of OPENERS) await page.locator(control).click();
        await expect(page.locator("#review-turning")).toBeVisible();
        const overflowing = await page
          .locator("header, section, figure, .card, .notice")
          .evaluateAll((all) =>
            all
              .filter((box) => box.scrollWidth > box.clientWidth)
              .map((box) => box.id || box.className || box.tagName),
          );
        expect(overflowing, link).toEqual([]);
      }
    });
  });
}

test("axe finds nothing in the bigger games", async ({ player, page }) => {
  for (const link of ["game=5,5,4", "game=terni&moves=1,2,5,4,7,9", "puzzle=tictactoe"]) {
    await player.open(`#${link}`);
    await expectNoViolations(page, "#game");
  }
  await player.open(UNBLOCKED_FOUR);
  await player.button("Review").click();
  await expect(page.locator("#review-turning")).toBeVisible();
  await expectNoViolations(page, "#game");
});

test("a screen reader hears each cell's place and content, each move and the result", async ({
  player,
  page,
}) => {
  await player.openPaused("#game=3,3,3&moves=1,4,2,5&vs=hard&me=X");
  const grid = page.getByRole("grid", { name: "Board" });
  await expect(grid.getByRole("row")).toHaveCount(3);
  const names = [
    ...["top left, X", "top middle, X", "top right, empty"],
    ...["middle left, O", "centre, O, last move", "middle right, empty"],
    ...["bottom left, empty", "bottom middle, empty", "bottom right, empty"],
  ];
  for (const [index, name] of names.entries()) {
    await expect(grid.getByRole("gridcell").getByRole("button").nth(index)).toHaveAccessibleName(
      name,
    );
  }

  const live = page.getByRole("status");
  await player.click("9");
  await expect(live).toHaveText("X played the bottom right. The computer is thinking…");
  await player.wait();
  await expect(live).toHaveText("O played the middle right. The computer wins");
  await player.button("Undo").click();
  await expect(live).toHaveText("Taken back. Your turn");
});

test("marks draw themselves, unless the reader wants less motion", async ({ player, page }) => {
  await player.open(FINISHED);
  const stroke = player.cell("1").locator("path").first();
  await expect(stroke).toHaveCSS("animation-name", "draw");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(stroke).toHaveCSS("animation-name", "none");
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the page is all in Korean until the reader chooses otherwise", async ({ player, page }) => {
    await player.open();
    await expect(page).toHaveTitle("틱택토");
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await expect(page.locator("[data-text]:empty")).toHaveCount(0);
    expect(await page.locator("#game").ariaSnapshot()).not.toMatch(/"(?!#)[^"\n]*[a-z]{3}[^"\n]*"/);

    await player.button("English").click();
    await expect(player.status).toHaveText("Your turn");
    await player.reload();
    await expect(page.locator("#rules h3")).toHaveText("The rules");
  });
});
