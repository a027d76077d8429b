//! Extra regions and cages that are shown by the colour of their cells.

use crate::sheet::{Edge, Sheet};
use glam::Vec3;
use sudoku_checker::Cell;

/// In grey levels, between shaded paper and plain.
const FAINTEST_SHADE: f32 = 7.0;
/// A cursor's highlight may hide the rest of a region's border.
const SHARE_OF_BORDER: f32 = 0.75;
/// In grey levels: how far a colour lies from grey, and two colours from each other.
const COLOURED: f32 = 14.0;
/// An app's highlights have fewer colours than this, or cover fewer cells.
const FEWEST_COLOURS: usize = 3;
const FEWEST_CELLS_OF_A_COLOUR: usize = 7;
/// Of the edges within squares, so many part two colours. Coloured squares have none.
const FEWEST_BORDERS: usize = 36;

/// The two diagonals, either alone, the four windows, the squares' middles, and the asterisk.
const REGIONS: [fn(usize, usize) -> bool; 6] = [
    |row, column| row == column || row + column == 10,
    |row, column| row == column,
    |row, column| row + column == 10,
    |row, column| row % 4 != 1 && column % 4 != 1,
    |row, column| row % 3 == 2 && column % 3 == 2,
    |row, column| {
        matches!(
            (row.abs_diff(5), column.abs_diff(5)),
            (0, 0 | 3) | (3, 0) | (2, 2)
        )
    },
];

pub fn marks_extra_regions(sheet: &Sheet) -> bool {
    REGIONS
        .into_iter()
        .any(|region| is_shaded(sheet, |cell| region(cell.row(), cell.column())))
}

/// Neighbours are compared, which a shadow leaves alike.
fn is_shaded(sheet: &Sheet, is_in: impl Fn(Cell) -> bool) -> bool {
    let step = |edge: &Edge| sheet.paper(edge.cells[0]) - sheet.paper(edge.cells[1]);
    let (border, rest): (Vec<_>, Vec<_>) =
        Edge::all().partition(|edge| is_in(edge.cells[0]) != is_in(edge.cells[1]));
    let steps: Vec<_> = border
        .iter()
        .map(|edge| {
            if is_in(edge.cells[0]) {
                step(edge)
            } else {
                -step(edge)
            }
        })
        .collect();
    let shade = steps.iter().sum::<Vec3>() / steps.len() as f32;
    let share = |step: Vec3| step.dot(shade) / shade.length_squared();
    let shown = steps.iter().filter(|&&step| share(step) > 0.4).count();
    let elsewhere = rest
        .iter()
        .filter(|edge| share(step(edge)).abs() > 0.5)
        .count();
    shade.length() > FAINTEST_SHADE
        && shown as f32 > SHARE_OF_BORDER * steps.len() as f32
        && 3 * elsewhere < rest.len()
}

pub fn has_colour_groups(sheet: &Sheet) -> bool {
    let tint = |cell: Cell| sheet.paper(cell) - sheet.paper(cell).element_sum() / 3.0;
    let mut left: Vec<_> = Cell::all()
        .map(tint)
        .filter(|tint| tint.length() > COLOURED)
        .collect();
    let mut colours = 0;
    // A lighter shade of one hue is the same colour.
    while let Some(&first) = left.first() {
        let alike = left.extract_if(.., |tint| {
            tint.distance(first) < COLOURED || tint.angle_between(first) < 0.4
        });
        colours += usize::from(alike.count() >= FEWEST_CELLS_OF_A_COLOUR);
    }
    let borders = Edge::all().filter(|edge| {
        !edge.parts_squares() && tint(edge.cells[0]).distance(tint(edge.cells[1])) > COLOURED
    });
    colours >= FEWEST_COLOURS && borders.count() >= FEWEST_BORDERS
}
