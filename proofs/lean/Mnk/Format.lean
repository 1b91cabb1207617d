import Mnk.Rules

/-! # Reading version 1 of a certificate, which `docs/proofs.md` describes

Nothing here is proved, and nothing needs to be. The checks are sound whatever steps they are given,
and the claim that is printed is the claim that was checked. -/

/-- A position, and its value for the side to move. -/
structure Claim where
  game : Game
  board : Board
  turn : Player
  value : Game.Value

/-- Our move, and the step that answers the replies to it. -/
structure Plan where
  (cell step : Nat)

inductive Kind
  | win (pass : Plan) (usesSymmetry : Bool)
  | hold
  | block (pairs : List (Nat × Nat))

/-- How to answer the opponent, who is to move. -/
structure Step where
  kind : Kind
  replies : List (Nat × Plan)

/-- Step 0, the end of a proof, is a hold that lists no reply. -/
def Step.end : Step := ⟨.hold, []⟩

structure Certificate where
  claim : Claim
  step : Nat → Step
  /-- The strategy of the side to move. -/
  mover : Plan
  /-- The strategy of the other side. -/
  waiter : Nat

namespace Format

def maxBytes := 2 ^ 30

/-- Reads some bytes, from a place that it keeps. -/
abbrev Reader := ReaderT ByteArray (EStateM String Nat)

def require (holds : Bool) (brokenRule : String) : Reader Unit :=
  unless holds do throw s!"the certificate is malformed: {brokenRule}"

def byte : Reader Nat := do
  let at_ ← getModify (· + 1)
  require (at_ < (← read).size) "it ends too soon"
  return (← read)[at_]!.toNat

/-- Unsigned LEB128, of at most four bytes. -/
def number : Reader Nat := do
  let mut sum := 0
  for place in [1, 2 ^ 7, 2 ^ 14, 2 ^ 21] do
    let digit ← byte
    sum := sum + digit % 128 * place
    if digit < 128 then return sum
  require false "a number is longer than four bytes"
  return sum

def reference (from_ : Nat) : Reader Nat := do
  let distance ← number
  require (distance < from_) "a step refers to one before the first"
  return if distance = 0 then 0 else from_ - distance

variable (size : Nat)

def cell : Reader Nat := do
  let cell := (← byte) + 256 * (← if size > 256 then byte else pure 0)
  require (cell < size) "a cell is off the board"
  return cell

def plan (from_ : Nat) : Reader Plan := return ⟨← cell size, ← reference from_⟩

def list {α} (length : Nat) (item : Reader α) : Reader (List α) := do
  require (length ≤ size) "a list is longer than the board has cells"
  (List.range length).mapM fun _ => item

def step (id : Nat) : Reader Step := do
  let header ← number
  let kind ← match header % 4 with
    | 2 => pure .hold
    | 3 => do pure (.block (← list size (← number) do return (← cell size, ← cell size)))
    | kind => do pure (.win (← plan size id) (kind = 1))
  return ⟨kind, ← list size (header / 4) do return (← cell size, ← plan size id)⟩

def claim : Reader Claim := do
  let game : Game := ⟨← byte, ← byte, ← byte⟩
  require ([game.columns, game.rows, game.k].all fun n => 1 ≤ n && n ≤ 20)
    "the columns, the rows and k must each be 1 to 20"
  let turn ← byte
  require (turn = 1 || turn = 2) "the side to move is neither X nor O"
  let value ← byte
  require (value ≤ 2) "the value is not a loss, a draw or a win"
  let size := game.columns * game.rows
  let marks := (← list size size byte).toArray
  require (marks.all (· ≤ 2)) "a cell is not empty, X or O"
  let (own, other) := (marks.count turn, marks.count (3 - turn))
  require (other = own || other = own + 1) "the sides have not moved in turn"
  let player (mark : Nat) : Player := if mark = 1 then .X else .O
  let board (cell : Cell) :=
    (marks[game.columns * cell.2.toNat + cell.1.toNat]?.filter (· ≠ 0)).map player
  return ⟨game, board, player turn, match value with | 0 => .loss | 1 => .draw | _ => .win⟩

/-- Steps are read again on use, so that memory stays near the size of the file. -/
def certificate : Reader Certificate := do
  let (bytes, claim, count) := (← read, ← claim, ← number)
  require (count ≤ bytes.size - (← get)) "it ends too soon"
  let size := claim.game.columns * claim.game.rows
  let mut places := #[0]
  for id in [1:count + 1] do
    places := places.push (← get)
    discard (step size id)
  let (mover, waiter) := (← plan size (count + 1), ← reference (count + 1))
  require ((← get) = bytes.size) "there are bytes after its end"
  let step id := if id = 0 then .end else ((step size id).run bytes |>.run' places[id]!).getD .end
  return ⟨claim, step, mover, waiter⟩

def crcTable : Array UInt32 := .ofFn (n := 256) fun byte =>
  Nat.repeat (fun crc => crc >>> 1 ^^^ (crc &&& 1) * 0xEDB88320) 8 byte.val.toUInt32

/-- The CRC-32 of zlib, low byte first. -/
def checksum (bytes : ByteArray) : List UInt8 :=
  let add (crc : UInt32) (byte : UInt8) := crc >>> 8 ^^^ crcTable[(crc.toUInt8 ^^^ byte).toNat]!
  let crc := ~~~bytes.foldl add 0xFFFFFFFF
  [0, 8, 16, 24].map fun (shift : UInt32) => (crc >>> shift).toUInt8

end Format

open Format in
def Certificate.read (file : ByteArray) : Except String Certificate := do
  unless file.size > 8 && (file.extract 0 8).toList = "mnkproof".toUTF8.toList do
    throw "this is not a certificate"
  unless file[8]! = 1 do
    throw s!"the certificate has version {file[8]!}, and this checker reads version 1"
  if file.size > maxBytes then throw "the certificate is larger than 1 GiB"
  let bytes := file.extract 0 (file.size - 4)
  unless bytes.size > 8 && (file.extract bytes.size file.size).toList = checksum bytes do
    throw "the certificate is cut short or damaged"
  match (certificate.run bytes).run 9 with
  | .ok certificate _ => pure certificate
  | .error reason _ => throw reason
