/** @import { Player } from "./support/fixtures.js" */
import { expect, test } from "./support/fixtures.js";

/** @param {Player} player @param {string} text */
async function paste(player, text) {
  await player.page.getByLabel("Position or game").fill(text);
  await player.button("Put it on the board").click();
}

test.beforeEach(async ({ player, page }) => {
  await player.open();
  await page.getByText("Open a position or a game").click();
});

test("a position opens as people write it, with me to move", async ({ player }) => {
  for (const [text, board] of [
    [" X |   | O\n---+---+---\n   | O |\n---+---+---\n   |   | X\n", "X.O/.O./..X"],
    ["[['X','',''],['','',''],['','','']]", "X../.../..."],
    ["❌⬜⬜\n⬜⭕⬜\n⬜⬜❌", "X../.O./..X"],
  ]) {
    await paste(player, text);
    await player.expectBoard(board);
    await expect(player.status).toHaveText("Your turn");
  }
  await player.reload();
  await player.expectBoard("X../.O./..X");
});

test("a refusal names its cause, and the field that settles it", async ({ player, page }) => {
  const error = page.locator("#paste-error");
  for (const [text, cause] of [
    ["", "nothing to read"],
    ["X.O/.O.", "do not fit"],
    ["X.O/.?./..X", "“?” is not a cell"],
    ["XXX/.../...", "numbers of X and O"],
    ["XXX/OOO/...", "both have a line"],
    ["X.O/.O./..X x to move\nO to move", "both sides"],
    [".".repeat(70_000), "too long"],
    ["-1,0,0,0,0,0,0,0,0", "codes"],
  ]) {
    await paste(player, text);
    await expect(error).toContainText(cause);
  }
  await player.expectBoard(".../.../...");

  await page.getByLabel("Codes for X, O, empty").fill("1 -1 0");
  await player.button("Put it on the board").click();
  await expect(error).toContainText("To move");
  await player.choose("X");
  await player.button("Put it on the board").click();
  await player.expectBoard("O../.../...");
  await expect(error).toBeEmpty();
});

test("it reads for the game on the board", async ({ player }) => {
  await player.choose("k in a row", "4×4 · 3");
  await expect(player.page.locator("#board .cell")).toHaveCount(16);
  await paste(player, "  a b c d\n1 X . . .\n2 . O . .\n3 . . . .\n4 . . . X");
  await player.expectBoard("X.../.O../..../...X");
});

test("a finished position is nobody's win, and Back returns to my game", async ({
  player,
  page,
}) => {
  await player.choose("Two players");
  await player.click("9");
  await paste(player, "XXX/OO./...");
  await expect(player.status).toHaveText("X has already won");
  await page.goBack();
  await player.expectBoard(".../.../..X");
});

test("a side in the text that overrules the form is announced, until the next game", async ({
  player,
  page,
}) => {
  await player.choose("X");
  await paste(player, "X../.O./... o");
  await expect(page.locator("#reading-notes")).toContainText("O is to move, which overrides");
  await player.button("Back to my game").click();
  await expect(page.locator("#reading-notes")).toBeEmpty();
});

test("a file's games are listed, with their names as text", async ({ player, page }) => {
  const file = "(;SZ[3]PB[<b>One</b>]RE[W+R];B[bb])(;RU[renju];B[hh];W[aa])";
  await page
    .locator("#file")
    .setInputFiles({ name: "a.sgf", mimeType: "", buffer: Buffer.from(file) });
  const games = page.getByLabel("Games in the file");
  await expect(games.locator("option")).toHaveText([
    "1. <b>One</b> – unnamed · The second player won by resignation · 1 move",
    "2. 2 moves",
  ]);
  await games.selectOption({ index: 1 });
  await expect(page).toHaveURL(/game=renju&moves=h8,a1/);
  await expect(games).toBeFocused();

  await player.choose("Caro");
  await expect(page).toHaveURL(/game=caro&moves=h8,a1/);
});

test("the page's own link opens its game", async ({ player }) => {
  await paste(player, "https://example.org/play/#game=3,3,3&moves=5,1&vs=human.");
  await player.expectBoard("O../.X./...");
});
