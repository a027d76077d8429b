//! The grammars that propose a row.

pub mod array;
pub mod grid;
pub mod row;
pub mod table;
