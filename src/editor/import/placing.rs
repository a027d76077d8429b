//! Placing a grid on its picture by hand.

use crate::editor::board::{Corners, Draft, EntryId, PictureFile, Sheet};
use std::rc::Rc;
use sudoku_checker::Cell;

const FIRST_GUESS: Corners = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Adjustment {
    Place(usize, [f32; 2]),
    Nudge(usize, [f32; 2]),
    Turn,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub picture: PictureFile,
    pub corners: Corners,
    /// The entry of a list that it is for.
    pub entry: Option<EntryId>,
    /// The board as it was read before, and as the user has left it.
    work: Option<Rc<[Sheet; 2]>>,
}

impl Placing {
    pub fn new(picture: PictureFile, entry: Option<EntryId>) -> Self {
        Self {
            picture,
            corners: FIRST_GUESS,
            entry,
            work: None,
        }
    }

    /// `None` unless the board came from a picture.
    pub fn of(draft: &Draft) -> Option<Self> {
        let photo = draft.origin.photo.as_ref()?;
        let work = Some([photo.sheet, *draft.sheet()].into());
        Some(Self {
            picture: photo.picture.clone(),
            corners: photo.corners,
            entry: draft.origin.entry,
            work,
        })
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

    /// The new reading with what the user typed into the old one. Also gives how many of those
    /// cells had to yield to a printed digit.
    pub fn with_typing(&self, mut sheet: Sheet) -> (Sheet, usize) {
        let Some([read, left]) = self.work.as_deref() else {
            return (sheet, 0);
        };
        let mut yielded = 0;
        for cell in Cell::all() {
            let (read, left, new) = (read[cell], left[cell], sheet[cell]);
            let is_typed = read.digit != left.digit || !read.marks().eq(left.marks());
            let is_confirmed = read.is_doubtful() && !left.is_doubtful() && left.digit == new.digit;
            if is_typed && new.is_clue && !new.is_doubtful() && !left.is_clue {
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
