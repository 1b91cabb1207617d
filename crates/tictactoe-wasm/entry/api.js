// Everything public. The generated module also exports its loaders, which the entries call.
export {
  analyze,
  Bot,
  count,
  describe,
  estimate,
  Game,
  hint,
  odds,
  readGame,
  readPosition,
  review,
  shortest,
  solve,
  tree,
  writeGame,
} from "../pkg/tictactoe.js";
