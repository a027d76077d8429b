//! Texts and files on their way in.

mod job;
mod placing;
mod text_box;

pub use job::{Import, Input, MOST_FILES};
pub use placing::{Adjustment, Placing};
pub use text_box::TextBox;
