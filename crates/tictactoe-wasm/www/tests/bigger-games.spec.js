import { expect, test, X_WINS } from "./support/fixtures.js";

const TERNI_PLACED = "moves=1,2,5,4,7,9";

test("each game keeps its own record and unfinished game", async ({ player }) => {
  await player.open();
  await player.choose("Two players");
  await player.click(X_WINS);

  await player.choose("k in a row", "4×4 · 3");
  await player.expectBoard("..../..../..../....");
  await player.expectRecord("Player 2", [0, 0, 0]);
  await player.click(["d4", "a1", "d1", "b2", "a4", "c3"]);
  await player.reload();
  await player.expectRecord("Player 2", [0, 0, 1]);

  await player.choose("Tic-tac-toe");
  await player.expectBoard("XXX/OO./...");
  await player.expectRecord("Player 2", [1, 0, 0]);
});

test("a custom shape is played, and one past the limits is refused", async ({ player, page }) => {
  await player.open();
  await player.choose("k in a row");
  await page.getByLabel("Columns").fill("21");
  await player.button("Set").click();
  await expect(page.locator("#shape-error")).toContainText("from 1 to 20");

  await page.getByLabel("Columns").fill("7");
  await expect(page.locator("#shape-error")).toBeEmpty();
  await page.getByLabel("Rows", { exact: true }).fill("2");
  await player.button("Set").click();
  await player.expectBoard("......./.......");
  await player.click(["g2"]);
  await expect(player.marks).toHaveCount(2);
});

test("gomoku is played from the keyboard, and a worker finds the block", async ({
  player,
  page,
}) => {
  await player.open("#game=gomoku&moves=e8,d8,f8,a1,g8,a15&vs=hard&me=X");
  await player.press(...Array(5).fill("Tab"), "ArrowUp", "ArrowDown", "Enter");
  await expect(player.cell("i8")).toHaveAccessibleName("i8, White, last move");
  expect(page.workers()).toHaveLength(1);
});

test("a search that never ends freezes nothing, and a new game cancels it", async ({
  player,
  page,
  host,
}) => {
  host.files.set("src/engine/worker.js", "onmessage = () => { while (true); };");
  await player.open("#game=gomoku&vs=hard&me=X");
  const [worker] = await Promise.all([page.waitForEvent("worker"), player.click(["h8"])]);
  await Promise.all([worker.waitForEvent("close"), player.button("New game").click()]);
  await expect(player.status).toHaveText("Your turn");
  await expect(player.marks).toHaveCount(0);
});

test("a worker that fails is reported, and can be tried again", async ({ player, host }) => {
  const worker = `${host.files.get("src/engine/worker.js")}`;
  host.files.delete("src/engine/worker.js");
  await player.open("#game=gomoku&vs=hard&me=O");
  await expect(player.status).toHaveText("The computer could not move");
  host.files.set("src/engine/worker.js", worker);
  await player.button("Search again").click();
  await expect(player.status).toHaveText("Your turn");
});

test("hints draw nothing where they are not proved, and say so", async ({ player, page }) => {
  await player.open("#game=15,14,5&vs=human&me=X");
  await player.button("Hints").click();
  await expect(player.cell("a1")).toHaveAccessibleName("a1, empty, Not proved");
  await expect(page.locator("#board .hint:not(:empty)")).toHaveCount(0);
  await expect(page.locator("#key span")).toHaveText([
    "For X, who is next:",
    "Unmarked cells are not proved.",
    /^Try \w+ \(result not proved\)/,
  ]);
  await expect(page.locator("#board .suggested")).toHaveAccessibleName(/suggested, Not proved/);
});

test("hints name the only defence, and do not carpet the board with losses", async ({
  player,
  page,
}) => {
  await player.open("#game=15,14,5&moves=a1,b1,h8,c1,o14,d1,a14,e1&vs=human&me=X");
  await player.button("Hints").click();
  await expect(player.cell("f1")).toHaveAccessibleName("f1, empty, suggested, Not proved");
  await expect(page.locator("#board .sign")).toHaveCount(0);
  await expect(player.cell("g1")).toHaveAccessibleName(/Loss/);
  await expect(page.locator("#key")).toContainText("Every move loses, except perhaps f1.");
  await expect(page.locator("#key")).not.toContainText("Numbers");
});

test("an m,n,k review finds the move that lost", async ({ player, page }) => {
  await player.open("#game=4,4,4&moves=a1,a2,b1,b2,c1,c2,d1&vs=human&me=X");
  await player.button("Review").click();
  await expect(page.locator("#review-verdict")).toContainText("O played c2.");
  await expect(page.locator("#review-verdict")).toContainText("leaves a threat unblocked");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("the first tap on gomoku aims, and the second plays", async ({ player, page }) => {
    await player.open("#game=gomoku&vs=human&me=X");
    await player.cell("h7").tap();
    await player.cell("h8").tap();
    await expect(page.locator("#aim")).toHaveText("Play h8");
    await expect(player.marks).toHaveCount(0);
    await player.cell("h8").tap();
    await expect(player.marks).toHaveAttribute("data-cell", "h8");
    await expect(page.locator("#aim")).toBeHidden();
  });
});

test("a terni stone is picked up, put back and moved", async ({ player, page }) => {
  await player.open(`#game=terni&${TERNI_PLACED}&vs=human&me=X`);
  await player.click("32");
  await expect(player.status).toHaveText("Player 1’s turn: pick a stone");
  await player.click("5");
  await expect(player.cell("5")).toHaveAccessibleName("centre, X, picked up");
  await player.press("Escape");
  await expect(page.locator("#board .lifted")).toHaveCount(0);

  await player.press("7", "1", "3");
  await player.expectBoard(".OX/OX./X.O");
  await expect(player.status).toHaveText("Player 1 wins!");
});

test("a sliding stone offers only its neighbours, with their hints", async ({ player, page }) => {
  await player.open(`#game=terni-slide&${TERNI_PLACED}&vs=human&me=X`);
  await player.button("Hints").click();
  await expect(player.cell("7")).toHaveAttribute("data-sign");
  await player.click("73");
  await expect(page.locator("#board .target")).toHaveAttribute("data-cell", "8");
  await expect(player.cell("8")).toHaveAttribute("data-sign");
});

test("the page says why nothing can come of a press, or of a game", async ({ player, page }) => {
  await player.open("#game=terni-slide-no-centre&vs=human");
  await player.click("5");
  await expect(page.locator("#key")).toHaveText("The first stone may not go in the centre.");
  await player.open("#game=3,3,5&vs=human");
  await expect(page.locator("#key")).toContainText("Nobody can win");
});

test("terni warns of a third repetition, which ends in a draw", async ({ player, page }) => {
  await player.open(`#game=terni&${TERNI_PLACED},7-8,9-6,8-7,6-9,7-8,9-6,8-7&vs=human&me=X`);
  await expect(page.locator("#key")).toContainText("so a draw: middle right → bottom right");
  await player.click("69");
  await expect(player.status).toHaveText("Drawn by repetition");
});

test("the computer plays terni", async ({ player }) => {
  await player.open(`#game=terni&${TERNI_PLACED}&vs=hard&me=O`);
  await expect(player.status).toHaveText("The computer wins");
});
