//! A board's verdict as an answer to a puzzle.

use super::{Board, CellSet, Report, Verdict};

/// What [`judge`] finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    report: Report,
    changed_clues: CellSet,
}

impl Judgement {
    /// That of the report, unless the board changes a clue, which makes it bad.
    pub fn verdict(&self) -> Verdict {
        if self.changed_clues.is_empty() {
            self.report.verdict()
        } else {
            Verdict::Bad
        }
    }

    /// The check of the board by itself.
    pub fn report(&self) -> Report {
        self.report
    }

    /// The clues in whose place the board has another digit. One that it leaves out is only
    /// unfinished.
    pub fn changed_clues(&self) -> CellSet {
        self.changed_clues
    }
}

/// Judges a board as an answer to a puzzle. Against the empty puzzle, any board keeps its clues.
/// `strict` counts empty cells as mistakes.
///
/// ```
/// use sudoku_checker::{Board, Verdict, judge};
///
/// let answer: Board =
///     "534678912672195348198342567859761423426853791713924856961537284287419635345286179".parse()?;
/// assert_eq!(judge(&answer, &Board::default(), false).verdict(), Verdict::Ok);
/// let other: Board = format!("{:0<81}", 1).parse()?;
/// assert_eq!(judge(&answer, &other, false).verdict(), Verdict::Bad);
/// # Ok::<(), sudoku_checker::ReadError>(())
/// ```
pub fn judge(board: &Board, puzzle: &Board, strict: bool) -> Judgement {
    Judgement {
        report: if strict {
            board.check_strict()
        } else {
            board.check()
        },
        changed_clues: puzzle
            .changed_in(board)
            .iter()
            .filter(|&cell| board.get(cell).is_some())
            .collect(),
    }
}
