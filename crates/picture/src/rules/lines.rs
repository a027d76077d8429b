//! What is drawn from cell to cell: diagonals, thermometers, arrows, and dots on the edges.

use crate::sheet::{Edge, Sheet};
use glam::{Vec2, Vec3};
use std::ops::Range;

/// In grey levels, by which a stroke differs from what lies beside it.
const FAINTEST_DIAGONAL: f32 = 10.0;
const FAINTEST_LINE: f32 = 24.0;
/// Of a diagonal's eight inner corners.
const CORNERS_OF_A_DIAGONAL: usize = 7;
/// So many edges with a line over them or a dot on them are no accident. A pen crosses some too.
const FEWEST_JOINS: usize = 5;
const FEWEST_JOINS_UNDER_A_PEN: usize = 10;

/// How much a colour differs from both of those beside it, in the same way.
fn stands_out(colour: Vec3, beside: [Vec3; 2]) -> f32 {
    let [one, other] = beside.map(|beside| colour - beside);
    if one.dot(other) > 0.0 {
        one.length().min(other.length())
    } else {
        0.0
    }
}

/// Of a stroke from the edge into a cell, between these depths and at most twice `aside` wide.
fn stroke(sheet: &Sheet, edge: &Edge, inward: Vec2, depths: Range<i32>, aside: f32) -> f32 {
    let colour =
        |offset: f32| sheet.along(edge.middle + inward.perp() * offset, inward, depths.clone());
    let beside = [-aside, aside].map(colour);
    [-1.0, 0.0, 1.0]
        .map(|offset| stands_out(colour(offset), beside))
        .into_iter()
        .fold(0.0, f32::max)
}

/// In the weaker of the two cells.
fn crossing(edge: &Edge, measure: impl Fn(Vec2) -> f32) -> f32 {
    let [one, other] = edge.sides().map(|(_, inward)| measure(inward));
    one.min(other)
}

pub fn has_diagonal(sheet: &Sheet) -> bool {
    let is_drawn = |edge: &Edge| {
        crossing(edge, |inward| stroke(sheet, edge, inward, 9..22, 4.5)) > FAINTEST_DIAGONAL
    };
    let drawn: Vec<_> = Edge::corners().filter(is_drawn).collect();
    let on = |diagonal: fn(usize, usize) -> bool| {
        drawn
            .iter()
            .filter(|edge| {
                edge.cells
                    .iter()
                    .all(|cell| diagonal(cell.row(), cell.column()))
            })
            .count()
    };
    let counts = [
        on(|row, column| row == column),
        on(|row, column| row + column == 10),
    ];
    // Pencil marks stand on every cell's diagonals.
    counts.iter().any(|&count| count >= CORNERS_OF_A_DIAGONAL)
        && 4 * (drawn.len() - counts[0] - counts[1]) < Edge::corners().count()
}

pub fn join_cells(sheet: &Sheet, is_handwritten: bool) -> bool {
    let unbroken = |edge: &Edge, depths: Range<i32>, aside: f32| {
        let weakest = |inward| {
            depths
                .clone()
                .step_by(2)
                .map(|depth| stroke(sheet, edge, inward, depth..depth + 2, aside))
                .fold(f32::MAX, f32::min)
        };
        crossing(edge, weakest) > FAINTEST_LINE
    };
    // A dot lies on the grid's line, where a screen draws nothing else.
    let has_dot = |edge: &Edge| {
        let differs = |depth: i32| {
            stroke(sheet, edge, edge.across, depth..depth + 1, 14.0) > 3.0 * FAINTEST_LINE
        };
        sheet.styles.is_screenshot
            && [-7..0, 0..7]
                .into_iter()
                .all(|depths| depths.into_iter().any(differs))
            && (-2..2).any(differs)
    };
    let straight = Edge::all()
        .filter(|edge| unbroken(edge, 2..12, 14.0) || has_dot(edge))
        .count();
    let slanting = Edge::corners()
        .filter(|edge| unbroken(edge, 14..22, 11.0) && unbroken(edge, 7..9, 14.0))
        .count();
    straight + slanting
        >= if is_handwritten {
            FEWEST_JOINS_UNDER_A_PEN
        } else {
            FEWEST_JOINS
        }
}
