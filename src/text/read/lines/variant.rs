//! Notices a text that says its puzzle has other rules, for which a verdict would be wrong.

use crate::ReadError;
use crate::ReadErrorKind::Variant;

/// These name a variant as a title, or next to a word for the puzzle.
const VARIANTS: [&str; 9] = [
    "jigsaw",
    "windoku",
    "sudokux",
    "xsudoku",
    "killersudoku",
    "cages",
    "kropki",
    "antiknight",
    "thermo",
];
/// These do so only next to the word Sudoku.
const QUALIFIERS: [&str; 6] = ["killer", "x", "diagonal", "hyper", "irregular", "samurai"];
const NOUNS: [&str; 5] = ["sudoku", "puzzle", "variant", "rules", "grid"];
const LONGEST_TITLE: usize = 3;

pub fn named_variant(text: &str) -> Option<ReadError> {
    let text = text.to_ascii_lowercase();
    // An address names its page, where a prompt or a path names a person or a program.
    let in_address = text.contains("://");
    let is_between_words =
        |sign: char| " \t-_,:;#()\"*".contains(sign) || in_address && !sign.is_ascii_alphanumeric();
    let words: Vec<_> = text
        .split(is_between_words)
        .filter(|word| !word.is_empty())
        .map(|word| word.trim_end_matches(['.', '!']))
        .collect();
    let is_title = in_address
        || words
            .iter()
            .filter(|word| word.contains(|sign: char| sign.is_ascii_alphabetic()))
            .count()
            <= LONGEST_TITLE;
    let names_puzzle = |at: &usize| {
        let [before, word, after] =
            [at.wrapping_sub(1), *at, at + 1].map(|at| words.get(at).copied().unwrap_or_default());
        let is_qualified = after == "sudoku"
            || before == "sudoku" && !after.starts_with(['=', '[']) && !after.starts_with("wing");
        VARIANTS.contains(&word)
            && (is_title || *at == 0 || NOUNS.contains(&before) || NOUNS.contains(&after))
            || QUALIFIERS.contains(&word) && is_qualified
            || word == "cage"
                && words
                    .iter()
                    .any(|word| matches!(*word, "sum" | "sums" | "total"))
    };
    let name = words[(0..words.len()).find(names_puzzle)?];
    Some(ReadError::new(
        Variant,
        format!("\"{name}\" marks a variant puzzle, and only classic Sudoku can be checked"),
    ))
}
