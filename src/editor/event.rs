//! What can happen to the page, and what the page asks of the browser in return.

use super::advice::Ask;
use super::list::Change;
use super::photo::{Adjustment, Reply};
use super::{Dialog, Edit, Mode};
use std::ops::Range;
use sudoku_checker::{Cell, Format};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Link,
    Board(Format),
    Report,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Edit(Edit),
    /// A click on a cell, and whether it is the second of a double click.
    Tap(Cell, bool),
    SetMode(Mode),
    TogglePencil,
    ToggleStrict,
    Undo,
    Redo,
    NewBoard,
    Example(usize),
    /// The address was changed by hand.
    Navigated(String),

    Diagnose,
    Ask(Ask),
    CloseAdvice,

    ToggleMenu,
    CloseMenu,
    Open(Dialog),
    CloseDialog,
    DismissNotice,
    /// The confirmation of this number has stood long enough.
    NoticeExpired(u32),

    OpenRecent(String),
    DeleteRecent(String),
    RestoreRecent,
    /// Time to write the address and storage.
    Save,
    SaveFailed,

    /// With the text of any table in its HTML, and whether a picture came along.
    Pasted {
        text: String,
        table: Option<String>,
        has_picture: bool,
    },
    FileRead {
        name: String,
        text: Result<String, String>,
    },
    TooManyFiles,
    TextBoxChanged(String),
    ImportTextBox,
    RestoreTextBox,
    List(Change),
    CloseList,

    Copy(Export),
    Copied,
    CopyFailed(String),
    Download(Export),

    /// Whether the camera should open, rather than the gallery.
    PickPicture(bool),
    PictureArrived(String),
    Picture(Reply),
    ToggleComparing,
    Adjust(Adjustment),
    ReadCorners,

    /// Time for a millisecond or so of long work.
    Work,
    Cancel,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Send `Save` soon.
    SaveSoon,
    SetAddress(String),
    Store {
        key: String,
        value: String,
    },
    Unstore(String),
    /// What this tab shows, for a reload.
    StoreTab(String),
    FocusGrid,
    /// In UTF-16 units of the import dialog's text box.
    SelectText(Range<u32>),
    /// Send `NoticeExpired` after so many milliseconds.
    ExpireNotice(u32, u32),
    Copy(String),
    /// The next part of a file, which is downloaded under its name with its last part.
    Download {
        part: String,
        name: Option<&'static str>,
    },
    DropDownload,
    OpenPicker {
        camera: bool,
    },
    /// Read the picture that arrived last, between these corners if there are any.
    ReadPicture(Option<[[f32; 2]; 4]>),
    StopReadingPicture,
}
