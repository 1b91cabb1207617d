import { test } from "node:test";
import { firefox } from "./drivers.js";
import { visit } from "./visit.js";

test("Firefox plays 3×3 and gomoku, and finds both after a reload", (t) => visit(t, firefox));
