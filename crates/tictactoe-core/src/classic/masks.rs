//! Sets of cells as nine bits, with cell 1 lowest, and the geometry tabulated for all 512.

/// Every cell.
pub(crate) const FULL: u16 = 0o777;
pub(crate) const CENTRE: u16 = 0o020;
pub(crate) const CORNERS: u16 = 0o505;
pub(crate) const EDGES: u16 = 0o252;

/// The rows, the columns, then the diagonals. An octal digit is a row, with the top row last.
pub(crate) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// How many numbers [`grid_code`] can give.
pub(crate) const GRID_CODES: usize = 3_usize.pow(9);

/// Builds an array at compile time, where `array::from_fn` is not allowed.
macro_rules! tabulate {
    (|$index:ident in 0..$len:tt| $entry:expr, $zero:expr) => {{
        let mut table = [$zero; $len];
        let mut $index = 0;
        while $index < table.len() {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}

pub(crate) use tabulate;

/// A mask as an index that needs no bounds check.
#[inline]
pub(crate) const fn at(mask: u16) -> usize {
    (mask & FULL) as usize
}

/// How many cells are in `mask`. A table beats `count_ones` where the CPU lacks the instruction.
#[inline]
pub(crate) const fn count(mask: u16) -> usize {
    static COUNTS: [u8; 512] = tabulate!(|mask in 0..512| mask.count_ones() as u8, 0);
    COUNTS[at(mask)] as usize
}

/// The cells outside `marks`, or none if `marks` hold a line and so have ended the game.
#[inline]
pub(crate) const fn left_open(marks: u16) -> u16 {
    static OPEN: [u16; 512] = tabulate!(|m in 0..512| if lines_holding(m as u16, 3) == 0 { !m as u16 & FULL } else { 0 }, 0);
    OPEN[at(marks)]
}

/// Whether `marks` hold three in a row.
#[inline]
pub(crate) const fn has_line(marks: u16) -> bool {
    left_open(marks) == 0
}

/// The cells that would complete a line for `marks`, if the opponent has not taken them.
#[inline]
pub(crate) const fn completions(marks: u16) -> u16 {
    static COMPLETIONS: [u16; 512] =
        tabulate!(|m in 0..512| cells_on(lines_holding(m as u16, 2), 1) & !m as u16, 0);
    COMPLETIONS[at(marks)]
}

/// The lines that `marks` have not entered, one bit for each of [`LINES`].
#[inline]
pub(crate) const fn lines_avoiding(marks: u16) -> u8 {
    static AVOIDING: [u8; 512] = tabulate!(|m in 0..512| lines_holding(m as u16, 0), 0);
    AVOIDING[at(marks)]
}

/// The lines with exactly one of `marks`.
#[inline]
pub(crate) const fn lines_begun(marks: u16) -> u8 {
    static BEGUN: [u8; 512] = tabulate!(|m in 0..512| lines_holding(m as u16, 1), 0);
    BEGUN[at(marks)]
}

/// The cells where two of `lines` cross.
#[inline]
pub(crate) const fn crossings(lines: u8) -> u16 {
    static CROSSINGS: [u16; 256] = tabulate!(|lines in 0..256| cells_on(lines as u8, 2), 0);
    CROSSINGS[lines as usize]
}

/// The sum of 2 to the power of `own`'s marks, over the lines that `other` has not entered.
#[inline]
pub(crate) const fn potential(own: u16, other: u16) -> u32 {
    /// One byte for each line: its entry in `by_count` for the number of `marks` on it.
    const fn bytes(marks: usize, by_count: [u8; 4]) -> u64 {
        let marks = marks as u16;
        u64::from_le_bytes(
            tabulate!(|l in 0..8| by_count[(LINES[l] & marks).count_ones() as usize], 0),
        )
    }
    static WEIGHTS: [u64; 512] = tabulate!(|m in 0..512| bytes(m, [1, 2, 4, 8]), 0);
    static LIVE: [u64; 512] = tabulate!(|m in 0..512| bytes(m, [u8::MAX, 0, 0, 0]), 0);
    // This multiplication adds all eight bytes into the top one.
    ((WEIGHTS[at(own)] & LIVE[at(other)]).wrapping_mul(0x0101_0101_0101_0101) >> 56) as u32
}

/// The grid as a base-3 number, cell 1 lowest: 1 for a cell of `ones` and 2 for one of `twos`.
#[inline]
pub(crate) const fn grid_code(ones: u16, twos: u16) -> usize {
    const fn in_base_3(mask: usize) -> u16 {
        if mask == 0 { 0 } else { (mask % 2) as u16 + 3 * in_base_3(mask / 2) }
    }
    static TERNARY: [u16; 512] = tabulate!(|mask in 0..512| in_base_3(mask), 0);
    TERNARY[at(ones)] as usize + 2 * TERNARY[at(twos)] as usize
}

/// The inverse of [`grid_code`].
pub(crate) const fn grid_from_code(mut code: usize) -> (u16, u16) {
    let (mut ones, mut twos, mut bit) = (0, 0, 1);
    while code > 0 {
        match code % 3 {
            1 => ones |= bit,
            2 => twos |= bit,
            _ => {}
        }
        (code, bit) = (code / 3, bit << 1);
    }
    (ones, twos)
}

/// The lines with exactly `count` of `marks` on them.
const fn lines_holding(marks: u16, count: u32) -> u8 {
    let (mut lines, mut line) = (0, 0);
    while line < LINES.len() {
        lines |= (((LINES[line] & marks).count_ones() == count) as u8) << line;
        line += 1;
    }
    lines
}

/// The cells on at least `times` of `lines`, where `times` is 1 or 2.
const fn cells_on(lines: u8, times: usize) -> u16 {
    let (mut once, mut twice, mut line) = (0, 0, 0);
    while line < LINES.len() {
        if lines >> line & 1 == 1 {
            twice |= once & LINES[line];
            once |= LINES[line];
        }
        line += 1;
    }
    [once, twice][times - 1]
}
