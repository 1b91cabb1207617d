//! Sets of small numbers, and arrays that they index, in a chosen count of 64-bit words.

use core::array;
use core::iter::successors;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

/// A set of numbers below `64 * W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits<const W: usize>(pub [u64; W]);

impl<const W: usize> Bits<W> {
    pub const NONE: Self = Self([0; W]);
    pub const ALL: Self = Self([u64::MAX; W]);

    pub fn only(bit: usize) -> Self {
        Self::NONE.with(bit)
    }

    /// The numbers below `end`.
    pub fn below(end: usize) -> Self {
        let rest = |word: usize| end.saturating_sub(64 * word) as u32;
        Self(array::from_fn(|word| !u64::MAX.unbounded_shl(rest(word))))
    }

    pub fn with(self, bit: usize) -> Self {
        self.with_if(bit, true)
    }

    /// Adds `bit` if it `is_in`, and does not branch on that.
    pub fn with_if(self, bit: usize, is_in: bool) -> Self {
        self.update(bit, |word| word | u64::from(is_in) << (bit % 64))
    }

    pub fn without(self, bit: usize) -> Self {
        self.update(bit, |word| word & !(1 << (bit % 64)))
    }

    pub fn has(self, bit: usize) -> bool {
        if W == 2 {
            return !(self & Self::only(bit)).is_empty();
        }
        self.0[word_of::<W>(bit)] >> (bit % 64) & 1 == 1
    }

    /// Changes the word that has `bit`.
    fn update(mut self, bit: usize, change: impl Fn(u64) -> u64) -> Self {
        let at = word_of::<W>(bit);
        // Indexing would move a set of two words from registers to memory.
        if W == 2 {
            return Self(array::from_fn(|n| if n == at { change(self.0[n]) } else { self.0[n] }));
        }
        self.0[at] = change(self.0[at]);
        self
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The size, counting no further than `most`. For a small `most` this beats `len`.
    pub fn len_up_to(self, most: usize) -> usize {
        if W > 2 {
            return self.iter().take(most).count();
        }
        // Clearing the lowest bit `most` times takes no branch.
        let bits = self.0.iter().rev().fold(0, |high, &word| high << 64 | u128::from(word));
        let rests = successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take(most).map(|rest| usize::from(rest != 0)).sum()
    }

    /// Those that `keeps` accepts. It does not branch on the answers, which are hard to predict.
    pub fn filter(self, keeps: impl Fn(usize) -> bool) -> Self {
        self.iter().fold(Self::NONE, |kept, bit| kept.with_if(bit, keeps(bit)))
    }

    pub fn lowest(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    pub fn highest(self) -> Option<usize> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(word * 64 + self.0[word].ilog2() as usize)
    }

    /// The lowest and the highest.
    pub fn ends(self) -> Option<(usize, usize)> {
        self.lowest().zip(self.highest())
    }

    pub fn iter(self) -> Iter<W> {
        Iter { words: self.0, word: 0, rest: self.0[0] }
    }
}

impl<const W: usize> FromIterator<usize> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(bits: I) -> Self {
        bits.into_iter().fold(Self::NONE, Self::with)
    }
}

/// The union.
impl<const W: usize> FromIterator<Self> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, Self::bitor)
    }
}

#[derive(Clone, Debug)]
pub struct Iter<const W: usize> {
    words: [u64; W],
    word: usize,
    rest: u64,
}

impl<const W: usize> Iterator for Iter<W> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        while self.rest == 0 {
            if W == 1 || self.word + 1 >= W {
                return None;
            }
            self.word += 1;
            self.rest = self.words[self.word];
        }
        let bit = self.rest.trailing_zeros() as usize;
        self.rest &= self.rest - 1;
        Some(self.word * 64 + bit)
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const W: usize> $trait for Bits<W> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                for word in 0..W {
                    let ($a, $b) = (self.0[word], other.0[word]);
                    self.0[word] = $word;
                }
                self
            }
        }

        impl<const W: usize> $assign_trait for Bits<W> {
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

/// A value for each number that a [`Bits`] can hold.
#[derive(Clone)]
pub struct PerBit<T, const W: usize>([[T; 64]; W]);

impl<T: Copy, const W: usize> PerBit<T, W> {
    pub const fn filled(value: T) -> Self {
        Self([[value; 64]; W])
    }
}

impl<const W: usize> PerBit<f32, W> {
    /// The first of `among` that has the highest value.
    pub fn highest(&self, among: Bits<W>) -> Option<usize> {
        among.iter().reduce(|best, bit| if self[bit] > self[best] { bit } else { best })
    }

    /// `among`, from the highest value down.
    pub fn descending(&self, mut among: Bits<W>) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || self.highest(among).inspect(|&bit| among = among.without(bit)))
    }
}

impl<T, const W: usize> Index<usize> for PerBit<T, W> {
    type Output = T;

    fn index(&self, bit: usize) -> &T {
        &self.0[word_of::<W>(bit)][bit % 64]
    }
}

impl<T, const W: usize> IndexMut<usize> for PerBit<T, W> {
    fn index_mut(&mut self, bit: usize) -> &mut T {
        &mut self.0[word_of::<W>(bit)][bit % 64]
    }
}

/// Spelling out the case of one word lets the compiler keep such a set in a register.
const fn word_of<const W: usize>(bit: usize) -> usize {
    if W == 1 { 0 } else { bit / 64 }
}
