//! What can happen to the page.

use super::advice::Ask;
use super::board::{Edit, Mode, PictureFile};
use super::import::{Adjustment, Placing, Reply};
use super::list::Change;
use sudoku_checker::{Cell, Columns, Format};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Link,
    Board(Format),
    Report,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Import,
    Export,
    Recent,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Edit(Edit),
    /// A click on a cell, and whether it is the second of a double click.
    Tap(Cell, bool),
    SetMode(Mode),
    TogglePencil,
    ToggleComparing,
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
    Open(Dialog),
    /// Closes the menu or the dialog.
    CloseOverlay,
    DismissNotice,
    /// The confirmation of this number has stood long enough.
    NoticeExpired(u32),

    OpenRecent(String),
    DeleteRecent(String),
    RestoreRecent,
    /// Time to write the address and storage.
    Save,

    /// With the text of any table in its HTML, and any picture that came along.
    Pasted {
        text: String,
        table: Option<String>,
        picture: Option<PictureFile>,
    },
    FileRead {
        name: String,
        text: Result<String, String>,
    },
    /// Several files came at once, and not all are pictures.
    SeveralTexts,
    TextBoxChanged(String),
    ImportTextBox,
    RestoreTextBox,

    List(Change),
    ChooseColumns(Columns),
    CloseList,

    Copy(Export),
    Copied,
    CopyFailed(String),
    Download(Export),

    /// Whether the camera should open, rather than the gallery.
    PickPicture(bool),
    ReadPictures(Vec<PictureFile>),
    /// The worker's reply to the request of this number.
    Picture(u32, Reply),
    /// Opens the picture that the board came from, to place its corners.
    AdjustCorners,
    /// The same for a picture that gave no board.
    PlaceCorners(Placing),
    Adjust(Adjustment),
    ReadCorners(Placing),
    Reload,

    /// Time for a millisecond or so of long work.
    Work,
    Cancel,
}

impl Event {
    /// Whether it comes by itself, and not from the user.
    pub fn is_background(&self) -> bool {
        matches!(
            self,
            Self::Work | Self::Save | Self::NoticeExpired(_) | Self::Picture(..)
        )
    }
}
