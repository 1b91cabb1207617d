import Mnk.Verify

/-! # `mnk-verify FILE...` prints a line for each certificate: its claim, or why it is refused -/

def mark : Option Player → String
  | none => "."
  | some .X => "X"
  | some .O => "O"

/-- Such as `3,3,3 X../.O./... is a draw for X, who is to move`. -/
def Claim.toString (claim : Claim) : String :=
  let ⟨⟨columns, rows, k⟩, board, turn, value⟩ := claim
  let row (y : Nat) := String.join ((List.range columns).map fun (x : Nat) => mark (board (x, y)))
  let value := match value with | .loss => "loss" | .draw => "draw" | .win => "win"
  let position := "/".intercalate ((List.range rows).map row)
  s!"{columns},{rows},{k} {position} is a {value} for {mark turn}, who is to move"

def verifyFile (path : System.FilePath) : IO Claim := do
  if (← path.metadata).byteSize.toNat > Format.maxBytes then
    throw (.userError "the certificate is larger than 1 GiB")
  .ofExcept (verify (← IO.FS.readBinFile path))

def main (paths : List String) : IO UInt32 := do
  if paths.isEmpty then
    IO.eprintln "usage: mnk-verify FILE..."
    return 2
  let mut status := 0
  for path in paths do
    match ← (verifyFile path).toBaseIO with
    | .ok claim => IO.println s!"proved: {claim.toString}"
    | .error reason =>
      IO.println s!"refused: {(toString reason).replace "\n " ""}"
      status := 1
  return status
