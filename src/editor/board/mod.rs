//! One board, and how it is edited.

mod draft;
mod editing;
mod history;
mod origin;
mod sheet;
#[cfg(test)]
mod tests;

pub use draft::{Draft, Edit, Mode, Rule};
pub use editing::Editing;
pub use history::{Direction, History};
pub use origin::{Corners, EntryId, Handle, Origin, Photo, PictureFile};
pub use sheet::{Doubt, Sheet, Slot};
