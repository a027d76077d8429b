//! Everything that can happen to the page.

use crate::editor::{Action, advice::Step, collection::Change};
use sudoku_checker::Format;
use web_sys::File;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Import,
    Export,
}

impl Dialog {
    pub fn id(self) -> &'static str {
        match self {
            Self::Import => "import",
            Self::Export => "export",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Link,
    Board(Format),
    Report,
    Verdicts,
}

/// What a button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Edit(Action),
    LoadExample(usize),
    Ask,
    /// From this step of the diagnosis to the next.
    GoOn(Step),
    StopSearch,
    Open(Dialog),
    CloseDialog,
    ImportTextBox,
    StopImport,
    Copy(Export),
    Download(Export),
    List(Change),
    CloseList,
    Dismiss,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Notice {
    Info(String),
    Error(String),
    /// A text that the clipboard would not take.
    CopyByHand(String),
}

pub enum Message {
    Key(Action),
    Pressed {
        command: Command,
        by_pointer: bool,
    },
    FocusEnteredGrid,
    /// Pasted or dropped, with its HTML form if it has one.
    Text {
        text: String,
        html: String,
    },
    File(File),
    FileRead {
        name: String,
        text: Result<String, String>,
    },
    /// Time for the next slice of long work.
    Tick,
    Tell(Notice),
}
