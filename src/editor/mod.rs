//! What the page knows and how it changes. Nothing here needs a browser.
//!
//! Each folder owns one part of the state, and `state` joins them. A *sheet* is what the grid shows.
//! A *draft* is one board with its own history and cursor, and a *tab* is the drafts that one
//! browser tab has shown in turn.

pub mod advice;
pub mod board;
mod effect;
mod event;
pub mod import;
mod job;
pub mod keys;
pub mod list;
pub mod notice;
pub mod outlook;
pub mod saving;
mod state;
mod typo;
pub mod words;

pub use effect::{Effect, Part};
pub use event::{Dialog, Event, Export};
pub use job::Progress;
pub use state::{AppState, Overlay};

/// A correct board, and the same with one wrong digit and with several.
pub const EXAMPLES: [(&str, &str); 3] = [
    (
        "correct",
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179",
    ),
    (
        "one wrong digit",
        "534678912672195348198342567859761423426853791713924856861537284287419635345286179",
    ),
    (
        "several mistakes",
        "534678912672195348198342567859761423426853791713924856961937284287422635345286279",
    ),
];

#[cfg(test)]
const PUZZLE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

/// A board that starts with these digits, of which those of `givens` are clues.
#[cfg(test)]
fn sheet(start: &str, givens: &str) -> board::Sheet {
    format!("?board={start:0<81}&givens={givens:0<81}")
        .parse::<sudoku_checker::Link>()
        .unwrap()
        .into()
}
