//! A press repeats its digits exactly, and a hand does not.

use super::Odds;
use crate::sheet::median;
use crate::style::{SIDE, Styles};
use glam::Vec4;
use sudoku_checker::{Board, Cell};

/// In pixels, by which the lines of a cell may have been found astray.
const SLACK: isize = 2;
/// How unlike its twin a printed digit is in a sharp photo. Handwriting is ten times that and more.
const SHARP: f32 = 0.008;
/// As multiples of what is usual for this picture's print: a twin, and a digit that has none.
const ALIKE: f32 = 2.0;
const UNLIKE: f32 = 6.0;
/// In log odds of handwriting: sure print, a digit with a twin, and one unlike the print of its
/// value.
const SURE: f32 = -3.0;
const TWIN: f32 = -7.0;
const ODD_ONE: f32 = 5.0;

/// The odds of handwriting, once each digit is compared with the others of its value.
pub fn weighed(board: &Board, styles: &Styles, written: &Odds) -> Odds {
    let digits = board.filled();
    let peers = |cell: Cell| {
        digits
            .iter()
            .filter(move |&other| other != cell && board.get(other) == board.get(cell))
    };
    let mut nearest = [1.0_f32; 81];
    for cell in digits.iter() {
        for other in peers(cell).filter(|&other| other < cell) {
            let unlike = 1.0 - overlap(&styles.get(cell).cover, &styles.get(other).cover);
            for index in [cell.index(), other.index()] {
                nearest[index] = nearest[index].min(unlike);
            }
        }
    }
    let is_sure = |cell: &Cell| written[cell.index()] < SURE;
    let print = digits
        .iter()
        .filter(is_sure)
        .map(|cell| nearest[cell.index()]);
    let usual = median(print).clamp(SHARP, 2.0 * SHARP);
    let twinship =
        |cell: Cell| ((UNLIKE - nearest[cell.index()] / usual) / (UNLIKE - ALIKE)).min(1.0);
    // A font that imitates a hand makes all of its digits look written.
    let twins = digits.iter().filter(|&cell| twinship(cell) == 1.0);
    let font = median(twins.map(|cell| written[cell.index()] - SURE)).max(0.0);
    let mut odds = *written;
    for cell in digits.iter() {
        odds[cell.index()] += match twinship(cell) {
            share @ 0.0.. => (TWIN - font) * share,
            _ if peers(cell).any(|other| is_sure(&other)) => ODD_ONE,
            _ if peers(cell).count() == 0 => -font,
            _ => 0.0,
        };
    }
    odds
}

/// The cosine between two covers, at the best of some small shifts.
fn overlap(one: &[f32], other: &[f32]) -> f32 {
    let shifts = (-SLACK..=SLACK)
        .flat_map(|down| (-SLACK..=SLACK).map(move |right| down * SIDE as isize + right));
    let shifted = |by: isize| match by {
        0.. => product(&one[by.unsigned_abs()..], other),
        _ => product(one, &other[by.unsigned_abs()..]),
    };
    let most = shifts.map(shifted).fold(0.0, f32::max);
    most / (product(one, one) * product(other, other)).sqrt().max(1.0)
}

/// Four at a time, which is as many times as fast.
fn product(one: &[f32], other: &[f32]) -> f32 {
    let pairs = one.as_chunks::<4>().0.iter().zip(other.as_chunks::<4>().0);
    let products = pairs.map(|(&one, &other)| Vec4::from(one) * Vec4::from(other));
    products.sum::<Vec4>().element_sum()
}
