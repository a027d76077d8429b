//! What can happen to the page.

use super::board::{Edit, File, Handle};
use super::effect::Helper;
use super::import::{Adjustment, Input, Placing};
use super::sharing::Export;
use sudoku_checker::Cell;
use sudoku_checker::EntryKey;
use sudoku_checker::protocol::{Ask, Command, Goal, Id, Incoming, Mode, Reply};

/// What a dialog takes a text or files for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Add,
    Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Import(Purpose),
    Export,
    Share,
    Recent,
    Help,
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
    CheckAsClassic,
    Undo,
    Redo,
    NewBoard,
    Example(usize),
    /// The address was changed by hand.
    Navigated(String),

    Diagnose,
    ShowCell,
    ShowSolution,
    Ask(Ask),
    /// Closes the topmost of the menu, the picture over the grid and the diagnosis.
    Escape,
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
    OpenList(Id),
    DeleteList(Id),
    /// Brings back the board or the list that was deleted last.
    RestoreRecent,
    /// Time to write the address and storage.
    Save,

    /// With any HTML and any picture that came along.
    Pasted {
        text: String,
        html: Option<File>,
        picture: Option<File>,
    },
    Files(Vec<File>),
    Import(Vec<Input>, Goal),
    TextBoxChanged(String),
    ImportTextBox,
    RestoreTextBox,

    List(Id, Command),
    RetypeEntry(String),
    CorrectEntry,
    CancelCorrection,
    ToggleWrongCells,
    CloseList,
    /// Another tab has changed or deleted a list.
    ListsChanged,
    /// Another tab has stored a board.
    BoardsChanged,

    Copy(Export),
    Download(Export),
    CopyPicture,
    ShareElsewhere,
    Copied,
    CopyFailed(String),

    /// Whether the camera should open, rather than the gallery.
    PickPicture(bool),
    /// Opens the picture that the board came from, to place its corners.
    AdjustCorners,
    /// The same for an entry whose picture gave no board.
    PlaceEntry(EntryKey),
    PlaceCorners(Placing),
    Adjust(Adjustment),
    ReadCorners(Placing),

    Reload,
    /// The import or search of this number is taking long enough to be shown.
    Slow(Id),
    Cancel,
}

impl Event {
    /// Whether it comes by itself, and not from the user.
    pub fn is_background(&self) -> bool {
        matches!(
            self,
            Self::Slow(_)
                | Self::Save
                | Self::NoticeExpired(_)
                | Self::ListsChanged
                | Self::BoardsChanged
        )
    }
}

/// What comes back from a worker.
#[derive(Debug)]
pub enum Answer {
    /// With a download's file, or a photo's pixels.
    Reply(Id, Reply, Option<Handle>),
    /// With the pictures that a zip held.
    Read(Id, Incoming, Vec<File>),
    /// It has left a request unanswered: it has stopped for this cause, or else could not start.
    Failed(Helper, Option<String>),
}
