//! Clues that differ from answers only by the shade of their cell, or by a disc behind them.
//!
//! An answer stands on the paper of the empty cells. A highlight can hide either kind of paper.

use super::{CLUES, is_puzzle};
use crate::style::Styles;
use sudoku_checker::{Board, Cell, CellSet};

/// In grey levels. JPEG moves a flat colour by less, and the faintest shade lies further off.
const SAME_SHADE: f32 = 6.0;
/// A cursor may give an empty cell or two the clues' shade.
const MOST_SHADED_EMPTY_CELLS: usize = 2;
/// With fewer empty cells, their paper is not known.
const FEWEST_EMPTY_CELLS: usize = 6;
/// In a symmetric puzzle, highlights leave at least this share of the clues facing another.
const MOSTLY_SYMMETRIC: f32 = 0.7;

pub fn clues(board: &Board, styles: &Styles) -> Option<CellSet> {
    let digits = board.filled();
    let empty: CellSet = Cell::all().filter(|&cell| !digits.contains(cell)).collect();
    let like = |cell: Cell, others: CellSet| -> CellSet {
        others
            .iter()
            .filter(|&other| styles.get(other).paper.distance(styles.get(cell).paper) < SAME_SHADE)
            .collect()
    };
    let shades = digits
        .iter()
        .filter(|&cell| like(cell, empty).len() <= MOST_SHADED_EMPTY_CELLS);
    let shaded = shades
        .map(|cell| like(cell, digits))
        .max_by_key(|cells| cells.len())?;
    let plain = like(
        empty.iter().max_by_key(|&cell| like(cell, empty).len())?,
        digits,
    );
    let lit = || {
        digits
            .iter()
            .filter(|&cell| !shaded.contains(cell) && !plain.contains(cell))
    };

    let faces_clue = |cell: &Cell| {
        Cell::from_index(80 - cell.index()).is_some_and(|opposite| shaded.contains(opposite))
    };
    let is_symmetric =
        shaded.iter().filter(faces_clue).count() as f32 >= MOSTLY_SYMMETRIC * shaded.len() as f32;
    // Ever more of the highlighted digits, until there is one solution.
    let guesses: [&dyn Fn(&Cell) -> bool; 3] = [
        &|cell| is_symmetric && faces_clue(cell),
        &|&cell| like(cell, empty).is_empty(),
        &|_| true,
    ];
    let sets = guesses.map(|is_clue| {
        shaded
            .iter()
            .chain(lit().filter(is_clue))
            .collect::<CellSet>()
    });
    let is_shading = empty.len() >= FEWEST_EMPTY_CELLS
        && 2 * shaded.len() > *CLUES.start()
        && CLUES.contains(&sets[2].len());
    is_shading.then(|| {
        sets.into_iter()
            .find(|&clues| is_puzzle(board, clues))
            .or((shaded.len() >= *CLUES.start()).then_some(sets[2]))
    })?
}
