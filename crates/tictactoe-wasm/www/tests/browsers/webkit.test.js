import { test } from "node:test";
import { webkit } from "./drivers.js";
import { visit } from "./visit.js";

test("WebKit plays 3×3 and gomoku, and finds both after a reload", (t) => visit(t, webkit));
