//! Which cells to ask about. The rules lower the bar for asking, and never change a digit.

use crate::hidden::is_hidden;
use crate::network::Guess;
use crate::sheet::median;
use crate::style::Styles;
use sudoku_checker::{Board, Cell, CellSet, Puzzle, Solutions, Verdict};

// The confidence below which a cell is doubtful all the same: a repeated digit, a suspect clue.
const REPEATED: f32 = 0.995;
const SUSPECT: f32 = 0.9995;
/// Ink with this share of a usual digit's depth, and of its area, may be a digit.
const LIKE_A_DIGIT: f32 = 0.6;
/// The same beside the handwriting, in which a 1 is one light stroke.
const LIKE_A_ONE: f32 = 0.25;
/// In pixels. What is wider is the edge of a shadow.
const WIDEST_STROKE: f32 = 4.5;

const BUDGET: u64 = 2_000;

/// The cells that were read as empty, and have as much ink in their middle as a digit.
/// `written` are the answers on a paper.
pub fn inked(board: &Board, written: CellSet, styles: &Styles) -> CellSet {
    let measures = |cell: Cell| {
        let style = styles.get(cell);
        [style.ink.distance(style.paper), style.middle_area]
    };
    let least = |digits: CellSet, share: f32| {
        let usual = |kind: usize| median(digits.iter().map(|cell| measures(cell)[kind]));
        (!digits.is_empty()).then(|| [0, 1].map(|kind| share * usual(kind)))
    };
    let digit = least(board.filled(), LIKE_A_DIGIT);
    let one = least(written, LIKE_A_ONE);
    let is_inked = |&cell: &Cell| {
        let passes = |bar: [f32; 2]| {
            measures(cell)
                .into_iter()
                .zip(bar)
                .all(|(own, bar)| own > bar)
        };
        let is_stroke = styles.get(cell).weight < WIDEST_STROKE;
        board.get(cell).is_none()
            && (digit.is_some_and(passes) || is_stroke && one.is_some_and(passes))
    };
    Cell::all().filter(is_inked).collect()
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
        guess.is_unclear()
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
        let nearly_sure = (crate::network::CLEAR + REPEATED) / 2.0;
        assert_eq!(doubts(&format!("{:0<81}", "535"), nearly_sure), [0, 2]);
        assert_eq!(doubts(&format!("{:0<81}", "535"), 1.0), [0; 0]);
        let astray =
            "531070000600195000098000060800060003400803001700020006060000280000419005000080079";
        assert_eq!(doubts(astray, nearly_sure), [0; 0]);
    }
}
