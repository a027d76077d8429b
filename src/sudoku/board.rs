//! The board: what each cell holds.

use super::{Cell, CellSet, Digit};

/// 81 cells, each empty or holding a digit. It may break the rules.
///
/// A board parses from any text in which [`read`](crate::read) finds exactly one, converts from
/// nine rows of nine numbers, and prints as the classic printout. The default board is empty.
///
/// ```
/// use sudoku_checker::Board;
///
/// let board: Board =
///     "530070000600195000098000060800060003400803001700020006060000280000419005000080079".parse()?;
/// assert!(board.to_string().starts_with("5 3 . | . 7 . | . . .\n"));
/// assert_eq!(board.check().to_string(), "No repeats so far. 51 cells are empty.");
///
/// assert_eq!(Board::try_from([[0; 9]; 9])?, Board::default());
/// # Ok::<(), sudoku_checker::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub(crate) [Option<Digit>; 81]);

impl Default for Board {
    fn default() -> Self {
        Self([None; 81])
    }
}

impl Board {
    /// What the cell holds.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.0[cell.index()]
    }

    /// Fills or empties the cell.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit;
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.changed_in(&Self::default())
    }

    /// How many cells hold a digit.
    pub fn digits(&self) -> usize {
        self.0.iter().flatten().count()
    }

    /// The cells whose digit `other` changes or leaves out.
    pub fn changed_in(&self, other: &Self) -> CellSet {
        let mut cells = 0;
        for index in (0..81).rev() {
            cells =
                cells << 1 | u128::from(self.0[index].is_some() && self.0[index] != other.0[index]);
        }
        CellSet(cells)
    }

    /// This board with these cells emptied.
    pub fn without(mut self, cells: CellSet) -> Self {
        cells.iter().for_each(|cell| self.set(cell, None));
        self
    }

    /// This board, with the other's digits in its empty cells.
    pub(crate) fn over(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at].or(other.0[at])))
    }

    /// This board with every other cell emptied.
    pub fn only(&self, cells: CellSet) -> Self {
        let mut board = Self::default();
        for cell in cells.iter() {
            board.set(cell, self.get(cell));
        }
        board
    }

    /// For each digit, the cells that hold it.
    pub(crate) fn cells_by_digit(&self) -> [u128; 9] {
        let mut cells = [0; 9];
        for cell in Cell::all() {
            if let Some(digit) = self.get(cell) {
                cells[digit.index()] |= cell.bit();
            }
        }
        cells
    }
}
