import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test, UNBLOCKED_FOUR, X_WINS } from "./support/fixtures.js";
import { puzzlesOf } from "./support/puzzles.js";

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return download.path();
}

const expectAccessible = async (page) =>
  expect((await new AxeBuilder({ page }).include("#game").analyze()).violations).toEqual([]);

test("the list steps through a game under way, and stones can show their numbers", async ({
  player,
}) => {
  await player.open("#game=3,3,3&moves=1,5,9&vs=human");
  await player.button("Previous move").click();
  await player.expectBoard("X../.O./...");
  await player.press("ArrowRight");
  await expect(player.status).toHaveText("Player 2’s turn");
  await player.choose("Show");
  await expect(player.cell("9")).toHaveAttribute("data-move", "3");
});

test("a mistake is marked, and is tried again by keyboard before its answer shows", async ({
  player,
  page,
}) => {
  await player.open("#game=3,3,3&moves=1,5,9,3,7,4,8&vs=hard&me=O");
  await player.button("Review").click();
  await expect(page.locator("#review-verdict")).toContainText("For O: Draw → Loss");
  await expect(page.locator("#review-moves .mistake, #review-graph .mistake")).toHaveCount(2);
  await expect(page.locator("#board [data-sign]")).toHaveCount(0);
  await player.button("Try again").click();
  await player.press("7");
  await expect(page.locator("#review-verdict")).toContainText("is no better");
  await expectAccessible(page);
  await player.press("2");
  await expect(page.locator("#review-verdict")).toContainText("Yes, the top middle is better.");
  await player.reload();
  await expect(page.locator("#review-verdict")).toContainText("would have held the draw");
});

test("the engine's lines are played out, and an idea downloads with the record", async ({
  player,
  page,
}) => {
  await player.open("#game=gomoku&moves=h8,h9,i9&vs=human");
  await player.button("Study").click();
  await expect(page.locator("#lines button")).toHaveText([/^\d+% · /, /%/, /%/]);
  await expectAccessible(page);
  await page.locator("#lines button").first().click();
  await expect(page.locator("#board .supposed").first()).toBeVisible();
  await player.button("h8").click();
  await player.click(["a1", "b2"]);
  const sgf = readFileSync(await downloaded(page, player.button("SGF")), "utf8");
  expect(sgf.replace(/\s/g, "")).toContain("(;W[aa];B[bb])");
  await player.button("Study").click();
  await expect(player.marks).toHaveCount(3);
});

test("a numbered level plays on from an even opening", async ({ player, page }) => {
  await player.open();
  await player.choose("Gomoku");
  await page.getByLabel("Or a level from 1 to 20").selectOption("Level 3");
  await player.choose("An even opening", "White, second");
  await expect(player.marks).toHaveCount(5);
  await player.expectRecord("Level 3", [0, 0, 0]);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Gomoku · Freestyle 15×15");
});

test("a puzzle's help comes in steps, with the answer last", async ({ player, page }) => {
  const [{ variation }] = puzzlesOf("gomoku");
  await player.open("#puzzle=gomoku&number=1");
  for (const [near, suggested] of [
    [0, 0],
    [25, 0],
    [0, 1],
  ]) {
    await player.button("Hints").click();
    await expect(page.locator("#key")).toContainText(suggested ? variation[0] : "Make a four");
    await expect(page.locator("#board .near")).toHaveCount(near);
    await expect(page.locator("#board .suggested")).toHaveCount(suggested);
  }
});

test("an earlier game shows its result, opens in review, and moves to another browser", async ({
  player,
  page,
}) => {
  await player.open();
  await player.choose("Two players");
  await player.click(X_WINS);
  await player.button("Rematch").click();
  await page.getByText("Export or import").click();
  const file = await downloaded(page, player.button("Export everything"));

  await player.openWith({});
  await page.getByText("Export or import").click();
  await page.locator("#import").setInputFiles(file);
  await player.expectRecord("Player 2", [1, 0, 0]);
  await page.getByText("Earlier games", { exact: true }).click();
  await expect(page.locator("#earlier-games li:has(.thumbnail)")).toContainText("Won");
  await expectAccessible(page);
  await player.button("Go over it").click();
  await expect(page.locator("#review-step")).toContainText("of 5");
});

test("the board has the room on a laptop, and a loss does not look like a win", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  const colours = [];
  for (const me of "XO") {
    await player.open(`${UNBLOCKED_FOUR.replace("human", "hard")}&me=${me}`);
    colours.push(
      await page
        .locator(".winning .stone")
        .first()
        .evaluate((it) => getComputedStyle(it).boxShadow),
    );
  }
  expect(colours[0]).not.toBe(colours[1]);
  await expect(page.locator("#board")).toBeInViewport({ ratio: 0.99 });
  expect((await page.locator("#board").boundingBox())?.width).toBeGreaterThan(550);
});

test("each download that is offered works", async ({ player, page }) => {
  for (const [link, count] of [
    ["3,3,3&moves=5", 2],
    ["terni&moves=1,2,5,4,7,9,7-8", 1],
    ["qubic&moves=a1", 2],
    ["vanishing&position=X.O/.O./..X+@1395&moves=2", 0],
  ]) {
    await player.open(`#game=${link}&vs=human`);
    const buttons = await page.locator("#download button:visible").all();
    expect(buttons).toHaveLength(count);
    for (const button of buttons)
      expect(readFileSync(await downloaded(page, button), "utf8")).not.toBe("");
  }
});
