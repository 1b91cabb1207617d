import Mnk.Hold.Position

/-! # Answering every attack, where the attacker has no threat -/

namespace Hold

/-- A zone whose promise holds with the holder to move. -/
abbrev Defended (p : Position) := { zone : Cells // ¬p.Broken (· ∉ zone) }

/-- A zone whose promise holds with the attacker to move. -/
abbrev Held (p : Position) := { zone : Cells // ¬p.Breaks (· ∉ zone) }

/-- The attacker's extra cells: all outside the zone if the holder only blocks, and
otherwise none. -/
def Position.Extra (p : Position) (zone : Cells) (c : Nat) : Prop := p.holder = [] ∧ c ∉ zone

/-- Part of the way through the attacks. -/
structure Progress (p : Position) where
  zone : Cells
  /-- The attacks that have no answer yet. -/
  pending : Cells
  answered : ∀ c ∈ p.live, c ∉ pending → ¬p.Broken fun d => p.Extra zone d ∨ d = c

variable {p : Position}

/-- Every line of the attacker needs two cells or more. -/
def Position.isQuiet (p : Position) : Bool :=
  p.attacker.all fun line => line ≠ ∅ && !line.isSingleton

theorem Position.no_threat (quiet : p.isQuiet) (c : Nat) : ¬p.attacker.goal.Met (· = c) := by
  intro ⟨line, m, all⟩
  have : line ≠ ∅ ∧ ¬line.isSingleton := by simpa using List.all_eq_true.1 quiet line m
  have last := Cells.last_mem this.1
  exact this.2 (Cells.isSingleton_iff.2 ⟨c, Cells.ext_iff'.2 (by grind)⟩)

namespace Progress

/-- An attack that leaves the holder a threat loses. -/
def start (quiet : p.isQuiet) : Progress p :=
  let threats := p.holder.threats
  { zone := ∅
    pending := if threats = ∅ then p.live else if threats.isSingleton then threats else ∅
    answered := fun c live closed => by
      obtain ⟨threat, m, ne⟩ : ∃ threat ∈ threats, threat ≠ c := Classical.byContradiction
          fun none => by
        by_cases empty : threats = ∅
        · grind
        have last := Cells.last_mem empty
        have : threats.isSingleton := Cells.isSingleton_iff.2 ⟨c, Cells.ext_iff'.2 (by grind)⟩
        grind
      have : p.holder ≠ [] := fun none => by simpa [none] using Lines.met_threat m
      exact Position.not_broken_of_threat m (by grind [Position.Extra]) fun h =>
        p.no_threat quiet c (p.attacker.goal.mono h (by grind [Position.Extra])) }

/-- The holder holds against all the cells outside `safe` at once, so against each. -/
def cover (old : Progress p) (safe : Defended p) : Progress p where
  zone := old.zone ∪ safe.1
  pending := old.pending ∩ safe.1
  answered c live closed h := by
    by_cases was : c ∈ old.pending
    · exact safe.2 (h.mono (by grind [Position.Extra]))
    · exact old.answered c live was (h.mono (by grind [Position.Extra]))

/-- Covers what the zone after an attack leaves out, and its images. -/
def coverAttack (old : Progress p) (live : { cells : Cells // cells = p.live })
    (symmetries : List { σ // p.hasSymmetry σ }) {attack : Nat}
    (next : Defended (p.afterAttack attack)) : Progress p :=
  let safe : Defended p := ⟨(next.1 ∩ live.1) \ {attack}, fun h =>
    next.2 (Position.Broken.afterAttack (h.mono (by have := live.2; grind)))⟩
  symmetries.foldl (init := old.cover safe) fun progress σ =>
    progress.cover ⟨safe.1.image σ.1.to, fun h => safe.2 (h.preimage σ.2)⟩

/-- Finds a dominator that is answered for each of `attacks`, and keeps it free.
The error is an attack that has none. -/
def dominate (old : Progress p) (answered : Cells)
    (closed : ∀ c ∈ answered, c ∉ old.pending) :
    (attacks : List Nat) → (∀ c ∈ old.pending, c ∈ attacks) →
      Except Nat { done : Progress p // done.pending = ∅ }
  | [], all => pure ⟨old, Cells.eq_empty.2 (by simpa using all)⟩
  | attack :: rest, all =>
    let dominators := p.dominators attack ∩ answered
    match first : (dominators ∩ old.zone).first?.or dominators.first? with
    | none => throw attack
    | some dominator =>
      have m : dominator ∈ p.dominators attack ∧ dominator ∈ answered := by
        rcases Option.or_eq_some_iff.1 first with h | ⟨-, h⟩ <;> grind [Cells.first?_mem h]
      let next : Progress p := ⟨old.zone ∪ {dominator}, old.pending \ {attack},
          fun c live gone h => by
        by_cases same : c = attack
        · exact old.answered dominator (Position.mem_dominators.1 m.1).1 (closed _ m.2) <|
            (h.dominate (same ▸ m.1) (by simp [Position.Extra])).mono (by grind [Position.Extra])
        · exact old.answered c live (by grind) (h.mono (by grind [Position.Extra]))⟩
      dominate next answered (by grind) rest (by grind)

/-- An attack on no line is no better than any other. -/
def finish {all : Cells} (done : Progress p) (none : done.pending = ∅) (within : p.Within all)
    (quiet : p.isQuiet) (some : p.attacker ≠ []) : Held p :=
  ⟨if p.holder = [] then done.zone else all, fun h => by
    have h : p.Breaks (p.Extra done.zone) :=
      h.mono fun c live => by have := within.live live; grind [Position.Extra]
    obtain ⟨c, h⟩ := h.attack
    by_cases live : c ∈ p.live
    · exact done.answered c live (by simp [none]) h
    obtain ⟨line, m⟩ := List.exists_mem_of_ne_nil _ some
    have : line ≠ ∅ ∧ ¬line.isSingleton := by simpa using List.all_eq_true.1 quiet line m
    exact done.answered line.last (Cells.mem_union.2 (.inl (Lines.mem_live.2 ⟨_, m,
      Cells.last_mem this.1⟩)))
      (by simp [none]) (h.mono (by grind))⟩

end Progress
end Hold
