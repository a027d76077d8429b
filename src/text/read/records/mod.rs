//! Records: the rows of a table and the objects of JSON, each with a name and perhaps a board.
//!
//! A record is cut out first, and only then is a board looked for in a field. So a name stays with
//! its board however that is written, and a pupil without one is not lost.

mod columns;
pub mod objects;
pub mod roll;
mod split;
mod table;

pub use columns::Columns;
pub use table::{Table, Taken};

use super::reading::Found;
use crate::text::error::Place;

/// Gives the boards in one field of the text.
pub type ReadField<'a> = &'a dyn Fn(Place) -> Vec<Found>;
