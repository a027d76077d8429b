//! Boards as text: reading, writing, links, and the wording of the report.

mod cells;
mod decode;
mod error;
mod link;
mod plain;
pub(crate) mod read;
mod serial;
mod sheets;
mod steps;
pub(crate) mod verdicts;
pub(crate) mod wording;
#[cfg(feature = "workbook")]
mod workbook;
mod write;

pub use decode::{FileKind, SIZE_LIMIT, check_size, decode, encoding_of};
pub use error::{ReadError, ReadErrorKind};
pub use link::Link;
pub use read::{Choices, Column, Columns, Entry, Pairs, Reader, Reading, read};
pub use sheets::{Worksheet, read_sheets};
#[cfg(feature = "workbook")]
pub use workbook::worksheets;
pub use write::Format;
