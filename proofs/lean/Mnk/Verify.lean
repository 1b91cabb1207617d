import Mnk.Decide
import Mnk.Hold.Check
import Mnk.Win.Check

/-! # The checker, and the theorem that it is sound -/

open Game

variable {game : Game} {board : Board} {p : Player}

theorem Game.Moves.wins (h : game.Moves (game.stones board p) (game.stones board p.other))
    (noLine : ¬game.HasLine board p) : game.Wins p board p :=
  wins_of_forces h (fun _ => met_left.1)
    (fun _ h => by simpa only [Player.other_other, needs] using met_left.2 h) noLine

theorem Game.Waits.wins (h : game.Waits (game.stones board p.other) (game.stones board p))
    (noLine : ¬game.HasLine board p) : game.Wins p.other board p := by
  have := @met_left game board p
  have := @met_left game board p.other
  have := @wins_of_awaits game board p.other
  simp only [Player.other_other] at *
  exact this (Awaits.mono h (by simp_all [Goal.le_def, needs])
    (by simp_all [Goal.le_def, needs])) noLine

/-- The start of a hold has the goals of the board. -/
theorem Hold.start_goals (p : Player) :
    let start := start game (game.stones board p.other) (game.stones board p)
    game.goal board p ≤ start.attacker.goal.give (fun _ => False) ∧
      start.holder.goal.deny (fun _ => False) ≤ game.goal board p.other :=
  ⟨fun _ h => met_left.2 ((game.goal board p).mono h (by grind)),
    fun _ h => met_left.1
      (by simpa only [Player.other_other, start] using Goal.mono _ (Goal.met_deny.1 h) (by grind))⟩

/-- A proof of a claim from a certificate's strategies, or the reason why they give none. -/
def check (game : Game) (board : Board) (turn : Player) (value : Value) (steps : Nat → Step)
    (mover : Plan) (waiter : Nat) : Except String (PLift (game.HasValue board turn value)) :=
  let own := game.stones board turn
  let other := game.stones board turn.other
  if noLine : ¬game.HasLine board turn then
    if goesOn : game.GoesOn board then
      match value with
      | .win => do return ⟨(← Win.moving game steps own other mover).down.wins noLine⟩
      | .loss => do return ⟨(← Win.waiting game steps other own waiter).down.wins noLine⟩
      | .draw => do
        have goals := Hold.start_goals (game := game) (board := board) turn.other
        let ⟨moverHolds⟩ ← Hold.moving steps game (game.stones board turn.other.other) other
          (fun h => ((goesOn_iff turn).1 goesOn).2.1 (hasLine_iff.2 (met_left.1 h))) mover
        let ⟨waiterHolds⟩ ← Hold.waiting steps game other own waiter
        return ⟨fun h => waiterHolds <|
            ((forces_of_wins h).1 rfl).mono (Hold.start_goals turn).1 (Hold.start_goals turn).2,
          fun h => moverHolds (((forces_of_wins h).2 (by simp)).mono goals.1 goals.2)⟩
    else if result : value = if game.HasLine board turn.other then .loss else .draw then
      pure ⟨by subst result; split <;> simp [HasValue, wins_of_over goesOn, *]⟩
    else throw (flaw 0 "the game is over, with another result")
  else throw "the certificate is malformed: the side to move already has a line"

/-- The claim of a certificate file, if the file proves it. -/
def verify (file : ByteArray) : Except String Claim :=
  match Certificate.read file with
  | .error reason => .error reason
  | .ok ⟨claim, steps, mover, waiter⟩ =>
    (check claim.game claim.board claim.turn claim.value steps mover waiter).map fun _ => claim

/-- **Soundness.** Whatever claim the checker gives is true. -/
theorem verify_sound {file : ByteArray} {claim : Claim} (h : verify file = .ok claim) :
    claim.game.HasValue claim.board claim.turn claim.value := by
  unfold verify at h
  split at h
  · cases h
  · unfold Except.map at h
    split at h <;> cases h
    exact PLift.down ‹_›

/-- info: 'verify_sound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms verify_sound
