import { expect, test } from "./support/fixtures.js";
import { puzzlesOf } from "./support/puzzles.js";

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
  await player.button("Show the answer").click();
  await expect(page.locator("#review-verdict p")).toHaveText([
    "This is a losing move.",
    "O played the top right. It lets the other side force a fork. The other side can now force a win, starting at the bottom left.",
    "For O: Draw → Loss",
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
  ["a position lost from the start", "position=X.O/.O./X.X&moves=4,8", "No single move"],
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

test("a review is steered from the keyboard, and gives hints for the position shown", async ({
  player,
  page,
}) => {
  await player.open("#game=3,3,3&moves=1,5,9,3,7,4,8&vs=hard&me=O");
  await player.button("Review").click();
  await expect(page.locator("#review-step")).toHaveText("Move 4 of 7");
  await player.button("Hints").click();
  await expect(player.cell("7")).toHaveAccessibleName("bottom left, empty, Win in 3");
  await player.press("ArrowLeft", "ArrowLeft", "ArrowRight");
  await player.expectBoard("X../.O./..X");
  await player.press("Escape");
  await player.expectBoard("X.O/OO./XXX");
});

test("a review plays out the threat, and lets me take over before it", async ({ player, page }) => {
  await player.open("#game=3,3,3&moves=1,5,9,3,7,4,8&vs=human");
  await player.button("Review").click();
  await player.button("The threat").click();
  await expect(page.locator("#review-verdict")).toContainText("move 3 of 3");
  await expect(page.locator("#board .supposed")).toHaveCount(3);
  await expect(page.locator("#board .winning")).toHaveCount(3);

  await player.press("Escape", "ArrowLeft");
  await player.button("Take over").click();
  await player.expectBoard("X../.O./..X");
  await expect(player.status).toHaveText("Your turn");
  await page.goBack();
  await player.expectBoard("X.O/OO./XXX");
});

test("a puzzle refutes a wrong move, and remembers that it was solved", async ({
  player,
  page,
}) => {
  const [{ board, variation }] = puzzlesOf("tictactoe");
  await player.open();
  await page.getByRole("link", { name: "Puzzles", exact: true }).click();
  await expect(player.status).toContainText("to win in 2 moves");
  const cells = [...board.replaceAll("/", "").slice(0, 9)];
  await player.click(
    `${cells.findIndex((mark, at) => mark === "." && `${at + 1}` !== variation[0]) + 1}`,
  );
  await expect(player.status).toHaveText("Not that move");
  await expect(page.locator("#board .supposed").first()).toBeVisible();

  await player.button("Undo").click();
  await player.click(variation[0]);
  await expect(player.status).toContainText("to win in 1 move");
  await player.click(variation[2]);
  await expect(player.status).toHaveText("Solved!");
  await player.button("Next puzzle").click();
  await expect(page).toHaveURL(/number=2$/);
  await player.reload();
  await expect(page.getByRole("combobox", { name: "Puzzle" })).toHaveValue("2");
  await expect(page.locator("#puzzle-count")).toHaveText("1 of 20 solved");
});
