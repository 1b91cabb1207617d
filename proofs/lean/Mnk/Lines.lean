import Mnk.Cells
import Mnk.Goal

/-! # A side's lines, each as the cells that it still needs -/

abbrev Lines := List Cells

namespace Lines

def goal (lines : Lines) : Goal := ⟨fun S => ∃ line ∈ lines, ∀ c ∈ line, S c, by grind⟩

@[simp] theorem met_goal {lines : Lines} {S} : lines.goal.Met S ↔ ∃ line ∈ lines, ∀ c ∈ line, S c :=
  .rfl

/-- The lines once their side has the cells `own`. -/
def give (lines : Lines) (own : Cells) : Lines := lines.map (· \ own)

/-- The lines once the other side has the cells `other`. -/
def deny (lines : Lines) (other : Cells) : Lines := lines.filter (· ∩ other = ∅)

/-- What is left of the board's lines for a side with the stones `own`. -/
def left (lines : Lines) (own other : Cells) : Lines := (lines.deny other).give own

variable {lines : Lines} {own other : Cells} {S : Nat → Prop} {c : Nat}

theorem met_give : (lines.give own).goal.Met S ↔ lines.goal.Met fun c => S c ∨ c ∈ own := by
  simp only [met_goal, give, List.mem_map]
  exact ⟨fun ⟨_, ⟨line, m, eq⟩, h⟩ => ⟨line, m, by grind⟩,
    fun ⟨line, m, h⟩ => ⟨_, ⟨line, m, rfl⟩, by grind⟩⟩

theorem met_deny : (lines.deny other).goal.Met S ↔ lines.goal.Met fun c => S c ∧ c ∉ other := by
  simp only [met_goal, deny, List.mem_filter, Cells.eq_empty, decide_eq_true_eq, Cells.mem_inter]
  exact exists_congr (by grind)

theorem met_left : (lines.left own other).goal.Met S ↔
    lines.goal.Met fun c => (S c ∨ c ∈ own) ∧ c ∉ other := by
  rw [left, met_give, met_deny]

/-- The cells on any line. -/
def live (lines : Lines) : Cells := .unionOf lines id

theorem mem_live : c ∈ lines.live ↔ ∃ line ∈ lines, c ∈ line := by simp [live]

/-- Only the live cells matter. -/
theorem met_of_live {T : Nat → Prop} (h : lines.goal.Met S) (sub : ∀ c ∈ lines.live, S c → T c) :
    lines.goal.Met T :=
  have ⟨line, m, h⟩ := h
  ⟨line, m, fun c on => sub c (mem_live.2 ⟨line, m, on⟩) (h c on)⟩

/-- The cells that complete a line. -/
def threats (lines : Lines) : Cells := live (lines.filter (·.isSingleton))

theorem met_threat (h : c ∈ lines.threats) : lines.goal.Met (· = c) := by
  obtain ⟨line, m, on⟩ := mem_live.1 h
  obtain ⟨m, d, rfl⟩ : line ∈ lines ∧ ∃ d, line = {d} := by simpa [Cells.isSingleton_iff] using m
  exact ⟨_, m, by grind⟩

/-- Whether `σ` takes the lines onto themselves. -/
def hasSymmetry (lines : Lines) (σ : Renaming) : Bool :=
  lines.all fun line => line.image σ.to ∈ lines ∧ line.image σ.back ∈ lines

theorem met_symmetry {σ} (h : lines.hasSymmetry σ) :
    lines.goal.Met (fun c => S (σ.to c)) ↔ lines.goal.Met S := by
  simp only [hasSymmetry, List.all_eq_true, decide_eq_true_eq] at h
  have := σ.to_back
  exact ⟨fun ⟨line, m, all⟩ => ⟨_, (h line m).1, by simp only [Cells.mem_image]; grind⟩,
    fun ⟨line, m, all⟩ => ⟨_, (h line m).2, by simp only [Cells.mem_image]; grind⟩⟩

theorem hasSymmetry_inverse {σ} (h : lines.hasSymmetry σ) : lines.hasSymmetry σ.inverse := by
  simp only [hasSymmetry, List.all_eq_true, decide_eq_true_eq] at h ⊢
  exact fun line m => (h line m).symm

end Lines
