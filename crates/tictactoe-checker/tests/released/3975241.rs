//! A user's program, written against release 3975241.

use tictactoe_checker::{Claim, MAX_BYTES, Value, verify, verify_until};

#[test]
fn verifies_a_file() -> Result<(), Box<dyn std::error::Error>> {
    let claim: Claim = verify(std::fs::File::open("tests/samples/v1-3,3,3.proof")?)?;
    assert_eq!((claim.game(), claim.board()), ("3,3,3".into(), ".../.../...".into()));
    assert_eq!((claim.turn(), claim.value()), ('X', Value::Draw));

    let bytes = std::fs::read("tests/samples/v1-6,5,4.proof")?;
    assert!(bytes.len() < MAX_BYTES && verify(&bytes[1..]).is_err());
    assert_eq!(verify_until(&bytes[..], |_positions| false)?.value(), Value::Win);
    Ok(())
}
