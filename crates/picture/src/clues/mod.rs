//! Tells clues from answers: print from handwriting, and on a screen one style from another.

mod hand;
mod ink;
mod shade;

use crate::network::Guess;
use crate::style::Styles;
use std::ops::RangeInclusive;
use sudoku_checker::{Board, CellSet, Puzzle, Solutions};

/// From the fewest that can give one solution, to the most that an app's easiest level has.
const CLUES: RangeInclusive<usize> = 17..=64;
/// With more digits than this in one style, a screen may well show answers too.
const MOST_IN_ONE_STYLE: usize = 50;
/// Among so many printed digits, one may pass for handwriting.
const PRINTED_PER_STRAY: usize = 8;
const BUDGET: u64 = 5_000;

pub fn clues(board: &Board, guesses: &[Guess], styles: &Styles) -> CellSet {
    let printed = hand::printed(board.filled(), guesses, styles);
    let has_handwriting = board.filled().len() - printed.len() > printed.len() / PRINTED_PER_STRAY;
    match (styles.is_screenshot, has_handwriting) {
        (false, true) => printed,
        (false, false) => ink::clues(board, printed, styles).unwrap_or(printed),
        (true, _) => {
            let styled = [
                ink::clues(board, board.filled(), styles),
                shade::clues(board, styles),
            ]
            .into_iter()
            .flatten();
            // A set with one solution keeps it when right answers are added, so the smallest wins.
            let best = styled.min_by_key(|&clues| (!is_puzzle(board, clues), clues.len()));
            best.unwrap_or(match printed.len() {
                count if count > MOST_IN_ONE_STYLE => CellSet::default(),
                _ if has_handwriting => printed,
                _ => board.filled(),
            })
        }
    }
}

/// Whether these digits of the board have exactly one solution.
pub fn is_puzzle(board: &Board, clues: CellSet) -> bool {
    let mut puzzle = Puzzle::from(*board);
    puzzle.set_clues(clues);
    CLUES.contains(&clues.len()) && matches!(puzzle.givens().solve(BUDGET), Solutions::One(_))
}
