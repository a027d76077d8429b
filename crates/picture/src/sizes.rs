//! Judges a digit's size against the other digits of its picture.
//!
//! One app's digits are smaller than another's pencil marks, so the network takes whatever stands
//! alone in the middle of a cell for a digit, and gives its height.

use crate::PictureError;
use crate::grid::Mesh;
use crate::network::{CROP, Guess, guess};
use crate::straighten::{self, CELL};
use image::RgbImage;
use sudoku_checker::Cell;

/// Digits lower than this, in cells, have too few pixels for the network.
const SMALL: f32 = 0.38;
const ENLARGED: f32 = 0.48;
/// Beside the usual height, what is lower than the first is surely a mark, and what is higher than
/// the second surely a digit. Handwriting varies more than print.
const PRINTED_MARK_TO_DIGIT: [f32; 2] = [0.64, 0.76];
const WRITTEN_MARK_TO_DIGIT: [f32; 2] = [0.4, 0.62];
/// A hand lower than this writes its answers as small as others write notes.
const SMALL_HAND: f32 = 0.48;
/// A solver with more cells of notes than this does take notes.
const MOST_STRAY_NOTES: usize = 4;
/// How much less likely than in training such a stray note is, beside an answer off the middle.
const STRAY_NOTE_ODDS: f32 = 0.01;

/// The upper quartile, which a few lone marks among the digits do not lower.
fn usual_height(guesses: &[Guess], is_written: bool) -> Option<f32> {
    let alike = guesses
        .iter()
        .filter(|guess| guess.digit().is_some() && guess.is_written() == is_written);
    let mut heights: Vec<_> = alike.map(|guess| guess.height).collect();
    heights.sort_by(f32::total_cmp);
    heights.get(heights.len() * 3 / 4).copied()
}

/// Reads them again from the picture's own pixels, if all printed digits are small.
pub fn enlarge_small_digits(
    picture: &RgbImage,
    mesh: &Mesh,
    guesses: &mut [Guess],
) -> Result<(), PictureError> {
    let Some(height) = usual_height(guesses, false).filter(|&height| height < SMALL) else {
        return Ok(());
    };
    let zoom = ENLARGED / height;
    let is_small = |guess: &Guess| guess.digit().is_some() && guess.height < ENLARGED;
    let cells: Vec<_> = Cell::all()
        .filter(|cell| is_small(&guesses[cell.index()]))
        .collect();
    let width = CROP as f32 / CELL as f32 / zoom;
    let closer = guess(
        cells
            .iter()
            .map(|&cell| straighten::cell(picture, mesh, cell, width, CROP)),
    )?;
    for (cell, closer) in cells.iter().zip(closer) {
        let first = &mut guesses[cell.index()];
        // Only the first look saw the whole cell, and so whether a digit stands alone in it.
        let (nothing, closer_digits) = (first.odds[0], closer.odds[1..].iter().sum::<f32>());
        if closer.digit().is_some() {
            first.odds = closer
                .odds
                .map(|odds| odds / closer_digits * (1.0 - nothing));
            (first.odds[0], first.height) = (nothing, closer.height / zoom);
        }
    }
    Ok(())
}

/// In a small hand, the odd cell that looks like a note is more likely an answer.
pub fn promote_stray_notes(guesses: &mut [Guess]) {
    let is_noted = |guess: &Guess| guess.digit().is_none() && 2.0 * guess.noted > guess.odds[0];
    let is_small = usual_height(guesses, true).is_some_and(|height| height < SMALL_HAND);
    if !is_small || guesses.iter().filter(|guess| is_noted(guess)).count() > MOST_STRAY_NOTES {
        return;
    }
    for guess in guesses.iter_mut().filter(|guess| is_noted(guess)) {
        let lost = guess.noted * (1.0 - STRAY_NOTE_ODDS);
        guess.odds[0] -= lost;
        guess.odds = guess.odds.map(|odds| odds / (1.0 - lost));
        guess.noted = (guess.noted - lost) / (1.0 - lost);
    }
}

/// Moves the odds of a digit that is much smaller than the others to pencil marks.
pub fn demote_lone_marks(guesses: &mut [Guess], is_paper: bool) {
    let usual = [false, true].map(|is_written| usual_height(guesses, is_written));
    let usual_print = usual[0].unwrap_or_default();
    for guess in guesses.iter_mut().filter(|guess| guess.digit().is_some()) {
        // Paper has no printed marks, so what is small there is neat handwriting.
        let is_written =
            guess.is_written() || is_paper && guess.height < usual_print * PRINTED_MARK_TO_DIGIT[1];
        let [mark, digit] = if is_written {
            WRITTEN_MARK_TO_DIGIT
        } else {
            PRINTED_MARK_TO_DIGIT
        };
        let size = guess.height / usual[usize::from(is_written)].unwrap_or(guess.height);
        let kept = ((size - mark) / (digit - mark)).clamp(0.0, 1.0);
        let moved = (1.0 - guess.odds[0]) * (1.0 - kept);
        guess.odds[1..].iter_mut().for_each(|odds| *odds *= kept);
        guess.odds[0] += moved;
        guess.noted += moved;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scan::is_paper;

    /// The digits that stay, of fives with these heights.
    fn kept(printed: &[f32], written: &[f32], is_screenshot: bool) -> Vec<bool> {
        let five = |height, written| {
            let mut guess = Guess {
                height,
                written,
                ..Guess::default()
            };
            guess.odds[5] = 1.0;
            guess
        };
        let mut guesses: Vec<_> = printed.iter().map(|&height| five(height, -9.0)).collect();
        guesses.extend(written.iter().map(|&height| five(height, 9.0)));
        let is_paper = is_paper(&guesses, is_screenshot);
        demote_lone_marks(&mut guesses, is_paper);
        guesses
            .iter()
            .map(|guess| guess.digit().is_some())
            .collect()
    }

    #[test]
    fn one_height_is_a_digit_among_small_ones_and_a_mark_among_large_ones() {
        assert_eq!(
            kept(&[0.22, 0.21, 0.23, 0.12], &[], true),
            [true, true, true, false]
        );
        assert_eq!(
            kept(&[0.22, 0.22, 0.6, 0.62], &[], true),
            [false, false, true, true]
        );
    }

    #[test]
    fn a_stray_note_is_an_answer_only_in_a_small_hand_that_takes_no_notes() {
        let read = |height, notes| {
            let mut five = Guess {
                height,
                written: 9.0,
                ..Guess::default()
            };
            let mut note = Guess {
                noted: 0.95,
                ..five
            };
            (five.odds[5], note.odds[0], note.odds[7]) = (1.0, 0.95, 0.05);
            let mut guesses = [vec![note; notes], vec![five; 20]].concat();
            promote_stray_notes(&mut guesses);
            guesses[0].digit().map(|digit| digit.get())
        };
        assert_eq!(
            [read(0.35, 1), read(0.6, 1), read(0.35, 9)],
            [Some(7), None, None]
        );
    }

    #[test]
    fn small_handwriting_that_passes_for_print_stays() {
        assert_eq!(kept(&[0.34, 0.6, 0.6], &[0.4], false), [true; 4]);
        assert_eq!(kept(&[0.34, 0.6, 0.6], &[], false), [false, true, true]);
    }
}
