//! Tells clues from answers: print from handwriting, and on a screen one style from another.

mod hand;
mod ink;
mod likeliest;
mod shade;
mod twins;

use crate::hidden::is_hidden;
use crate::network::Guess;
use crate::style::Styles;
use std::ops::RangeInclusive;
use sudoku_checker::{Board, Cell, CellSet, Solutions};

/// From the fewest that can give one solution, to the most that an app's easiest level has.
const CLUES: RangeInclusive<usize> = 17..=64;
/// With more digits than this in one style, a screen may well show answers too.
const MOST_IN_ONE_STYLE: usize = 50;
/// Among so many printed digits, one may pass for handwriting.
const PRINTED_PER_STRAY: usize = 8;
/// A newspaper or a book prints no more clues.
const MOST_PRINTED: usize = 45;
/// The log odds that a digit is of the kind that its style says.
const BY_STYLE: f32 = 5.0;
/// In log odds of handwriting.
const SURE_PRINT: f32 = -3.0;
const BUDGET: u64 = 5_000;

/// For each cell, the log odds that its digit is an answer.
type Odds = [f32; 81];

pub struct Kinds {
    pub clues: CellSet,
    /// Whether enough digits for a classic puzzle look printed.
    pub has_print: bool,
    pub has_one_solution: bool,
    /// Whether few clues that look printed have exactly one solution.
    pub prove_classic: bool,
    /// Whether a pen has been at work around too few printed digits for a classic puzzle.
    pub lacks_print: bool,
}

pub fn kinds(board: &Board, guesses: &[Guess], styles: &Styles) -> Kinds {
    let written = hand::odds(board.filled(), guesses, styles);
    let printed = printed(board, &written);
    let has_handwriting = board.digits() - printed.len() > printed.len() / PRINTED_PER_STRAY;
    let styled = by_style(board, printed, has_handwriting, styles);
    // A misread digit would be compared with those of another value.
    let unclear = Cell::all()
        .filter(|cell| guesses[cell.index()].is_unclear())
        .collect();
    let weighed = twins::weighed(&board.without(unclear), styles, &written);
    let by_hand = || {
        likeliest::clues(board, &weighed, MOST_PRINTED)
            .or_else(|| likeliest::clues(board, &written, *CLUES.end()))
    };
    let proved = match styled {
        Some(clues) => {
            let odds = |index| {
                let is_clue = Cell::from_index(index).is_some_and(|cell| clues.contains(cell));
                if is_clue { -BY_STYLE } else { BY_STYLE }
            };
            likeliest::clues(
                board,
                &std::array::from_fn(odds),
                clues.len().max(MOST_PRINTED),
            )
            .or_else(|| has_handwriting.then(by_hand)?)
        }
        None => by_hand(),
    };
    // Much of a neat hand looks a little like print, but has no twins. A thumb may hide clues.
    let is_print = |cell: &Cell| weighed[cell.index()] < SURE_PRINT;
    let hidden = guesses.iter().filter(|guess| is_hidden(guess)).count();
    let has_print = printed.iter().filter(is_print).count() + hidden >= *CLUES.start()
        || proved.is_some() && printed.len() >= *CLUES.start();
    // A fresh puzzle in a font that imitates a hand has twins all over.
    let twins = board.filled().iter().filter(is_print).count();
    let is_font =
        (*CLUES.start()..=MOST_PRINTED).contains(&twins) && 6 * twins >= 5 * board.digits();
    // What was copied by hand is a classic puzzle too, if its digits prove it.
    let is_copy = || board.digits() <= MOST_PRINTED && is_puzzle(board, board.filled());
    Kinds {
        clues: proved.or(styled).unwrap_or(printed),
        has_print,
        has_one_solution: proved.is_some(),
        prove_classic: has_print && proved.is_some_and(|clues| clues.len() <= MOST_PRINTED),
        lacks_print: proved.is_none() && has_handwriting && !has_print && !is_font && !is_copy(),
    }
}

/// The clues, if something else than handwriting tells them. A screen may leave that unknown.
fn by_style(
    board: &Board,
    printed: CellSet,
    has_handwriting: bool,
    styles: &Styles,
) -> Option<CellSet> {
    if !styles.is_screenshot {
        return (!has_handwriting).then(|| ink::clues(board, printed, styles))?;
    }
    let styled = [
        ink::clues(board, board.filled(), styles),
        shade::clues(board, styles),
    ];
    // A set with one solution keeps it when right answers are added, so the smallest wins.
    let best = styled
        .into_iter()
        .flatten()
        .min_by_key(|&clues| (!is_puzzle(board, clues), clues.len()));
    best.or(match printed.len() {
        count if count > MOST_IN_ONE_STYLE => Some(CellSet::default()),
        _ if has_handwriting => None,
        _ => Some(board.filled()),
    })
}

fn printed(board: &Board, odds: &Odds) -> CellSet {
    board
        .filled()
        .iter()
        .filter(|cell| odds[cell.index()] < 0.0)
        .collect()
}

/// The only solution of these digits of the board.
fn solution(board: &Board, clues: CellSet) -> Option<Board> {
    match board.only(clues).solve(BUDGET) {
        Solutions::One(solution) => Some(solution),
        _ => None,
    }
}

fn is_puzzle(board: &Board, clues: CellSet) -> bool {
    CLUES.contains(&clues.len()) && solution(board, clues).is_some()
}
