import { readFileSync } from "node:fs";
import { initSync } from "../pkg/tictactoe.js";

initSync({ module: readFileSync(new URL("../pkg/tictactoe_bg.wasm", import.meta.url)) });

export * from "./api.js";
