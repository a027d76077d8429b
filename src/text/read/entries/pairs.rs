//! Boards that stand in turn: a puzzle, and then its answer.

use crate::ReadError;
use crate::ReadErrorKind::{Ambiguous, NoBoard};
use crate::text::read::entry::Entry;
use crate::text::read::found::keeps_most;
use crate::text::read::labels::{is_answer_title, is_title};

/// Joins each puzzle with the answer after it, as they come.
#[derive(Clone, Debug, Default)]
pub struct Pairs {
    waiting: Option<Entry>,
}

impl Pairs {
    /// The entries that this one completes. One that has its own puzzle is complete as it is.
    pub fn push(&mut self, mut entry: Entry) -> impl Iterator<Item = Entry> + use<> {
        let is_complete = entry.own_puzzle().is_some();
        let (unanswered, done) = match self.waiting.take() {
            Some(puzzle) if !is_complete && may_answer(&entry, &puzzle) => {
                (None, Some(joined(puzzle, entry)))
            }
            waiting if is_complete => (waiting, Some(entry)),
            waiting if entry.found.digits() == Some(81) => {
                entry.found.refuse(ReadError::new(
                    Ambiguous,
                    "this board is the odd one out: no puzzle stands before it",
                ));
                (waiting, Some(entry))
            }
            waiting if entry.puzzle().is_err_and(|error| error.kind() == NoBoard) => {
                (waiting, Some(entry))
            }
            waiting => {
                self.waiting = Some(entry);
                (waiting, None)
            }
        };
        unanswered.map(without_answer).into_iter().chain(done)
    }

    /// The last puzzle, if no answer has followed it.
    pub fn finish(&mut self) -> Option<Entry> {
        self.waiting.take().map(without_answer)
    }
}

/// Another puzzle in an answer's place means that the answer is missing.
fn may_answer(entry: &Entry, puzzle: &Entry) -> bool {
    let both = entry.found.board().zip(puzzle.found.board());
    !entry.found.may_be_puzzle() || both.is_some_and(|(board, puzzle)| keeps_most(board, puzzle))
}

fn joined(puzzle: Entry, answer: Entry) -> Entry {
    let mut found = answer.found.answering(&puzzle.found);
    // "Grid 7" says more than the "Solution" under it.
    found.name = found
        .name
        .take_if(|name| !is_answer_title(name))
        .or(puzzle.found.name)
        .or(found.name);
    Entry::of(found)
}

fn without_answer(puzzle: Entry) -> Entry {
    let mut found = puzzle.found;
    if let Some(&board) = found.board() {
        found.own_puzzle = Some(board.into());
        found.refuse(ReadError::new(NoBoard, "no answer follows this puzzle"));
    }
    Entry::of(found)
}

/// Whether puzzle and answer take turns throughout, and most answers plainly belong to their puzzles.
pub fn alternate(entries: &[Entry]) -> bool {
    let pairs = entries.as_chunks::<2>().0;
    let is_pair = |[puzzle, answer]: &[Entry; 2]| {
        // A pupil is never taken for the puzzle.
        let is_label = |name: &str| {
            is_title(name)
                || answer
                    .name()
                    .is_none_or(|other| other == name || is_answer_title(other))
                || pairs.len() > 1 && pairs[0][0].name() == pairs[1][0].name()
        };
        let is_fuller = answer
            .found
            .digits()
            .is_none_or(|digits| Some(digits) > puzzle.found.digits());
        let is_free = |entry: &Entry| entry.own_puzzle().is_none() && entry.column().is_none();
        let is_class = pairs.len() == 1
            && puzzle.is_set_apart()
            && answer
                .name()
                .is_some_and(|name| !is_title(name) && Some(name) != puzzle.name());
        puzzle.found.may_be_puzzle()
            && is_fuller
            && is_free(puzzle)
            && is_free(answer)
            && puzzle.name().is_none_or(is_label)
            && !is_class
    };
    let belongs = |[puzzle, answer]: &&[Entry; 2]| {
        answer
            .found
            .board()
            .zip(puzzle.found.board())
            .is_some_and(|(answer, puzzle)| keeps_most(answer, puzzle))
    };
    pairs.iter().all(is_pair) && 2 * pairs.iter().filter(belongs).count() > pairs.len()
}
