import Mnk.Geometry

/-! # The race between goals has the winner of the real game -/

@[simp, grind =] theorem Player.other_other (p : Player) : p.other.other = p := by cases p <;> rfl
@[simp] theorem Player.other_ne (p : Player) : p.other ≠ p := by cases p <;> decide
theorem Player.eq_or_other (p q : Player) : q = p ∨ q = p.other := by cases p <;> cases q <;> decide

namespace Game

/-- What `player` still needs on `board`. -/
def goal (game : Game) (board : Board) (player : Player) : Goal :=
  ⟨fun S => game.lines.goal.Met fun c =>
      board (game.cell c) = some player ∨ (board (game.cell c) = none ∧ S c),
    fun h _ => met_of_board h (by grind)⟩

variable {game : Game} {board : Board} {p : Player} {c : Nat} {A D : Goal}

theorem hasLine_iff : game.HasLine board p ↔ (game.goal board p).Done := by
  simp only [Goal.Done, goal, met_lines, HasLine]
  have := @cell_number game
  exact exists_congr fun _ => and_congr_right fun _ => exists_congr (by grind)

theorem goesOn_iff (p : Player) : game.GoesOn board ↔
    ¬game.HasLine board p ∧ ¬game.HasLine board p.other ∧ ∃ cell, game.Legal board cell := by
  cases p <;> simp only [GoesOn, Player.other] <;> grind

theorem cell_inj {c d} : game.cell c = game.cell d ↔ c = d :=
  ⟨fun h => by simpa [number_cell] using congrArg game.number h, congrArg _⟩

/-- Takes one board's goal to another's, by looking at each cell. -/
local macro "cellwise " h:term:max : term =>
  `(met_of_board $h (by grind [Board.play, cell_inj, Player.other_ne]))

/-- A side that can still make a line, and has none, has an empty cell to play. -/
theorem exists_empty (possible : (game.goal board p).Met fun _ => True)
    (h : ¬game.HasLine board p) : ∃ c < game.size, board (game.cell c) = none :=
  Classical.byContradiction fun _ => h (hasLine_iff.2 (met_of_board possible (by grind)))

/-- The real game follows a winning strategy whose next step is known to be good. -/
private theorem wins_waiting (awaits : Awaits (game.goal board p) (game.goal board p.other))
    (noLine : ¬game.HasLine board p.other)
    (next : ∀ d, board (game.cell d) = none → ¬game.HasLine (board.play p.other (game.cell d)) p →
      game.Wins p (board.play p.other (game.cell d)) p) : game.Wins p board p.other := by
  by_cases won : game.HasLine board p
  · exact .line won noLine
  obtain ⟨c, lt, empty⟩ := exists_empty (awaits 0).pass.possible won
  refine .everyReply ((goesOn_iff p).2 ⟨won, noLine, _, onBoard_cell lt, empty⟩) ?_
  intro cell ⟨on, empty⟩
  rw [← cell_number on] at empty ⊢
  exact next _ empty fun h => won (hasLine_iff.2 (cellwise (hasLine_iff.1 h)))

/-- Where the strategy asks for a cell that is taken, the winner plays any other. -/
theorem wins_of_forces (h : Forces A D) (hA : A ≤ game.goal board p)
    (hD : game.goal board p.other ≤ D) (noLine : ¬game.HasLine board p) : game.Wins p board p := by
  induction h generalizing board with
  | done h => exact (noLine (hasLine_iff.2 (hA _ h))).elim
  | @move A D a open_ next ih =>
    have noOther : ¬game.HasLine board p.other := fun h => open_ (hD _ (hasLine_iff.1 h))
    have ⟨c, lt, empty, same⟩ : ∃ c < game.size, board (game.cell c) = none ∧
        (a < game.size → board (game.cell a) = none → c = a) := by
      have := exists_empty (hA _ (Forces.move a open_ next).possible) noLine
      by_cases a < game.size ∧ board (game.cell a) = none <;> grind
    have legal : game.Legal board (game.cell c) := ⟨onBoard_cell lt, empty⟩
    refine .someMove _ ((goesOn_iff p).2 ⟨noLine, noOther, _, legal⟩) legal ?_
    have hA' : A.give (· = a) ≤ game.goal (board.play p (game.cell c)) p :=
      fun _ h => cellwise (hA _ h)
    have hD' : game.goal (board.play p (game.cell c)) p.other ≤ D.deny (· = a) :=
      fun _ h => hD _ (cellwise h)
    refine wins_waiting (Awaits.mono next hA' hD')
      (fun h => noOther (hasLine_iff.2 (cellwise (hasLine_iff.1 h)))) fun d empty => ?_
    generalize board.play p (game.cell c) = after at hA' hD' empty
    exact ih d (fun _ h => cellwise (hA' _ h)) (fun _ h => hD' _ (cellwise h))

theorem wins_of_awaits (h : Awaits (game.goal board p) (game.goal board p.other))
    (noLine : ¬game.HasLine board p.other) : game.Wins p board p.other :=
  wins_waiting h noLine fun d _ => wins_of_forces (h d) (fun _ h => cellwise h)
    (fun _ h => cellwise h)

/-- Where the defender passes, the winner pretends that it moved. -/
theorem forces_of_wins {turn} (h : game.Wins p board turn) :
    (turn = p → Forces (game.goal board p) (game.goal board p.other)) ∧
      (turn = p.other → Awaits (game.goal board p) (game.goal board p.other)) := by
  induction h with
  | line h => exact ⟨fun _ => .done (hasLine_iff.1 h), fun _ => .of_done (hasLine_iff.1 h)⟩
  | @someMove board cell goesOn legal _ ih =>
    refine ⟨fun _ => ?_, fun h => (p.other_ne h.symm).elim⟩
    obtain ⟨on, empty⟩ := legal
    rw [← cell_number on] at empty ih
    exact .move (game.number cell) (mt hasLine_iff.2 ((goesOn_iff p).1 goesOn).2.1)
      (Awaits.mono (ih.2 rfl) (fun _ h => cellwise h) (fun _ h => cellwise h))
  | @everyReply board goesOn _ ih =>
    refine ⟨fun h => (p.other_ne h).elim, fun _ d => ?_⟩
    have ⟨c, lt, empty, same⟩ : ∃ c < game.size, board (game.cell c) = none ∧
        (d < game.size → board (game.cell d) = none → c = d) := by
      have := exists_cell.1 goesOn.2.2
      by_cases d < game.size ∧ board (game.cell d) = none <;> grind
    exact ((ih _ ⟨onBoard_cell lt, empty⟩).1 rfl).mono (fun _ h => cellwise h)
      (fun _ h => cellwise h)

/-- The stones of `player`. -/
def stones (game : Game) (board : Board) (player : Player) : Cells :=
  .those game.size fun c => board (game.cell c) = some player

theorem met_left {S} :
    (game.lines.left (game.stones board p) (game.stones board p.other)).goal.Met S ↔
    (game.goal board p).Met S := by
  have cases c : board c = none ∨ board c = some p ∨ board c = some p.other := by
    cases board c <;> simp [p.eq_or_other]
  rw [Lines.met_left]
  constructor <;> exact (met_of_board · (by grind [stones, Player.other_ne]))

end Game
