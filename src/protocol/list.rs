//! What the page asks of a list, and what it shows of one.

use super::{Id, Opened, Typo};
use crate::{Adjustment, Board, CellSet, EntryKey, Link, Order, PuzzleChoice, Role, Status};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntryId {
    pub list: Id,
    pub key: EntryKey,
}

/// In a key that a board of an earlier release has stored. Its row is then a byte of its source.
pub const BY_OFFSET: u32 = u32::MAX;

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
    PutWorstFirst(bool),
    Choose(PuzzleChoice),
    UseAsAnswer(EntryKey),
    /// Changes the roles of this entry's table.
    Adjust(EntryKey, Adjustment),
    /// Judges only this sheet of this source, or all of them.
    Sheet(Id, Option<u32>),
    /// Opens the entry with its text.
    Edit(EntryKey),
    Correct(EntryKey, String),
    /// A picture's entry, as the user has left it on the grid.
    Settle(EntryKey, Box<Link>),
    Remove(EntryKey),
    Restore(EntryKey),
    /// The entries that came last take the places of the earlier ones of their names.
    Replace,
    Undo,
    Redo,
    /// Takes in another tab's changes, and goes on with the scores.
    Refresh,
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
    /// Whether other tabs have something new to show.
    pub has_changed: bool,
    /// Of this list, and of any that were left before they were stored.
    pub is_all_saved: bool,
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
    UseAsKey,
    UseAsAnswer,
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

/// The roles in one table of the list.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Guesses {
    pub table: EntryKey,
    /// Those of its workbook. Empty unless there are several.
    pub sheets: Vec<(u32, String)>,
    pub sheet: Option<u32>,
    /// Each with its title, and whether it holds boards.
    pub columns: Vec<(String, Role, bool)>,
    pub has_titles: Option<bool>,
    pub order: Option<Order>,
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
    /// `None` without scores.
    pub is_worst_first: Option<bool>,
    /// The places at which the pages before and after this one start.
    pub earlier: Option<usize>,
    pub later: Option<usize>,
    pub has_sound_puzzles: bool,
    pub can_count: bool,
    /// In percent, while the count is to go on.
    pub counted: Option<usize>,
    /// Whether solutions are still being searched for, to give the share of right cells.
    pub is_scoring: bool,
    pub can_undo: bool,
    pub can_redo: bool,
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
