//! "Am I on track?" and hints, as the stages that the user can ask for one by one.

use super::Ask;
use crate::{Candidate, Cell, CellSet, Digit, Link};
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

/// The digit that a hint waits for, and the cells in which typing it is an answer to the hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub single: Candidate,
    pub cells: CellSet,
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
    pub invitation: Option<Invitation>,
    /// The board after its `Apply`.
    pub applied: Option<Box<Link>>,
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
            invitation: None,
            applied: None,
            text: None,
        }
    }
}
