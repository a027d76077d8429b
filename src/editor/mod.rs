//! What the page knows and how it changes. Nothing here needs a browser.
//!
//! Each folder owns one part of the state, and `state` joins them. A *sheet* is what the grid
//! shows. A *draft* is one board with its own history and cursor, and a *tab* is the drafts that
//! one browser tab has shown in turn.

pub mod advice;
pub mod board;
mod effect;
mod event;
pub mod import;
pub mod keys;
pub mod list;
pub mod notice;
mod outbox;
pub mod outlook;
pub mod pictures;
pub mod saving;
pub mod sharing;
mod state;

pub use effect::{Effect, Helper, Part};
pub use event::{Answer, Dialog, Event, Purpose};
pub use state::{AppState, Overlay, Progress};

/// Each name with its link.
pub const EXAMPLES: [(&str, &str); 3] = [
    (
        "correct",
        "?board=534678912672195348198342567859761423426853791713924856961537284287419635345286179",
    ),
    (
        "one wrong digit",
        "?board=534678912672195348198342567859761423426853791713924856861537284287419635345286179",
    ),
    (
        "stuck halfway",
        "?board=530070000600195000098000060859761423426853791713924856060000280000419005000080079&\
         givens=530070000600195000098000060800060003400803001700020006060000280000419005000080079",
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
