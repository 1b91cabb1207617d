/-! # The m,n,k game, and what it means to win or draw it

This file is the whole statement of what is proved. It depends on no other. -/

/-- The board has `columns × rows` cells, and `k` or more in a row win. Gomoku is `⟨15, 15, 5⟩`. -/
structure Game where
  (columns rows k : Nat)

inductive Player | X | O
  deriving DecidableEq

def Player.other : Player → Player
  | X => O
  | O => X

/-- A column and a row, from 0. -/
abbrev Cell := Int × Int

/-- Whose stone is on each cell, if any. -/
abbrev Board := Cell → Option Player

def Board.play (board : Board) (player : Player) (cell : Cell) : Board :=
  fun c => if c = cell then some player else board c

def directions : List (Int × Int) := [(1, 0), (0, 1), (1, 1), (-1, 1)]

def Cell.step (cell : Cell) (direction : Int × Int) (n : Nat) : Cell :=
  (cell.1 + n * direction.1, cell.2 + n * direction.2)

namespace Game
variable (game : Game)

def OnBoard (cell : Cell) : Prop :=
  0 ≤ cell.1 ∧ cell.1 < game.columns ∧ 0 ≤ cell.2 ∧ cell.2 < game.rows

def HasLine (board : Board) (player : Player) : Prop :=
  ∃ first, game.OnBoard first ∧ ∃ direction ∈ directions, ∀ n < game.k,
    game.OnBoard (first.step direction n) ∧ board (first.step direction n) = some player

def Legal (board : Board) (cell : Cell) : Prop := game.OnBoard cell ∧ board cell = none

/-- The game goes on while nobody has a line and some cell is empty. -/
def GoesOn (board : Board) : Prop :=
  ¬game.HasLine board .X ∧ ¬game.HasLine board .O ∧ ∃ cell, game.Legal board cell

/-- `game.Wins winner board turn`: with `turn` to move, `winner` has won or can force a win. -/
inductive Wins (winner : Player) : Board → Player → Prop
  | line {board turn} : game.HasLine board winner → ¬game.HasLine board winner.other →
      Wins winner board turn
  | someMove {board} (cell) : game.GoesOn board → game.Legal board cell →
      Wins winner (board.play winner cell) winner.other → Wins winner board winner
  | everyReply {board} : game.GoesOn board →
      (∀ cell, game.Legal board cell → Wins winner (board.play winner.other cell) winner) →
      Wins winner board winner.other

inductive Value | loss | draw | win
  deriving DecidableEq

/-- The result of perfect play for `turn`, the side to move. -/
def HasValue (board : Board) (turn : Player) : Value → Prop
  | .win => game.Wins turn board turn
  | .loss => game.Wins turn.other board turn
  | .draw => ¬game.Wins turn board turn ∧ ¬game.Wins turn.other board turn

end Game
