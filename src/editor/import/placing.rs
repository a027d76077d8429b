//! Placing a grid on its picture by hand.

use crate::editor::board::{Draft, File, Sheet};
use crate::editor::pictures::Pictures;
use std::rc::Rc;
use sudoku_checker::Cell;
use sudoku_checker::protocol::{Corners, Goal};

const FIRST_GUESS: Corners = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Adjustment {
    Place(usize, [f32; 2]),
    Nudge(usize, [f32; 2]),
    Turn,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub picture: File,
    pub corners: Corners,
    pub goal: Goal,
    /// The board as it was read before, and as the user has left it.
    work: Option<Rc<[Sheet; 2]>>,
}

impl Placing {
    pub fn new(picture: File, goal: Goal) -> Self {
        Self {
            picture,
            corners: FIRST_GUESS,
            goal,
            work: None,
        }
    }

    /// `None` unless the board came from a picture whose file is still at hand.
    pub fn of(draft: &Draft, pictures: &Pictures) -> Option<Self> {
        let photo = pictures.photo()?;
        Some(Self {
            picture: pictures.file(draft.origin.photo?.source)?.clone(),
            corners: photo.corners,
            goal: draft.origin.entry.map_or(Goal::Open(None), Goal::Replace),
            work: Some([(*photo.board).into(), *draft.sheet()].into()),
        })
    }

    /// Whether the picture gave a board before.
    pub fn has_board(&self) -> bool {
        self.work.is_some()
    }

    pub fn adjust(&mut self, adjustment: Adjustment) {
        let corners = &mut self.corners;
        match adjustment {
            Adjustment::Place(corner, point) => corners[corner % 4] = point,
            Adjustment::Nudge(corner, by) => {
                corners[corner % 4] = [0, 1].map(|axis| corners[corner % 4][axis] + by[axis])
            }
            Adjustment::Turn => *corners = [1, 2, 3, 0].map(|corner| corners[corner]),
        }
        *corners = corners.map(|point| point.map(|share| share.clamp(0.0, 1.0)));
    }

    /// The new reading with all that the user did to the old one. Also gives how many answers had
    /// to yield to a printed digit that the old reading missed.
    pub fn with_typing(&self, mut sheet: Sheet) -> (Sheet, usize) {
        let Some([read, left]) = self.work.as_deref() else {
            return (sheet, 0);
        };
        let mut yielded = 0;
        for cell in Cell::all() {
            let (read, left, new) = (read[cell], left[cell], sheet[cell]);
            let is_typed = (read.digit, read.is_clue) != (left.digit, left.is_clue)
                || !read.marks().eq(left.marks());
            let is_solving = read.digit.is_none() && !read.is_doubtful() && !left.is_clue;
            let is_confirmed = read.is_doubtful() && !left.is_doubtful() && left.digit == new.digit;
            if is_typed && is_solving && new.is_clue && !new.is_doubtful() {
                yielded += usize::from(left.digit.is_some_and(|digit| Some(digit) != new.digit));
            } else if is_typed {
                sheet[cell] = left;
            } else if is_confirmed {
                sheet[cell].doubt = None;
            }
        }
        (sheet, yielded)
    }
}
