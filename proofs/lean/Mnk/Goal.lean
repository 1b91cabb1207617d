/-! # A race between two goals

Both checks reason about this game, in which cells are numbers and a position is what each side
still needs. Anyone may play any cell, and one that no longer matters is a pass. So it is plain
here that an extra stone never hurts. `Mnk.Bridge` shows that it has the winner of the real game. -/

/-- Which sets of further cells would give a side a line. -/
structure Goal where
  Met : (Nat → Prop) → Prop
  mono {S T : Nat → Prop} : Met S → (∀ c, S c → T c) → Met T

namespace Goal

/-- The side has a line already. -/
abbrev Done (A : Goal) : Prop := A.Met fun _ => False

/-- The goal once its side has the cells `E`. -/
def give (A : Goal) (E : Nat → Prop) : Goal :=
  ⟨fun S => A.Met fun c => S c ∨ E c, fun h sub => A.mono h (by grind)⟩

/-- The goal once the other side has the cells `E`. -/
def deny (A : Goal) (E : Nat → Prop) : Goal :=
  ⟨fun S => A.Met fun c => S c ∧ ¬E c, fun h sub => A.mono h (by grind)⟩

/-- The goal with each cell `c` renamed to `f c`. -/
def rename (A : Goal) (f : Nat → Nat) : Goal :=
  ⟨fun S => A.Met fun c => S (f c), fun h sub => A.mono h (by grind)⟩

/-- The goal of a side whose lines do not count. -/
def never : Goal := ⟨fun _ => False, fun h _ => h⟩

/-- The goal when either cell of a pair is answered with the other. -/
def pair (A : Goal) (p q : Nat) : Goal :=
  ⟨fun S => A.Met (fun c => (S c ∨ c = p) ∧ c ≠ q) ∨ A.Met fun c => (S c ∨ c = q) ∧ c ≠ p,
    fun h sub => h.imp (A.mono · (by grind)) (A.mono · (by grind))⟩

/-- `A ≤ B`: whatever meets `A` meets `B`, so its side would rather have `B`. -/
instance : LE Goal := ⟨fun A B => ∀ S, A.Met S → B.Met S⟩

theorem le_def {A B : Goal} : A ≤ B ↔ ∀ S, A.Met S → B.Met S := .rfl
theorem le_refl (A : Goal) : A ≤ A := fun _ => id

@[simp] theorem met_give {A : Goal} {E S} : (A.give E).Met S ↔ A.Met fun c => S c ∨ E c := .rfl
@[simp] theorem met_deny {A : Goal} {E S} : (A.deny E).Met S ↔ A.Met fun c => S c ∧ ¬E c := .rfl

end Goal

/-- The attacker, to move with goal `A`, meets it before the defender meets `D`. -/
inductive Forces : Goal → Goal → Prop
  | done {A D : Goal} : A.Done → Forces A D
  | move {A D : Goal} (a : Nat) : ¬D.Done →
      (∀ d, Forces ((A.give (· = a)).deny (· = d)) ((D.deny (· = a)).give (· = d))) → Forces A D

/-- The attacker wins after the defender's move `d`. -/
abbrev Refutes (A D : Goal) (d : Nat) : Prop := Forces (A.deny (· = d)) (D.give (· = d))

/-- The attacker wins with the defender to move. -/
abbrev Awaits (A D : Goal) : Prop := ∀ d, Refutes A D d

variable {A A' D D' : Goal}

/-- **Monotonicity.** An easier goal for the attacker, or a harder one for the
defender, keeps a win. -/
theorem Forces.mono (h : Forces A D) (hA : A ≤ A') (hD : D' ≤ D) : Forces A' D' := by
  induction h generalizing A' D' with
  | done h => exact .done (hA _ h)
  | move a open_ _ ih =>
    exact .move a (fun h => open_ (hD _ h)) fun d => ih d (fun _ => hA _) (fun _ => hD _)

theorem Awaits.mono (h : Awaits A D) (hA : A ≤ A') (hD : D' ≤ D) : Awaits A' D' :=
  fun d => (h d).mono (fun _ => hA _) (fun _ => hD _)

theorem Awaits.of_done (h : A.Done) : Awaits A D := fun _ => .done (A.mono h (by grind))

/-- A pass is never better than a move. -/
theorem Refutes.pass {d} (h : Refutes A D d) : Forces A D :=
  Forces.mono h (fun _ h => A.mono h (by grind)) (fun _ h => D.mono h (by grind))

theorem Forces.possible (h : Forces A D) : A.Met fun _ => True := by
  induction h with
  | @done A _ h => exact A.mono h (by grind)
  | @move A _ _ _ _ ih => exact A.mono (ih 0) (by grind)

theorem Forces.not_done (h : Forces A D) (hA : ¬A.Done) : ¬D.Done := by
  cases h <;> trivial

/-- A one-to-one renaming of the cells. -/
structure Renaming where
  (to back : Nat → Nat)
  back_to c : back (to c) = c
  to_back c : to (back c) = c

def Renaming.inverse (σ : Renaming) : Renaming := ⟨σ.back, σ.to, σ.to_back, σ.back_to⟩

def Renaming.swap (p q : Nat) : Renaming :=
  let swap c := if c = p then q else if c = q then p else c
  ⟨swap, swap, by grind, by grind⟩

/-- **Symmetry.** The names of the cells do not matter. -/
theorem Forces.rename (h : Forces A D) (σ : Renaming) : Forces (A.rename σ.to) (D.rename σ.to) := by
  have := σ.back_to
  have := σ.to_back
  induction h with
  | done h => exact .done h
  | @move A D a open_ _ ih =>
    exact .move (σ.to a) open_ fun d =>
      (ih (σ.back d)).mono (fun _ h => A.mono h (by grind)) (fun _ h => D.mono h (by grind))

theorem Refutes.rename {d} (h : Refutes A D d) (σ : Renaming) :
    Refutes (A.rename σ.to) (D.rename σ.to) (σ.to d) :=
  have := σ.back_to
  (Forces.rename h σ).mono (fun _ h => A.mono h (by grind)) (fun _ h => D.mono h (by grind))

theorem Awaits.rename (h : Awaits A D) (σ : Renaming) : Awaits (A.rename σ.to) (D.rename σ.to) :=
  fun d => σ.to_back d ▸ (h (σ.back d)).rename σ

/-- **Pairing.** An attacker who beats every defence beats one that answers `p` and `q`
with each other. -/
theorem Forces.pair (h : Forces A D) {p q : Nat} (ne : p ≠ q) : Forces (A.pair p q) .never := by
  induction h with
  | @done A _ h => exact .done (.inl (A.mono h (by grind)))
  | @move A _ a _ next ih =>
    by_cases hp : a = p
    · exact (next q).mono (fun _ h => .inl (A.mono h (by grind))) (fun _ => False.elim)
    by_cases hq : a = q
    · exact (next p).mono (fun _ h => .inr (A.mono h (by grind))) (fun _ => False.elim)
    exact .move a id fun d => (ih d).mono
      (fun _ h => Or.imp (A.mono · (by grind)) (A.mono · (by grind)) h) (fun _ => id)
