// A figure that steps through alpha-beta's search, drawn over the whole tree that minimax visits.

/** @import { TreeNode } from "tictactoe-wasm" */
/** @import { Engine } from "../engine/load.js" */
import { diagram } from "../board/sheet.js";
import { guideWords } from "../text/guide.js";
import { placeName } from "../text/phrases.js";
import { all, set, svg, write } from "../view/dom.js";
import { inWords } from "./figures.js";

/** The distances between nodes, in the drawing's units. */
const [ACROSS, DOWN] = [22, 36];

/** The search arrives at a node, or leaves it with its value. @typedef {{ index: number, isDone: boolean }} Step */

/** @type {(value: number | null, infinity?: string) => string} */
const signed = (value, infinity = "") => (value === null ? infinity : ["−1", "0", "+1"][value + 1]);

/** @type {(nodes: TreeNode[], index: number) => number[]} */
const childrenOf = (nodes, index) => [...nodes.keys()].filter((at) => nodes[at].parent === index);

/** The moves from the root, which name a node in either tree. @type {(nodes: TreeNode[], index: number) => string} */
function pathOf(nodes, index) {
  const { parent, move } = nodes[index];
  return parent === null ? "" : pathOf(nodes, parent) + move;
}

/** @type {(nodes: TreeNode[], index: number) => Step[]} */
function stepsFrom(nodes, index) {
  const below = childrenOf(nodes, index).flatMap((child) => stepsFrom(nodes, child));
  const done = { index, isDone: true };
  return below.length > 0 ? [{ index, isDone: false }, ...below, done] : [done];
}

/** Draws a tree into `drawing`, and gives each node's group. @param {Element} drawing @param {TreeNode[]} nodes */
function drawTree(drawing, nodes) {
  let leaves = 0;
  /** @type {number[]} */
  const xs = [];
  for (const { index } of stepsFrom(nodes, 0).filter(({ isDone }) => isDone)) {
    const below = childrenOf(nodes, index).map((child) => xs[child]);
    xs[index] = below.length ? (below[0] + below[below.length - 1]) / 2 : (leaves++ + 0.5) * ACROSS;
  }
  const groups = nodes.map(({ parent, depth }, index) => {
    const [x, y] = [xs[index], (depth + 0.4) * DOWN];
    const edge = parent === null ? "" : `M${x} ${y - 10}L${xs[parent]} ${y - DOWN + 10}`;
    // The levels take turns, from a square at the root.
    const box = svg("rect", {
      x: x - 10,
      y: y - 10,
      width: 20,
      height: 20,
      rx: depth % 2 ? 10 : 3,
    });
    return svg("g", {}, svg("path", { d: edge }), box, svg("text", { x, y: y + 4 }));
  });
  const levels = Math.max(...nodes.map(({ depth }) => depth)) + 1;
  set(drawing, { viewBox: `0 0 ${leaves * ACROSS} ${levels * DOWN}` }).append(...groups);
  return groups;
}

/** @type {(figure: HTMLElement, engine: Engine) => void} */
export function drawSearch(figure, engine) {
  const root = `${figure.dataset.search}`;
  const whole = engine.tree(root, { method: "plain", depth: 9 });
  const trace = engine.tree(root, { method: "alpha-beta", depth: 9 });
  const steps = stepsFrom(trace, 0);
  const [drawing, place, story, count] = all("svg, [data-part]", figure);
  const [back, forward] = all("button", figure);
  const groups = drawTree(drawing, whole);
  const text = guideWords().search;

  /** @param {Step} step */
  function tell({ index, isDone }) {
    const { board, move, alpha, beta, value, cut } = trace[index];
    const { turn, outcome } = engine.describe(board);
    const mover = engine.describe(trace[trace[index].parent ?? 0].board).turn;
    const played = move ? `${text.tries(`${mover}`, placeName(move))} ` : "";
    if (!turn) return played + text.ends[outcome ?? "draw"];
    if (!isDone) return played + text.arrives(turn, signed(alpha, "−∞"), signed(beta, "+∞"));
    if (cut.length === 0) return (index ? text.returns[turn] : text.finishes)(signed(value));
    const skipped = cut.map(placeName).join(", ");
    return text.cuts[turn](signed(value), signed(turn === "X" ? beta : alpha), skipped);
  }

  let at = 0;
  /** @param {number} next */
  function show(next) {
    at = Math.min(Math.max(next, 0), steps.length - 1);
    const seen = new Map(steps.slice(0, at + 1).map((step) => [pathOf(trace, step.index), step]));
    const cuts = [...seen].flatMap(([path, { index, isDone }]) =>
      isDone ? trace[index].cut.map((move) => path + move) : [],
    );
    groups.forEach((group, index) => {
      const path = pathOf(whole, index);
      const step = seen.get(path);
      const isCut = cuts.some((cut) => path.startsWith(cut));
      set(group, { class: step === steps[at] ? "current" : step ? "seen" : isCut ? "cut" : null });
      write(
        all("text", group)[0],
        step?.isDone ? signed(trace[step.index].value) : isCut ? "×" : "",
      );
    });

    const node = trace[steps[at].index];
    const board = engine.describe(node.board);
    const looks = board.cells.map((cell, index) => ({
      mark: board.marks[index],
      flags: { last: cell === node.move },
    }));
    place.replaceChildren(diagram(board, looks, inWords(board)));
    write(story, tell(steps[at]));
    write(count, text.visited(seen.size, whole.length));
    set(back, { "aria-disabled": at === 0 });
    set(forward, { "aria-disabled": at === steps.length - 1 });
  }

  back.addEventListener("click", () => show(at - 1));
  forward.addEventListener("click", () => show(at + 1));
  figure.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") show(key === "ArrowLeft" ? at - 1 : at + 1);
  });
  show(0);
}
