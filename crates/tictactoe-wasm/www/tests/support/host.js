// A static host for target/dist, under a sub-path, that a test can change or stop.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const DIST = fileURLToPath(new URL("../../../../../target/dist", import.meta.url));
const BASE = "/some/folder/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const BUILT = readdirSync(DIST, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name))
  .map(
    (path) =>
      /** @type {const} */ ([relative(DIST, path).replaceAll("\\", "/"), readFileSync(path)]),
  );

export class Host {
  url = "";
  /** @type {Map<string, Buffer | string>} */
  files = new Map(BUILT);
  /** The name of each file asked for. @type {string[]} */
  requested = [];

  #server = createServer(({ url = "" }, response) => {
    const name = url.split("?")[0].replace(BASE, "") || "index.html";
    const content = this.files.get(name);
    this.requested.push(name);
    response.writeHead(content === undefined ? 404 : 200, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      "Cache-Control": "no-store",
    });
    response.end(content);
  });

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.url = `http://127.0.0.1:${port}${BASE}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
