//! "Am I on track?" and hints, as the stages that the user can ask for one by one.

use super::Ask;
use crate::text::wording::counted;
use crate::{Board, Candidate, Cell, CellSet, Digit, Link};
use serde::{Deserialize, Serialize};

/// What a digit key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    #[default]
    Answer,
    Clue,
    Pencil,
}

/// Each kind of button has its own place, so that one tap too many gives nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    Main,
    Lesser,
    Back,
    Onward,
    /// These two stand in a row of their own, above the others.
    Extra,
    Walk,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub label: String,
    pub ask: Ask,
    pub place: Place,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub heading: String,
    /// The links of a chain or a what-if. They stand before the paragraphs.
    pub links: Vec<String>,
    pub paragraphs: Vec<String>,
    /// The cells to show from the picture.
    pub cuttings: CellSet,
    pub actions: Vec<Action>,
}

impl Card {
    pub fn new(heading: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            ..Self::default()
        }
    }

    pub fn saying(mut self, paragraph: impl Into<String>) -> Self {
        self.paragraphs.push(paragraph.into());
        self
    }

    pub fn saying_if(self, holds: bool, paragraph: &str) -> Self {
        if holds { self.saying(paragraph) } else { self }
    }

    pub fn offering(mut self, place: Place, label: &str, ask: Ask) -> Self {
        self.actions.push(Action {
            label: label.into(),
            ask,
            place,
        });
        self
    }

    pub fn offering_if(self, holds: bool, place: Place, label: &str, ask: Ask) -> Self {
        if holds {
            self.offering(place, label, ask)
        } else {
            self
        }
    }
}

/// Why a stage points at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pointer {
    MustChange,
    ShouldHold(Digit),
    Suspect,
    Gap,
    LacksMark,
    /// The hint ends here.
    Target,
    /// With this digit.
    Told(Digit),
    /// An empty cell has this digit in the solution.
    Solved(Digit),
    /// Its digits in two solutions.
    Either(Digit, Digit),
}

/// How a part of a drawing looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ink {
    /// What the step rests on, and in a chain what is supposed true.
    Basis,
    /// A fin, the second of two sets, or the extra digits of a rectangle.
    Other,
    /// What a chain supposes false.
    Denied,
    Removed,
    /// What a placed digit or an earlier step has ruled out.
    Gone,
    /// A candidate that only has to be seen.
    Plain,
    Letter,
    /// A line between the only two options, and one between two that clash.
    Strong,
    Weak,
    /// The cells that a placed digit shuts out, and the ring around it.
    Shut,
    Ring,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Badge {
    pub centre: [u16; 2],
    pub text: String,
}

/// In units of 60 to a cell. Each part has the link of the chain from which on it shows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    /// The units to look at.
    pub shaded: CellSet,
    /// As SVG writes them.
    pub paths: Vec<(usize, Ink, String)>,
    pub badges: Vec<(usize, Ink, Badge)>,
    /// The cells that the words call by a letter.
    pub letters: Vec<(Cell, String)>,
}

/// The digit that a hint waits for. Any other that is typed is held against the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub single: Candidate,
    pub solution: Board,
}

/// All that is shown once the user has asked for so much.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub ask: Ask,
    pub card: Card,
    /// In the order in which the card names them.
    pub pointed: Vec<(Cell, Pointer)>,
    pub drawing: Option<Drawing>,
    /// The mode in which what it points at is mended.
    pub mode: Option<Mode>,
    pub wants_keypad: bool,
    /// Whether the cursor stays, and does not go to the first cell that it points at.
    pub keeps_cursor: bool,
    pub invitation: Option<Invitation>,
    /// The board after its `Apply`.
    pub applied: Option<Box<Link>>,
    /// Where the cursor goes then.
    pub cursor_after: Option<Cell>,
    /// The step as a text that stands alone, where the card is none.
    pub text: Option<String>,
}

impl Stage {
    pub fn new(ask: Ask, card: Card) -> Self {
        Self {
            ask,
            card,
            pointed: Vec::new(),
            drawing: None,
            mode: None,
            wants_keypad: false,
            keeps_cursor: false,
            cursor_after: None,
            invitation: None,
            applied: None,
            text: None,
        }
    }

    /// Once a right digit is written, by the solver or by `Apply`. So many cells are still empty.
    pub fn written(ask: Ask, Candidate { cell, digit }: Candidate, empty: usize) -> Self {
        let card = Card::new(if ask == Ask::Right {
            format!("Right: {cell} is {digit}.")
        } else {
            format!("Wrote {digit} in {cell}.")
        });
        Self::new(
            ask,
            match empty {
                0 => card.saying("The board is complete."),
                _ => card
                    .saying(counted(empty, "cell is left.", "cells are left."))
                    .offering(Place::Main, "Next hint", Ask::NextHint),
            },
        )
    }
}
