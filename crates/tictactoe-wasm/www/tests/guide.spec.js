import { expect, test } from "./support/fixtures.js";

test("the figures show the engine's answers, and open on the board", async ({ player, page }) => {
  await player.open();
  const figures = page.locator("figure[data-moves]");
  const pictures = await figures.evaluateAll((all) =>
    all.map((figure) =>
      [...figure.querySelectorAll(".cell")]
        .map((cell) => {
          const content = cell.getAttribute("data-mark") ?? cell.getAttribute("data-sign")?.[0];
          return cell.matches(".threat") ? "!" : content;
        })
        .join(""),
    ),
  );
  // d draws, l loses, and ! is where X wins next.
  expect(pictures).toEqual(["Xllldllll", "dldlXldld", "dXdldlldl", "XdldOdldX", "XlO!OlX!X"]);

  await expect(figures.nth(0)).toContainText("O draws by playing the centre.");
  await expect(figures.nth(3).getByRole("img")).toHaveAccessibleName(
    "X: top left, bottom right. O: centre.",
  );
  await figures.nth(3).getByRole("link").click();
  await player.expectBoard("X../.O./..X");
  await expect(player.status).toHaveText("Your turn");
  await expect(page.locator("#board")).toBeInViewport();
});

test("the search steps to its end, visiting some nodes and cutting all the rest", async ({
  player,
  page,
}) => {
  await player.open();
  const figure = page.locator("figure[data-search]");
  await expect(figure).toContainText("O is to move, with α = −∞ and β = +∞.");
  await player.button("Step forward").click();
  await expect(figure).toContainText("O tries the top middle.");
  await player.press(...Array(30).fill("ArrowRight"));
  await expect(figure).toContainText("the position is worth −1");
  await expect(figure).toContainText("Visited 15 of minimax’s 34 nodes");
  await expect(figure.locator("g.cut")).toHaveCount(34 - 15);
});

test("the numbers and tables are the known ones", async ({ player, page }) => {
  await player.open();
  await expect(page.locator("#tree b")).toHaveText(["549,946", "255,168", "5,478", "765"]);
  for (const row of [
    "9 81,792 0 46,080 127,872",
    "6 1,520 204",
    "Easy – Normal 3.97% 37.68% 58.35%",
  ]) {
    await expect(page.getByRole("row", { name: row, exact: true })).toBeVisible();
  }
});

test("every link in the guide leads somewhere, the same in both languages", async ({
  player,
  page,
}) => {
  const links = () =>
    page.locator("#guide a").evaluateAll((all) => all.map((a) => `${a.getAttribute("href")}`));
  await player.open();
  const english = await links();
  await player.button("한국어").click();
  await expect(page.locator("#rules h3")).toHaveText("규칙");
  expect(await links()).toEqual(english);

  for (const hash of english) {
    if (!hash.includes("=")) await expect(page.locator(`#guide ${hash}`)).toBeVisible();
    else {
      await page.locator(`#guide a[href="${hash}"]`).click();
      await expect(page.locator("#guest")).toBeVisible();
      await page.locator("#leave").click();
      await expect(page.locator("#guest")).toBeHidden();
    }
  }
  await expect(player.notices).toBeEmpty();
});
