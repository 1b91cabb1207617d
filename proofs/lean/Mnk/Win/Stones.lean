import Mnk.Geometry

/-! # Wins, in terms of the winner's stones `own` and the loser's stones `other` -/

namespace Game
variable (game : Game) (own other : Cells)

def needs : Goal := (game.lines.left own other).goal

/-- The winner wins if it is to move. -/
def Moves : Prop := Forces (game.needs own other) (game.needs other own)

/-- The winner wins if the loser is to move. -/
def Waits : Prop := Awaits (game.needs own other) (game.needs other own)

/-- The loser is at least `margin` stones short of each line that is not blocked. -/
def Short (margin : Nat) : Prop :=
  ∀ line ∈ game.lines, line ∩ own = ∅ → margin ≤ (line \ other).count game.size

/-- A stone on `cell` gives the winner a line. -/
def Threat (cell : Nat) : Prop := (game.needs own other).Met (· = cell)

variable {game own other} {more : Cells} {c : Nat}

theorem needs_le {own' other' : Cells} {S T : Nat → Prop} (h : (game.needs own other).Met S)
    (sub : ∀ c < game.size, (S c ∨ c ∈ own) ∧ c ∉ other → (T c ∨ c ∈ own') ∧ c ∉ other') :
    (game.needs own' other').Met T :=
  Lines.met_left.2 (met_of_board (Lines.met_left.1 h) sub)

/-- Shows that one side's needs are within another's, by looking at each cell. -/
local macro "cellwise" : term => `(fun _ h => needs_le h (by grind))

/-- Taking stones from the loser keeps a win. -/
theorem Moves.mono (h : game.Moves own more) (sub : ∀ c < game.size, c ∈ other → c ∈ more) :
    game.Moves own other := Forces.mono h cellwise cellwise

theorem Waits.mono (h : game.Waits own more) (sub : ∀ c < game.size, c ∈ other → c ∈ more) :
    game.Waits own other := Awaits.mono h cellwise cellwise

theorem Short.not_done (h : game.Short own other 1) : ¬(game.needs other own).Done := by
  intro done
  obtain ⟨line, m, all⟩ := Lines.met_left.1 done
  have := h line m (Cells.eq_empty.2 (by grind))
  have : (line \ other).count game.size = 0 := Cells.count_eq_zero.2 (by grind)
  omega

theorem Short.after_reply (h : game.Short own other 2) (c : Nat) : game.Short own (other ∪ {c}) 1 :=
  fun line m live => by
    have := h line m live
    have : (line \ other).count game.size ≤ (line \ (other ∪ {c})).count game.size + 1 :=
      Cells.count_le_succ c (by grind)
    omega

theorem Moves.of_waits (short : game.Short own other 1) (free : c ∉ other)
    (h : game.Waits (own ∪ {c}) other) : game.Moves own other :=
  .move c short.not_done (Awaits.mono h cellwise cellwise)

theorem Moves.of_threat (short : game.Short own other 1) (h : game.Threat own other c) :
    game.Moves own other :=
  .move c short.not_done (Awaits.of_done (needs_le h (by grind)))

theorem Threat.extra (h : game.Threat own other c) (free : ∀ d ∈ more, d ≠ c ∧ d ∉ own) :
    game.Threat own (other ∪ more) c := needs_le h (by grind)

theorem moves_iff_refutes (free : c ∉ own) :
    game.Moves own (other ∪ {c}) ↔ Refutes (game.needs own other) (game.needs other own) c :=
  ⟨(Forces.mono · cellwise cellwise), (Forces.mono · cellwise cellwise)⟩

theorem Waits.of_replies (h : ∀ c ∉ own, game.Moves own (other ∪ {c})) : game.Waits own other := by
  intro c
  by_cases taken : c ∈ own
  · have beyond : own.bits ∉ own :=
      by simp [Cells.mem_def, Nat.testBit_lt_two_pow Nat.lt_two_pow_self]
    exact Forces.mono (h _ beyond) cellwise cellwise
  · exact (moves_iff_refutes taken).1 (h c taken)

/-- Whether `σ` keeps both sides' stones, and so their lines. -/
def keeps (game : Game) (own other : Cells) (σ : Renaming) : Bool :=
  own.image σ.to = own && other.image σ.to = other &&
    (game.lines.left own other).hasSymmetry σ && (game.lines.left other own).hasSymmetry σ

/-- A reply and its image have one value. -/
theorem Moves.image {σ} (keeps : game.keeps own other σ) (free : c ∉ own) (free' : σ.to c ∉ own)
    (h : game.Moves own (other ∪ {c})) : game.Moves own (other ∪ {σ.to c}) := by
  simp only [Game.keeps, Bool.and_eq_true] at keeps
  exact (moves_iff_refutes free').2 <| Forces.mono (((moves_iff_refutes free).1 h).rename σ)
    (fun S => (Lines.met_symmetry (S := fun d => S d ∧ ¬d = σ.to c) keeps.1.2).1)
    (fun S => (Lines.met_symmetry (S := fun d => S d ∨ d = σ.to c) keeps.2).2)

end Game
