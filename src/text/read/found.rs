//! What a grammar makes of one stretch of a text.

use super::notes::Kind;

use crate::text::error::Place;
use crate::{Board, Link, MOST_CLUES, Marks, Puzzle, ReadError};

#[derive(Clone, Debug)]
pub struct Found {
    pub kind: Kind,
    pub place: Place,
    pub puzzle: Result<Puzzle, ReadError>,
    /// What else a link can carry. Boxed, because few of a long list have any.
    pub details: Option<Box<Link>>,
    pub name: Option<Box<str>>,
    pub own_puzzle: Option<Box<Board>>,
}

impl Found {
    pub fn new(kind: Kind, place: Place, board: Result<Board, ReadError>) -> Self {
        let puzzle = board.map(Puzzle::from).map_err(|error| error.at(place));
        Self {
            kind,
            place,
            puzzle,
            details: None,
            name: None,
            own_puzzle: None,
        }
    }

    pub fn of_link(kind: Kind, place: Place, link: Link) -> Self {
        let puzzle = link.puzzle.unwrap_or_default();
        let details = Link {
            puzzle: None,
            strict: false,
            against: None,
            ..link
        };
        Self {
            puzzle: Ok(puzzle),
            details: (details != Link::default()).then(|| details.into()),
            own_puzzle: link.against.map(Box::new),
            ..Self::new(kind, place, Ok(Board::default()))
        }
    }

    pub fn named(self, name: Option<String>) -> Self {
        Self {
            name: name.map(Into::into),
            ..self
        }
    }

    pub fn board(&self) -> Option<&Board> {
        self.puzzle.as_ref().ok().map(Puzzle::board)
    }

    pub fn add_marks(&mut self, marks: &Marks) {
        if !marks.is_empty() {
            let details = self.details.get_or_insert_default();
            details.marks = details.marks.or(marks);
        }
    }

    pub fn refuse(&mut self, error: ReadError) {
        self.puzzle = Err(error.at(self.place));
    }
}

/// Makes two boards that stand together one, if they look like a puzzle and its answer.
pub fn paired(mut boards: Vec<Found>) -> Vec<Found> {
    let [first, second] = &boards[..] else {
        return boards;
    };
    let (Some(one), Some(other)) = (first.board(), second.board()) else {
        return boards;
    };
    let is_reversed = one.digits() > other.digits();
    let (puzzle, answer) = if is_reversed {
        (other, one)
    } else {
        (one, other)
    };
    if puzzle.digits() >= answer.digits()
        || puzzle.digits() > MOST_CLUES && !puzzle.changed_in(answer).is_empty()
        || answer.digits() < 81 && !keeps_most(answer, puzzle)
    {
        return boards;
    }
    let puzzle = *puzzle;
    boards.remove(usize::from(is_reversed));
    boards[0].own_puzzle = Some(puzzle.into());
    boards
}

/// An unrelated board keeps about one clue in nine.
pub fn keeps_most(answer: &Board, puzzle: &Board) -> bool {
    2 * puzzle.changed_in(answer).len() < puzzle.digits()
}

/// A jigsaw's file numbers each cell's region: about nine cells to a number, nearly all side by
/// side.
pub fn is_region_map(board: &Board) -> bool {
    const FEWEST_TOUCHING: usize = 9 * 8;
    let touching = |step: usize| {
        (0..81 - step)
            .filter(|&at| board.0[at] == board.0[at + step])
            .count()
    };
    touching(1) + touching(9) >= FEWEST_TOUCHING
        && board
            .cells_by_digit()
            .iter()
            .all(|cells| cells.count_ones().abs_diff(9) <= 2)
}
