//! The check: which units are bad, and which cells repeat a digit.

use super::unit::{FIRST_COLUMN, FIRST_ROW, FIRST_SQUARE, units_at};
use super::{Board, CellSet, Digit};

/// What a [`Report`] comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Every unit holds 1 to 9.
    Ok,
    /// Some unit is bad.
    Bad,
    /// No unit is bad, and some cell is empty.
    Unfinished,
}

/// The result of a check. Its `Display` is the classic text.
///
/// ```
/// use sudoku_checker::{Board, Verdict};
///
/// let board: Board =
///     "534678912672195348198342567859761423426853791713924856861537284287419635345286179".parse()?;
/// let report = board.check();
/// assert_eq!(report.verdict(), Verdict::Bad);
/// assert!(report.bad_rows().eq([7]));
/// assert_eq!(report.to_string(), "Bad row(s): 7\nBad column(s): 1\nBad square(s): (7, 1)");
/// # Ok::<(), sudoku_checker::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// A bit for each unit.
    bad_units: u32,
    repeated: CellSet,
    pub(crate) empty_cells: usize,
}

impl Report {
    /// Whether the board is right, wrong or not finished.
    pub fn verdict(&self) -> Verdict {
        match (self.bad_units, self.empty_cells) {
            (0, 0) => Verdict::Ok,
            (0, _) => Verdict::Unfinished,
            _ => Verdict::Bad,
        }
    }

    /// The bad rows, ascending from 1.
    pub fn bad_rows(&self) -> impl Iterator<Item = usize> + use<> {
        self.bad_among_nine(FIRST_ROW)
    }

    /// The bad columns, ascending from 1.
    pub fn bad_columns(&self) -> impl Iterator<Item = usize> + use<> {
        self.bad_among_nine(FIRST_COLUMN)
    }

    /// The bad squares in reading order, each as the row and column of its upper-left cell.
    pub fn bad_squares(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let corner = |square| ((square - 1) / 3 * 3 + 1, (square - 1) % 3 * 3 + 1);
        self.bad_among_nine(FIRST_SQUARE).map(corner)
    }

    /// The cells whose digit stands more than once in one of their units.
    pub fn repeated_cells(&self) -> CellSet {
        self.repeated
    }

    fn bad_among_nine(&self, first_unit: usize) -> impl Iterator<Item = usize> + use<> {
        let bad = self.bad_units >> first_unit;
        (1..10).filter(move |number| bad >> (number - 1) & 1 == 1)
    }
}

/// How often a unit holds each digit: a hexadecimal figure to a digit, the lowest for its empty
/// cells. The tally of a unit is then the plain sum of its cells' tallies.
type Tally = u64;

const EACH_DIGIT_ONCE: Tally = 0x11_1111_1110;
const EMPTY_CELLS: Tally = 0xf;

fn tally_of(digit: Option<Digit>) -> Tally {
    1 << (4 * digit.map_or(0, Digit::get))
}

/// A tally of one for each digit that is counted twice or more.
fn repeats(tally: Tally) -> Tally {
    (tally >> 1 | tally >> 2 | tally >> 3) & EACH_DIGIT_ONCE
}

impl Board {
    /// Checks the board, calling a unit bad only when it repeats a digit. Allocates nothing.
    pub fn check(&self) -> Report {
        self.report(false)
    }

    /// Checks the board, calling a unit bad unless it holds exactly 1 to 9. Allocates nothing.
    pub fn check_strict(&self) -> Report {
        self.report(true)
    }

    fn report(&self, strict: bool) -> Report {
        let mut tallies: [Tally; 27] = [0; 27];
        // Nested so that the compiler unrolls a row and knows each cell's units.
        for row in 0..9 {
            for column in 0..9 {
                for unit in units_at(row, column) {
                    tallies[unit] += tally_of(self.0[row * 9 + column]);
                }
            }
        }
        let repeats = tallies.map(repeats);
        let mut bad_units = 0;
        for unit in (0..27).rev() {
            let is_bad = repeats[unit] != 0 || strict && tallies[unit] != EACH_DIGIT_ONCE;
            bad_units = bad_units << 1 | u32::from(is_bad);
        }
        let rows = &tallies[FIRST_ROW..FIRST_COLUMN];
        Report {
            bad_units,
            repeated: if bad_units == 0 {
                CellSet::default()
            } else {
                self.cells_among(&repeats)
            },
            empty_cells: rows
                .iter()
                .map(|tally| (tally & EMPTY_CELLS) as usize)
                .sum(),
        }
    }

    /// The cells whose digit is among the repeats of one of their units.
    fn cells_among(&self, repeats: &[Tally; 27]) -> CellSet {
        let mut cells = 0;
        for row in (0..9).rev() {
            let mut in_row = 0_u16;
            for column in 0..9 {
                let around = units_at(row, column)
                    .iter()
                    .fold(0, |all, &unit| all | repeats[unit]);
                in_row |= u16::from(around & tally_of(self.0[row * 9 + column]) != 0) << column;
            }
            cells = cells << 9 | u128::from(in_row);
        }
        CellSet(cells)
    }
}
