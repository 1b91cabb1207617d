import { expect, test } from "./support/fixtures.js";

/** The header's four controls come first. */
const TO_THE_BOARD = Array(5).fill("Tab");

test.beforeEach(({ player }) => player.open("#game=3,3,3&vs=human&me=X"));

test("the board is one Tab stop, which remembers its cell", async ({ player }) => {
  await player.press(...TO_THE_BOARD, "ArrowDown", "Tab");
  await expect(player.button("New game")).toBeFocused();
  await player.press("Shift+Tab");
  await expect(player.cell("4")).toBeFocused();
});

test("arrows, Home and End move, and stop at the edges", async ({ player }) => {
  await player.press(...TO_THE_BOARD);
  const walk = "ArrowUp 1,ArrowLeft 1,ArrowRight 2,ArrowDown 5,End 6,ArrowRight 6,Home 4";
  for (const step of `${walk},Control+End 9,ArrowDown 9,PageUp 3,Control+Home 1`.split(",")) {
    const [key, cell] = step.split(" ");
    await player.press(key);
    await expect(player.cell(cell), step).toBeFocused();
  }
});

test("Enter, Space and digits play, and a taken cell keeps the focus", async ({ player }) => {
  // Playwright's keyboard has Num Lock off, so Shift gives the number pad's digit.
  await player.press(
    ...TO_THE_BOARD,
    "Enter",
    "Enter",
    "ArrowRight",
    "Space",
    "9",
    "Shift+Numpad7",
  );
  await player.expectBoard("XO./.../O.X");
  await expect(player.cell("2")).toBeFocused();
});

test("digits act only in the game, and never with a modifier or in a field", async ({
  player,
  page,
}) => {
  await player.press("1", "Tab", "2", ...TO_THE_BOARD.slice(1), "Control+3", "Alt+4", "Meta+5");
  await page.getByText("Open a position or a game").click();
  await page.getByLabel("Position or game").press("6");
  await player.button("Hints").press("7");
  await player.expectBoard(".../.../X..");
});

test("a game, its review and the settings need no mouse", async ({ player, page }) => {
  await player.press(...TO_THE_BOARD, ..."14253", "Tab", "Tab", "Tab", "Tab", "Enter");
  await expect(page.locator("#review-step")).toHaveText("Move 2 of 5");
  await player.press("Tab", "Tab", "Tab", "Enter");
  await expect(page.locator("#review-step")).toHaveText("Move 3 of 5");
  await player.press(...Array(8).fill("Tab"), "ArrowLeft");
  await expect(player.choice("Computer")).toBeChecked();
});
