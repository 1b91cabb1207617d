import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";

test("a page of your own can import the package, with no bundler", async ({ page, host }) => {
  host.files = new Map([["index.html", "<!doctype html>"]]);
  for (const folder of ["entry", "pkg"]) {
    const url = new URL(`../../${folder}/`, import.meta.url);
    for (const name of readdirSync(url)) {
      host.files.set(`${folder}/${name}`, readFileSync(new URL(name, url)));
    }
  }
  await page.goto(host.url);
  const solution = await page.evaluate(
    async (entry) => (await import(entry)).solve("X.O/.O./..X"),
    `${host.url}entry/browser.js`,
  );
  expect(solution).toMatchObject({ value: "win", move: "7" });
});
