//! The digits 1 to 9.

use std::num::NonZeroU8;

/// A digit from 1 to 9. An empty cell is `None`, never a digit.
///
/// ```
/// use sudoku_checker::Digit;
///
/// assert_eq!(Digit::new(7).map(Digit::get), Some(7));
/// assert_eq!(Digit::new(0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit of this value, if it is from 1 to 9.
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).filter(|_| value <= 9).map(Self)
    }

    /// The value, from 1 to 9.
    pub fn get(self) -> u8 {
        self.0.get()
    }

    /// Every digit, ascending.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=9).filter_map(Self::new)
    }

    /// The position, from 0 to 8, in a table with a slot for each digit.
    pub(crate) fn index(self) -> usize {
        usize::from(self.get() - 1)
    }
}
