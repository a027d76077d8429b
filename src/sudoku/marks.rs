//! Candidates: digits that a cell may still take, whether pencilled in or worked out.

use super::places::{ALL_CELLS, alone_in_a_unit, peers_of_any};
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

    /// Whether the set has no candidate.
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// The number of candidates.
    pub fn len(&self) -> usize {
        self.0.iter().map(|&cells| CellSet(cells).len()).sum()
    }

    pub(crate) fn insert(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()] |= candidate.cell.bit();
    }

    /// Those that are in both sets.
    pub fn and(&self, other: &Self) -> Self {
        self.combined(other, |own, other| own & other)
    }

    /// Those that are in either set.
    pub fn or(&self, other: &Self) -> Self {
        self.combined(other, |own, other| own | other)
    }

    /// Those that are not in the other set.
    pub fn without(&self, other: &Self) -> Self {
        self.combined(other, |own, other| own & !other)
    }

    pub(crate) fn is_within(&self, other: &Self) -> bool {
        self.without(other).is_empty()
    }

    /// Takes out the rivals of this candidate, and gives them.
    pub(crate) fn take_rivals(
        &mut self,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let (seen, mut in_cell) = (self.0[digit.index()] & peers(cell), 0_u16);
        self.0[digit.index()] ^= seen;
        for (index, cells) in self
            .0
            .iter_mut()
            .enumerate()
            .filter(|&(index, _)| index != digit.index())
        {
            in_cell |= u16::from(*cells & cell.bit() != 0) << index;
            *cells &= !cell.bit();
        }
        let others = std::iter::from_fn(move || {
            let digit = Digit::new(in_cell.trailing_zeros() as u8 + 1)?;
            in_cell &= in_cell - 1;
            Some(Candidate { cell, digit })
        });
        CellSet(seen)
            .iter()
            .map(move |cell| Candidate { cell, digit })
            .chain(others)
    }

    pub(crate) fn of_digit(digit: Digit, cells: u128) -> Self {
        let mut marks = Self::default();
        marks.0[digit.index()] = cells;
        marks
    }

    /// The candidates that clash with one of these. One of these is among them if it clashes with
    /// another.
    pub(crate) fn rivals_of_any(&self) -> Self {
        let [one, two, _] = self.cells_with_at_least();
        Self(
            self.0.map(|cells| {
                (if cells == 0 { 0 } else { peers_of_any(cells) }) | two | one & !cells
            }),
        )
    }

    /// The candidates that clash with every one of these.
    pub(crate) fn rivals_of_all(&self) -> Self {
        self.iter().fold(Self([ALL_CELLS; 9]), |all, candidate| {
            all.and(&candidate.rivals())
        })
    }

    /// For each cell, a bit for each of its digits.
    pub(crate) fn digits_by_cell(&self) -> [u16; 81] {
        let mut digits = [0; 81];
        for Candidate { cell, digit } in self.iter() {
            digits[cell.index()] |= 1 << digit.index();
        }
        digits
    }

    /// The cells with at least one, at least two and at least three of these.
    pub(crate) fn cells_with_at_least(&self) -> [u128; 3] {
        self.0.iter().fold([0; 3], |[one, two, three], cells| {
            [one | cells, two | one & cells, three | two & cells]
        })
    }

    /// Those that are the last one in their cell, or the last of their digit in a unit.
    pub(crate) fn singles(&self) -> Self {
        let [_, several, _] = self.cells_with_at_least();
        Self(self.0.map(|places| {
            if places == 0 {
                0
            } else {
                places & !several | alone_in_a_unit(places)
            }
        }))
    }

    /// What is left of this position once those candidates are placed.
    pub(crate) fn after_placing(&self, placed: &Self) -> Self {
        self.without(placed).without(&placed.rivals_of_any())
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

impl Board {
    /// The digits that each empty cell does not see in its row, its column or its square.
    pub fn candidates(&self) -> Marks {
        Marks([ALL_CELLS; 9]).after_placing(&Marks(self.cells_by_digit()))
    }
}

impl From<Candidate> for Marks {
    fn from(candidate: Candidate) -> Self {
        Self::of_digit(candidate.digit, candidate.cell.bit())
    }
}

impl FromIterator<Candidate> for Marks {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut marks = Self::default();
        for candidate in candidates {
            marks.insert(candidate);
        }
        marks
    }
}
