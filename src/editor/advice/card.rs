//! What the diagnosis shows at one step.

use super::step::Ask;
use sudoku_checker::CellSet;

/// Each kind of button has its own place, so that one tap too many gives nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Main,
    Lesser,
    Back,
    Onward,
    Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub label: &'static str,
    pub ask: Ask,
    pub place: Place,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub heading: String,
    pub paragraphs: Vec<String>,
    /// The cells to show from the picture.
    pub cuttings: CellSet,
    pub actions: Vec<Action>,
}

impl Card {
    pub(super) fn new(heading: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            ..Self::default()
        }
    }

    pub(super) fn saying(mut self, paragraph: impl Into<String>) -> Self {
        self.paragraphs.push(paragraph.into());
        self
    }

    pub(super) fn saying_if(self, holds: bool, paragraph: &str) -> Self {
        if holds { self.saying(paragraph) } else { self }
    }

    pub(super) fn offering(mut self, place: Place, label: &'static str, ask: Ask) -> Self {
        self.actions.push(Action { label, ask, place });
        self
    }
}
