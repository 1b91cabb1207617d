export type Mark = "X" | "O";
export type Outcome = Mark | "draw";
export type Level = "random" | "easy" | "normal" | "hard" | "rules" | "expert" | "master";

/** In five in a row, a whole number from 1 to 20, as text: "7". */
export type NumberedLevel = `${number}`;

/** The edge from which the names of cells count rows. Marks are always listed from the top. */
export type Rows = "top" | "bottom";

export type Forbidden = "overline" | "double-four" | "double-three";

/** For the side to move. Only a search that reaches its limit gives "unknown". */
export type Value = "win" | "draw" | "loss" | "unknown";

export type Reason =
  | "win"
  | "block"
  | "fork"
  | "stop-fork"
  | "force"
  | "miss-win"
  | "miss-block"
  | "allow-fork"
  | "open-three"
  | "four"
  | "four-three"
  | "double-three"
  | "forbidden-block"
  | "allow-win"
  | "own-line";

/** "5" or 5 on 3×3, "h8" on m,n,k, and "5" or "1-3" in terni lapilli. Results are strings. */
export type Move = string | number;

/** A game, where it began and what was played. */
export interface Setup {
  /** "3,3,3" (the default), another shape such as "4,4,3", or a name such as "renju" or "terni". */
  game?: string;
  /** Such as "X.O/.O./..X". The default is the empty board. */
  position?: string;
  /** Who starts on the empty board. The default is X. */
  first?: Mark;
  /** Moves to play from there. */
  moves?: readonly Move[];
  /** The game and the position in one, as Rust's `Game` saves them. */
  start?: string;
  /** How `moves`, and every result, name cells. The default is "top". A `Board` has a count here. */
  rows?: Rows | number;
}

/** A game as plain data. Its moves count rows from the top. */
export interface Save {
  game: string;
  position: string;
  moves: string[];
}

/** Any way to name a position. A string is a 3×3 position. */
export type Position = string | Setup | Board | Game;

/** A position, as plain data. */
export interface Board {
  game: string;
  position: string;
  columns: number;
  rows: number;
  /** How many in a row win. */
  k: number;
  /** The name of each cell, in reading order. */
  cells: string[];
  /** What each cell holds, in reading order. */
  marks: (Mark | null)[];
  /** Null once the game is over. */
  turn: Mark | null;
  outcome: Outcome | null;
  legalMoves: string[];
  /** The cells of each winning line, from one end to the other. */
  winningLines: string[][];
  rowsFrom: Rows;
  /** The points that the side to move may not play, with the reason for each. */
  forbidden: Record<string, Forbidden>;
  /** The legal moves that would draw by making a position for the third time. */
  repeating: string[];
  /** The side of ultimate's small boards or Qubic's layers, and otherwise null. */
  blockSide: number | null;
  /** In vanishing, the oldest mark of each side that has three, with the side to move's first. */
  nextToVanish: string[];
  /** In ultimate, how each small board ended, and whether the side to move may play in it. */
  smallBoards: { outcome: Outcome | null; allowed: boolean }[];
  /** Whether it is five in a row, where X is a black stone and O a white one. */
  stones: boolean;
  /** The levels that play this game differently from one another. */
  levels: Level[];
}

/** When a search gives up. With neither `seconds` nor `nodes`, it gets 3 seconds, unless it says otherwise. */
export interface Limits {
  /** May be Infinity. */
  seconds?: number;
  /** Gives the same answer on every machine. */
  nodes?: number;
  /** The size of the solver's table, 1 to 1024. The default is 16. */
  megabytes?: number;
}

export interface Analysis {
  /** Null once the game is over. */
  value: Value | null;
  /** The moves left under best play, counting both sides'. Null for a draw, or if not known. */
  plies: number | null;
  /** The moves with the top score, or on m,n,k those proved to keep the value. */
  best: string[];
  /** False if a limit came first, so that `best` may have only some of the best moves. */
  bestComplete: boolean;
  moves: MoveAnalysis[];
}

/** What a move is worth to the side that plays it. Its plies include the move itself. */
export interface MoveAnalysis {
  move: string;
  value: Value;
  plies: number | null;
  reasons: Reason[];
  /** 0 for the most promising moves, 1 for the next, and so on. Unknown ranks with a draw while it may be a win. */
  rank: number;
}

export interface Solution {
  /** Null once the game is over. */
  value: Value | null;
  /** A move that keeps the value, if one is known. */
  move: string | null;
  /** The positions visited. */
  nodes: number;
}

export interface Shortest {
  /** "win" or "loss", or "unknown" if neither was found. Null once the game is over. */
  value: Value | null;
  plies: number | null;
  /** The fastest win against the longest defence, or no moves. */
  variation: string[];
  /** Where neither side wins so soon, a move that holds so long. Null if a limit ended the search. */
  defence: string | null;
}

/** A move as the engine sees it. */
export interface Line {
  move: string;
  /** The expected result for the side that plays it, from 0 to 1. */
  winChance: number;
  /** The move, then the replies that the engine expects. */
  variation: string[];
}

export interface Estimate extends Line {
  depth: number;
  /** The best moves, best first. */
  lines: Line[];
}

export interface Review {
  outcome: Outcome | null;
  /** The number, from 1, of the move that lost the game, or that last gave away a win in a draw. */
  turningPoint: number | null;
  /** Otherwise it is an estimate. */
  turningPointProved: boolean;
  moves: MoveReview[];
}

/** One move, as the side that played it sees it. */
export interface MoveReview {
  move: string;
  mark: Mark;
  /** What the position before it, and the move itself, are proved to be worth. */
  before: Value;
  value: Value;
  plies: number | null;
  reasons: Reason[];
  /** The expected result after it, where there is an engine. It follows any proof. */
  winChance: number | null;
  /** If it was a mistake, moves to play instead. */
  better: string[];
  /** Whether each is proved to be worth more. Otherwise they only look better, and may lose too. */
  betterProved: boolean;
  /** The first of them, and how play might go on. */
  betterLine: string[];
  /** If this is the move from which the loss is proved, the opponent's win. */
  threat: string[];
}

/** A position that a search visits. Values are X's: 1 for a win, 0 for a draw, -1 for a loss. */
export interface TreeNode {
  board: string;
  /** The move that leads here, and the index of the node that it is played from. */
  move: string | null;
  parent: number | null;
  depth: number;
  /** The window on arrival. Null stands for infinity. */
  alpha: number | null;
  beta: number | null;
  /** Outside the window, only a bound. */
  value: number;
  /** The moves that were not tried. */
  cut: string[];
}

/** A number for each way that a game can end. */
export interface Tally {
  x: number;
  draw: number;
  o: number;
}

export interface Counts {
  nodes: number;
  games: Tally;
  /** Indexed by the marks on the final board. */
  gamesByLength: Tally[];
  positions: PositionCounts;
  /** Counting turns and flips of a position as one. */
  uniquePositions: PositionCounts;
}

export interface PositionCounts {
  total: number;
  /** Indexed by the marks on the board. */
  byMarks: number[];
  finished: Tally;
  /** The open positions that the side to move wins, draws and loses. */
  won: number;
  drawn: number;
  lost: number;
}

export type RecordFormat = "sgf" | "psq" | "moves";

export type Ending = "board" | "resignation" | "time" | "forfeit" | "forbidden-move" | "unstated";

/** One game of a file: a record, or else an error. */
export interface Reading extends Notes {
  /** Where it starts, from 1. */
  line: number | null;
  record?: GameRecord;
  error?: Error & { code: string };
}

export interface ReadOptions {
  /** A record of another game is refused. By default, a record is of the game that it names. */
  game?: string;
  /** With no `game`, the game of a position or a record that names none. */
  usual?: string;
  /** The side to move. By default, X started. */
  turn?: Mark;
  /** What stands for X, O and an empty cell, such as "1,-1,0". */
  codes?: string;
  rows?: Rows;
}

/** What was passed over, though it could have changed the position. */
export interface Notes {
  /** In English. */
  notes: string[];
  /** For each, a name such as "row-labels", "overrides", "side-in-comment" or "last-move". */
  noteKinds: string[];
}
