import samples from "./samples/links.json" with { type: "json" };
import { expect, test } from "./support/fixtures.js";

for (const { link, board, status } of samples) {
  test(`the saved link ${link} opens, and is written the same`, async ({ player, page, host }) => {
    await player.open(link);
    await player.expectBoard(board);
    await expect(player.status).toHaveText(status);
    await player.button("Copy a link to this game").click();
    await expect(page.getByLabel("Link to this game")).toHaveValue(host.url + link);
  });
}

test("a copied link reproduces the game", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open();
  await player.choose("Two players");
  await player.click("519");
  await player.button("Copy a link to this game").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await player.button("한국어").click();
  await expect(page.locator("#share-note")).toHaveText("복사했습니다.");
  await player.button("English").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await player.button("New game").click();
  await page.goto(link);
  await player.expectBoard("O../.X./..X");
});

test("a linked game survives a reload, counts for nothing and leaves mine", async ({ player }) => {
  await player.open();
  await player.choose("Two players");
  await player.click("9");
  const before = await player.stored();

  await player.open("#game=3,3,3&moves=1,4,2,5&vs=hard&me=X");
  await player.click("3");
  await player.reload();
  await expect(player.status).toHaveText("You win!");
  expect(await player.stored()).toEqual(before);

  await player.button("Back to my game").click();
  await player.expectBoard(".../.../..X");
  expect(player.page.url()).toBe(player.host.url);
});

test("the guide leaves a practice game in the address, and one Back leaves a figure", async ({
  player,
  page,
}) => {
  await player.open();
  await page.getByRole("link", { name: "Learn" }).click();
  await page.getByRole("link", { name: "Play this position" }).nth(3).click();
  await player.expectBoard("X../.O./..X");
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.locator("#rules")).toBeInViewport();
  await player.reload();
  await player.expectBoard("X../.O./..X");
  await page.goBack();
  await player.expectBoard(".../.../...");
});

test("a figure leads to the board, even twice, and Back to my place in the guide", async ({
  player,
  page,
}) => {
  await player.open();
  const figure = page.getByRole("link", { name: "Play this position" }).nth(3);
  for (let press = 0; press < 2; press++) {
    await figure.click();
    await player.expectBoard("X../.O./..X");
    await expect(page.locator("#board")).toBeInViewport();
  }
  await page.goBack();
  await player.expectBoard(".../.../...");
  await expect(figure).toBeInViewport();
});

test("a broken link gets a message and changes nothing stored", async ({ player }) => {
  await player.open("#game=");
  expect(await player.stored()).toEqual({});
  await player.choose("Two players");
  await player.click("9");
  const before = await player.stored();
  for (const link of [
    "#game=3,3,3&moves=5,5",
    "#game=3,3,3&moves=1,4,2,5,3,6",
    "#game=3,3,3&position=XXX/.../...",
    "#game=3,3,3&vs=constructor",
    "#game=3,3,3&me=<b>",
    "#game=21,21,5",
    "#moves=%E0%A4%A",
    `#game=3,3,3&moves=${"5,".repeat(10_000)}`,
  ]) {
    await player.open(link);
    await expect(player.notices, link).toContainText("does not hold a playable game");
    await player.expectBoard(".../.../..X");
    expect(await player.stored()).toEqual(before);
  }
});

test("the second half of a double tap does nothing to what came under it", async ({
  player,
  page,
}) => {
  await player.open("#game=3,3,3&moves=5&vs=human");
  await player.button("Back to my game").evaluate((button) => {
    const tap = () => new MouseEvent("click", { bubbles: true, detail: 1, clientX: 9, clientY: 9 });
    button.dispatchEvent(tap());
    return new Promise((done) =>
      setTimeout(() => done(document.querySelector("#board .cell")?.dispatchEvent(tap())), 150),
    );
  });
  await expect(page.locator("#guest")).toBeHidden();
  await player.expectBoard(".../.../...");
});
