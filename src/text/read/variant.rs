//! Notices a text that says its puzzle has other rules, for which a verdict would be wrong.

use crate::ReadError;
use crate::text::plain::split;

const VARIANTS: [&str; 10] = [
    "jigsaw",
    "windoku",
    "sudokux",
    "xsudoku",
    "killersudoku",
    "cage",
    "cages",
    "kropki",
    "antiknight",
    "thermo",
];
/// These name a variant only next to the word Sudoku.
const QUALIFIERS: [&str; 6] = ["killer", "x", "diagonal", "hyper", "irregular", "samurai"];

pub fn named_variant(text: &[u8]) -> Option<ReadError> {
    let words = split(text, &|byte| !byte.is_ascii_alphanumeric());
    let is = |place: usize, name: &str| {
        words
            .get(place)
            .is_some_and(|word| word.eq_ignore_ascii_case(name.as_bytes()))
    };
    (0..words.len()).find_map(|place| {
        let is_beside_sudoku = is(place + 1, "sudoku")
            || is(place.wrapping_sub(1), "sudoku") && !is(place + 1, "wing");
        let qualifiers = if is_beside_sudoku {
            &QUALIFIERS[..]
        } else {
            &[]
        };
        let name = VARIANTS
            .iter()
            .chain(qualifiers)
            .find(|name| is(place, name))?;
        Some(ReadError::formatted(format_args!(
            "\"{name}\" marks a variant puzzle, and only classic Sudoku can be checked"
        )))
    })
}
