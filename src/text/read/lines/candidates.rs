//! A row of candidates with a step marked on it, as forums and HoDoKu write it: `*267`, `A17`,
//! `(3)69`, and `2-79` for a 7 crossed out.

use super::row::{Row, Shape};
use super::tokens::{Line, Token};

use crate::text::cells::{Value, value};
use crate::text::error::Place;

/// `None` unless some cell is marked up: any other row is a plain grid's.
pub fn row(line: &Line) -> Option<Row> {
    let text = line.text();
    if text
        .chars()
        .all(|sign| sign.is_ascii_digit() || " \t|:".contains(sign))
    {
        return None;
    }
    let mut start = line.place.start as usize;
    let (mut fields, is_framed) = (Vec::new(), text.contains('|'));
    for word in text.split([' ', '\t', '|', ':']) {
        if !word.is_empty() {
            fields.push(Token::word(
                cell(word, is_framed)?,
                Place::new(line.place.line, start..start + word.len()),
            ));
        }
        start += word.len() + 1;
    }
    let shape = Shape::Grid {
        is_packed: false,
        wall: is_framed.then_some(b'|'),
        follows_words: false,
    };
    let is_pencilled = fields
        .iter()
        .any(|field| matches!(field.value, Value::Marks(_)));
    // A step may leave one digit in each cell of a row. Markdown's stars come in pairs.
    let is_marked = |field: &Token| {
        line.source[field.place.span()]
            .matches(['-', '*', '#'])
            .count()
            == 1
    };
    (fields.len() == 9 && (is_pencilled || is_framed && fields.iter().any(is_marked)))
        .then(|| Row::new(line.place, shape, fields))
}

/// A minus crosses out the next digit only. Other signs and a letter or two are skipped.
fn cell(word: &str, is_framed: bool) -> Option<Value> {
    const MOST_LETTERS: usize = 2;
    /// Nine digits, each with its own sign, and some more around them.
    const LONGEST: usize = 32;
    let signs = Some(word.as_bytes()).filter(|signs| signs.len() <= LONGEST)?;

    let is_crossed_out = |at: usize| at > 0 && signs[at - 1] == b'-';
    let digits = |are_crossed_out| {
        let places = (0..signs.len())
            .filter(move |&at| signs[at].is_ascii_digit() && is_crossed_out(at) == are_crossed_out);
        places.map(|at| signs[at])
    };
    let left: Vec<_> = digits(false)
        .filter(|&digit| digits(true).all(|other| other != digit))
        .collect();
    // Without a frame, brackets are an array's, and `u4` is an answer in a saved game.
    let is_known = |sign: &u8| b"123456789-*#()".contains(sign) || sign.is_ascii_uppercase();
    let is_sound = signs.iter().all(|sign| {
        is_known(sign) || is_framed && (sign.is_ascii_lowercase() || b"[]{}+^@%!".contains(sign))
    }) && signs
        .iter()
        .filter(|sign| sign.is_ascii_alphabetic())
        .count()
        <= MOST_LETTERS
        && !word.ends_with('-')
        && left.is_sorted();
    Some(value(&left))
        .filter(|value| is_sound && matches!(value, Value::Digit(_) | Value::Marks(_)))
}
