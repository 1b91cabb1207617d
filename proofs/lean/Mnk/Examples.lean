import Mnk.Decide

/-! # The definitions say what they should

No position has two values, and small ones have the values that everyone knows. These proofs use
plain minimax, which Lean's kernel runs, and neither the checker nor compiled code. -/

namespace Game
variable {game : Game} {board : Board} {p turn : Player}

theorem Wins.not_other (h : game.Wins p board turn) : ¬game.Wins p.other board turn := by
  generalize loser : p.other = q
  induction h with intro other
  | line won _ => cases other <;> grind [goesOn_iff p]
  | someMove cell goesOn legal _ ih =>
    generalize mover : p = t at other
    cases other <;> grind [goesOn_iff p, Player.other_ne]
  | everyReply goesOn _ ih =>
    generalize mover : p.other = t at other
    cases other <;> grind [goesOn_iff p, Player.other_ne]

/-- Every position has exactly one value. -/
theorem one_value : ∃ value, ∀ v, game.HasValue board turn v ↔ v = value := by
  have := @Wins.not_other game board turn turn
  by_cases game.Wins turn board turn
  · exact ⟨.win, fun v => by cases v <;> simp_all [HasValue]⟩
  by_cases game.Wins turn.other board turn
  · exact ⟨.loss, fun v => by cases v <;> simp_all [HasValue]⟩
  · exact ⟨.draw, fun v => by cases v <;> simp_all [HasValue]⟩

/-- Whether `p` wins, where a game that is not over after `depth` moves counts as `unknown`. -/
def minimax (game : Game) (p : Player) (unknown : Bool) : (depth : Nat) → Board → Player → Bool
  | 0, _, _ => unknown
  | depth + 1, board, turn =>
    let wins cell := game.minimax p unknown depth (board.play turn cell) turn.other
    if ¬game.GoesOn board then game.HasLine board p ∧ ¬game.HasLine board p.other
    else if turn = p then ∃ cell, game.OnBoard cell ∧ board cell = none ∧ wins cell
    else ¬∃ cell, game.OnBoard cell ∧ board cell = none ∧ ¬wins cell

theorem wins_of_minimax (depth) (h : game.minimax p false depth board turn) :
    game.Wins p board turn := by
  induction depth generalizing board turn with
  | zero => cases h
  | succ depth ih =>
    by_cases goesOn : game.GoesOn board
    · rcases p.eq_or_other turn with rfl | rfl <;> simp [minimax, goesOn, -Prod.exists] at h
      · obtain ⟨cell, on, empty, h⟩ := h
        exact .someMove cell goesOn ⟨on, empty⟩ (ih h)
      · exact .everyReply goesOn fun cell legal => ih (h _ _ legal.1 legal.2)
    · simpa [minimax, goesOn, wins_of_over goesOn] using h

theorem not_wins_of_minimax (depth) (h : game.minimax p true depth board turn = false) :
    ¬game.Wins p board turn := by
  induction depth generalizing board turn with
  | zero => cases h
  | succ depth ih =>
    intro wins
    cases wins <;> simp only [minimax] at h <;> grind [goesOn_iff p, Legal, Player.other_ne]

end Game

open Game

def ticTacToe : Game := ⟨3, 3, 3⟩

/-- The board after some moves, from X's first. -/
def after (moves : List Cell) : Board :=
  (moves.foldl (fun (board, turn) cell => (Board.play board turn cell, turn.other))
    ((fun _ => none : Board), Player.X)).1

/-- With three cells in a row and two to win, the first player wins from the empty board. -/
example : HasValue ⟨3, 1, 2⟩ (after []) .X .win := wins_of_minimax 4 (by decide +kernel)

/-- With four cells in a row and three to win, neither does. -/
example : HasValue ⟨4, 1, 3⟩ (after []) .X .draw :=
  ⟨not_wins_of_minimax 5 (by decide +kernel), not_wins_of_minimax 5 (by decide +kernel)⟩

/-- X has opposite corners and O the centre. If O takes a corner, X wins with a fork. -/
example : ticTacToe.HasValue (after [(0, 0), (1, 1), (2, 2), (2, 0)]) .X .win :=
  wins_of_minimax 4 (by decide +kernel)

/-- After that fork, O has lost. -/
example : ticTacToe.HasValue (after [(0, 0), (1, 1), (2, 2), (2, 0), (0, 2)]) .O .loss :=
  wins_of_minimax 3 (by decide +kernel)

/-- If O takes an edge instead, X must block, and it is a draw. -/
example : ticTacToe.HasValue (after [(0, 0), (1, 1), (2, 2), (1, 0), (1, 2)]) .O .draw :=
  ⟨not_wins_of_minimax 5 (by decide +kernel), not_wins_of_minimax 5 (by decide +kernel)⟩
