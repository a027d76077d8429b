//! Candidates: digits that a cell may still take, whether pencilled in or worked out.

use super::unit::peers;
use super::{Board, Cell, CellSet, Digit};

/// A digit that may go in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// Which.
    pub digit: Digit,
}

impl Candidate {
    /// The position, from 0 to 728, in a table with a slot for each candidate.
    pub(crate) fn index(self) -> usize {
        self.cell.index() * 9 + self.digit.index()
    }

    /// The candidates that cannot be true along with this one.
    pub(crate) fn rivals(self) -> Marks {
        let mut rivals = [self.cell.bit(); 9];
        rivals[self.digit.index()] = peers(self.cell);
        Marks(rivals)
    }
}

/// A set of candidates, such as a solver's pencil marks.
///
/// ```
/// use sudoku_checker::{Candidate, Cell, Digit, Marks};
///
/// let mut marks = Marks::default();
/// marks.toggle(Candidate { cell: Cell::FIRST, digit: Digit::new(4).unwrap() });
/// assert!(marks.digits(Cell::FIRST).map(Digit::get).eq([4]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks(pub(crate) [u128; 9]);

impl Marks {
    /// Whether the candidate is in the set.
    pub fn contains(&self, candidate: Candidate) -> bool {
        self.0[candidate.digit.index()] & candidate.cell.bit() != 0
    }

    /// Adds the candidate, or removes it if it is there.
    pub fn toggle(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()] ^= candidate.cell.bit();
    }

    /// The marks of one cell, ascending.
    pub fn digits(&self, cell: Cell) -> impl Iterator<Item = Digit> {
        Digit::all().filter(move |&digit| self.contains(Candidate { cell, digit }))
    }

    /// The cells that have a mark.
    pub fn cells(&self) -> CellSet {
        CellSet(self.0.iter().fold(0, |all, cells| all | cells))
    }

    /// Every candidate, digit by digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + use<> {
        let mut rest = self.0;
        let mut index = 0;
        std::iter::from_fn(move || {
            while *rest.get(index)? == 0 {
                index += 1;
            }
            let cell = Cell::first_of(rest[index])?;
            rest[index] ^= cell.bit();
            Some(Candidate {
                cell,
                digit: Digit::new(index as u8 + 1)?,
            })
        })
    }

    /// The empty cells of `board` that have marks, but not their digit in `solution`.
    pub fn lacking(&self, board: &Board, solution: &Board) -> CellSet {
        let right = self.and(&Self(solution.cells_by_digit()));
        CellSet(self.cells().0 & !board.filled().0 & !right.cells().0)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|&cells| CellSet(cells).len()).sum()
    }

    pub(crate) fn insert(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()] |= candidate.cell.bit();
    }

    pub(crate) fn and(&self, other: &Self) -> Self {
        self.combined(other, |own, other| own & other)
    }

    pub(crate) fn or(&self, other: &Self) -> Self {
        self.combined(other, |own, other| own | other)
    }

    pub(crate) fn without(&self, other: &Self) -> Self {
        self.combined(other, |own, other| own & !other)
    }

    #[inline(always)]
    fn combined(&self, other: &Self, combine: impl Fn(u128, u128) -> u128) -> Self {
        let mut combined = *self;
        for digit in 0..9 {
            combined.0[digit] = combine(self.0[digit], other.0[digit]);
        }
        combined
    }
}

impl FromIterator<Candidate> for Marks {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut marks = Self::default();
        candidates
            .into_iter()
            .for_each(|candidate| marks.insert(candidate));
        marks
    }
}
