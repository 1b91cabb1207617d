import sample from "./samples/storage-1.json" with { type: "json" };
import { expect, test, X_WINS } from "./support/fixtures.js";

const MATCH = "tictactoe:match:3,3,3";
const PREFERENCES = "tictactoe:preferences";
const RESULT = "tictactoe:result:3,3,3:1k3x9q0vb72mf";

test("settings and an unfinished game survive a reload", async ({ player, page }) => {
  await player.open();
  await player.choose("Hard", "Two players", "O, second");
  await player.click("51");
  await player.button("Dark theme").click();
  await player.reload();
  await player.expectBoard("O../.X./...");
  await expect(player.choice("O, second")).toBeChecked();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await player.choose("Computer");
  await expect(player.choice("Hard")).toBeChecked();
});

test("a chosen theme applies before any module has loaded", async ({ player, page, host }) => {
  await player.open();
  await player.button("Dark theme").click();
  host.files.delete("src/page/main.js");
  await page.reload();
  await expect(page.locator("#game")).toBeHidden();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("what version 1 stored is read, and written back unchanged", async ({ player }) => {
  await player.openWith(sample);
  await player.expectBoard("X../.O./..X");
  await expect(player.choice("Coin toss")).toBeChecked();
  await player.expectRecord("Hard", [0, 1, 1]);
  await player.expectRecord("Easy", [1, 0, 0]);
  expect(await player.stored()).toEqual(sample);

  await player.choose("Terni lapilli");
  await player.expectBoard(".O./OXX/X.O");
  await player.expectRecord("Player 2", [1, 0, 0]);
});

for (const [name, key, text] of [
  ["a cut-off match", MATCH, sample[MATCH].slice(0, 40)],
  ["a match with an illegal move", MATCH, sample[MATCH].replace('"9"', '"5"')],
  ["a match from a newer version", MATCH, sample[MATCH].replace(":1,", ":99,")],
  ["a preference for no game", PREFERENCES, '{"version":1,"game":"99,9,9"}'],
  ["a result that is null", RESULT, "null"],
]) {
  test(`${name} is kept aside, and the rest still works`, async ({ player }) => {
    await player.openWith({ ...sample, [key]: text });
    await expect(player.notices).toContainText("kept aside");
    await player.expectRecord("Easy", [1, 0, 0]);
    await player.choose("Two players");
    await player.click(X_WINS);
    await expect(player.status).toContainText("wins!");

    const kept = Object.entries(await player.stored()).filter(([name]) => name.includes(":kept:"));
    expect(kept.map(([, value]) => value)).toEqual([text]);
  });
}

test("with storage blocked, the game plays and says that it cannot save", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await player.open();
  await expect(player.notices).toContainText("cannot save");
  await player.button("Dismiss").click();
  await player.choose("Two players");
  await player.click(X_WINS);
  await player.expectRecord("Player 2", [1, 0, 0]);
  await expect(player.notices).toBeEmpty();
});

test("with storage full, the game plays and damaged data is not overwritten", async ({
  player,
  page,
}) => {
  await player.open();
  const damaged = "?".repeat(1000);
  await page.evaluate(
    ([key, text]) => {
      localStorage.setItem(key, text);
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
        } catch {}
      }
    },
    [MATCH, damaged],
  );
  await player.reload();
  await player.choose("Two players");
  await player.click(X_WINS);
  await player.expectRecord("Player 2", [1, 0, 0]);
  await expect(player.notices).toContainText("cannot save");
  expect((await player.stored())[MATCH]).toBe(damaged);
});
