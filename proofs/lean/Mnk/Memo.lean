import Std.Data.DHashMap

/-! # Results that are already checked

An entry's type holds its proof, and depends on its key. So the memo cannot give a false result,
whatever it keeps or forgets. -/

structure Memo (Key : Type) [DecidableEq Key] [Hashable Key] (Result : Key → Type) where
  /-- Each result, with the lookups that it took. -/
  entries : Std.DHashMap Key (fun key => Result key × Nat) := {}
  lookups : Nat := 0

variable {Key : Type} [DecidableEq Key] [Hashable Key] {Result : Key → Type}

/-- A check, which keeps a memo and may fail with a reason. -/
abbrev Check (Key : Type) [DecidableEq Key] [Hashable Key] (Result : Key → Type) :=
  EStateM String (Memo Key Result)

/-- A result is kept if it took at least this many lookups. -/
def Memo.leastWork := 8
def Memo.mostEntries := 500000

/-- When the memo is full, it forgets the results that took less work than the median. -/
def Memo.put (memo : Memo Key Result) (key : Key) (result : Result key) (work : Nat) :
    Memo Key Result :=
  if work < leastWork then memo else
  let entries := memo.entries.insert key (result, work)
  if entries.size ≤ mostEntries then { memo with entries } else
  let median := ((entries.toList.map (·.2.2)).mergeSort)[mostEntries / 2]!
  { memo with entries := entries.filter fun _ entry => entry.2 > median }

@[inline] def remember (key : Key) (check : Unit → Check Key Result (Result key)) :
    Check Key Result (Result key) := do
  let (known, before) ← modifyGet fun memo =>
    ((memo.entries.get? key, memo.lookups), { memo with lookups := memo.lookups + 1 })
  if let some (result, _) := known then return result
  let result ← check ()
  modify fun memo => memo.put key result (memo.lookups - before)
  return result

/-- Runs a check from an empty memo. -/
def Check.verdict {α} (check : Check Key Result α) : Except String α :=
  match check.run {} with
  | .ok result _ => .ok result
  | .error reason _ => .error reason

def flaw (step : Nat) (reason : String) : String := s!"the proof fails at step {step}: {reason}"
