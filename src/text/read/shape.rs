//! Step 4: tells a grid's rows from its rules and from the text around it.

use super::fields::{Fields, is_wall, is_word};
use super::segments::Place;
use crate::text::cells::{Value, value};
use crate::text::plain::{has_any, has_digit};

/// The blanks that also draw rules and margins.
pub const AMBIGUOUS_BLANKS: [u8; 4] = *b"-_* ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Empty,
    Rule,
    /// Nine of an ambiguous blank: an empty row in a grid that uses that blank, and else a rule.
    Filler(u8),
    Row,
    Words,
}

pub fn shape(text: &[u8], fields: &Fields, place: Place) -> Shape {
    let cells = &fields.cells;
    if cells.is_empty() {
        let could_be_row =
            place != Place::BesideList && text.len() >= 9 && has_only_spaces_for_blanks(text);
        return match (could_be_row, text.trim_ascii().is_empty()) {
            (true, _) => Shape::Filler(b' '),
            (_, true) => Shape::Empty,
            _ => Shape::Rule,
        };
    }
    let is_sign = |byte: &u8| byte.is_ascii_punctuation() || matches!(byte, b'x' | b'X');
    if cells.iter().all(|field| field.iter().all(is_sign)) {
        return shape_without_digits(text, fields);
    }
    if cells.len() == 9 && cells.iter().all(|field| field.len() == 1) && has_digit(text) {
        return Shape::Row;
    }
    let words = cells.iter().filter(|field| is_word(field)).count();
    let is_row = match place {
        Place::Line if fields.is_table => true,
        // A bare number of a few digits counts or numbers the boards.
        Place::Line if words == 0 && has_only_spaces_for_blanks(text) => {
            text.len() > 3 || text.contains(&b' ')
        }
        Place::Line => cells.len() >= 4 && cells.len() > 3 * words,
        Place::InList => cells.len() >= 3 && cells.len() > 3 * words && has_cell(cells),
        _ => cells.len() >= 7 && cells.len() > 3 * words,
    };
    if is_row { Shape::Row } else { Shape::Words }
}

fn has_cell(fields: &[&[u8]]) -> bool {
    fields.iter().any(|field| value(field).is_cell())
}

fn shape_without_digits(text: &[u8], fields: &Fields) -> Shape {
    let cells = &fields.cells;
    let blanks = cells
        .iter()
        .filter(|field| value(field) == Value::Blank)
        .count();
    if blanks < 7 || has_any(text, b"+=") || has_any(text, b"-") && blanks < cells.len() {
        return Shape::Rule;
    }
    let is_quoted = has_any(text, b"\",");
    match cells
        .iter()
        .filter_map(|field| field.first())
        .find(|byte| AMBIGUOUS_BLANKS.contains(byte))
    {
        Some(&blank) if !is_quoted && cells.len() == 9 => Shape::Filler(blank),
        Some(_) if !is_quoted => Shape::Rule,
        _ => Shape::Row,
    }
}

/// Digits, spaces and walls, after any label of one character.
pub fn has_only_spaces_for_blanks(text: &[u8]) -> bool {
    let ([b'0' | b'A'..=b'J' | b'a'..=b'j', b' ' | b'|', cells @ ..] | cells) =
        text.trim_ascii_start();
    cells
        .iter()
        .all(|byte| matches!(byte, b'1'..=b'9' | b' ') || is_wall(byte))
}

/// Whether a row with digits uses this one of the ambiguous blanks.
pub fn uses_blank(text: &[u8], fields: &Fields, blank: u8) -> bool {
    if blank == b' ' {
        return fields.cells.len() < 9 && !fields.is_table && has_only_spaces_for_blanks(text);
    }
    text.contains(&blank) && has_digit(text) && fields.cells.iter().any(|field| *field == [blank])
}
