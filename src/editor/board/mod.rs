//! One board, and how it is edited.

mod draft;
mod editing;
mod history;
mod origin;
mod sheet;
#[cfg(test)]
mod tests;

pub use draft::{Draft, Edit, Rule};
pub use editing::Editing;
pub use history::{Direction, History};
pub use origin::{File, Handle, Origin};
pub use sheet::{Doubt, Sheet, Slot};
