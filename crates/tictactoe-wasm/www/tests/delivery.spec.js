/** @import { Page } from "@playwright/test" */
import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures.js";
import { Host } from "./support/host.js";

/** What 3×3 never asks for, as a test below checks. */
const LOADED_LATER = [
  ...["wasm/all/", "wasm/master", "puzzles/", "src/page/reading-", "src/page/your-games-"],
  // The Worker's modules, and the icon of the installed page.
  ...["src/engine/", "icon.png"],
];

/** @param {string} name */
const isLoadedLater = (name) => LOADED_LATER.some((start) => name.startsWith(start));

/** The guide loads after the board. @param {string} name */
const isOfGuide = (name) => /^(src\/page\/|styles\/)?guide/.test(name);

/** @param {Page} page */
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the 3×3 game fits in 100 KB gzipped, and everything in 4 MB", ({ host }) => {
  /** @param {(name: string) => boolean} isLeftOut */
  const bytes = (isLeftOut) =>
    [...host.files].reduce(
      (sum, [name, content]) => sum + (isLeftOut(name) ? 0 : gzipSync(content).length),
      0,
    );
  const [english, korean] = [/\/ko[.-]/, /\/en[.-]/].map((other) =>
    bytes((name) => isLoadedLater(name) || isOfGuide(name) || other.test(name)),
  );
  const everything = bytes(() => false);
  console.log({ english, korean, everything });
  expect(Math.max(english, korean)).toBeLessThanOrEqual(100_000);
  expect(everything).toBeLessThanOrEqual(4_000_000);
});

test("the page asks only for its own files, and 3×3 never for the larger engine", async ({
  player,
  page,
  host,
}) => {
  /** @type {string[]} */
  const requests = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await player.open();
  await player.button("Hints").click();
  await player.click("5");
  await expect(player.marks).toHaveCount(2);
  expect(host.requested.filter((name) => isLoadedLater(name) || /\/ko[.-]/.test(name))).toEqual([]);

  await player.choose("Gomoku");
  await player.click(["h8"]);
  await expect(player.marks).toHaveCount(2);
  const own = ["", ...host.files.keys()].map((name) => `GET ${host.url}${name}`);
  expect(requests.filter((request) => !own.includes(request))).toEqual([]);
});

test("its policy blocks a request to another origin", async ({ page, host }) => {
  const elsewhere = new Host();
  await elsewhere.start();
  await page.goto(host.url);
  const blocked = await page.evaluate((url) => {
    fetch(url, { mode: "no-cors" }).catch(() => {});
    return new Promise((resolve) =>
      document.addEventListener("securitypolicyviolation", (event) =>
        resolve(event.effectiveDirective),
      ),
    );
  }, elsewhere.url);
  elsewhere.stop();
  expect(blocked).toBe("connect-src");
  expect(elsewhere.requested).toEqual([]);
});

test("if WebAssembly fails to load, the page says so", async ({ player, page, host }) => {
  host.files.set("wasm/3x3/tictactoe_bg.wasm", "not WebAssembly");
  await page.goto(host.url);
  await expect(player.notices).toContainText("It needs WebAssembly");
  await expect(page.locator("#game")).toBeHidden();
});

test("if only the larger engine fails, 3×3 plays on", async ({ player, host }) => {
  host.files.delete("wasm/all/tictactoe_bg.wasm");
  await player.open();
  await player.choose("Gomoku");
  await expect(player.notices).toContainText("could not load");
  await expect(player.choice("Tic-tac-toe")).toBeChecked();
  await player.click("5");
  await expect(player.marks).toHaveCount(2);
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("I lose to hard, see why, and still have my record with the server gone", async ({
    player,
    page,
    host,
  }) => {
    await player.open();
    await installed(page);
    await player.choose("Hard");
    // Hard's answers are forced: the centre, a block, and the win that this leaves open.
    for (const cell of "124") {
      await expect(player.status).toHaveText("Your turn");
      await player.click(cell);
    }
    await expect(player.status).toHaveText("The computer wins");
    await player.button("Review").click();
    await expect(page.locator("#review-verdict")).toContainText(/a losing move.*middle left/);

    host.stop();
    await player.reload();
    await player.expectRecord("Hard", [0, 0, 1]);
    expect(host.requested.filter((name) => name.startsWith("wasm/master"))).toEqual([]);
    await player.choose("Gomoku");
    await player.click(["h8"]);
    await expect(player.marks).toHaveCount(2);
  });

  test("master plays with the server gone, once it has played before", async ({
    player,
    page,
    host,
  }) => {
    await player.open();
    await installed(page);
    await player.choose("Gomoku", "Master", "White, second");
    await expect(player.marks).toHaveCount(1);
    host.stop();
    await player.reload();
    await player.click(["a1"]);
    await expect(player.marks).toHaveCount(3);
  });

  test("a new build replaces the cached one", async ({ player, page, host }) => {
    await player.open();
    await installed(page);
    /** @type {(name: string, from: string, to: string) => unknown} */
    const edit = (name, from, to) =>
      host.files.set(name, `${host.files.get(name)}`.replace(from, to));
    const words = `${[...host.files.keys()].find((name) => name.startsWith("src/page/en-"))}`;
    edit(words, "Your turn", "Over to you");
    edit("service-worker.js", 'id: "', 'id: "next-');

    // Browsers check by themselves too, but when they please.
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(player.notices).toContainText("A new version");
    // Until I ask for it, this tab gets its own build's files.
    expect(await page.evaluate(async (name) => (await fetch(name)).text(), words)).toContain(
      "Your turn",
    );
    await player.button("Reload").click();
    await expect(player.status).toHaveText("Over to you");
    expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("next-")]);
  });
});

test("its manifest has what installing it takes", async ({ player, page, context, host }) => {
  await player.open();
  const session = await context.newCDPSession(page);
  const { errors, data = "" } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, ...manifest } = JSON.parse(data);
  expect(manifest).toMatchObject({
    name: expect.any(String),
    start_url: "./",
    display: "standalone",
  });
  expect(icons).toContainEqual(expect.objectContaining({ sizes: "192x192" }));
  for (const { src } of icons) expect(host.files.has(src), src).toBe(true);
});
