// Shrinks the page for `cargo xtask dist`: node bundle.js SOURCE OUTPUT

import { readdirSync } from "node:fs";
import { build } from "esbuild";

const [absWorkingDir, output] = process.argv.slice(2);

/** @type {(folder: string, options: import("esbuild").BuildOptions) => Promise<unknown>} */
const emit = (folder, options) =>
  build({
    absWorkingDir,
    outdir: `${output}/${folder}`,
    minify: true,
    charset: "utf8",
    ...options,
  });

const loaders = readdirSync(`${absWorkingDir}/wasm`).map((name) => `wasm/${name}/tictactoe.js`);

// Modules find the page's other files from their own address, so each stays two folders deep.
const modules = /** @type {const} */ ({ bundle: true, format: "esm" });
await Promise.all([
  emit("src/page", { entryPoints: ["src/main.js"], splitting: true, ...modules }),
  emit("src/engine", { entryPoints: ["src/engine/worker.js"], ...modules }),
  emit("styles", {
    entryPoints: ["styles/page.css", "styles/guide.css"],
    bundle: true,
    external: ["*.svg"],
  }),
  emit("", { entryPoints: ["src/theme.js", ...loaders], outbase: "." }),
]);
