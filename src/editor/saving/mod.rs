//! The boards kept in the browser.
//!
//! Three rules keep work from being lost. A page load writes only keys that it made. A write
//! returns its result, and one that failed is tried again. Nothing is removed before the new value
//! is stored.

mod filing;
mod format;
mod lineage;
mod opening;
mod order;
mod recent;
mod shelf;
mod tab;
mod version_1;

pub use filing::Standing;
pub use opening::{Arrival, Start};
pub use recent::{RecentBoard, RecentBoards};
pub use shelf::{NotStored, World};
pub use tab::Tab;
