import { expect, test } from "./support/fixtures.js";

const THINKING = "The computer is thinking…";

test("the board is playable on arrival, and the computer answers after a pause", async ({
  player,
}) => {
  await player.openPaused();
  await player.cell("5").dblclick();
  await player.click("19");
  await player.page.clock.runFor(300);
  await expect(player.status).toHaveText(THINKING);
  await player.expectBoard(".../.X./...");

  await player.wait();
  await expect(player.status).toHaveText("Your turn");
  await expect(player.marks).toHaveCount(2);
});

test("each of its moves draws fresh randomness", async ({ player, page }) => {
  await player.openPaused("#game=3,3,3&vs=hard&me=X");
  const draws = await page.evaluateHandle(() => {
    const draws = { count: 0 };
    const real = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => {
      draws.count++;
      return real(array);
    };
    return draws;
  });
  for (const [index, cell] of ["1", "9"].entries()) {
    await player.click(cell);
    await player.wait();
    await expect(player.status).toHaveText("Your turn");
    // One more draw gives the game its id.
    expect(await draws.jsonValue()).toEqual({ count: index + 2 });
  }
});

for (const [control, name] of /** @type {const} */ ([
  ["button", "Undo"],
  ["button", "New game"],
  ["choice", "Hard"],
  ["choice", "Two players"],
])) {
  test(`an answer on its way never lands after ${name}`, async ({ player }) => {
    await player.openPaused();
    await player.click("5");
    await expect(player.status).toHaveText(THINKING);
    await player[control](name).click();
    await player.wait();
    await player.expectBoard(".../.../...");
    await expect(player.status).toHaveText(/Your turn|Player 1’s turn/);
  });
}

test("the computer does not move after the game is won", async ({ player }) => {
  await player.openPaused("#game=3,3,3&moves=1,4,2,5&vs=easy&me=X");
  await player.click("3");
  await player.wait();
  await expect(player.status).toHaveText("You win!");
  await player.expectBoard("XXX/OO./...");
});

test("undo returns to my previous turn, whoever moved last", async ({ player }) => {
  await player.openPaused("#game=3,3,3&moves=1,4,2,5,9,6&vs=hard&me=X");
  await expect(player.status).toHaveText("The computer wins");
  await player.button("Undo").click();
  await player.expectBoard("XX./OO./...");

  await player.click("3");
  await player.button("Undo").click();
  await player.wait();
  await player.expectBoard("XX./OO./...");
  await expect(player.status).toHaveText("Your turn");
});

test("as O, undo stops at my first turn and the computer starts each game", async ({ player }) => {
  await player.openPaused();
  await player.choose("O, second");
  for (let game = 0; game < 2; game++) {
    await expect(player.status).toHaveText(THINKING);
    await player.wait();
    await expect(player.status).toHaveText("Your turn");
    await player.page.locator("#board .cell:not([data-mark])").first().click();
    await player.wait();
    await expect(player.marks).toHaveCount(3);

    await player.button("Undo").click();
    await expect(player.marks).toHaveAttribute("data-mark", "X");
    await expect(player.button("Undo")).toBeDisabled();
    await player.button("New game").click();
  }
});

test("a reload during its turn does not leave it stuck", async ({ player }) => {
  await player.openPaused();
  await player.click("5");
  await player.reload();
  await player.wait();
  await expect(player.marks).toHaveCount(2);
});
