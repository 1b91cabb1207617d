import { expect, test, X_WINS } from "./support/fixtures.js";

test.beforeEach(async ({ player }) => {
  await player.open();
  await player.choose("Two players");
});

test("a mouse previews a mark, and a click places it as the last move", async ({ player }) => {
  await player.cell("5").hover();
  await expect(player.cell("5").locator(".mark.X")).toBeVisible();
  await expect(player.cell("5").locator(".ink")).toHaveCSS("opacity", "0.22");
  await player.expectBoard(".../.../...");

  await player.click("51");
  await player.expectBoard("O../.X./...");
  await expect(player.page.locator("#board .last")).toHaveAttribute("data-cell", "1");
});

test("a taken cell does not pass the turn, nor does a double click play twice", async ({
  player,
}) => {
  await player.cell("5").dblclick();
  await player.click("5");
  await player.expectBoard(".../.X./...");
  await expect(player.status).toHaveText("Player 2’s turn");
});

test("a win ends the game, with a stroke through the line", async ({ player }) => {
  await player.click(`${X_WINS}6`);
  await player.expectBoard("XXX/OO./...");
  await expect(player.status).toHaveText("Player 1 wins!");
  await expect(player.page.locator("#board .winning-lines path")).toHaveCount(1);
});

test("a win on the ninth move is a win, and each of its lines is struck", async ({ player }) => {
  await player.click("123674985");
  await expect(player.status).toHaveText("Player 1 wins!");
  await expect(player.page.locator("#board .winning-lines path")).toHaveCount(2);
  await player.expectRecord("Player 2", [1, 0, 0]);
});

test("a full board with no line is a draw, and nobody's turn", async ({ player }) => {
  await player.click("519328746");
  await expect(player.status).toHaveText("It’s a draw");
  await expect(player.page.locator(".player.active")).toHaveCount(0);
  await player.expectRecord("Player 2", [0, 1, 0]);
});

test("with two players, undo takes back one move, even after the end", async ({ player }) => {
  await expect(player.button("Undo")).toBeDisabled();
  await player.click(X_WINS);
  await player.button("Undo").click();
  await player.expectBoard("XX./OO./...");
  await expect(player.status).toHaveText("Player 1’s turn");
});

test("X starts every new game", async ({ player }) => {
  for (const moves of [X_WINS, "5"]) {
    await player.click(moves);
    await player.page.locator("#new-game").click();
    await expect(player.status).toHaveText("Player 1’s turn");
  }
  await player.click("9");
  await player.expectBoard(".../.../..X");
});

test("the coin gives X to either player, and its toss survives a reload", async ({ player }) => {
  await player.choose("Coin toss");
  const starters = await player.page.evaluate(() =>
    Array.from({ length: 64 }, () => {
      document.getElementById("new-game")?.click();
      return document.getElementById("status")?.textContent;
    }),
  );
  expect(new Set(starters)).toEqual(new Set(["Player 1’s turn", "Player 2’s turn"]));
  await expect(player.page.locator("#key")).toContainText("won the toss");
  await player.reload();
  await expect(player.status).toHaveText(`${starters.at(-1)}`);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("one tap places a mark, and leaves no preview behind", async ({ player }) => {
    await player.page.mouse.move(0, 0);
    for (const cell of X_WINS) await player.cell(cell).tap();
    await expect(player.status).toHaveText("Player 1 wins!");
    await player.button("Undo").tap();
    await expect(player.page.locator("#board .mark")).toHaveCount(4);
  });
});
