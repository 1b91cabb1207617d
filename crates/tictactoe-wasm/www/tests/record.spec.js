import { expect, Player, test, X_WINS } from "./support/fixtures.js";

test.beforeEach(async ({ player }) => {
  await player.open();
  await player.choose("Two players");
});

test("a game counts once, however often it is undone or reloaded", async ({ player }) => {
  await player.click(X_WINS);
  await player.reload();
  await player.button("Undo").click();
  await player.click("3");
  await player.button("Undo").click();
  await player.reload();
  await player.click("96");
  await expect(player.status).toHaveText("Player 2 wins!");
  await expect(player.page.locator("#key")).toContainText("Not counted again");
  await player.reload();
  await player.expectRecord("Player 2", [1, 0, 0]);

  await player.choose("O, second");
  await player.click(X_WINS);
  await player.expectRecord("Player 2", [1, 0, 1]);
  await player.expectRecord("Normal", [0, 0, 0]);
});

test("a reset asks first", async ({ player, page }) => {
  await player.click(X_WINS);
  await player.button("Reset").click();
  await player.button("Keep it").click();
  await player.button("Reset").click();
  await player.press("Escape");
  await player.expectRecord("Player 2", [1, 0, 0]);

  await player.button("Reset").click();
  await page.getByRole("dialog").getByRole("button", { name: "Reset" }).click();
  await player.expectRecord("Player 2", [0, 0, 0]);
  await player.reload();
  await player.expectRecord("Player 2", [0, 0, 0]);
});

test("the second half of a double tap cannot confirm a reset", async ({ player, page }) => {
  await player.click(X_WINS);
  await player.openPaused();
  await player.button("Reset").click();
  await page.locator("#reset-confirm").click({ force: true });
  await expect(page.getByRole("dialog")).toBeVisible();
  await player.expectRecord("Player 2", [1, 0, 0]);
});

test("a game that was replaced comes back by Undo, or from the earlier games", async ({
  player,
  page,
}) => {
  for (const moves of ["519", "2"]) {
    await player.click(moves);
    await player.button("New game").click();
  }
  await expect(page.locator("#key")).toHaveText("Undo brings back the game before.");
  await player.button("Undo").click();
  await player.expectBoard(".X./.../...");
  await page.getByText("Earlier games", { exact: true }).click();
  await page.locator("li", { hasText: "Player 2 · 3 moves" }).getByText("Bring back").click();
  await player.expectBoard("O../.X./..X");
  await expect(page.locator("#earlier-games p")).toHaveText([/1 move$/]);
});

test("two tabs that finish at once lose no result", async ({ player, context, host }) => {
  const other = new Player(await context.newPage(), host);
  await other.open();
  await player.click("1425");
  await other.click("14259");
  await Promise.all([player.click("3"), other.click("6")]);
  for (const tab of [player, other]) await tab.expectRecord("Player 2", [1, 0, 1]);
});
