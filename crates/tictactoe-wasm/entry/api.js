// Everything public. The generated module also exports its loaders, which the entries call.
export {
  analyze,
  Bot,
  count,
  describe,
  Game,
  odds,
  readPosition,
  solve,
} from "../pkg/tictactoe.js";
