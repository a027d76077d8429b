//! What the page knows and how it changes. Nothing here needs a browser.
//!
//! A *sheet* is what the grid shows. A *draft* is one board with its own history and cursor, and a
//! *tab* is the drafts that one browser tab has shown in turn. [`AppState`] owns all of it.

pub mod advice;
mod app;
mod draft;
mod event;
mod history;
mod import;
pub mod keys;
pub mod list;
pub mod notice;
pub mod photo;
mod sheet;
pub mod storage;
mod tab;

pub use app::{AppState, CHANGES_CLUE, Dialog, Start};
pub use draft::{Edit, Mode};
pub use event::{Effect, Event, Export};
pub use sheet::{Sheet, Slot};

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

/// A number with the words that agree with it, as in "1 digit" and "3 digits".
pub fn counted(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// As in "1, 2 and 3".
fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

#[cfg(test)]
const PUZZLE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

/// A board that starts with these digits, of which those of `givens` are clues.
#[cfg(test)]
fn sheet(start: &str, givens: &str) -> Sheet {
    Sheet::from(
        format!("?board={start:0<81}&givens={givens:0<81}")
            .parse::<sudoku_checker::Link>()
            .unwrap(),
    )
}
