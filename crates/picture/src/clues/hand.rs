//! Print or handwriting.

use super::Odds;
use crate::network::Guess;
use crate::style::Styles;
use glam::Vec3;
use sudoku_checker::{Cell, CellSet};

/// In log odds, as are the network's scores.
const SURE: f32 = 2.0;
const WORTH_OF_COLOUR: f32 = 4.0;
/// In grey levels, between a pen's tint and the print's.
const DISTINCT_TINTS: f32 = 20.0;
/// So many sure digits give an ink's tint.
const FEWEST_SAMPLES: usize = 3;

/// The network's word on each digit, helped by its colour where pen and print differ in that.
pub fn odds(digits: CellSet, guesses: &[Guess], styles: &Styles) -> Odds {
    let written = |cell: Cell| guesses[cell.index()].written;
    let [print, pen] = [-1.0, 1.0].map(|sign| {
        let sure: Vec<_> = digits
            .iter()
            .filter(|&cell| sign * written(cell) > SURE)
            .map(|cell| styles.tint(cell))
            .collect();
        (sure.len() >= FEWEST_SAMPLES).then(|| sure.iter().sum::<Vec3>() / sure.len() as f32)
    });
    let inks = print
        .zip(pen)
        .filter(|(print, pen)| print.distance(*pen) > DISTINCT_TINTS);
    let by_colour = |cell| {
        let tint = styles.tint(cell);
        inks.map_or(0.0, |(print, pen)| {
            (tint.distance(print) - tint.distance(pen)) / print.distance(pen)
        })
    };
    // Where nothing is surely written, a doubtful shape is a blurred print.
    let prior = if pen.is_none() { -SURE } else { 0.0 };
    let mut odds = [0.0; 81];
    for cell in digits.iter() {
        odds[cell.index()] = written(cell) + WORTH_OF_COLOUR * by_colour(cell) + prior;
    }
    odds
}
