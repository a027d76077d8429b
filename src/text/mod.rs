//! Boards as text: reading, writing, links, and the wording of the report.

mod cells;
mod decode;
mod error;
mod link;
mod plain;
mod read;
mod wording;
mod write;

pub use decode::{check_size, decode};
pub use error::{ReadError, ReadErrorKind};
pub use link::Link;
pub use read::{Columns, Entry, Reader, Reading, read};
pub use write::Format;
