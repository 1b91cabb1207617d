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

test("two tabs that finish at once lose no result", async ({ player, context, host }) => {
  await player.click("1425");
  const other = new Player(await context.newPage(), host);
  await other.open();
  await other.click("9");
  await Promise.all([player.click("3"), other.click("6")]);
  for (const tab of [player, other]) await tab.expectRecord("Player 2", [1, 0, 1]);
});
