//! What is known of one entry.

use sudoku_checker::{Board, Entry, Level, Verdict};

/// How a board stands to a puzzle that it may be an answer to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fit {
    pub changes_clue: bool,
    /// Whether it is fuller, and keeps most of the clues.
    pub is_answer: bool,
}

/// What an unfinished board is worth as a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    Uncounted,
    One(Level),
    None,
    Several,
    Undecided,
    /// The same as the entry with this index.
    Duplicate(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    /// `None` if it is unreadable. A board that changes the clues beside it is bad.
    pub verdict: Option<Verdict>,
    pub digits: u8,
    /// To the locked clues, and to the first entry.
    pub fits: [Fit; 2],
    pub worth: Worth,
}

impl Finding {
    /// Each puzzle comes with the number of its clues.
    pub fn of(entry: &Entry, puzzles: &[(Board, usize); 2]) -> Self {
        let Ok(board) = entry.puzzle().map(|puzzle| puzzle.board()) else {
            return Self {
                verdict: None,
                digits: 0,
                fits: Default::default(),
                worth: Worth::Uncounted,
            };
        };
        let verdict = if entry.changed_clues().is_empty() {
            board.check().verdict()
        } else {
            Verdict::Bad
        };
        let digits = board.filled().len();
        Self {
            verdict: Some(verdict),
            digits: digits as u8,
            fits: puzzles.each_ref().map(|puzzle| fit(puzzle, board, digits)),
            worth: Worth::Uncounted,
        }
    }

    pub fn is_open(&self) -> bool {
        self.verdict.is_some() && self.digits < 81
    }
}

fn fit(&(ref puzzle, clues): &(Board, usize), board: &Board, digits: usize) -> Fit {
    let changed = if clues == 0 {
        0
    } else {
        puzzle.changed_in(board).len()
    };
    Fit {
        changes_clue: changed > 0,
        is_answer: digits > clues && 2 * changed < clues,
    }
}
