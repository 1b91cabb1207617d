/-! # Finite sets of numbers, as the bits of one number -/

structure Cells where
  bits : Nat
  deriving DecidableEq

namespace Cells

instance : Membership Nat Cells := ⟨fun s c => s.bits.testBit c⟩
instance (c : Nat) (s : Cells) : Decidable (c ∈ s) := inferInstanceAs (Decidable (_ = true))
instance : EmptyCollection Cells := ⟨⟨0⟩⟩
instance : Singleton Nat Cells := ⟨fun c => ⟨1 <<< c⟩⟩
instance : Union Cells := ⟨fun s t => ⟨s.bits ||| t.bits⟩⟩
instance : Inter Cells := ⟨fun s t => ⟨s.bits &&& t.bits⟩⟩
instance : SDiff Cells := ⟨fun s t => ⟨s.bits ^^^ (s.bits &&& t.bits)⟩⟩
/-- The remainder depends on every bit, where the library's hash takes only the lowest 64. -/
instance : Hashable Cells := ⟨fun s => hash (s.bits % 4611686018427387847 / 7)⟩

/-- The numbers below `n`. -/
def below (n : Nat) : Cells := ⟨2 ^ n - 1⟩

/-- Each member less `n`. -/
def lower (s : Cells) (n : Nat) : Cells := ⟨s.bits >>> n⟩

variable {s t : Cells} {c d n : Nat}

theorem mem_def : c ∈ s ↔ s.bits.testBit c := .rfl
@[simp, grind ←] theorem not_mem_empty : c ∉ (∅ : Cells) := by
  simp [mem_def, EmptyCollection.emptyCollection]
@[simp, grind =] theorem mem_singleton : c ∈ ({d} : Cells) ↔ c = d := by
  simp [mem_def, Singleton.singleton, Nat.one_shiftLeft, Nat.testBit_two_pow, eq_comm]
@[simp, grind =] theorem mem_union : c ∈ s ∪ t ↔ c ∈ s ∨ c ∈ t := by simp [mem_def, Union.union]
@[simp, grind =] theorem mem_inter : c ∈ s ∩ t ↔ c ∈ s ∧ c ∈ t := by simp [mem_def, Inter.inter]
@[simp, grind =] theorem mem_diff : c ∈ s \ t ↔ c ∈ s ∧ c ∉ t := by
  simp only [mem_def, SDiff.sdiff, Nat.testBit_xor, Nat.testBit_and]; grind
@[simp, grind =] theorem mem_below : c ∈ below n ↔ c < n := by simp [mem_def, below]
@[simp, grind =] theorem mem_lower : c ∈ s.lower n ↔ n + c ∈ s := by simp [mem_def, lower]

theorem ext_iff' : s = t ↔ ∀ c, c ∈ s ↔ c ∈ t :=
  ⟨fun h => by simp [h], fun h => congrArg mk (Nat.eq_of_testBit_eq
    fun c => Bool.eq_iff_iff.2 (h c))⟩

theorem eq_empty : s = ∅ ↔ ∀ c, c ∉ s := by simp [ext_iff']

def isWithin (s t : Cells) : Bool := s ∩ t = s

theorem isWithin_iff : s.isWithin t ↔ ∀ c ∈ s, c ∈ t := by simp [isWithin, ext_iff']

/-- The highest member. -/
def last (s : Cells) : Nat := s.bits.log2

theorem last_mem (h : s ≠ ∅) : s.last ∈ s := Nat.testBit_log2 fun zero => h (congrArg mk zero)

def isSingleton (s : Cells) : Bool := s = {s.last}

theorem isSingleton_iff : s.isSingleton ↔ ∃ c, s = {c} := by
  refine ⟨fun h => ⟨_, of_decide_eq_true h⟩, ?_⟩
  rintro ⟨c, rfl⟩
  simp [isSingleton, last, Singleton.singleton, Nat.one_shiftLeft]

/-- The highest bit in which two numbers differ says which is less. -/
private theorem lt_of_testBit {m n : Nat} (i : Nat) (hm : m.testBit i = false) (hn : n.testBit i)
    (above : ∀ j, i < j → m.testBit j = n.testBit j) : m < n := by
  induction i generalizing m n with
  | zero =>
    have : m / 2 = n / 2 := Nat.eq_of_testBit_eq fun j => by
      simpa [Nat.testBit_succ] using above (j + 1)
    simp at hm hn; omega
  | succ i ih =>
    rw [Nat.testBit_succ] at hm hn
    have := ih hm hn fun j lt => by simpa [Nat.testBit_succ] using above (j + 1) (by omega)
    omega

/-- The lowest member. Taking 1 away changes its bit, and none above. -/
def first? (s : Cells) : Option Nat := if s = ∅ then none else (s.bits ^^^ (s.bits - 1)).log2

theorem first?_eq_none (h : s.first? = none) : ∀ c, c ∉ s := by
  simpa [first?, eq_empty] using h

theorem first?_mem (h : s.first? = some c) : c ∈ s := by
  obtain ⟨ne, rfl⟩ : s ≠ ∅ ∧ (s.bits ^^^ (s.bits - 1)).log2 = c := by simpa [first?] using h
  have pos : s.bits ≠ 0 := fun zero => ne (congrArg mk zero)
  generalize changed : s.bits ^^^ (s.bits - 1) = x
  have bit i : x.testBit i = (s.bits.testBit i ^^ (s.bits - 1).testBit i) := by simp [← changed]
  have nonzero : x ≠ 0 := fun zero => by
    have : s.bits = s.bits - 1 := Nat.eq_of_testBit_eq fun i => by simpa [zero] using bit i
    omega
  have top := Nat.testBit_log2 nonzero
  refine Decidable.byContradiction fun absent => ?_
  rw [mem_def] at absent
  have : s.bits < s.bits - 1 := lt_of_testBit x.log2 (by grind) (by grind) fun i above => by
    simpa [Nat.testBit_lt_two_pow ((Nat.log2_lt nonzero).1 above)] using bit i
  omega

theorem remove_last_lt (h : s ≠ ∅) : (s \ {s.last}).bits < s.bits :=
  lt_of_testBit s.last (by simpa [mem_def] using (by simp : s.last ∉ s \ {s.last})) (last_mem h)
    fun i above => Bool.eq_iff_iff.2 (by rw [← mem_def, ← mem_def]; grind)

/-- The members, lowest first, and then `rest`. -/
def toList (s : Cells) (rest : List Nat := []) : List Nat :=
  if _h : s = ∅ then rest else (s \ {s.last}).toList (s.last :: rest)
termination_by s.bits
decreasing_by exact remove_last_lt _h

@[simp, grind =] theorem mem_toList {rest} : c ∈ s.toList rest ↔ c ∈ s ∨ c ∈ rest := by
  fun_induction toList <;> grind [last_mem]

/-- The union of `f x` for each `x` of a list. -/
@[specialize] def unionOf {α} (list : List α) (f : α → Cells) : Cells :=
  list.foldl (fun all x => all ∪ f x) ∅

@[simp, grind =] theorem mem_unionOf {α} {list : List α} {f} :
    c ∈ unionOf list f ↔ ∃ x ∈ list, c ∈ f x := by
  suffices ∀ s, c ∈ list.foldl (fun all x => all ∪ f x) s ↔ c ∈ s ∨ ∃ x ∈ list, c ∈ f x by
    simp [unionOf, this]
  induction list <;> grind

/-- The numbers below `n` that satisfy `p`. -/
@[specialize] def those (n : Nat) (p : Nat → Bool) : Cells :=
  unionOf ((List.range n).filter p) ({·})

@[simp, grind =] theorem mem_those {p} : c ∈ those n p ↔ c < n ∧ p c := by simp [those]

def image (s : Cells) (f : Nat → Nat) : Cells := unionOf s.toList ({f ·})

@[simp] theorem mem_image {f} : d ∈ s.image f ↔ ∃ c ∈ s, d = f c := by simp [image]

/-- How many members are below `n`. -/
def count (s : Cells) (n : Nat) : Nat := (List.range n).countP (· ∈ s)

theorem count_succ : s.count (n + 1) = s.count n + if n ∈ s then 1 else 0 := by
  simp [count, List.range_succ, List.countP_cons]

theorem count_le_add {u : Cells} (h : ∀ c ∈ s, c ∈ t ∨ c ∈ u) :
    s.count n ≤ t.count n + u.count n := by
  induction n with
  | zero => simp [count]
  | succ n ih => simp only [count_succ]; grind

theorem count_singleton : ({c} : Cells).count n = if c < n then 1 else 0 := by
  induction n with
  | zero => simp [count]
  | succ n ih => simp only [count_succ]; grind

theorem count_eq_zero : s.count n = 0 ↔ ∀ c < n, c ∉ s := by simp [count]

theorem count_mono (h : ∀ c ∈ s, c ∈ t) : s.count n ≤ t.count n := by
  simpa [(count_eq_zero (s := ∅)).2] using count_le_add (n := n) (u := ∅) fun c m => .inl (h c m)

theorem count_le_succ (d : Nat) (h : ∀ c ∈ s, c ∈ t ∨ c = d) : s.count n ≤ t.count n + 1 := by
  have := count_le_add (n := n) (s := s) (t := t) (u := {d}) (by simpa using h)
  grind [count_singleton]

end Cells
