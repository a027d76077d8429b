//! Opens zips, workbooks, notebooks, arrays and HTML into texts. The reader knows nothing of them.

#[cfg(feature = "files")]
mod archive;
#[cfg(feature = "files")]
mod array;
#[cfg(feature = "files")]
mod html;
mod notebook;
#[cfg(feature = "files")]
mod opening;
#[cfg(feature = "files")]
mod workbook;

#[cfg(feature = "files")]
pub use {array::ArrayLines, opening::open};

use crate::{FileKind, ReadError, Table, decode};
use serde::{Deserialize, Serialize};

/// One text, sheet or picture of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Part {
    /// The path of its file, through any zip. Empty for a paste.
    pub file: String,
    /// The name on its tab, if it is a sheet.
    pub sheet: Option<String>,
    /// What it holds.
    pub content: Content,
    /// What the user should know of it. Each is a sentence.
    pub remarks: Vec<String>,
}

/// What a [`Part`] holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Content {
    /// A text. A sheet has its cells between tabs.
    Text(String),
    /// The bytes of a picture, for the picture reader.
    Picture(#[serde(with = "serde_bytes")] Vec<u8>),
    /// Why it could not be opened.
    Refused(String),
}

impl Part {
    /// A text, or why there is none.
    pub fn new(file: &str, text: Result<String, ReadError>) -> Self {
        let content = text.map_or_else(|error| Content::Refused(error.to_string()), Content::Text);
        Self {
            file: file.into(),
            sheet: None,
            content,
            remarks: Vec::new(),
        }
    }

    /// A file that is no more than text.
    pub fn of_text(file: &str, bytes: &[u8]) -> Self {
        let has_ending = |ending: &&str| file.to_ascii_lowercase().ends_with(ending);
        let is_binary = [
            ".jpg", ".jpeg", ".png", ".heic", ".xlsx", ".zip", ".npy", ".npz",
        ]
        .iter()
        .any(has_ending);
        match bytes.is_empty() && is_binary {
            true => Self::new(
                file,
                Err(ReadError::new(
                    crate::ReadErrorKind::Unsupported,
                    "the file is empty",
                )),
            ),
            false => Self::new(file, decode(bytes)),
        }
    }

    /// Reads it. A picture is not for this reader.
    pub fn table(&self) -> Table {
        let mut table = match &self.content {
            Content::Text(text) if FileKind::of(text.as_bytes()) == FileKind::Notebook => {
                notebook::text(text).map_or_else(
                    |error| Table::refused(&error.to_string()),
                    |text| Table::read_plain(&text),
                )
            }
            Content::Text(text) => Table::read(text),
            Content::Picture(_) => Table::refused("it is a picture, not text"),
            Content::Refused(cause) => Table::refused(cause),
        };
        table.remarks.extend_from_slice(&self.remarks);
        Table {
            sheet: self.sheet.clone(),
            ..table.in_file(&self.file)
        }
    }
}

/// Whether a system or an editor left this file or folder, and no person.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') && !matches!(name, "." | "..")
        || name.starts_with("~$")
        || matches!(name, "__MACOSX" | "Thumbs.db" | "desktop.ini")
}
