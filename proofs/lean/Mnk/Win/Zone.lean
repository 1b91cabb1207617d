import Mnk.Win.Bounds

/-! # The relevance zone of a win: which extra stones the loser could have without changing it -/

structure Zone where
  cells : Cells
  /-- Bounds on the extra stones of each line. -/
  slack : Cells

namespace Zone
variable {game : Game} (t : Tables game)

/-- The extra stones have none of the zone's cells, and no more on any line than its slack. -/
def Fits (zone : Zone) (extra : Cells) : Prop :=
  (∀ c ∈ extra, c ∉ zone.cells) ∧ ∀ i < t.width, ∀ n ≤ t.top,
    n * t.width + i ∈ zone.slack → (t.line i ∩ extra).count game.size ≤ n

/-- Keeps `cells` free, and the loser `margin` stones short of each line. `needs` are
the loser's. -/
def new (needs cells : Cells) (margin : Nat) : Zone := ⟨cells, needs.lower (margin * t.width)⟩

/-- Makes the demands of both. -/
def merge (a b : Zone) : Zone := ⟨a.cells ∪ b.cells, a.slack ∪ b.slack⟩

/-- The cells where even one extra stone is not allowed. -/
def relevant (zone : Zone) : Cells := zone.cells ∪ (t.linesOf (zone.slack ∩ t.below1)).live

/-- Sets slack aside for one stone on any of `cells`. -/
def reserve (zone : Zone) (cells : Cells) : Zone :=
  ⟨zone.cells, t.tighten zone.slack (.unionOf cells.toList (t.through.getD · ∅))⟩

/-- Sets slack aside for one stone anywhere. -/
def reserveEverywhere (zone : Zone) : Zone := ⟨zone.cells, t.tighten zone.slack zone.slack⟩

variable {t} {zone a b : Zone} {extra own other needs cells : Cells} {c : Nat}

theorem fits_empty : zone.Fits t ∅ :=
  ⟨by simp, fun i _ n _ _ => by rw [Cells.count_eq_zero.2 (by simp)]; omega⟩

theorem Fits.of_merge (h : (a.merge b).Fits t extra) : a.Fits t extra ∧ b.Fits t extra :=
  ⟨⟨fun c m n => h.1 c m (Cells.mem_union.2 (.inl n)),
      fun i hi n hn m => h.2 i hi n hn (Cells.mem_union.2 (.inl m))⟩,
    ⟨fun c m n => h.1 c m (Cells.mem_union.2 (.inr n)),
      fun i hi n hn m => h.2 i hi n hn (Cells.mem_union.2 (.inr m))⟩⟩

/-- Extra stones that fit leave the loser as short as was demanded. -/
theorem Fits.short {margin} (h : (new t needs cells margin).Fits t extra)
    (counts : t.Counts needs other own) (short : game.Short own other margin) :
    game.Short own (other ∪ extra) margin := by
  intro line m live
  have enough := short line m live
  obtain ⟨i, hi, rfl⟩ := t.mem_lines line m
  have top := t.need_le_top (own := other) hi
  have bit := counts i hi _ top live (Nat.le_refl _)
  have sum : (t.line i \ other).count game.size ≤
      (t.line i \ (other ∪ extra)).count game.size + (t.line i ∩ extra).count game.size :=
    Cells.count_le_add (by grind)
  obtain ⟨slack, eq⟩ := Nat.exists_eq_add_of_le enough
  simp only [Tables.line] at *
  have := h.2 i hi slack (by omega)
    (by simpa only [new, Cells.mem_lower, eq, Nat.add_mul, Nat.add_assoc] using bit)
  simp only [Tables.line] at this
  omega

theorem Fits.of_tighten {lines} (h : Fits t ⟨zone.cells, t.tighten zone.slack lines⟩ extra) :
    zone.Fits t extra :=
  ⟨h.1, fun i hi n hn m => h.2 i hi n hn (t.mem_tighten.2 (.inl m))⟩

/-- A stone that is not relevant fits too, if slack was set aside on its lines. -/
theorem Fits.with_stone {lines} (h : Fits t ⟨zone.cells, t.tighten zone.slack lines⟩ extra)
    (free : c ∉ zone.relevant t)
    (aside : ∀ i < t.width, ∀ n ≤ t.top, c ∈ t.line i → n * t.width + i ∈ zone.slack →
      n * t.width + i ∈ lines) : zone.Fits t (extra ∪ {c}) := by
  rw [relevant, Cells.mem_union, not_or] at free
  refine ⟨by have := h.1; grind, fun i hi n hn m => ?_⟩
  by_cases on : c ∈ t.line i
  · cases n with
    | zero =>
      refine (free.2 (Lines.mem_live.2 ⟨_, List.mem_map.2 ⟨i, ?_, rfl⟩, ?_⟩)).elim
      · simpa [t.below1_eq, hi] using m
      · rwa [Nat.mod_eq_of_lt hi]
    | succ n =>
      have := h.2 i hi n (by omega) (t.mem_tighten.2 (.inr ⟨m, aside i hi _ hn on m⟩))
      exact Nat.le_trans (Cells.count_le_succ c (by grind)) (Nat.succ_le_succ this)
  · exact Nat.le_trans (Cells.count_mono (by grind)) (h.of_tighten.2 i hi n hn m)

theorem Fits.of_reserve (h : (zone.reserve t cells).Fits t extra) (m : c ∈ cells)
    (lt : c < game.size) (free : c ∉ zone.relevant t) : zone.Fits t (extra ∪ {c}) :=
  h.with_stone free fun i hi n hn on _ =>
    Cells.mem_unionOf.2 ⟨c, by simpa using m, (t.mem_through c n hn i hi).2 ⟨lt, on⟩⟩

theorem Fits.of_reserveEverywhere (h : (zone.reserveEverywhere t).Fits t extra)
    (free : c ∉ zone.relevant t) : zone.Fits t (extra ∪ {c}) :=
  h.with_stone free fun _ _ _ _ _ => id

variable (t) in
/-- **The promise of a zone.** `Wins` holds of the loser's stones with any extra ones that fit. -/
def Promises (zone : Zone) (Wins : Cells → Cells → Prop) (own other : Cells) : Prop :=
  ∀ extra : Cells, (∀ c ∈ extra, c < game.size ∧ c ∉ own) → zone.Fits t extra →
    Wins own (other ∪ extra)

end Zone
