// A development server may move this module away from the WebAssembly's file, so here that is inline.

import inline from "../pkg/inline.js";
import load from "../pkg/tictactoe.js";

await load({ module_or_path: Uint8Array.from(atob(inline), (byte) => byte.charCodeAt(0)) });

export * from "./api.js";
