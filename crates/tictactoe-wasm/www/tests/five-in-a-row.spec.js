import { readFileSync } from "node:fs";
import { expect, test, UNBLOCKED_FOUR } from "./support/fixtures.js";

test("a rule set has its line, and a forbidden point says why", async ({ player, page }) => {
  await player.open();
  await player.choose("Two players", "Gomoku", "Renju");
  await expect(page.locator("#rules-line")).toContainText("Black may not");
  await player.click(["f8", "a1", "g8", "a3", "h6", "a5", "h7", "a7", "h8"]);
  await expect(player.marks).toHaveCount(8);
  await expect(player.cell("f8").locator(".stone.X")).toBeVisible();
  await expect(player.cell("h8")).toHaveAccessibleName("h8, empty, forbidden: double three");
  await expect(page.locator("#key")).toHaveText(
    "h8 is forbidden: it makes two open threes at once.",
  );

  await player.choose("Bottom");
  await expect(player.cell("a1")).toHaveAccessibleName("a15, White");
  await expect(page.locator("[data-number]").first()).toHaveAttribute("data-number", "15");
});

test("the weights load when master first needs them, and hints give estimates", async ({
  player,
  page,
  host,
}) => {
  const weights = () => host.requested.filter((name) => /^wasm\/master.*wasm$/.test(name));
  await player.open("#game=renju&vs=hard&me=X");
  await player.click(["h8"]);
  await expect(player.marks).toHaveCount(2);
  expect(weights()).toEqual([]);

  await player.choose("Master");
  for (const [turn, cell] of ["a1", "o15"].entries()) {
    await player.click([cell]);
    await expect(player.marks).toHaveCount(4 + 2 * turn);
  }
  expect(weights()).toHaveLength(1);

  await player.open("#game=renju&moves=h8,h7&vs=human");
  await player.button("Hints").click();
  await expect(page.locator("#key")).toContainText(/Estimated chances, not proved: \w+ \d+%/);
  await expect(page.locator("#board [data-sign=estimate]")).toHaveCount(3);
});

test("a review numbers the stones, draws the chances and names the only block", async ({
  player,
  page,
}) => {
  await player.open(UNBLOCKED_FOUR);
  await player.button("Review").click();
  await expect(page.locator("#review-turning")).toBeVisible();
  await expect(page.locator("#review-graph rect.X")).toHaveCount(2);

  await player.button("j6").click();
  await player.button("Show the answer").click();
  await expect(page.locator("#review-verdict")).toContainText("l9 looks better, but that is not");
  await expect(player.cell("j6")).toHaveAccessibleName("j6, Black, move 1, last move");
  await player.button("Better line").click();
  await expect(player.cell("l9")).toHaveAccessibleName(/^l9, Black, move 1.*not played/);
  await expect(player.cell("j6")).not.toHaveAttribute("data-move", "1");
});

test("a downloaded record opens as the same game, chosen or dropped", async ({ player, page }) => {
  await player.open("#game=gomoku&moves=h8,h9,a1,i9,o15&vs=human");
  const marks = await player.board();
  const paths = [];
  for (const format of ["SGF", "psq", "Move list"]) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      player.button(format).click(),
    ]);
    paths.push(await download.path());
  }
  for (const path of paths) {
    await player.button("New game").click();
    await expect(player.marks).toHaveCount(0);
    await page.locator("#file").setInputFiles(path);
    await player.expectBoard(marks);
  }

  // SGF names its game, so it opens from any other.
  await player.open();
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "game.sgf"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    readFileSync(paths[0], "utf8"),
  );
  await player.expectBoard(marks);
  await expect(page.locator("#review-panel")).toBeVisible();
});
