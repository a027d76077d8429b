//! The 81 cells, and sets of them.

/// One of the 81 cells.
///
/// ```
/// use sudoku_checker::Cell;
///
/// let cell = Cell::new(7, 1).unwrap();
/// assert_eq!(cell.index(), 54);
/// assert_eq!(cell.to_string(), "row 7, column 1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The upper-left cell.
    pub const FIRST: Self = Self(0);

    /// The cell in this row and column, if both are from 1 to 9.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        let on_board = (1..=9).contains(&row) && (1..=9).contains(&column);
        on_board.then(|| Self((row * 9 + column - 10) as u8))
    }

    /// The cell at this place in reading order, if it is from 0 to 80.
    pub fn from_index(index: usize) -> Option<Self> {
        (index < 81).then_some(Self(index as u8))
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..81).map(Self)
    }

    /// The place in reading order, from 0 to 80.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The row, from 1 to 9.
    pub fn row(self) -> usize {
        self.index() / 9 + 1
    }

    /// The column, from 1 to 9.
    pub fn column(self) -> usize {
        self.index() % 9 + 1
    }

    pub(crate) fn bit(self) -> u128 {
        1 << self.0
    }

    /// The cell of the lowest bit that is set.
    pub(crate) fn first_of(bits: u128) -> Option<Self> {
        Self::from_index(bits.trailing_zeros() as usize)
    }
}

/// A set of cells.
///
/// ```
/// use sudoku_checker::{Cell, CellSet};
///
/// let first_row: CellSet = Cell::all().filter(|cell| cell.row() == 1).collect();
/// assert_eq!(first_row.len(), 9);
/// assert!(first_row.contains(Cell::FIRST));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet(pub(crate) u128);

impl CellSet {
    /// Whether the cell is in the set.
    pub fn contains(self, cell: Cell) -> bool {
        self.0 & cell.bit() != 0
    }

    /// The number of cells.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no cell.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cells, in reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let cell = Cell::first_of(rest)?;
            rest &= rest - 1;
            Some(cell)
        })
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().fold(0, |bits, cell| bits | cell.bit()))
    }
}
