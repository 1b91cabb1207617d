// The puzzles that the page ships, each proved again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { describe, shortest } from "tictactoe-wasm";
import { SETS } from "../../src/state/puzzle.js";
import { puzzlesOf } from "../support/puzzles.js";

/** A win on 3×3 never takes more than 5 plies. @type {Record<string, [number, number[]]>} */
const SIZES = {
  tictactoe: [10, [3, 5]],
  gomoku: [20, [3, 5, 7, 9, 11]],
  renju: [20, [3, 5, 7, 9, 11]],
};

/** Past this, refuting every other move takes minutes. `tictactoe puzzles` has done so once. */
const LONGEST_TRIED_IN_FULL = 5;

const LIMITS = { seconds: Infinity, megabytes: 1 };

for (const [set, game] of Object.entries(SETS)) {
  const problems = puzzlesOf(set).map(({ board, turn, ...problem }, index) => ({
    ...problem,
    turn,
    start: { game, position: `${board.split(" ")[0]} ${turn.toLowerCase()}` },
    name: `${set} ${index + 1}`,
  }));

  test(`the ${set} puzzles all differ, and are spread evenly from the shortest`, () => {
    const [each, lengths] = SIZES[set];
    assert.deepEqual(
      problems.map(({ plies }) => plies),
      lengths.flatMap((plies) => Array(each).fill(plies)),
    );
    assert.equal(new Set(problems.map(({ start }) => start.position)).size, problems.length);
  });

  test(`each ${set} puzzle's line is the fastest win against the longest defence`, () => {
    for (const { start, turn, plies, variation, name } of problems) {
      assert.equal(describe({ ...start, moves: variation }).outcome, turn, name);
      for (let played = 0; played < plies; played++) {
        const [moves, left] = [variation.slice(0, played), plies - played];
        const found = shortest({ ...start, moves }, { ...LIMITS, plies: left });
        assert.deepEqual([found.value, found.plies], [played % 2 ? "loss" : "win", left], name);
      }
    }
  });

  test(`in each short ${set} puzzle, just one first move wins that fast`, () => {
    for (const { start, plies, variation, name } of problems) {
      if (plies > LONGEST_TRIED_IN_FULL) break;
      const wins = describe(start).legalMoves.filter((move) => {
        const { value } = shortest({ ...start, moves: [move] }, { ...LIMITS, plies: plies - 1 });
        return value === "loss";
      });
      assert.deepEqual(wins, [variation[0]], name);
    }
  });
}
