//! Which column of a table tells its records apart.

use super::words::{is_id_title, is_name_title, is_part_of_name, is_title};
use super::{Column, Role};
use crate::text::read::Row;
use std::collections::BTreeSet;

/// So many records show what a column holds.
const SAMPLE: usize = 200;
const MOST_COLUMNS: usize = 200;

/// How well a column would name the records, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    /// Titled as a name, and the same throughout, as for one pupil's attempts.
    Repeated,
    /// Times or numbers that stand before the boards.
    Serial,
    Id,
    Words,
    Titled,
}

/// The column of names, and any second one beside it, as for first and last names.
pub fn guess(rows: &[&Row], columns: &[Column], has_titles: bool) -> Vec<usize> {
    let rows = &rows[..rows.len().min(SAMPLE)];
    let title = |column: usize| columns.get(column).map_or("", |column| &column.title);
    let is_text = |column: usize| {
        columns
            .get(column)
            .is_some_and(|column| column.role == Role::Text)
    };
    let worth = |column: usize| {
        let values: Vec<_> = rows
            .iter()
            .map(|row| row.text(column))
            .filter(|text| !text.is_empty())
            .collect();
        let distinct = values.iter().collect::<BTreeSet<_>>().len();
        let most_are = |test: fn(&str) -> bool| {
            2 * values.iter().filter(|text| test(text)).count() > values.len()
        };
        let tells_apart = 2 * distinct > rows.len();
        let is_other = has_titles && is_title(title(column)) && !is_id_title(title(column));
        let worth = if !is_text(column) || values.is_empty() {
            return None;
        } else if is_name_title(title(column))
            && (distinct > 1 || rows.len() == 1 || is_part_of_name(title(column)))
        {
            Worth::Titled
        } else if tells_apart && !is_other && most_are(is_words) {
            Worth::Words
        } else if tells_apart && (is_id_title(title(column)) || most_are(|text| text.contains('@')))
        {
            Worth::Id
        } else if tells_apart && (0..column).all(is_text) {
            Worth::Serial
        } else if is_name_title(title(column)) {
            Worth::Repeated
        } else {
            return None;
        };
        Some((worth, distinct))
    };
    let Some(((best_worth, _), best)) = (0..columns.len().min(MOST_COLUMNS))
        .rev()
        .filter_map(|column| Some((worth(column)?, column)))
        .max_by_key(|(worth, _)| *worth)
    else {
        return Vec::new();
    };
    let is_twin = |&other: &usize| {
        let are_parts = match best_worth {
            Worth::Titled => is_part_of_name(title(best)) || is_part_of_name(title(other)),
            _ => {
                !has_titles
                    && rows.iter().all(|row| {
                        [best, other].iter().all(|&column| {
                            !row.text(column)
                                .contains(|sign: char| sign == ' ' || sign.is_ascii_digit())
                        })
                    })
            }
        };
        best_worth >= Worth::Words
            && are_parts
            && worth(other).is_some_and(|(worth, _)| worth == best_worth)
    };
    let twin = [Some(best + 1), best.checked_sub(1)]
        .into_iter()
        .flatten()
        .find(is_twin);
    twin.into_iter().chain([best]).collect()
}

/// No time, address or sentence.
fn is_words(text: &str) -> bool {
    const LONGEST_NAME: usize = 60;
    let is_address = text.contains([':', '@', '/'])
        && !text
            .split(' ')
            .any(|word| word.len() > 3 && word.chars().all(char::is_alphabetic));
    text.contains(char::is_alphabetic)
        && !is_address
        && text.len() <= LONGEST_NAME
        && !matches!(text, "true" | "false")
}
