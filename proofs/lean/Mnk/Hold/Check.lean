import Mnk.Format
import Mnk.Geometry
import Mnk.Hold.Attacks
import Mnk.Memo

/-! # Checking that the holder keeps the attacker from winning

Each function returns a zone together with the proof of its promise. The steps are those of
"Checking a draw" in `docs/proofs.md`. It also returns the most *rounds* in a line of play from
there, which the format limits. A round is a position whose attacks have to be answered. -/

namespace Hold

def maxMoves := 1000

/-- The memo is keyed by the step and both sides' lines. -/
abbrev Checked := Check (Nat × Position) fun key => Held key.2 × Nat

variable (all : Cells) (symmetries : List Renaming) (steps : Nat → Step)

/-- The holder moves, with a plan. `next` checks what follows. -/
@[specialize] def holderMoves (next : (p : Position) → p.Within all → Nat → Checked (Held p × Nat))
    (p : Position) (within : p.Within all) (noLine : ¬p.attacker.goal.Done) (plan : Plan) :
    Checked (Defended p × Nat) := do
  if none : p.attacker = [] then
    return (⟨∅, fun h => Position.not_breaks_of_no_lines none (h 0).pass⟩, 0)
  else if threat : plan.cell ∈ p.holder.threats then
    return (⟨all, fun h => Position.not_broken_of_threat threat id noLine
      (h.mono fun _ live outside => outside (within.live live))⟩, 0)
  else
    let (zone, rounds) ← next (p.afterDefence plan.cell) within.afterDefence plan.step
    return (⟨zone.1 ∪ {plan.cell}, fun h => zone.2 ((h.afterDefence (by simp)).mono
      (by grind))⟩, rounds)

/-- A position that is no better for the holder than `p`, while the cells `paired` stay free. -/
structure Reduced (p : Position) where
  position : Position
  paired : Cells
  within : position.Within all
  breaks : ∀ E : Nat → Prop, (∀ c ∈ paired, ¬E c) → p.Breaks E → position.Breaks E

/-- Applies the pairs of a step. -/
def reduce (p : Position) (within : p.Within all) : Kind → Except String (Reduced all p)
  | .win .. => throw "a step of a win is in a draw"
  | .hold => pure ⟨p, ∅, within, fun _ _ => id⟩
  | .block pairs =>
    pairs.foldlM (init := ⟨⟨p.attacker, []⟩, ∅, ⟨within.1, nofun⟩, fun _ _ => .onlyBlock⟩)
      fun old (c, d) =>
        if ne : c ≠ d then
          pure ⟨old.position.pairUp c d, old.paired ∪ {c} ∪ {d}, ⟨old.within.1.filter.give, nofun⟩,
            fun E free h => (old.breaks E (by grind) h).pairUp ne ⟨free c (by simp), free d
              (by simp)⟩⟩
        else throw "a pair is not two cells"

/-- Checks the listed attacks, and that no other needs an answer. -/
@[specialize] def everyAttack (next : (p : Position) → p.Within all → Nat → Checked (Held p × Nat))
    (p : Position) (within : p.Within all) (id : Nat) (listed : List (Nat × Plan)) :
    Checked (Held p × Nat) := do
  if quiet : p.isQuiet ∧ p.attacker ≠ [] then
    let live := p.live
    let kept := symmetries.filterMap fun σ => if h : p.hasSymmetry σ then some ⟨σ, h⟩ else none
    let mut (progress, longest) := (Progress.start quiet.1, 0)
    for (attack, plan) in listed do
      let (zone, rounds) ← holderMoves all next (p.afterAttack attack) within.afterAttack
        (fun h => p.no_threat quiet.1 attack (p.attacker.goal.mono (Lines.met_give.1 h)
          (by simp))) plan
      (progress, longest) := (progress.coverAttack ⟨live, rfl⟩ kept zone, max longest rounds)
    match progress.dominate (live \ progress.pending) (by grind) progress.pending.toList
        (by simp) with
    | .ok done => return (done.1.finish done.2 within quiet.1 quiet.2, longest + 1)
    | .error _ => throw (flaw id "a move is not answered")
  else throw (flaw id "the attacker can complete a line")

def tooLong := "a line of play has over 1,000 moves"

/-- The attacker moves, at the step `id`. -/
def attackerMoves :
    (fuel : Nat) → (p : Position) → p.Within all → (id : Nat) → Checked (Held p × Nat)
  | 0, _, _, id => throw (flaw id tooLong)
  | fuel + 1, p, within, id => do
    let step := steps id
    let r ← match reduce all p within step.kind with
      | .ok reduced => pure reduced
      | .error reason => throw (flaw id reason)
    if none : r.position.attacker = [] then
      return (⟨r.paired, fun h => Position.not_breaks_of_no_lines none (r.breaks _ (by simp) h)⟩, 0)
    else
      let (zone, rounds) ← remember (id, r.position.normalise) fun () =>
        everyAttack all symmetries (attackerMoves fuel) _ r.within.normalise id step.replies
      return (⟨zone.1 ∪ r.paired, fun h => zone.2 ((r.breaks _ (by grind) h).normalise.mono
        (by grind))⟩,
        rounds)

variable (game : Game) (holder attacker : Cells)

def start : Position := ⟨game.lines.left attacker holder, game.lines.left holder attacker⟩

theorem start_within : (start game holder attacker).Within (.below game.size) :=
  have : game.lines.Within (.below game.size) := fun line m _ on =>
    Cells.mem_below.2 (Game.lt_size_of_live (Lines.mem_live.2 ⟨line, m, on⟩))
  ⟨this.filter.give, this.filter.give⟩

/-- Checks a hold with the holder to move. -/
def moving (noLine : ¬(start game holder attacker).attacker.goal.Done) (plan : Plan) :
    Except String (PLift (¬(start game holder attacker).Broken fun _ => False)) := do
  let next := attackerMoves (.below game.size) game.symmetries steps maxMoves
  let (zone, rounds) ← (holderMoves _ next _ (start_within ..) noLine plan).verdict
  if 2 * rounds - 1 > maxMoves then throw (flaw plan.step tooLong)
  return ⟨fun h => zone.2 (h.mono nofun)⟩

/-- Checks a hold with the attacker to move. -/
def waiting (id : Nat) :
    Except String (PLift (¬(start game holder attacker).Breaks fun _ => False)) := do
  let check := attackerMoves (.below game.size) game.symmetries steps maxMoves
  let (zone, rounds) ← (check _ (start_within game holder attacker) id).verdict
  if 2 * rounds - 2 > maxMoves then throw (flaw id tooLong)
  return ⟨fun h => zone.2 (h.mono nofun)⟩

end Hold
