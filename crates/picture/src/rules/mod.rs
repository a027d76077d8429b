//! Whether a board is drawn for other rules than the classic ones, and whether its squares lie right.
//!
//! Each sign is something that the whole board shows, so that a cursor, a shadow or a stray stroke
//! of the pen is none.

mod cages;
mod lines;
mod regions;
mod shading;
mod sheet;
#[cfg(test)]
mod tests;

use crate::style::Styles;
use image::RgbImage;
use sheet::Sheet;
use sudoku_checker::{Board, Solutions};

/// So many squares with a repeat, and no row or column with one, are no slip of the pen.
const MANY_SQUARES: usize = 3;
const BUDGET: u64 = 2_000;

/// Whether the squares lie a row or a column off.
pub fn is_shifted(straightened: &RgbImage, styles: &Styles) -> bool {
    regions::are_shifted(&Sheet::new(straightened, styles))
}

/// `sure` are the digits that are not in doubt, and `is_handwritten` says that a pen has been at work.
pub fn are_other(
    straightened: &RgbImage,
    styles: &Styles,
    sure: &Board,
    is_handwritten: bool,
) -> bool {
    let (sheet, report) = (Sheet::new(straightened, styles), sure.check());
    let squares = if report.bad_rows().chain(report.bad_columns()).count() == 0 {
        report.bad_squares().count()
    } else {
        0
    };
    squares >= MANY_SQUARES
        // A jigsaw's digits all but never make a classic puzzle as well.
|| regions::are_irregular(&sheet, squares > 0) && !matches!(sure.solve(BUDGET), Solutions::One(_))
        || cages::are_outlined(&sheet)
        || !is_handwritten && cages::have_sums(&sheet)
        || shading::marks_extra_regions(&sheet)
        || shading::has_colour_groups(&sheet)
        || lines::has_diagonal(&sheet)
        || lines::join_cells(&sheet, is_handwritten)
}
