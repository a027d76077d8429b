//! Recognises the labels of rows and columns.

use super::fields::is_word;
use crate::text::cells::{Value, value};

/// How many labels a line holds, if it is a run such as `1 2 3` or `A B C`, after any corner.
pub fn label_run(fields: &[&[u8]]) -> Option<usize> {
    const SHORTEST_RUN: usize = 7;
    let start = fields
        .iter()
        .position(|field| matches!(field, [b'0' | b'1' | b'A' | b'a']))?;
    let end = fields.iter().rposition(|field| !field.is_empty())? + 1;
    let (corner, run) = fields[..end].split_at(start);
    let has_bare_corner = corner
        .iter()
        .all(|field| !matches!(value(field), Value::Digit(_)));
    (has_bare_corner && run.len() >= SHORTEST_RUN && counts(run, 1)).then_some(run.len())
}

/// Whether a table's row holds text and no cell, as its title or its header does.
pub fn is_caption(fields: &[&[u8]]) -> bool {
    let is_text = |field: &&[u8]| is_word(field) || field.len() > 4 && value(field) == Value::Other;
    fields
        .iter()
        .all(|field| field.is_empty() || is_text(field))
        && fields.iter().any(is_text)
}

/// Whether a column names the rows, with words or with numbers that count up or down.
pub fn are_labels(column: &[&[u8]]) -> bool {
    let is_name = |field: &&[u8]| {
        field.first().is_some_and(|first| !first.is_ascii_digit()) && !value(field).is_cell()
    };
    column.iter().all(is_name) || counts(column, 1) || counts(column, -1)
}

fn counts(fields: &[&[u8]], step: i32) -> bool {
    (1..fields.len()).all(
        |next| match (ordinal(fields[next - 1]), ordinal(fields[next])) {
            // Letters often leave out I, which looks like 1.
            (Some(H), Some(J)) => true,
            (Some(before), Some(after)) => after - before == step,
            _ => false,
        },
    )
}

/// Letters lie below zero, apart from numbers.
const LETTERS: i32 = -200;
const H: i32 = LETTERS + b'h' as i32;
const J: i32 = LETTERS + b'j' as i32;

/// A label's place in its series.
fn ordinal(label: &[u8]) -> Option<i32> {
    match label.strip_suffix(b".").unwrap_or(label) {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(LETTERS + i32::from(letter.to_ascii_lowercase()))
        }
        digits if (1..5).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit) => Some(
            digits
                .iter()
                .fold(0, |number, digit| 10 * number + i32::from(digit - b'0')),
        ),
        _ => None,
    }
}
