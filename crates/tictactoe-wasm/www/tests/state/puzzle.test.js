import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, shortest } from "tictactoe-wasm";
import { setupOf } from "../../src/state/match.js";
import { SETS } from "../../src/state/puzzle.js";
import { puzzlesOf } from "../support/puzzles.js";
import { answers, settle, Tab } from "../support/tab.js";

/** @param {string[]} variation */
const attackerMoves = (variation) => variation.filter((_, ply) => ply % 2 === 0);

for (const set of Object.keys(SETS)) {
  test(`each ${set} puzzle is solved by its own line, and then the next one opens`, async () => {
    const tab = await Tab.open(`#puzzle=${set}`);
    const problems = puzzlesOf(set);
    for (const [index, { turn, plies, variation }] of problems.entries()) {
      assert.equal(tab.state.puzzle?.number, index + 1);
      await tab.play(attackerMoves(variation));
      assert.deepEqual([tab.state.board.outcome, tab.state.match.moves.length], [turn, plies]);
      await tab.session.newGame();
    }
    assert.equal(tab.store.notebook.attempts(set).length, problems.length);
  });
}

test("on 3×3, a move is accepted exactly if it wins in time", async () => {
  const seen = { accepted: 0, refuted: 0 };
  for (const [index, { plies, variation }] of puzzlesOf("tictactoe").entries()) {
    const tab = await Tab.open(`#puzzle=tictactoe&number=${index + 1}`);
    for (let played = 0; played < plies; played += 2) {
      for (const { move, value, plies: length } of analyze(setupOf(tab.state.match)).moves) {
        await tab.play([move]);
        const isInTime = value === "win" && Number(length) <= plies - played;
        const { refutation, board } = tab.state;
        assert.equal(!refutation && board.outcome !== "draw", isInTime, `${index + 1}: ${move}`);
        if (refutation) assert.ok(refutation.moves.length > 0);
        seen[isInTime ? "accepted" : "refuted"]++;
        tab.session.undo();
      }
      await tab.play([variation[played]]);
    }
  }
  assert.ok(seen.accepted > 0 && seen.refuted > 0, JSON.stringify(seen));
});

test("in five in a row, a wrong move is shown its refutation", async () => {
  for (const set of ["gomoku", "renju"]) {
    const tab = await Tab.open(`#puzzle=${set}&number=1`);
    const [{ variation }] = puzzlesOf(set);
    await tab.play(tab.state.board.legalMoves.filter((move) => move !== variation[0]).slice(0, 1));
    const { refutation, board, shown } = tab.state;
    assert.ok(board.legalMoves.includes(`${refutation?.moves[0]}`), set);
    assert.notEqual(shown.position, board.position);
  }
});

test("where no refutation is proved in time, the likely reply is shown as a guess", async (context) => {
  context.mock.method(answers, "shortest", (/** @type {any} */ setup) =>
    shortest(setup, { nodes: 0 }),
  );
  const tab = await Tab.open("#puzzle=renju&number=100");
  await tab.play(tab.state.board.legalMoves.slice(0, 1));
  const { refutation, board, match } = tab.state;
  assert.deepEqual([refutation?.isGuess, match.moves.length], [true, 1]);
  assert.ok(board.legalMoves.includes(`${refutation?.moves[0]}`));
});

test("a puzzle gives no hint until asked, and opens past those that are solved", async () => {
  let tab = await Tab.open();
  tab.session.toggleHints();
  await tab.session.follow("#puzzle=tictactoe");
  await settle();
  assert.deepEqual([tab.state.hints, tab.state.suggestion], [undefined, undefined]);

  const [{ variation }] = puzzlesOf("tictactoe");
  tab.session.toggleHints();
  await settle();
  assert.equal(tab.state.suggestion, variation[0]);
  await tab.play(attackerMoves(variation));
  tab = await Tab.open("#puzzle=tictactoe", tab.storage);
  assert.equal(tab.state.puzzle?.number, 2);
});

test("a link to no puzzle gets a message", async () => {
  for (const hash of ["#puzzle=constructor", "#puzzle=renju&number=0", "#puzzle=renju&number=x"]) {
    assert.deepEqual((await Tab.open(hash)).problems, ["link"], hash);
  }
});
