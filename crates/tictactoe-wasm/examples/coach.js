// Easy plays hard, and each move that gives value away is explained.
// Usage: node examples/coach.js [SEED]

import { analyze, Bot, Game, odds } from "tictactoe-wasm";

const seed = BigInt(process.argv[2] ?? 1);
const bots = { X: new Bot("easy", { seed }), O: new Bot("hard", { seed }) };
const game = new Game();

while (game.board.turn) {
  const { turn } = game.board;
  const { value, best, moves } = analyze(game);
  const move = bots[turn].choose(game);
  const played = moves.find((each) => each.move === move);
  if (!played) break;

  game.play(played.move);
  const advice = played.value === value ? "" : `; ${best.join(" or ")} kept the ${value}`;
  const remarks = [played.value, ...played.reasons].join(", ");
  console.log(`${turn} plays ${move}  ${game.board.position}  ${remarks}${advice}`);
}

console.log(`Outcome: ${game.board.outcome}`);
console.log(`Hard wins ${(odds("easy", "hard").o * 100).toFixed(1)}% of such games.`);
