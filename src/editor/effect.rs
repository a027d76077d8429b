//! What the page asks of the browser.

use super::board::{Corners, Handle};
use std::ops::Range;

/// Something on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Board,
    Diagnosis,
    Message,
    /// Its line in the list.
    OpenEntry,
    Progress,
}

#[derive(Clone, Debug, PartialEq)]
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
    /// Send `NoticeExpired` with this number after so many milliseconds.
    ExpireNotice(u32, u32),
    Copy(String),
    Download {
        name: &'static str,
        text: String,
    },
    /// A piece of a long file. The first starts it anew, and the last brings its name.
    DownloadPiece {
        text: String,
        is_first: bool,
        name: Option<&'static str>,
    },
    OpenPicker {
        camera: bool,
    },
    /// Answer with `Picture` events of this number.
    ReadPicture {
        number: u32,
        file: Handle,
        corners: Option<Corners>,
    },
    StopReadingPicture,
    Reload,
}
