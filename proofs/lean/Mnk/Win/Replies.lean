import Mnk.Win.Position

/-! # Answering every reply of a loser who is free to play anywhere -/

namespace Win
variable {game : Game} {t : Tables game}

/-- Part of the way through the replies. `symmetries` are those that may be used. -/
structure Progress (p : Position t) (symmetries : List Renaming) where
  zone : Zone
  /-- The replies that have no answer yet. -/
  pending : Cells
  pending_empty : ∀ c ∈ pending, c ∈ p.empty
  /-- An extra stone anywhere could break a symmetry. -/
  whole : symmetries ≠ [] → ∀ c < game.size, c ∈ zone.cells
  answered : ∀ c, c ∉ p.own → c ∉ pending →
    zone.Promises t (fun own other => game.Moves own (other ∪ {c})) p.own p.other

namespace Progress
variable {p : Position t} {symmetries : List Renaming}

/-- A reply that is not relevant in the zone of a pass fits that zone, as one more extra stone. -/
def start (pass : Moving t p.own p.other) (usesSymmetry : Bool)
    (none : usesSymmetry = false → symmetries = []) : Progress p symmetries where
  zone := (pass.1.reserveEverywhere t).merge ⟨if usesSymmetry then t.all else ∅, ∅⟩
  pending := p.empty ∩ pass.1.relevant t
  pending_empty := by grind
  whole some := by cases usesSymmetry <;> simp_all [Zone.merge, t.all_eq]
  answered c free closed extra ok fits := by
    by_cases empty : c ∈ p.empty
    · have := Position.mem_empty.1 empty
      exact (pass.2 (extra ∪ {c}) (by grind) (fits.of_merge.1.of_reserveEverywhere (by grind))).mono
        (by grind)
    · exact (pass.2 extra ok fits.of_merge.1.of_tighten).mono (by grind [Position.mem_empty])

/-- The zone `next` after `reply` covers it, the replies that it allows, and their images. -/
def cover (old : Progress p symmetries) (keeps : ∀ σ ∈ symmetries, game.keeps p.own p.other σ)
    {reply : Nat} (isPending : reply ∈ old.pending) (next : Moving t p.own (p.other ∪ {reply})) :
    Progress p symmetries :=
  let allowed := (old.pending \ {reply}) \ next.1.relevant t
  let covered := allowed ∪ {reply}
  have empty c (m : c ∈ covered) := Position.mem_empty.1 (old.pending_empty c (by grind))
  have direct c (m : c ∈ covered) : (next.1.reserve t allowed).Promises t
      (fun own other => game.Moves own (other ∪ {c})) p.own p.other := fun extra ok fits => by
    by_cases same : c = reply
    · exact (next.2 extra ok fits.of_tighten).mono (by grind)
    · have := empty c m
      exact (next.2 (extra ∪ {c}) (by grind) (fits.of_reserve (by grind) this.1 (by grind))).mono
        (by grind)
  { zone := old.zone.merge (next.1.reserve t allowed)
    pending := old.pending \ (covered ∪ .unionOf symmetries (covered.image ·.to))
    pending_empty := fun c m => old.pending_empty c (Cells.mem_diff.1 m).1
    whole := fun some c lt => Cells.mem_union.2 (.inl (old.whole some c lt))
    answered := fun c free closed extra ok fits => by
      by_cases was : c ∉ old.pending
      · exact old.answered c free was extra ok fits.of_merge.1
      by_cases m : c ∈ covered
      · exact direct c m extra ok fits.of_merge.2
      obtain ⟨σ, used, image⟩ : ∃ σ ∈ symmetries, c ∈ covered.image σ.to := by grind
      obtain ⟨d, source, rfl⟩ := Cells.mem_image.1 image
      have noExtra e : e ∉ extra := fun m =>
        fits.of_merge.1.1 e m (old.whole (List.ne_nil_of_mem used) e (ok e m).1)
      have plain : game.Moves p.own (p.other ∪ {d}) :=
        (direct d source ∅ (by simp) Zone.fits_empty).mono (by grind)
      exact (plain.image (keeps σ used) (empty d source).2.1 free).mono (by grind) }

def finish (done : Progress p symmetries) (none : ∀ c, c ∉ done.pending) :
    Waiting t p.own p.other :=
  ⟨done.zone, fun extra ok fits => .of_replies
    fun c free => done.answered c free (none c) extra ok fits⟩

end Progress
end Win
