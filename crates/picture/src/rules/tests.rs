//! Boards drawn for each kind of rule, and classic ones with what an app adds.

use super::*;
use crate::straighten::{CELL, MARGIN};
use crate::style::Styles;
use image::{Rgb, RgbImage};

const WHITE: [u8; 3] = [250; 3];
const BLACK: [u8; 3] = [20; 3];
const JIGSAW: &[u8; 81] =
    b"111122333111222333112222333444455666444555666445555666777788999777888999778888999";

/// `ink` gives what is drawn at a point, in pixels from the corner, and `region` what a cell
/// belongs to.
fn is_other(region: impl Fn(i32, i32) -> i32, ink: impl Fn(i32, i32) -> Option<[u8; 3]>) -> bool {
    let (cell, side) = (CELL as i32, 9 * CELL + 2 * MARGIN);
    let picture = RgbImage::from_fn(side, side, |x, y| {
        let [x, y] = [x, y].map(|place| place as i32 - MARGIN as i32);
        let at = |x: i32, y: i32| region((y / cell).clamp(0, 8), (x / cell).clamp(0, 8));
        let is_heavy = at(x - 2, y) != at(x + 2, y) || at(x, y - 2) != at(x, y + 2);
        Rgb(if is_heavy || x % cell == 0 || y % cell == 0 {
            BLACK
        } else {
            ink(x, y).unwrap_or(WHITE)
        })
    });
    are_other(
        &Sheet::new(&picture, &Styles::of(&picture)),
        &Digits::default(),
    )
}

fn square(row: i32, column: i32) -> i32 {
    row / 3 * 3 + column / 3
}

fn jigsaw(row: i32, column: i32) -> i32 {
    JIGSAW[(row.clamp(0, 8) * 9 + column.clamp(0, 8)) as usize].into()
}

fn shaded(colour: impl Fn(i32, i32) -> Option<[u8; 3]>) -> bool {
    is_other(square, |x, y| colour(y / 50, x / 50))
}

#[test]
fn a_classic_board_stays_one_under_an_apps_highlights() {
    let blue = [220, 230, 250];
    assert!(!shaded(|_, _| None));
    assert!(!shaded(
        |row, column| (square(row, column) % 2 == 0).then_some(blue)
    ));
    assert!(!shaded(|row, column| (row == 4
        || column == 1
        || square(row, column) == 3)
        .then_some(blue)));
    assert!(!shaded(|row, column| ((row * 7 + column * column) % 3
        == 0)
        .then_some(blue)));
    assert!(!is_other(square, |x, y| [x, y]
        .iter()
        .any(|place| matches!(place % 50, 4 | 45))
        .then_some(BLACK)));
}

#[test]
fn regions_by_their_borders_or_their_colours_are_other_rules() {
    assert!(is_other(jigsaw, |_, _| None));
    assert!(is_other(
        |_, _| 0,
        |x, y| Some([250 - 12 * (jigsaw(y / 50, x / 50) % 10) as u8; 3])
    ));
}

#[test]
fn lines_of_uneven_weight_are_no_regions() {
    assert!(!is_other(|row, _| row, |_, _| None));
    assert!(!is_other(
        |row, column| row / 2 * 9 + column / 2,
        |_, _| None
    ));
}

#[test]
fn cages_by_their_dashes_their_sums_or_their_colours_are_other_rules() {
    let cage = |x: i32, y: i32| (y.div_euclid(50), (x + 50 * (y / 50 % 3)).div_euclid(150));
    let is_near_border = |x: i32, y: i32, by: i32| {
        [(by, 0), (-by, 0), (0, by), (0, -by)]
            .iter()
            .any(|(right, down)| cage(x + right, y + down) != cage(x, y))
    };
    assert!(is_other(square, |x, y| (is_near_border(x, y, 5)
        && !is_near_border(x, y, 4)
        && (x + y) % 7 < 4)
        .then_some(BLACK)));
    assert!(is_other(square, |x, y| (cage(x - 50, y) != cage(x, y)
        && (6..12).contains(&(x % 50))
        && (6..13).contains(&(y % 50)))
    .then_some(BLACK)));
    let colours = [
        [250, 240, 170],
        [190, 235, 190],
        [190, 215, 250],
        [250, 200, 215],
    ];
    assert!(is_other(square, |x, y| Some(
        colours[(cage(x, y).0 % 2 * 2 + cage(x, y).1 % 2).unsigned_abs() as usize % 4]
    )));
}

#[test]
fn diagonals_and_windows_are_other_rules() {
    let grey = [230; 3];
    assert!(is_other(square, |x, y| (x == y && x % 8 < 4).then_some([150; 3])));
    assert!(shaded(
        |row, column| (row == column || row + column == 8).then_some(grey)
    ));
    assert!(shaded(
        |row, column| (row % 4 != 0 && column % 4 != 0).then_some(grey)
    ));
}

#[test]
fn lines_and_dots_between_cells_are_other_rules() {
    assert!(is_other(square, |x, y| ((75..375).contains(&x)
        && (y - 125).abs() < 7)
        .then_some([200; 3])));
    assert!(is_other(square, |x, y| (i32::pow(x % 100 - 50, 2)
        + i32::pow(y % 200 - 25, 2)
        < 36)
        .then_some(BLACK)));
}

#[test]
fn clues_with_one_solution_outrank_any_shading() {
    let side = 9 * CELL + 2 * MARGIN;
    let windows = RgbImage::from_fn(side, side, |x, y| {
        let is_shaded = [x, y]
            .iter()
            .all(|at| !(at.saturating_sub(MARGIN) / CELL).is_multiple_of(4));
        Rgb(if is_shaded { [220; 3] } else { WHITE })
    });
    let styles = Styles::of(&windows);
    let is_other = |prove_classic| {
        are_other(
            &Sheet::new(&windows, &styles),
            &Digits {
                prove_classic,
                ..Digits::default()
            },
        )
    };
    assert_eq!([is_other(false), is_other(true)], [true, false]);
}
