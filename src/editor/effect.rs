//! What the page asks of the browser.

use super::board::{File, Handle};
use super::event::Event;
use super::sharing::Snapshot;
use std::ops::Range;
use sudoku_checker::protocol::{Corners, Id, Request};

/// Something on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Board,
    /// The text box of the open entry.
    Correction,
    Diagnosis,
    Message,
    /// Its line in the list.
    OpenEntry,
    Progress,
}

/// The workers. The two readers load on first use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Helper {
    Main,
    Files,
    Picture,
}

#[derive(Debug)]
pub enum Effect {
    /// Send `Save` soon.
    SaveSoon,
    /// Send `Save` in a while, when there may be room.
    RetrySave,
    SetAddress(String),
    /// What this tab shows, for a reload.
    StoreTab(String),
    FocusGrid,
    /// Focus the text box, and select these of its UTF-16 units.
    SelectText(Range<u32>),
    /// Scroll to it, if it is out of view.
    Reveal(Part),
    /// Send the event after so many milliseconds.
    Later(u32, Event),
    Copy(String),
    CopyPicture(Box<Snapshot>),
    /// Opens the system's share sheet.
    Share(String, Box<Snapshot>),
    Download {
        name: &'static str,
        text: String,
    },
    SaveFile {
        name: String,
        file: Handle,
    },
    OpenPicker {
        camera: bool,
    },
    /// Of the main worker, with a file beside it.
    Ask(Id, Box<Request>, Option<Handle>),
    ReadFile(Id, File),
    ReadPicture(Id, Handle, Option<Corners>),
    StopReaders,
    /// Tells other tabs that a list has changed.
    TellTabs,
    /// Asks the browser never to clear its storage by itself.
    Persist,
    Reload,
}
