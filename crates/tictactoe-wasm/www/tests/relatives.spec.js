import { expect, test } from "./support/fixtures.js";

test("the relatives sit under one choice, each with its rules", async ({ player, page }) => {
  await player.open();
  await player.choose("More games");
  for (const [name, rule, first] of [
    ["Misère", "three in a row loses", "5"],
    ["Vanishing", "removes its oldest", "5"],
    ["Ultimate", "three small boards", "e5"],
    ["Qubic", "in a cube", "a1"],
  ]) {
    await player.choose(name);
    await expect(page.locator("#rules-line")).toContainText(rule);
    await player.click([first]);
    await expect(player.marks).toHaveCount(2);
  }
  await player.reload();
  await expect(player.choice("Qubic")).toBeChecked();
  await expect(player.marks).toHaveCount(2);
});

test("in misère a line loses, and the review says so", async ({ player, page }) => {
  await player.open("#game=misere&moves=1,4,2,5,3&vs=human");
  await expect(player.status).toHaveText("Player 2 wins!");
  await player.button("Review").click();
  await player.button("Show the answer").click();
  await expect(page.locator("#review-verdict")).toContainText("would have held the draw");
});

test("vanishing shows the marks that go next, and its links keep their order", async ({
  player,
}) => {
  await player.open("#game=vanishing&position=X.O/.O./..X+@1395&moves=2,8&vs=human");
  await expect(player.cell("1")).toHaveAccessibleName(/vanishes next/);
  await player.click("4");
  await player.reload();
  await player.expectBoard(".XO/XO./.OX");
});

test("ultimate shows where to play, and who has won a board", async ({ player, page }) => {
  await player.open("#game=ultimate&moves=b1,d1,c1,g1,a1&vs=human");
  await expect(player.cell("b2")).toHaveAccessibleName(/won by X/);
  await player.click(["e5"]);
  await expect(page.locator("#board .allowed")).toHaveCount(9);
  await player.click(["i9"]);
  await expect(page.locator("#key")).toHaveText("Play in a green board.");
});

test("Qubic marks a line through the layers", async ({ player, page }) => {
  await player.open("#game=qubic&moves=a1,b1,f2,c1,k3,d1,p4&vs=human");
  await expect(page.locator("#board .winning")).toHaveCount(4);
});
