//! Killer puzzles: cages outlined just inside their cells, each with a small sum in a corner.

use crate::sheet::{Edge, HALF_CELL, Sheet, grey, middle};
use glam::Vec2;
use std::ops::RangeInclusive;
use sudoku_checker::Cell;

/// In grey levels, by which an outline stands out from both its sides.
const OUTLINE: f32 = 6.0;
/// In pixels from the edge.
const DEPTHS: RangeInclusive<usize> = 2..=8;
/// Of the 144 edges. An app that frames every cell has more, and one that frames the squares fewer.
const OUTLINED: RangeInclusive<usize> = 45..=118;
/// In grey levels, of a small figure's darkest pixels.
const FIGURE: f32 = 45.0;
const SUMS: RangeInclusive<usize> = 20..=50;

pub fn are_outlined(sheet: &Sheet) -> bool {
    let (mut outlined, mut open) = (0, 0);
    for edge in Edge::all() {
        let [one, other] = edge
            .sides()
            .map(|(cell, inward)| outline(sheet, &edge, cell, inward));
        outlined += usize::from(one.min(other) > OUTLINE);
        open += usize::from(one.max(other) < OUTLINE);
    }
    // A cage's border shows in both cells or in neither, unlike pencil marks.
    OUTLINED.contains(&outlined) && 3 * open > Edge::all().count() - outlined
}

/// How clearly a thin line, dashed or not, runs along the whole side.
fn outline(sheet: &Sheet, edge: &Edge, cell: Cell, inward: Vec2) -> f32 {
    let paper = grey(sheet.paper(cell));
    let stretches = [-17..-6, -6..6, 6..17].map(|steps| {
        let ink = |depth: usize| {
            (grey(sheet.along(
                edge.middle + inward * (depth as f32 + 0.5),
                inward.perp(),
                steps.clone(),
            )) - paper)
                .abs()
        };
        (0..DEPTHS.end() + 4).map(ink).collect::<Vec<_>>()
    });
    let least = |inks: &[f32]| inks.iter().copied().fold(f32::MAX, f32::min);
    let ridge = |inks: &Vec<f32>, depth: usize| {
        inks[depth]
            - least(&inks[depth.saturating_sub(3)..depth]).max(least(&inks[depth + 1..depth + 4]))
    };
    // The sum takes the place of one stretch.
    let clarity = |depth| crate::sheet::median(stretches.iter().map(|inks| ridge(inks, depth)));
    DEPTHS.map(clarity).fold(0.0, f32::max)
}

/// Small print in the upper left corner of many cells, the first among them, and in no other
/// corner.
pub fn have_sums(sheet: &Sheet) -> bool {
    let has_figure = |cell: Cell, corner: Vec2| {
        let points = (5..14).flat_map(|x| (5..14).map(move |y| Vec2::new(x as f32, y as f32)));
        let inked = points.filter(|point| {
            (grey(sheet.at(middle(cell) + corner * (HALF_CELL - 0.5 - point)))
                - grey(sheet.paper(cell)))
            .abs()
                > FIGURE
        });
        inked.count() >= 8
    };
    let count = |corner| Cell::all().filter(|&cell| has_figure(cell, corner)).count();
    let sums = count(Vec2::NEG_ONE);
    let others = [Vec2::ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)];
    // A crossword has such numbers too, and black cells.
    let lightest = Cell::all()
        .map(|cell| grey(sheet.paper(cell)))
        .fold(0.0, f32::max);
    let has_black_cells = Cell::all().any(|cell| lightest - grey(sheet.paper(cell)) > 140.0);
    SUMS.contains(&sums)
        && has_figure(Cell::FIRST, Vec2::NEG_ONE)
        && !has_black_cells
        && others.into_iter().all(|corner| 4 * count(corner) < sums)
}
