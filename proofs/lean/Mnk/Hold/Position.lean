import Mnk.Lines

/-! # A position of a draw: the lines of the attacker and of the holder -/

namespace Lines

/-- Sorts the lines, and drops any that needs all the cells that another needs. -/
def normalise (lines : Lines) : Lines :=
  (lines.mergeSort (·.bits ≤ ·.bits)).foldl (init := []) fun kept line =>
    if kept.any (·.isWithin line) then kept else line :: kept

theorem normalise_spec (lines : Lines) : (∀ line ∈ lines.normalise, line ∈ lines) ∧
    ∀ line ∈ lines, ∃ short ∈ lines.normalise, ∀ c ∈ short, c ∈ line := by
  suffices ∀ (rest kept : Lines) result,
      result = rest.foldl
          (fun kept line => if kept.any (·.isWithin line) then kept else line :: kept) kept →
      (∀ line ∈ result, line ∈ rest ∨ line ∈ kept) ∧
        ∀ line, line ∈ rest ∨ line ∈ kept → ∃ short ∈ result, ∀ c ∈ short, c ∈ line by
    simpa using this _ [] lines.normalise rfl
  intro rest
  induction rest with
  | nil => rintro kept _ rfl; exact ⟨fun _ => .inr, fun line m => ⟨line, by simpa using m,
      fun _ => id⟩⟩
  | cons first rest ih =>
    intro kept result eq
    obtain ⟨sub, covers⟩ := ih _ result eq
    by_cases any : kept.any (·.isWithin first) <;> simp only [any] at sub covers
    · obtain ⟨short, m, within⟩ := List.any_eq_true.1 any
      obtain ⟨shorter, m, sub'⟩ := covers short (.inr m)
      refine ⟨fun line m => (sub line m).imp_left (.tail _), ?_⟩
      rintro line ((_ | ⟨_, m⟩) | m)
      · exact ⟨shorter, m, fun c on => Cells.isWithin_iff.1 within c (sub' c on)⟩
      · exact covers line (.inl m)
      · exact covers line (.inr m)
    · have same line : line ∈ first :: rest ∨ line ∈ kept ↔ line ∈ rest ∨ line ∈ first :: kept := by
        simp [or_assoc, or_left_comm]
      exact ⟨fun line m => (same line).2 (sub line m), fun line m => covers line ((same line).1 m)⟩

theorem met_normalise {lines : Lines} {S} : lines.normalise.goal.Met S ↔ lines.goal.Met S := by
  obtain ⟨sub, covers⟩ := lines.normalise_spec
  refine ⟨fun ⟨line, m, all⟩ => ⟨line, sub _ m, all⟩, fun ⟨line, m, all⟩ => ?_⟩
  obtain ⟨short, m, within⟩ := covers line m
  exact ⟨short, m, fun c on => all c (within c on)⟩

/-- Drops the lines that need both cells of a pair, and gives the side both for the others. -/
def setAside (lines : Lines) (pair : Cells) : Lines := give (lines.filter (!pair.isWithin ·)) pair

theorem pair_le_setAside {lines : Lines} {p q} {E : Nat → Prop} (free : ¬E p ∧ ¬E q) :
    (lines.goal.give E).pair p q ≤ (lines.setAside ({p} ∪ {q})).goal.give E := by
  refine fun S h => met_give.2 ?_
  rcases h with ⟨line, m, all⟩ | ⟨line, m, all⟩ <;>
    refine ⟨line, List.mem_filter.2 ⟨m, ?_⟩, by grind⟩ <;>
    simp only [Bool.not_eq_true', ← Bool.not_eq_true, Cells.isWithin_iff] <;> intro both
  · have := all q (both q (by simp)); grind
  · have := all p (both p (by simp)); grind

/-- Every line lies within `all`. -/
def Within (lines : Lines) (all : Cells) : Prop := ∀ line ∈ lines, ∀ c ∈ line, c ∈ all

variable {lines : Lines} {all cells : Cells}

theorem Within.give (h : lines.Within all) : (lines.give cells).Within all := fun _ given => by
  obtain ⟨line, m, rfl⟩ := List.mem_map.1 given
  exact fun c on => h line m c (Cells.mem_diff.1 on).1

theorem Within.filter (h : lines.Within all) {p} : Within (lines.filter p) all :=
  fun line m => h line (List.mem_filter.1 m).1

theorem Within.normalise (h : lines.Within all) : lines.normalise.Within all :=
  fun line m => h line (lines.normalise_spec.1 line m)

end Lines

namespace Hold

structure Position where
  /-- The lines of the side that must be kept from winning. -/
  attacker : Lines
  /-- The lines of the side that claims not to lose. There are none once it only blocks. -/
  holder : Lines
  deriving DecidableEq, Hashable

namespace Position
variable (p : Position)

def afterAttack (c : Nat) : Position := ⟨p.attacker.give {c}, p.holder.deny {c}⟩
def afterDefence (c : Nat) : Position := ⟨p.attacker.deny {c}, p.holder.give {c}⟩
def normalise : Position := ⟨p.attacker.normalise, p.holder.normalise⟩
def live : Cells := p.attacker.live ∪ p.holder.live
def hasSymmetry (σ : Renaming) : Bool := p.attacker.hasSymmetry σ && p.holder.hasSymmetry σ

/-- The live cells that lie on every line that `c` does. -/
def dominators (c : Nat) : Cells :=
  ((p.attacker ++ p.holder).filter (c ∈ ·)).foldr (· ∩ ·) p.live

def Within (all : Cells) : Prop := p.attacker.Within all ∧ p.holder.Within all

/-- The attacker, with the extra cells `E` and to move, wins. -/
def Breaks (E : Nat → Prop) : Prop := Forces (p.attacker.goal.give E) (p.holder.goal.deny E)

/-- The attacker, with the extra cells `E`, wins although the holder is to move. -/
def Broken (E : Nat → Prop) : Prop := Awaits (p.attacker.goal.give E) (p.holder.goal.deny E)

variable {p} {E F : Nat → Prop} {c d : Nat} {all : Cells}

theorem Within.afterAttack (h : p.Within all) : (p.afterAttack c).Within all :=
  ⟨h.1.give, h.2.filter⟩
theorem Within.afterDefence (h : p.Within all) : (p.afterDefence c).Within all :=
  ⟨h.1.filter, h.2.give⟩
theorem Within.normalise (h : p.Within all) : p.normalise.Within all :=
  ⟨h.1.normalise, h.2.normalise⟩

theorem Within.live (h : p.Within all) (m : c ∈ p.live) : c ∈ all := by
  rcases Cells.mem_union.1 m with m | m <;> obtain ⟨line, m, on⟩ := Lines.mem_live.1 m
  · exact h.1 line m c on
  · exact h.2 line m c on

theorem Breaks.mono (h : p.Breaks E) (sub : ∀ c ∈ p.live, E c → F c) : p.Breaks F :=
  Forces.mono h (fun _ h => Lines.met_of_live h (by grind [live]))
    (fun _ h => Lines.met_of_live h (by grind [live]))

theorem Broken.mono (h : p.Broken E) (sub : ∀ c ∈ p.live, E c → F c) : p.Broken F :=
  Awaits.mono h (fun _ h => Lines.met_of_live h (by grind [live]))
    (fun _ h => Lines.met_of_live h (by grind [live]))

theorem Breaks.normalise (h : p.Breaks E) : p.normalise.Breaks E :=
  Forces.mono h (fun _ => Lines.met_normalise.2) (fun _ => Lines.met_normalise.1)

theorem not_breaks_of_no_lines (h : p.attacker = []) : ¬p.Breaks E := fun breaks => by
  simpa [h] using breaks.possible

/-- Some attack wins. -/
theorem Breaks.attack (h : p.Breaks E) : ∃ c, p.Broken fun d => E d ∨ d = c := by
  cases h with
  | done h => exact ⟨0, .of_done (p.attacker.goal.mono h (by grind))⟩
  | move c _ next =>
    exact ⟨c, Awaits.mono next (fun _ h => p.attacker.goal.mono h (by grind))
      (fun _ h => p.holder.goal.mono h (by grind))⟩

theorem Broken.afterAttack (h : p.Broken fun d => E d ∨ d = c) : (p.afterAttack c).Broken E :=
  Awaits.mono h (fun _ h => Lines.met_give.2 (p.attacker.goal.mono h (by grind)))
    (fun _ h => p.holder.goal.mono (Lines.met_deny.1 h) (by grind))

theorem Broken.afterDefence (h : p.Broken E) (free : ¬E c) : (p.afterDefence c).Breaks E :=
  Forces.mono (h c) (fun _ h => Lines.met_deny.2 (p.attacker.goal.mono h (by grind)))
    (fun _ h => p.holder.goal.mono (Lines.met_give.1 h) (by grind))

/-- The holder completes a line, if the attacker has none and has not taken that cell. -/
theorem not_broken_of_threat (threat : c ∈ p.holder.threats) (free : ¬E c)
    (noLine : ¬p.attacker.goal.Met E) : ¬p.Broken E := fun h =>
  (h c).not_done (fun h => noLine (p.attacker.goal.mono h (by grind)))
    (p.holder.goal.mono (Lines.met_threat threat) (by grind))

/-- **Symmetry.** The image of a zone is a zone. -/
theorem Broken.preimage {σ} {zone : Cells} (keeps : p.hasSymmetry σ)
    (h : p.Broken (· ∉ zone.image σ.to)) : p.Broken (· ∉ zone) := by
  simp only [hasSymmetry, Bool.and_eq_true] at keeps
  have image c : c ∈ zone.image σ.to ↔ σ.inverse.to c ∈ zone := by
    have := σ.to_back; have := σ.back_to
    simp only [Cells.mem_image, Renaming.inverse]; grind
  exact (Awaits.rename h σ.inverse).mono
    (fun _ h => (Lines.met_symmetry (Lines.hasSymmetry_inverse keeps.1)).1
      (p.attacker.goal.mono h (by grind)))
    (fun _ h => p.holder.goal.mono
      ((Lines.met_symmetry (Lines.hasSymmetry_inverse keeps.2)).2 h) (by grind))

theorem mem_dominators : d ∈ p.dominators c ↔
    d ∈ p.live ∧ ∀ line ∈ p.attacker ++ p.holder, c ∈ line → d ∈ line := by
  rw [dominators]
  induction p.attacker ++ p.holder <;> grind

/-- **Dominance.** An attack on a dominator is as good, since the two cells can change names. -/
theorem Broken.dominate (h : p.Broken fun e => E e ∨ e = c) (dominates : d ∈ p.dominators c)
    (free : ¬E d) : p.Broken fun e => E e ∨ e = d := by
  have on := (mem_dominators.1 dominates).2
  refine (Awaits.rename h (.swap c d)).mono (fun S ⟨line, m, all⟩ => ⟨line, m, fun e he => ?_⟩)
    (fun S ⟨line, m, all⟩ => ⟨line, m, fun e he => ?_⟩) <;>
    have := on line (by simp [m]) <;> have := all e he <;> have := all d <;>
    simp only [Renaming.swap] at * <;> grind

/-- The holder only blocks, and pairs two cells. -/
def pairUp (p : Position) (c d : Nat) : Position := ⟨p.attacker.setAside ({c} ∪ {d}), []⟩

theorem Breaks.onlyBlock (h : p.Breaks E) : Breaks ⟨p.attacker, []⟩ E :=
  Forces.mono h (Goal.le_refl _) fun _ h => by simp at h

theorem Breaks.pairUp (h : p.Breaks E) (ne : c ≠ d) (free : ¬E c ∧ ¬E d) :
    (p.pairUp c d).Breaks E :=
  (Forces.pair h ne).mono (Lines.pair_le_setAside free)
    fun _ h => by simp [Position.pairUp] at h

end Position
end Hold
