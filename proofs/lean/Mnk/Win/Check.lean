import Mnk.Format
import Mnk.Memo
import Mnk.Win.Replies

/-! # Checking a win

Each function returns a zone together with the proof of its promise. The steps are those of
"Checking a win" in `docs/proofs.md`. `fuel` only shows that the check ends: every round adds a
stone, so it never runs out. -/

namespace Win
variable {game : Game} (t : Tables game) (steps : Nat → Step)

/-- The memo is keyed by the step and both sides' stones. -/
abbrev Checked := Check (Nat × Cells × Cells) fun key => Waiting t key.2.1 key.2.2

variable {t}

/-- The winner moves, with a plan that the step `from_` gave. `next` checks what follows. -/
@[specialize] def winnerMoves (next : (p : Position t) → Nat → Checked t (Waiting t p.own p.other))
    (p : Position t) (plan : Plan) (from_ : Nat) : Checked t (Moving t p.own p.other) := do
  if noLine : p.otherNeeds ∩ t.below1 = ∅ then
    match threat : p.threats.first? with
    | some _ => return p.complete (p.short_one noLine) (Cells.first?_mem threat)
    | none =>
      let plan : Plan := match p.dangers.first? with
        | some block => if block = plan.cell then plan else ⟨block, from_⟩
        | none => plan
      if free : plan.cell ∈ p.empty then
        let zone ← next (p.afterMove plan.cell) plan.step
        return p.play (p.short_one noLine) free zone
      else throw (flaw from_ "the winner's cell is taken")
  else throw (flaw from_ "the loser has a line")

/-- Answers the pending replies: first those that are not among `counters`. -/
@[specialize] def everyReply {p : Position t} {symmetries} (counters : Cells)
    (keeps : ∀ σ ∈ symmetries, game.keeps p.own p.other σ)
    (answer : (reply : Nat) → Checked t (Moving t p.own (p.other ∪ {reply}))) :
    (fuel : Nat) → Progress p symmetries → Checked t (Waiting t p.own p.other)
  | 0, _ => throw "there are more replies than cells"
  | fuel + 1, progress =>
    match first : (progress.pending \ counters).first?.or progress.pending.first? with
    | none => pure (progress.finish (Cells.first?_eq_none (Option.or_eq_none_iff.1 first).2))
    | some reply => do
      have isPending : reply ∈ progress.pending := by
        rcases Option.or_eq_some_iff.1 first with h | ⟨-, h⟩ <;> grind [Cells.first?_mem h]
      everyReply counters keeps answer fuel (progress.cover keeps isPending (← answer reply))

/-- The loser moves, at the step `id`. -/
def loserMoves : (fuel : Nat) → (p : Position t) → (id : Nat) → Checked t (Waiting t p.own p.other)
  | 0, _, _ => throw "there are more moves than cells"
  | fuel + 1, p, id =>
    if noThreat : p.otherNeeds ∩ t.below2 = ∅ then
      have short := p.short_two noThreat
      let threats := p.threats
      let withStep (go : Plan → Bool → ((reply : Nat) → Checked t (Moving t p.own
          (p.other ∪ {reply}))) →
          Checked t (Waiting t p.own p.other)) := match steps id with
        | ⟨.win pass usesSymmetry, replies⟩ => go pass usesSymmetry fun reply =>
          winnerMoves (loserMoves fuel) (p.afterReply reply) ((replies.lookup reply).getD pass) id
        | _ => throw (flaw id "the loser can still move, and no win is given")
      match first : threats.first? with
      | some block =>
        match second : (threats \ {block}).first? with
        | some _ => pure (p.double short (Cells.first?_mem first) (Cells.first?_mem second))
        | none => withStep
            fun _ _ answer => p.forced short (Cells.first?_mem first) <$> answer block
      | none => remember (id, p.own, p.other) fun () => withStep fun pass usesSymmetry answer => do
        let symmetries :=
          (if usesSymmetry then t.symmetries else []).filter (game.keeps p.own p.other)
        let afterPass ← winnerMoves (loserMoves fuel) p pass id
        everyReply (symmetries := symmetries) p.counters (fun _ m => (List.mem_filter.1 m).2) answer
          (game.size + 1) (.start afterPass usesSymmetry fun no => by simp [symmetries, no])
    else throw (flaw id "the loser completes a line")

variable (game) (own other : Cells)

/-- Checks a win with the winner to move. -/
def moving (plan : Plan) : Except String (PLift (game.Moves own other)) := do
  let zone ← (winnerMoves (loserMoves steps (game.size + 1)) (.new
    (.new game) own other) plan 0).verdict
  return ⟨(zone.2 ∅ (by simp) Zone.fits_empty).mono fun _ _ m => Cells.mem_union.2 (.inl m)⟩

/-- Checks a win with the loser to move. -/
def waiting (id : Nat) : Except String (PLift (game.Waits own other)) := do
  let zone ← (loserMoves steps (game.size + 1) (.new (.new game) own other) id).verdict
  return ⟨(zone.2 ∅ (by simp) Zone.fits_empty).mono fun _ _ m => Cells.mem_union.2 (.inl m)⟩

end Win
