import load from "../pkg/tictactoe.js";

await load();

export * from "./api.js";
