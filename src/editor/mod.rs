//! What the page knows and how it changes. Nothing here needs a browser.

pub mod advice;
pub mod collection;
mod history;
pub mod html_table;
pub mod import;
pub mod keys;
pub mod saved;
mod state;

pub use state::{Action, Editor};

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
fn counted(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

#[cfg(test)]
fn puzzle(start: &str) -> sudoku_checker::Puzzle {
    format!("{start:0<81}")
        .parse::<sudoku_checker::Board>()
        .unwrap()
        .into()
}
