import { expect, test } from "./support/fixtures.js";

test("hints come on request, with each move's value and length", async ({ player, page }) => {
  await player.open("#game=3,3,3&moves=1,5,9,3&vs=human&me=X");
  const hints = page.locator("#board .hint:not(:empty)");
  await expect(hints).toHaveCount(0);

  await player.button("Hints").click();
  await expect(hints).toHaveText(["Loss in 2", "Loss in 2", "Loss in 2", "Win in 3", "Loss in 2"]);
  await expect(player.cell("7")).toHaveAccessibleName("bottom left, empty, Win in 3");

  await player.button("Undo").click();
  await expect(hints).toHaveText(["Draw", "Loss in 4", "Draw", "Draw", "Loss in 4", "Draw"]);
  await player.button("Hints").click();
  await expect(hints).toHaveCount(0);
});

test("a review opens on the move that lost, and steps through the game", async ({
  player,
  page,
}) => {
  await player.open("#game=3,3,3&moves=1,5,9,3,7,4,8&vs=hard&me=O");
  await player.button("Review").click();
  await expect(page.locator("#review-verdict p")).toHaveText([
    "This move loses the game.",
    "O played the top right. It lets the other side force a fork.",
    "Playing the top middle, middle left, middle right or bottom middle would have held the draw.",
  ]);
  await player.expectBoard("X.O/.O./..X");
  await expect(page.locator("#board [data-sign=draw]")).toHaveCount(4);

  await player.button("Next move").click();
  await expect(page.locator("#review-verdict")).toContainText("It makes a fork");
  await player.button("1").click();
  await player.expectBoard("X../.../...");
  await player.button("The move that lost").click();
  await player.button("Previous move").click();
  await player.expectBoard("X../.O./..X");

  await player.button("Review").click();
  await player.expectBoard("X.O/OO./XXX");
});

test("a review blames the last mistake, not one that went unpunished", async ({ player, page }) => {
  await player.open("#game=3,3,3&moves=1,2,3,5,4,8&vs=human&me=X");
  await player.button("Review").click();
  await expect(page.locator("#review-step")).toHaveText("Move 5 of 6");
  await expect(page.locator("#review-verdict")).toContainText("leaves a threat unblocked");
});

for (const [name, link, finding] of [
  ["a missed win", "moves=1,2,3,5,8,7,4,9,6", "It lets a win go"],
  ["a faultless draw", "moves=5,1,9,3,2,8,7,4,6", "No missed win"],
  ["a position lost from the start", "position=X.O/.O./X.X&moves=4,8", "lost from the start"],
]) {
  test(`a review tells of ${name}`, async ({ player, page }) => {
    await player.open(`#game=3,3,3&${link}&vs=human&me=X`);
    await player.button("Review").click();
    await expect(page.locator("#review-panel")).toContainText(finding);
  });
}

test("a draw's ring holds an equals sign everywhere, unlike an O", async ({ player, page }) => {
  await player.open("#game=3,3,3&moves=1&vs=human&me=X");
  await player.button("Hints").click();
  for (const place of ["#board", "#key", ".legend", "figure"]) {
    const ring = page.locator(`${place} .sign.draw`).first();
    const bars = await ring.evaluate((sign) => {
      const { borderTop, borderBottom } = getComputedStyle(sign, "::before");
      return [borderTop, borderBottom];
    });
    for (const bar of bars) expect(bar, place).toMatch(/^[1-9].*solid/);
  }
});

for (const locale of ["en-GB", "ko-KR"]) {
  for (const viewport of [
    { width: 360, height: 640 },
    { width: 320, height: 568 },
  ]) {
    test.describe(`${locale}, ${viewport.width} px`, () => {
      test.use({ locale, viewport });

      test("a review shows the whole board and panel together", async ({ player, page }) => {
        for (const game of [
          "3,3,3&moves=1,5,9,3,7,4,8",
          "4,4,3&moves=b2,a1,c2,a2,d2",
          "terni&moves=1,2,5,4,7,9,7-8,4-7,8-6,9-3,1-4",
        ]) {
          await player.open(`#game=${game}&vs=human&me=X`);
          for (const control of ["#review", "#review-previous", "#review-next"]) {
            await page.locator(control).click();
            await expect(page.locator("#review-verdict p").first()).not.toBeEmpty();
            for (const part of [".stage", "#review-panel"]) {
              await expect(page.locator(part), game).toBeInViewport({ ratio: 0.999 });
            }
          }
        }
      });
    });
  }
}
