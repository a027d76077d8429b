//! The grammars that find a whole board.

pub mod line;
pub mod link;
pub mod saved;
pub mod spaced;
