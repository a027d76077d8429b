//! Which cells to ask about. The rules lower the bar for asking, and never change a digit.

use crate::network::Guess;
use crate::style::Styles;
use sudoku_checker::{Board, Cell, CellSet, Puzzle, Solutions, Verdict};

// The confidence below which a cell is doubtful: any cell, a repeated digit, a suspect clue.
const ANY: f32 = 0.9;
const REPEATED: f32 = 0.995;
const SUSPECT: f32 = 0.9995;
/// The probability from which a cell counts as hidden.
const HIDDEN: f32 = 0.3;
/// A screen with more cells that look hidden just draws no lines between them.
const MOST_HIDDEN_ON_A_SCREEN: usize = 12;
/// Ink with this share of a usual digit's depth, and of its area, may be a digit.
const LIKE_A_DIGIT: f32 = 0.6;
const BUDGET: u64 = 2_000;

/// Empties the cells that are more likely hidden than read, and forgives a screen its missing lines.
pub fn settle_hidden(guesses: &mut [Guess], is_screenshot: bool) {
    let is_unruled = is_screenshot
        && guesses.iter().filter(|guess| guess.hidden > HIDDEN).count() > MOST_HIDDEN_ON_A_SCREEN;
    for guess in guesses {
        if is_unruled {
            guess.hidden = 0.0;
        } else if guess.hidden > guess.confidence() {
            guess.odds = guess.odds.map(|odds| odds * (1.0 - guess.hidden));
            (guess.odds[0], guess.noted) = (guess.odds[0] + guess.hidden, 0.0);
        }
    }
}

/// The cells that were read as empty, and have as much ink in their middle as a digit.
pub fn inked(board: &Board, styles: &Styles) -> CellSet {
    let measures = |cell: Cell| {
        let style = styles.get(cell);
        [style.ink.distance(style.paper), style.middle_area]
    };
    let usual = [0, 1].map(|kind| {
        let mut all: Vec<_> = board
            .filled()
            .iter()
            .map(|cell| measures(cell)[kind])
            .collect();
        all.sort_by(f32::total_cmp);
        all.get(all.len() / 2).copied().unwrap_or(f32::MAX)
    });
    let is_inked = |&cell: &Cell| {
        board.get(cell).is_none()
            && measures(cell)
                .into_iter()
                .zip(usual)
                .all(|(own, usual)| own > LIKE_A_DIGIT * usual)
    };
    Cell::all().filter(is_inked).collect()
}

pub fn is_hidden(guess: &Guess) -> bool {
    guess.hidden > HIDDEN
}

pub fn doubtful(puzzle: &Puzzle, guesses: &[Guess]) -> CellSet {
    let report = puzzle.board().check();
    if report.verdict() == Verdict::Ok {
        return CellSet::default();
    }
    let are_clues_sound = matches!(puzzle.givens().solve(BUDGET), Solutions::One(_));
    let is_doubtful = |&cell: &Cell| {
        let guess = &guesses[cell.index()];
        let confidence = guess.confidence();
        confidence < ANY
            || is_hidden(guess)
            || confidence < REPEATED && report.repeated_cells().contains(cell)
            || confidence < SUSPECT
                && !are_clues_sound
                && puzzle.is_suspect(cell, BUDGET) == Some(true)
    };
    Cell::all().filter(is_doubtful).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use sudoku_checker::{Board, Digit};

    const SOLUTION: &str =
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

    fn doubts(digits: &str, confidence: f32) -> Vec<usize> {
        let board: Board = digits.parse().unwrap();
        let guess = |cell| {
            let mut guess = Guess::default();
            guess.odds[usize::from(board.get(cell).map_or(0, Digit::get))] = confidence;
            guess
        };
        doubtful(&board.into(), &Cell::all().map(guess).collect::<Vec<_>>())
            .iter()
            .map(Cell::index)
            .collect()
    }

    #[test]
    fn a_complete_and_correct_board_needs_no_questions() {
        assert_eq!(doubts(SOLUTION, 0.5), [0; 0]);
        assert_eq!(doubts(&SOLUTION.replacen('5', "0", 1), 0.5).len(), 81);
    }

    #[test]
    fn a_repeat_adds_doubt_and_a_wrong_answer_that_repeats_nothing_does_not() {
        let nearly_sure = (ANY + REPEATED) / 2.0;
        assert_eq!(doubts(&format!("{:0<81}", "535"), nearly_sure), [0, 2]);
        assert_eq!(doubts(&format!("{:0<81}", "535"), 1.0), [0; 0]);
        let astray =
            "531070000600195000098000060800060003400803001700020006060000280000419005000080079";
        assert_eq!(doubts(astray, nearly_sure), [0; 0]);
    }
}
