//! The picture reader, through its public names alone.

// Tells clippy that the helpers may unwrap, as the tests do.
#![cfg(test)]

mod api;
mod drawn;
mod floor;
mod measure;
