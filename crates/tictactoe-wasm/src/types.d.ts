export type Mark = "X" | "O";
export type Outcome = Mark | "draw";
export type Level = "random" | "easy" | "normal" | "hard" | "rules";

/** For the side to move. Only an m,n,k search that reaches its limit gives "unknown". */
export type Value = "win" | "draw" | "loss" | "unknown";

export type Reason =
  "win" | "block" | "fork" | "stop-fork" | "force" | "miss-win" | "miss-block" | "allow-fork";

/** "5" or 5 on 3×3, "h8" on m,n,k, and "5" or "1-3" in terni lapilli. Results are strings. */
export type Move = string | number;

/** A game, where it began and what was played. */
export interface Setup {
  /** "3,3,3" (the default), another shape such as "4,4,3", "gomoku", or a terni lapilli name. */
  game?: string;
  /** Such as "X.O/.O./..X". The default is the empty board. */
  position?: string;
  /** Who starts on the empty board. The default is X. */
  first?: Mark;
  /** Moves to play from there. */
  moves?: readonly Move[];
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
}

/** When an m,n,k search gives up. With neither `seconds` nor `nodes`, it gets 3 seconds. */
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
  moves: MoveAnalysis[];
}

/** What a move is worth to the side that plays it. Its plies include the move itself. */
export interface MoveAnalysis {
  move: string;
  value: Value;
  plies: number | null;
  reasons: Reason[];
}

export interface Solution {
  /** Null once the game is over. */
  value: Value | null;
  /** A move that keeps the value, if one is known. */
  move: string | null;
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

export interface ReadOptions {
  game?: string;
  /** The side to move. By default, X started. */
  turn?: Mark;
  /** What stands for X, O and an empty cell, such as "1,-1,0". */
  codes?: string;
}
