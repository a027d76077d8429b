//! Boards as text: reading, writing, links, and the wording of the report.

pub(crate) mod cells;
mod decode;
pub(crate) mod error;
mod link;
mod plain;
pub(crate) mod read;
mod serial;
mod steps;
pub(crate) mod verdicts;
pub(crate) mod wording;
mod write;

pub use decode::{FileKind, SIZE_LIMIT, check_size, decode, encoding_of};
pub use error::{ReadError, ReadErrorKind};
pub use link::Link;
pub use read::{Reader, Table};
pub use write::Format;
