//! Reads labelled pictures and counts what is right. The benchmark prints it, and a test holds a
//! floor.

mod damage;
mod label;
mod tally;

pub use damage::Damage;
pub use label::{Label, shared_folder};
pub use tally::Tally;

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;
