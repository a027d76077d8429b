//! What the page asks of a list, and what it shows of one.

use super::{Id, Opened, Typo};
use crate::{Board, CellSet, Choices, Columns, Link, Status};
use serde::{Deserialize, Serialize};

/// An entry, by the text or picture that it came from and its place there. A change of columns keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntryKey {
    pub source: Id,
    pub offset: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntryId {
    pub list: Id,
    pub key: EntryKey,
}

/// What the user can have the answers judged against.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum PuzzleSource {
    #[default]
    Guess,
    Given(Box<Link>),
    Entry(EntryKey),
    Own,
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Notes that the grid shows this entry.
    Show(EntryKey),
    /// Brings this entry onto the grid, or else the one that was there last.
    Open(Option<EntryKey>),
    /// To the next or the previous entry that the filter keeps.
    Step {
        forward: bool,
    },
    Narrow(bool),
    /// Shows the entries from this place in the filtered list.
    ShowFrom(usize),
    Choose(PuzzleSource),
    Reread {
        sheet: Option<usize>,
        choices: Choices,
    },
    /// Opens the entry with its text.
    Edit(EntryKey),
    Correct(EntryKey, String),
    /// A picture's entry, as the user has left it on the grid.
    Settle(EntryKey, Box<Link>),
    Remove(EntryKey),
    Restore(EntryKey),
    /// Each second entry takes the place of its first.
    Replace(Vec<[EntryKey; 2]>),
    /// Counts some more solutions.
    Count,
    StopCounting,
    /// With the page's own address, for whole links.
    DownloadVerdicts(String),
    DownloadSoundPuzzles,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListReply {
    pub page: ListPage,
    pub opened: Option<Opened>,
    /// Whether that is to come onto the grid, and not just an update of what is there.
    pub has_moved: bool,
    /// The text of the open entry, if it is to be corrected.
    pub typo: Option<Typo>,
    pub error: Option<String>,
    /// What was done, and a way on from there.
    pub remark: Option<(String, Option<(String, Command)>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Good,
    Bad,
    Open,
    Unknown,
    Puzzle,
}

/// What can be done with an entry, besides opening and removing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remedy {
    Correct,
    UseAsPuzzle,
    PlaceCorners,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Line {
    pub key: EntryKey,
    pub name: String,
    pub status: Status,
    /// Short enough for any screen. The detail goes on from it.
    pub verdict: String,
    pub detail: String,
    pub mark: Mark,
    pub remedies: Vec<Remedy>,
}

/// What was guessed of the list's first table.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Guesses {
    /// Those with boards, by their indices. Empty unless there are several.
    pub sheets: Vec<(usize, String)>,
    pub sheet: Option<usize>,
    pub columns: Option<Columns>,
    pub choices: Choices,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListPage {
    pub id: Id,
    pub title: String,
    /// What was read, and what was skipped.
    pub note: String,
    pub summary: Vec<String>,
    /// What the answers are checked against.
    pub checking: String,
    pub has_own_puzzles: bool,
    /// The clues that were on the grid when the list came.
    pub locked: Option<Board>,
    pub guesses: Option<Guesses>,
    pub open: Option<Line>,
    /// The cells in which the open entry differs from its puzzle's solution.
    pub wrong: CellSet,
    pub lines: Vec<Line>,
    pub total: usize,
    pub to_look_at: usize,
    pub is_narrowed: bool,
    /// The places at which the pages before and after this one start.
    pub earlier: Option<usize>,
    pub later: Option<usize>,
    pub has_sound_puzzles: bool,
    pub can_count: bool,
    /// In percent, while the count is to go on.
    pub counted: Option<usize>,
    pub is_saved: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecentList {
    pub id: Id,
    pub title: String,
    pub summary: String,
    /// In milliseconds since 1970.
    pub time: u64,
}
