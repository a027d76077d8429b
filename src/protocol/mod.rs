//! What the page and its workers say to each other. Both ends are always of one release, so none
//! of this is promised.
#![allow(missing_docs, reason = "it is no part of the library's API")]

mod import;
mod list;
#[cfg(feature = "port")]
pub mod port;
mod typo;

pub use crate::advice::{
    Action, Ask, Badge, Card, Drawing, Ink, Invitation, Mode, Place, Pointer, Stage, stages,
};
pub use crate::text::verdicts::defused;
pub use crate::text::wording::{capitalised, counted, listed};

pub use import::{Corners, Goal, Incoming, Opened, Photo, PhotoKey, Refusal};
pub use list::{
    BY_OFFSET, Command, EntryId, Guesses, Line, ListPage, ListReply, Mark, RecentList, Remedy,
};
pub use typo::Typo;

use crate::{Board, FileKind, Link};
use serde::{Deserialize, Serialize};

/// No two requests, imports, files or lists of one browser have the same.
pub type Id = u64;

pub const UNOPENED: &str = "the browser could not open it as a file";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Reads one more text, file or picture of an import. A file comes beside the message.
    Take {
        import: Id,
        source: Id,
        /// Empty for a paste.
        name: String,
        content: Incoming,
    },
    /// `recent` are the clues of the boards that a picture may go on with.
    Finish {
        import: Id,
        goal: Goal,
        recent: Vec<Board>,
    },
    List(Id, Command),
    /// `read` is the board as a picture gave it, if one did.
    Advise {
        board: Box<Link>,
        read: Option<Box<Link>>,
        wanted: Ask,
    },
    RecentLists,
    /// Until another is deleted, `RestoreList` brings it back.
    DeleteList(Id),
    RestoreList,
    /// One whose import was cancelled.
    DiscardList(Id),
    /// Stores what could not be stored before. Then the newest list pushes out any beyond the
    /// tenth.
    MakeRoom,
    /// That of a list's entry, or of a board by itself.
    Photo(Option<Id>, PhotoKey),
    /// Deletes the pictures of boards by themselves, all but these.
    KeepPhotos(Vec<PhotoKey>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Done,
    NeedsReader(FileKind),
    /// With what was read and what was skipped.
    Board(Box<Opened>, Vec<String>),
    /// A picture of the puzzle with these clues.
    NextPhoto(Box<Opened>, Board),
    Refused(Refusal),
    List(Box<ListReply>),
    ListGone(Id),
    /// With the lists that have just left storage.
    Stored {
        is_all_saved: bool,
        dropped: Vec<Id>,
    },
    /// The request could not be met, for this cause.
    Failed(String),
    /// The file of this name comes beside the message.
    Download(String),
    Advice(Vec<Stage>),
    RecentLists(Vec<RecentList>),
    Photo(Option<Photo>),
}
