import { expect, test } from "./support/fixtures.js";

const WHOLE = { ratio: 0.99 };

for (const [locale, width, height] of /** @type {const} */ ([
  ["en-GB", 320, 568],
  ["ko-KR", 360, 640],
  ["en-GB", 568, 320],
  ["en-GB", 667, 375],
  ["ko-KR", 734, 343],
])) {
  test.describe(`${locale}, ${width}×${height}`, () => {
    test.use({ locale, viewport: { width, height } });

    test("the board is on the screen with its buttons, and with a review", async ({
      player,
      page,
    }) => {
      for (const game of [
        "3,3,3&moves=1,5,9,3,7,4,8",
        "4,4,3&moves=b2,a1,c2,a2,d2",
        "terni&moves=1,2,5,4,7,9,7-8,4-7,8-6,9-3,1-4",
      ]) {
        await player.open(`#game=${game}&vs=human&me=X`);
        await player.useWideFont();
        await expect(page.locator(".actions"), game).toBeInViewport(WHOLE);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        await page.locator("#review").click();
        await expect(page.locator("#review-note")).not.toContainText("…");
        for (const control of ["#review-previous", "#review-next"]) {
          await page.locator(control).click();
          for (const part of ["#board", ".stepper", "#review-verdict"]) {
            await expect(page.locator(part), game).toBeInViewport(WHOLE);
          }
        }
      }
    });
  });
}

test("held either way, the board takes the room that there is", async ({ player, page }) => {
  await player.open("#game=gomoku&vs=human");
  for (const [width, height] of [
    [390, 720],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator("#board")).toBeInViewport(WHOLE);
    expect((await page.locator("#board").boundingBox())?.width).toBeGreaterThan(340);
  }
});

test("every control outside the board and the guide's prose is 44 px tall", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await player.open("#game=3,3,3&moves=1,5,9,3,7,4,8");
  for (const control of await page.locator("#review, .exchange summary, #options summary").all())
    await control.click();
  const short = await page
    .locator(":is(header, #game) :is(a, button, input, select, summary):not(.cell):visible")
    .evaluateAll((all) =>
      all.filter((each) => each.getBoundingClientRect().height < 44).map((each) => each.outerHTML),
    );
  expect(short).toEqual([]);
});
