//! Whether a board is drawn for other rules than the classic ones, and whether its squares lie
//! right.
//!
//! Each sign is something that the whole board shows, so that a cursor, a shadow or a stray stroke
//! of the pen is none.

mod cages;
mod lines;
mod regions;
mod shading;

#[cfg(test)]
mod tests;

use crate::sheet::Sheet;
use sudoku_checker::{Board, CellSet, Solutions};

/// So many squares with a repeat, and no row or column with one, are no slip of the pen.
const MANY_SQUARES: usize = 3;
const BUDGET: u64 = 2_000;

/// What the digits say. They outrank the look.
#[derive(Default)]
pub struct Digits {
    /// Those that are not in doubt.
    pub sure: Board,
    pub clues: CellSet,
    /// Few clues have exactly one solution, which any variant with those clues has too.
    pub prove_classic: bool,
    /// A printed grid has handwriting, and too few printed digits for a classic puzzle.
    pub lack_print: bool,
    /// A pen has been at work among the clues, and its notes and strokes could pass for signs.
    pub is_handwritten: bool,
}

/// Whether the squares lie a row or a column off.
pub fn is_shifted(sheet: &Sheet) -> bool {
    regions::are_shifted(sheet)
}

pub fn are_other(sheet: &Sheet, digits: &Digits) -> bool {
    let report = digits.sure.check();
    let has_bad_line = report.bad_rows().chain(report.bad_columns()).count() > 0;
    let squares = if has_bad_line {
        0
    } else {
        report.bad_squares().count()
    };
    // Print that repeats itself is no puzzle of any kind.
    let is_print_sound = digits
        .sure
        .only(digits.clues)
        .check()
        .repeated_cells()
        .is_empty();
    let is_jigsaw = || {
        // A jigsaw's digits all but never make a classic puzzle as well.
        regions::are_irregular(sheet, squares > 0)
            && !matches!(digits.sure.solve(BUDGET), Solutions::One(_))
    };
    let is_shaded = || shading::marks_extra_regions(sheet) || shading::has_colour_groups(sheet);
    let is_drawn = || {
        cages::are_outlined(sheet)
            || !digits.is_handwritten && cages::have_sums(sheet)
            || lines::has_diagonal(sheet)
            || lines::join_cells(sheet, digits.is_handwritten)
    };
    if digits.prove_classic {
        // In a photo, a screen's moiré or a stroke of the pen can pass for what is drawn.
        return sheet.styles.is_screenshot && is_drawn();
    }
    squares >= MANY_SQUARES
        || digits.lack_print && is_print_sound
        || is_jigsaw()
        || is_shaded()
        || is_drawn()
}
