//! A row of candidates as forums mark it up: `*267`, `267#`, `(267)`, and `267-3` for a 3 crossed out.

use super::row::{Row, Shape};
use super::tokens::{Line, Token};
use crate::Digit;
use crate::text::cells::{Value, value};
use crate::text::error::Place;

const EMPHASIS: [char; 4] = ['*', '#', '(', ')'];

/// `None` unless some cell is marked up: any other row is a plain grid's.
pub fn row(line: &Line) -> Option<Row> {
    let text = line.text();
    if !text.contains(|sign| EMPHASIS.contains(&sign) || sign == '-') {
        return None;
    }
    let mut start = line.place.start as usize;
    let mut fields = Vec::new();
    for word in text.split([' ', '\t', '|']) {
        if !word.is_empty() {
            fields.push(Token::word(
                cell(word)?,
                Place::new(line.place.line, start..start + word.len()),
            ));
        }
        start += word.len() + 1;
    }
    let shape = Shape::Grid {
        is_packed: false,
        wall: text.contains('|').then_some(b'|'),
        follows_words: false,
    };
    let is_pencilled = fields
        .iter()
        .any(|field| matches!(field.value, Value::Marks(_)));
    (fields.len() == 9 && is_pencilled).then(|| Row::new(line.place, shape, fields))
}

fn cell(word: &str) -> Option<Value> {
    let word = word.trim_matches(EMPHASIS);
    let (kept, crossed_out) = word.split_once('-').unwrap_or((word, ""));
    let is_digits = |digits: &str| digits.chars().all(|sign| Digit::from_char(sign).is_some());
    let left: Vec<_> = kept
        .bytes()
        .filter(|&digit| !crossed_out.as_bytes().contains(&digit))
        .collect();
    let is_sound =
        is_digits(kept) && is_digits(crossed_out) && !word.ends_with('-') && left.is_sorted();
    Some(value(&left))
        .filter(|value| is_sound && matches!(value, Value::Digit(_) | Value::Marks(_)))
}
