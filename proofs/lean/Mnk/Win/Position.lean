import Mnk.Win.Zone

/-! # A position of a win, and the rules that give its zone without a choice of replies -/

namespace Win
variable {game : Game}

structure Position (t : Tables game) where
  /-- The winner's stones, and the loser's. -/
  (own other : Cells)
  /-- Bounds on the stones that each side needs. Only the loser's have to be right. -/
  (ownNeeds otherNeeds : Cells)
  counts : t.Counts otherNeeds other own

/-- A zone that keeps its promise with the winner to move. -/
abbrev Moving (t : Tables game) (own other : Cells) :=
  { zone : Zone // zone.Promises t game.Moves own other }

/-- A zone that keeps its promise with the loser to move. -/
abbrev Waiting (t : Tables game) (own other : Cells) :=
  { zone : Zone // zone.Promises t game.Waits own other }

namespace Position

def new (t : Tables game) (own other : Cells) : Position t :=
  ⟨own, other, t.count own other, t.count other own, t.counts_count⟩

variable {t : Tables game} (p : Position t)

def afterMove (c : Nat) : Position t :=
  let lines := t.through.getD c ∅
  ⟨p.own ∪ {c}, p.other, t.tighten p.ownNeeds lines, p.otherNeeds \ lines, p.counts.deny c⟩

def afterReply (c : Nat) : Position t :=
  let lines := t.through.getD c ∅
  ⟨p.own, p.other ∪ {c}, p.ownNeeds \ lines, t.tighten p.otherNeeds lines, p.counts.give c⟩

def empty : Cells := t.all \ (p.own ∪ p.other)

/-- The winner's threats. -/
def threats : Cells := ((t.linesOf (p.ownNeeds ∩ t.below2)).left p.own p.other).threats

/-- The loser's threats. -/
def dangers : Cells := (t.linesOf (p.otherNeeds ∩ t.below2)).live \ p.other

/-- The cells where the loser would make a threat, and some of its own. -/
def counters : Cells := (t.linesOf (p.otherNeeds ∩ t.below3)).live

/-- The zone that keeps `cells` free, with a margin. -/
def demand (cells : Cells) (margin : Nat) : Zone := .new t p.otherNeeds cells margin

variable {p} {c d : Nat}

theorem mem_empty : c ∈ p.empty ↔ c < game.size ∧ c ∉ p.own ∧ c ∉ p.other := by
  simp [empty, t.all_eq]

theorem short_one (h : p.otherNeeds ∩ t.below1 = ∅) : game.Short p.own p.other 1 :=
  p.counts.short (by simpa [t.below1_eq] using h)

theorem short_two (h : p.otherNeeds ∩ t.below2 = ∅) : game.Short p.own p.other 2 :=
  p.counts.short (by simpa [t.below2_eq] using h)

theorem threat (h : c ∈ p.threats) : game.Threat p.own p.other c := by
  obtain ⟨line, filtered, on⟩ := Lines.mem_live.1 h
  obtain ⟨left, single⟩ := List.mem_filter.1 filtered
  refine Lines.met_threat (Lines.mem_live.2 ⟨line, List.mem_filter.2 ⟨?_, single⟩, on⟩)
  simp only [Lines.left, Lines.give, Lines.deny, Tables.linesOf, List.mem_map, List.mem_filter]
    at left ⊢
  obtain ⟨_, ⟨⟨bit, -, rfl⟩, live⟩, rfl⟩ := left
  have lt : bit % t.width < t.width := Decidable.byContradiction fun ge => by
    simp [Tables.line, Array.getD, ge] at on
  exact ⟨_, ⟨t.lines_mem _ lt, live⟩, rfl⟩

/-- The winner completes a line. -/
def complete (short : game.Short p.own p.other 1) (h : c ∈ p.threats) : Moving t p.own p.other :=
  ⟨p.demand {c} 1, fun _ ok fits => .of_threat (fits.short p.counts short)
    ((threat h).extra fun d m => ⟨by simpa [demand, Zone.new] using fits.1 d m, (ok d m).2⟩)⟩

/-- The winner plays `c`, and `next` is the zone after that. -/
def play (short : game.Short p.own p.other 1) (free : c ∈ p.empty)
    (next : Waiting t (p.own ∪ {c}) p.other) : Moving t p.own p.other :=
  ⟨next.1.merge (p.demand {c} 1), fun extra ok fits => by
    obtain ⟨after, here⟩ := fits.of_merge
    have spared : c ∉ extra := fun m => here.1 c m (Cells.mem_singleton.2 rfl)
    exact .of_waits (c := c) (here.short p.counts short) (by grind [mem_empty])
      (next.2 extra (by grind) after)⟩

/-- A loser that is two short of every line loses unless it blocks. -/
private theorem ignored {cells extra : Cells} (short : game.Short p.own p.other 2)
    (h : c ∈ p.threats) (ok : ∀ c ∈ extra, c < game.size ∧ c ∉ p.own)
    (fits : (p.demand cells 2).Fits t extra) (kept : c ∈ cells) (free : d ∉ p.own) (ne : d ≠ c) :
    game.Moves p.own (p.other ∪ extra ∪ {d}) :=
  .of_threat ((fits.short p.counts short).after_reply d) <|
    ((threat h).extra fun e m => ⟨fun eq => fits.1 e m (eq ▸ kept), (ok e m).2⟩).extra (by grind)

/-- The loser cannot block two threats. -/
def double (short : game.Short p.own p.other 2) (hc : c ∈ p.threats) (hd : d ∈ p.threats \ {c}) :
    Waiting t p.own p.other :=
  ⟨p.demand ({c} ∪ {d}) 2, fun _ ok fits => .of_replies fun reply free => by
    by_cases blocks : reply = c
    · exact ignored (c := d) short (by grind) ok fits (by simp) free (by grind)
    · exact ignored short hc ok fits (by simp) free blocks⟩

/-- The loser must block the threat `c`, and `next` is the zone after that. -/
def forced (short : game.Short p.own p.other 2) (h : c ∈ p.threats)
    (next : Moving t p.own (p.other ∪ {c})) : Waiting t p.own p.other :=
  ⟨next.1.merge (p.demand {c} 2), fun extra ok fits => .of_replies fun reply free => by
    by_cases blocks : reply = c
    · exact (next.2 extra ok fits.of_merge.1).mono (by grind)
    · exact ignored short h ok fits.of_merge.2 (by simp) free blocks⟩

end Position
end Win
