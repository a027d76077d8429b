//! Texts, files and pictures on their way in.

use super::{EntryId, Id, Typo};
use crate::{Board, CellSet, Link, Part};
use serde::{Deserialize, Serialize};

/// Clockwise from the corner at row 1, column 1, each as shares of the picture's width and height.
pub type Corners = [[f32; 2]; 4];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Incoming {
    File,
    Text(String),
    /// These three are what the readers of files and of pictures answer.
    Parts(Vec<Part>),
    Photos(Vec<Photo>),
    Refused {
        cause: String,
        is_open: bool,
    },
}

/// Where a grid's straightened picture is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PhotoKey {
    pub source: Id,
    /// Among those of its picture, from 0.
    pub grid: u32,
}

/// One grid of a picture, as it was read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Photo {
    pub board: Box<Link>,
    pub corners: Corners,
    /// The cells whose handwritten marks were left out.
    pub noted: CellSet,
    /// How many more grids of the picture were left out.
    pub other_grids: usize,
    /// A JPEG of the straightened grid.
    #[serde(with = "serde_bytes")]
    pub straightened: Vec<u8>,
}

/// What an import is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    /// Another board or list. With the clues that the user had locked.
    Open(Option<Board>),
    AddTo(Id),
    PuzzleOf(Id),
    /// The same picture, read between other corners.
    Replace(EntryId),
}

/// A board for the grid.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opened {
    pub link: Link,
    pub name: Option<String>,
    pub entry: Option<EntryId>,
    pub photo: Option<PhotoKey>,
    /// Whether a list or a picture marked its clues, and not the user or a link.
    pub has_foreign_clues: bool,
}

impl Opened {
    /// Whether it is a picture whose digits hold all these clues, and they have one solution. A
    /// doubtful cell may hold any, but most must be read for sure.
    pub fn is_photo_of(&self, clues: &Board) -> bool {
        let sure = clues.without(self.link.doubtful);
        let board = *self.link.puzzle.unwrap_or_default().board();
        self.photo.is_some()
            && sure.changed_in(&board).is_empty()
            && 4 * sure.digits() > 3 * clues.digits()
            && matches!(clues.solve(crate::BUDGET), crate::Solutions::One(_))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Refusal {
    pub cause: String,
    /// Empty unless it is a text that is short enough to correct.
    pub typo: Typo,
    /// Whether it is a caption or an address, and not meant as a board.
    pub is_no_attempt: bool,
    /// Whether it is a picture that could be opened.
    pub is_open: bool,
}
