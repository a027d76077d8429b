//! Texts and pictures on their way in.

mod picture;
mod placing;
mod text;
mod text_box;

pub use picture::{Grid, MOST_PICTURES, PictureImport, Reply};
pub use placing::{Adjustment, Placing};
pub use text::{Fallback, Purpose, Refusal, TextImport};
pub use text_box::TextBox;
