//! Small pieces of English.

use std::fmt::Display;

/// A number with the words that agree with it, as in "1 digit" and "3 digits".
pub fn counted(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// As in "1, 2 and 3".
pub fn listed(items: &[impl Display]) -> String {
    let items: Vec<_> = items.iter().map(ToString::to_string).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// In the order in which each first comes.
pub fn distinct<Item: PartialEq>(items: impl Iterator<Item = Item>) -> Vec<Item> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}
