// Just enough WebDriver to play in the system's Firefox and WebKit, which Playwright cannot drive.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} open
 * @property {() => Promise<unknown>} reload
 * @property {(expression: string) => Promise<string>} evaluate The expression must give a string.
 * @property {(actions: object[]) => Promise<unknown>} perform WebDriver's input actions.
 */

/** Generous, so that a busy machine makes the tests slow and not wrong. */
const PATIENCE_MS = 90_000;

/** Repeats `attempt` until it no longer throws. @type {<T>(attempt: () => Promise<T>) => Promise<T>} */
export async function eventually(attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Starts a program with an empty home folder, and gives the function that ends it and its children.
 * @type {(command: (home: string) => string[]) => Promise<() => Promise<void>>}
 */
async function launch(command) {
  const home = mkdtempSync(join(tmpdir(), "tictactoe-browser-"));
  const [program, ...args] = command(home);
  const env = { ...process.env, HOME: home, TMPDIR: home };
  const child = spawn(program, args, { env, stdio: "ignore", detached: true });
  const exited = once(child, "exit");
  await Promise.race([once(child, "spawn"), exited]);
  return async () => {
    if (child.exitCode === null) process.kill(-Number(child.pid));
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
}

/**
 * Firefox speaks WebDriver BiDi over a WebSocket.
 * @type {(onLaunch: (close: () => Promise<void>) => void) => Promise<Driver>}
 */
export async function firefox(onLaunch) {
  const port = await freePort();
  const program = process.env.TICTACTOE_FIREFOX ?? "firefox";
  const flags = ["--headless", "--no-remote", `--remote-debugging-port=${port}`];
  onLaunch(await launch((home) => [program, ...flags, "--profile", home]));
  const socket = await eventually(async () => {
    const opening = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await new Promise((onopen, onerror) => Object.assign(opening, { onopen, onerror }));
    return opening;
  });

  let id = 0;
  /** @type {(method: string, params: object) => Promise<any>} */
  async function send(method, params) {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const [{ data }] = await once(socket, "message");
    const { result, error, message } = JSON.parse(data);
    if (error) throw new Error(`${method}: ${message}`);
    return result;
  }

  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  return {
    open: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => send("browsingContext.reload", { context, wait: "complete" }),
    perform: (actions) => send("input.performActions", { context, actions }),
    async evaluate(expression) {
      const params = { expression, target: { context }, awaitPromise: false };
      const { result, exceptionDetails } = await send("script.evaluate", params);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value;
    },
  };
}

/** WebKitGTK's driver speaks WebDriver over HTTP, and needs a display. @type {typeof firefox} */
export async function webkit(onLaunch) {
  const port = await freePort();
  const display = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24"];
  onLaunch(await launch(() => [...display, "WebKitWebDriver", `--port=${port}`]));

  /** @type {(path: string, body: object) => Promise<any>} */
  async function post(path, body) {
    const request = { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }

  await eventually(() => fetch(`http://127.0.0.1:${port}/status`));
  const { sessionId } = await post("", { capabilities: {} });
  return {
    open: (url) => post(`/${sessionId}/url`, { url }),
    reload: () => post(`/${sessionId}/refresh`, {}),
    perform: (actions) => post(`/${sessionId}/actions`, { actions }),
    evaluate: (expression) =>
      post(`/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] }),
  };
}
