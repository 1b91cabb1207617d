import Mnk.Lines
import Mnk.Rules

/-! # The cells of a board as numbers, with its lines and symmetries -/

namespace Game
variable (game : Game)

def size : Nat := game.columns * game.rows

/-- Cells are numbered in reading order. -/
def cell (n : Nat) : Cell := ((n % game.columns : Nat), (n / game.columns : Nat))

def number (cell : Cell) : Nat := game.columns * cell.2.toNat + cell.1.toNat

instance (cell : Cell) : Decidable (game.OnBoard cell) := inferInstanceAs (Decidable (_ ∧ _))

variable {game}

theorem onBoard_cell {n} (h : n < game.size) : game.OnBoard (game.cell n) := by
  have := Nat.mod_lt n (Nat.pos_of_lt_mul_right h)
  have := Nat.div_lt_of_lt_mul h
  have := Int.natCast_nonneg (n / game.columns)
  simp only [OnBoard, cell]; omega

theorem number_cell (n) : game.number (game.cell n) = n := by
  simp only [number, cell, Int.toNat_natCast, Nat.div_add_mod]

theorem cell_number {c} (h : game.OnBoard c) : game.cell (game.number c) = c := by
  have narrow : c.1.toNat < game.columns := by simp only [OnBoard] at h; omega
  rw [cell, number, Nat.mul_add_mod, Nat.mul_add_div (by omega), Nat.mod_eq_of_lt narrow,
    Nat.div_eq_of_lt narrow]
  simp only [OnBoard] at h
  ext <;> simp only <;> omega

theorem number_lt {c} (h : game.OnBoard c) : game.number c < game.size := by
  simp only [OnBoard] at h
  have := Nat.mul_le_mul_left game.columns (show c.2.toNat + 1 ≤ game.rows by omega)
  rw [Nat.mul_succ] at this
  simp only [number, size]; omega

theorem exists_cell {P : Cell → Prop} :
    (∃ c, game.OnBoard c ∧ P c) ↔ ∃ n < game.size, P (game.cell n) :=
  ⟨fun ⟨_, on, h⟩ => ⟨_, number_lt on, by rwa [cell_number on]⟩,
    fun ⟨_, lt, h⟩ => ⟨_, onBoard_cell lt, h⟩⟩

variable (game)

/-- Every run of `k` cells in a row, a column or a diagonal. -/
def lines : Lines :=
  (List.range game.size).flatMap fun first =>
    (directions.filter fun direction =>
      ∀ n < game.k, game.OnBoard ((game.cell first).step direction n)).map fun direction =>
        .unionOf (List.range game.k) fun n => {game.number ((game.cell first).step direction n)}

/-- The rotations and reflections, but for the identity. That each is one-to-one is tested when it
is made, and that it keeps the lines is tested when it is used. -/
def symmetries : List Renaming :=
  let mirror (flips : Nat) (c : Cell) : Cell :=
    (if flips.testBit 0 then game.columns - 1 - c.1 else c.1,
      if flips.testBit 1 then game.rows - 1 - c.2 else c.2)
  let turn (flips : Nat) (c : Cell) : Cell := if flips.testBit 2 then c.swap else c
  let table (f : Cell → Cell) := Array.ofFn (n := game.size) fun n => game.number (f (game.cell n))
  (List.range' 1 (if game.columns = game.rows then 7 else 3)).filterMap fun flips =>
    let to := table (turn flips ∘ mirror flips)
    let back := table (mirror flips ∘ turn flips)
    if h : (∀ c < game.size, back.getD (to.getD c c) (to.getD c c) = c) ∧
        ∀ c < game.size, to.getD (back.getD c c) (back.getD c c) = c then
      have beyond {f c} (h : ¬c < game.size) : (table f).getD c c = c := by simp [table, h]
      some ⟨fun c => to.getD c c, fun c => back.getD c c,
        fun c => if lt : c < game.size then h.1 c lt else by simp only [to, back, beyond lt],
        fun c => if lt : c < game.size then h.2 c lt else by simp only [to, back, beyond lt]⟩
    else none

variable {game}

theorem met_lines {S : Nat → Prop} : game.lines.goal.Met S ↔
    ∃ first, game.OnBoard first ∧ ∃ direction ∈ directions, ∀ n < game.k,
      game.OnBoard (first.step direction n) ∧ S (game.number (first.step direction n)) := by
  simp only [exists_cell, Lines.met_goal, lines, List.mem_flatMap, List.mem_map, List.mem_filter,
    List.mem_range, decide_eq_true_eq]
  constructor
  · rintro ⟨_, ⟨first, lt, direction, ⟨m, on⟩, rfl⟩, all⟩
    exact ⟨first, lt, direction, m, fun n h => ⟨on n h, all _ (by simpa using ⟨n, h, rfl⟩)⟩⟩
  · rintro ⟨first, lt, direction, m, all⟩
    exact ⟨_, ⟨first, lt, direction, ⟨m, fun n h => (all n h).1⟩, rfl⟩, by simp; grind⟩

theorem lt_size_of_live {c} (h : c ∈ game.lines.live) : c < game.size := by
  simp only [Lines.mem_live, lines, List.mem_flatMap, List.mem_map, List.mem_filter,
    decide_eq_true_eq] at h
  obtain ⟨_, ⟨first, -, direction, ⟨-, on⟩, rfl⟩, h⟩ := h
  obtain ⟨n, lt, rfl⟩ : ∃ n < game.k, c = game.number _ := by simpa using h
  exact number_lt (on n lt)

/-- Only the cells of the board matter. -/
theorem met_of_board {S T : Nat → Prop} (h : game.lines.goal.Met S)
    (sub : ∀ c < game.size, S c → T c) : game.lines.goal.Met T :=
  Lines.met_of_live h fun c live => sub c (lt_size_of_live live)

end Game
