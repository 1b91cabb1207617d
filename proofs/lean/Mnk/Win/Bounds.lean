import Mnk.Win.Stones

/-! # An upper bound for each line, all in one set of bits

With `width` lines, bit `n * width + i` says that line `i` has a bound of `n`. A line with no bit
has no bound. So a union takes the lesser bound of each line, and a shift lowers every bound. -/

/-- The tables of a game that the check of a win reads. -/
structure Tables (game : Game) where
  lines : Array Cells
  /-- No line has more cells. -/
  top : Nat
  /-- For each cell, every bit of the lines through it. -/
  through : Array Cells
  /-- The bits of bounds below 1, 2 and 3. -/
  (below1 below2 below3 : Cells)
  all : Cells
  symmetries : List Renaming
  mem_lines : ∀ line ∈ game.lines, ∃ i < lines.size, lines.getD i ∅ = line
  lines_mem : ∀ i < lines.size, lines.getD i ∅ ∈ game.lines
  le_top : ∀ line ∈ game.lines, line.count game.size ≤ top
  mem_through : ∀ c, ∀ n ≤ top, ∀ i < lines.size,
    n * lines.size + i ∈ through.getD c ∅ ↔ c < game.size ∧ c ∈ lines.getD i ∅
  below1_eq : below1 = .below lines.size
  below2_eq : below2 = .below (2 * lines.size)
  all_eq : all = .below game.size

/-- The bits `n * width + i` for each `n ≤ top` and `i < width` that satisfy `p`. -/
def Cells.grid (top width : Nat) (p : Nat → Nat → Bool) : Cells :=
  .those ((top + 1) * width) fun bit => p (bit / width) (bit % width)

theorem Cells.mem_grid {top width p n i} (hn : n ≤ top) (hi : i < width) :
    n * width + i ∈ Cells.grid top width p ↔ p n i := by
  have := Nat.mul_le_mul_right width hn
  have div : (n * width + i) / width = n := by
    rw [Nat.mul_comm, Nat.mul_add_div (by omega), Nat.div_eq_of_lt hi]; rfl
  simp only [grid, mem_those, div, Nat.mul_add_mod_self_right, Nat.mod_eq_of_lt hi, Nat.succ_mul]
  exact and_iff_right (by omega)

def Tables.new (game : Game) : Tables game :=
  let lines := game.lines.toArray
  let top := (game.lines.map (·.count game.size)).max?.getD 0
  { lines, top
    through := .ofFn (n :=
      game.size) fun c => .grid top lines.size fun _ i => c.val ∈ lines.getD i ∅
    below1 := .below lines.size
    below2 := .below (2 * lines.size)
    below3 := .below (3 * lines.size)
    all := .below game.size, symmetries := game.symmetries
    mem_lines := fun line m => by
      obtain ⟨i, lt, rfl⟩ := List.getElem_of_mem m
      exact ⟨i, lt, by simp [lines, lt]⟩
    lines_mem := fun i lt => by simp [lines, show i < game.lines.length from lt]
    le_top := fun line m => List.le_max?_getD_of_mem (List.mem_map_of_mem m)
    mem_through := fun c n hn i hi => by
      by_cases lt : c < game.size
      · rw [Array.getD_eq_getD_getElem?, Array.getElem?_ofFn]
        simp only [lt, ↓reduceDIte, Option.getD_some,
          Cells.mem_grid hn hi, decide_eq_true_eq, true_and]
      · simp [lt]
    below1_eq := rfl, below2_eq := rfl, all_eq := rfl }

namespace Tables
variable {game : Game} (t : Tables game)

abbrev width : Nat := t.lines.size
abbrev line (i : Nat) : Cells := t.lines.getD i ∅

/-- The lines whose bits are given. -/
def linesOf (bits : Cells) : Lines := bits.toList.map fun bit => t.line (bit % t.width)

/-- Lowers the bounds of some lines by 1, but not below 0. `lines` has all the bits of each. -/
def tighten (bounds lines : Cells) : Cells := bounds ∪ (bounds ∩ lines).lower t.width

theorem mem_tighten {bounds lines : Cells} {n i} : n * t.width + i ∈ t.tighten bounds lines ↔
    n * t.width + i ∈ bounds ∨ ((n + 1) * t.width + i ∈ bounds ∧
        (n + 1) * t.width + i ∈ lines) := by
  simp only [tighten, Cells.mem_union, Cells.mem_lower, Cells.mem_inter,
    show t.width + (n * t.width + i) = (n + 1) * t.width + i by grind]

/-- `bounds` has every bound on the stones that the side `own` needs on a line that is
not blocked. -/
def Counts (bounds own other : Cells) : Prop :=
  ∀ i < t.width, ∀ n ≤ t.top, t.line i ∩ other = ∅ → (t.line i \ own).count game.size ≤ n →
    n * t.width + i ∈ bounds

/-- The least set that `Counts`. -/
def count (own other : Cells) : Cells :=
  .grid t.top t.width fun n i => t.line i ∩ other = ∅ ∧ (t.line i \ own).count game.size ≤ n

variable {t} {bounds own other : Cells}

theorem counts_count : t.Counts (t.count own other) own other :=
  fun _ hi _ hn live le => (Cells.mem_grid hn hi).2 (decide_eq_true ⟨live, le⟩)

theorem need_le_top {i} (hi : i < t.width) : (t.line i \ own).count game.size ≤ t.top :=
  Nat.le_trans (Cells.count_mono (by grind)) (t.le_top _ (t.lines_mem i hi))

theorem Counts.give (h : t.Counts bounds own other) (c : Nat) :
    t.Counts (t.tighten bounds (t.through.getD c ∅)) (own ∪ {c}) other := by
  intro i hi n hn live le
  rw [mem_tighten]
  by_cases same : (t.line i \ own).count game.size ≤ n
  · exact .inl (h i hi n hn live same)
  have top := need_le_top (own := own) hi
  have : (t.line i \ own).count game.size ≤ (t.line i \ (own ∪ {c})).count game.size + 1 :=
    Cells.count_le_succ c (by grind)
  have on : c ∈ t.line i := Decidable.byContradiction fun _ =>
    same (Nat.le_trans (Cells.count_mono (by grind)) le)
  have lt := Game.lt_size_of_live (Lines.mem_live.2 ⟨_, t.lines_mem i hi, on⟩)
  exact .inr ⟨h i hi _ (by omega) live (by omega), (t.mem_through c _ (by omega) i hi).2 ⟨lt, on⟩⟩

theorem Counts.deny (h : t.Counts bounds own other) (c : Nat) :
    t.Counts (bounds \ t.through.getD c ∅) own (other ∪ {c}) := by
  intro i hi n hn live le
  rw [Cells.eq_empty] at live
  have before : t.line i ∩ other = ∅ := Cells.eq_empty.2 fun d => by have := live d; grind
  refine Cells.mem_diff.2 ⟨h i hi n hn before le, fun through => ?_⟩
  exact live c (by simpa using ((t.mem_through c n hn i hi).1 through).2)

/-- With no bound below `margin`, the loser is that short of every line. -/
theorem Counts.short (h : t.Counts bounds other own) {margin}
    (none : bounds ∩ .below (margin * t.width) = ∅) : game.Short own other margin := by
  intro line m live
  obtain ⟨i, hi, rfl⟩ := t.mem_lines line m
  refine Nat.le_of_not_lt fun lt => Cells.eq_empty.1 none _ <| Cells.mem_inter.2
    ⟨h i hi _ (need_le_top hi) live (Nat.le_refl _), Cells.mem_below.2 ?_⟩
  have := Nat.mul_le_mul_right t.width (Nat.succ_le_of_lt lt)
  rw [Nat.succ_mul] at this
  exact Nat.lt_of_lt_of_le (Nat.add_lt_add_left hi _) this

end Tables
