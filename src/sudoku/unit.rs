//! The 27 units: rows are numbered 0 to 8, columns 9 to 17 and squares 18 to 26.

use super::{Cell, CellSet};

/// A row, a column or a square. It prints as `row 6` or `the top left square`.
///
/// ```
/// use sudoku_checker::{Cell, Unit};
///
/// let [row, _, square] = Unit::of(Cell::FIRST);
/// assert_eq!((row.to_string(), square.cells().len()), ("row 1".into(), 9));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unit(pub(crate) u8);

impl Unit {
    /// The row, the column and the square of a cell.
    pub fn of(cell: Cell) -> [Self; 3] {
        units_of(cell.index()).map(|unit| Self(unit as u8))
    }

    /// Its nine cells.
    pub fn cells(self) -> CellSet {
        CellSet(UNIT_CELLS[usize::from(self.0)])
    }

    /// Its cell at the upper left.
    pub fn first_cell(self) -> Cell {
        Cell::first_of(self.cells().0).unwrap_or(Cell::FIRST)
    }

    /// 0 for a row, 1 for a column and 2 for a square, as in [`Unit::of`].
    pub fn kind(self) -> usize {
        usize::from(self.0 / 9)
    }

    /// The units that hold all of these cells.
    pub(crate) fn around(cells: CellSet) -> impl Iterator<Item = Self> {
        let units = cells.iter().next().into_iter().flat_map(Self::of);
        units.filter(move |unit| cells.0 & !unit.cells().0 == 0)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..27).map(Self)
    }
}

/// The twenty cells that share a unit with this one.
pub fn peers(cell: Cell) -> u128 {
    static PEERS: [u128; 81] = {
        let (mut peers, mut index) = ([0; 81], 0);
        while index < 81 {
            let [row, column, square] = units_of(index);
            peers[index] = (UNIT_CELLS[row] | UNIT_CELLS[column] | UNIT_CELLS[square]) ^ 1 << index;
            index += 1;
        }
        peers
    };
    PEERS[cell.index()]
}

pub const FIRST_ROW: usize = 0;
pub const FIRST_COLUMN: usize = 9;
pub const FIRST_SQUARE: usize = 18;

/// The row, the column and the square of the cell at this index.
pub const fn units_of(index: usize) -> [usize; 3] {
    units_at(index / 9, index % 9)
}

/// The same, for a row and a column counted from 0.
pub const fn units_at(row: usize, column: usize) -> [usize; 3] {
    [
        FIRST_ROW + row,
        FIRST_COLUMN + column,
        FIRST_SQUARE + row / 3 * 3 + column / 3,
    ]
}

/// The cells of each unit, a bit to a cell.
pub static UNIT_CELLS: [u128; 27] = {
    let mut cells = [0; 27];
    let mut index = 0;
    while index < 81 {
        let [row, column, square] = units_of(index);
        cells[row] |= 1 << index;
        cells[column] |= 1 << index;
        cells[square] |= 1 << index;
        index += 1;
    }
    cells
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_unit_has_nine_cells() {
        assert!(UNIT_CELLS.iter().all(|cells| cells.count_ones() == 9));
    }

    #[test]
    fn every_cell_has_three_units_and_twenty_peers() {
        for index in 0..81 {
            let units = UNIT_CELLS.iter().filter(|&cells| cells >> index & 1 == 1);
            assert_eq!(units.clone().count(), 3);
            assert_eq!(units.fold(0, |all, cells| all | cells).count_ones(), 1 + 20);
        }
    }
}
