//! All that can be done to a list. These types are stored as JSON, so no name in them may change.

use serde::{Deserialize, Serialize};
use sudoku_checker::protocol::{EntryKey, Id, PuzzleSource};
use sudoku_checker::{Board, Choices, Link, Worksheet};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Change {
    /// With the clues that the user had locked.
    Begin {
        title: String,
        locked: Option<Board>,
    },
    Add(Source),
    Reread {
        source: Id,
        sheet: Option<usize>,
        choices: Choices,
    },
    Choose(PuzzleSource),
    Correct(EntryKey, String),
    Settle(EntryKey, Box<Link>),
    Remove(EntryKey),
    Restore(EntryKey),
    /// The second takes the place of the first.
    Replace([EntryKey; 2]),
}

/// One text, workbook or picture, as it came.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Source {
    pub id: Id,
    /// That of its file.
    pub name: Option<String>,
    pub content: Content,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Content {
    Text(String),
    Sheets(Vec<Worksheet>),
    Grids(Vec<Link>),
    /// `is_open` says that it is a picture that could be opened.
    Refused {
        cause: String,
        is_open: bool,
    },
}
