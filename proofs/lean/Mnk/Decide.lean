import Mnk.Bridge

/-! # The rules can be computed -/

namespace Game
variable {game : Game} {board : Board} {p : Player}

instance {P : Cell → Prop} [DecidablePred P] : Decidable (∃ cell, game.OnBoard cell ∧ P cell) :=
  decidable_of_iff _ exists_cell.symm

instance : Decidable (game.HasLine board p) := inferInstanceAs (Decidable (∃ _, _ ∧ _))

instance : Decidable (∃ cell, game.Legal board cell) := inferInstanceAs (Decidable (∃ _, _ ∧ _))

instance : Decidable (game.GoesOn board) := inferInstanceAs (Decidable (_ ∧ _))

/-- Where the game is over, only a line wins. -/
theorem wins_of_over {turn} (over : ¬game.GoesOn board) :
    game.Wins p board turn ↔ game.HasLine board p ∧ ¬game.HasLine board p.other :=
  ⟨fun h => by cases h <;> trivial, fun h => .line h.1 h.2⟩

end Game
