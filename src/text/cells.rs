//! What a piece of text means as a cell, and what 81 pieces mean as a board.

use super::plain::characters;
use super::wording::Count;
use crate::{Board, Cell, Digit, ReadError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Blank,
    Digit(Digit),
    /// Several different digits: a cell's candidates in a pencil-mark grid, and a fault elsewhere.
    Marks,
    Other,
}

impl Value {
    pub fn is_cell(self) -> bool {
        matches!(self, Self::Blank | Self::Digit(_))
    }
}

pub fn is_blank_sign(byte: &u8) -> bool {
    matches!(byte, b'0' | b'.' | b'*' | b'_' | b'-' | b'x' | b'X')
}

pub fn is_cell_sign(byte: &u8) -> bool {
    byte.is_ascii_digit() || is_blank_sign(byte)
}

/// How programs spell an empty cell, in any case.
const BLANK_WORDS: [&str; 8] = [
    "none",
    "null",
    "nil",
    "nan",
    "na",
    "<na>",
    "undefined",
    "&nbsp;",
];

pub fn value(field: &[u8]) -> Value {
    match field {
        [] | [b' '] => Value::Blank,
        // An .sdx file marks a placed digit with `u`.
        [digit @ b'1'..=b'9'] | [b'u', digit @ b'1'..=b'9'] => {
            Digit::new(digit - b'0').map_or(Value::Other, Value::Digit)
        }
        [sign] if is_blank_sign(sign) => Value::Blank,
        [b'-', b'1', rest @ ..] if is_whole(rest) => Value::Blank,
        [b'0'..=b'9', rest @ ..] if !rest.is_empty() && is_whole(rest) => value(&field[..1]),
        _ if BLANK_WORDS
            .iter()
            .any(|word| field.eq_ignore_ascii_case(word.as_bytes())) =>
        {
            Value::Blank
        }
        _ if are_marks(field) => Value::Marks,
        _ => Value::Other,
    }
}

/// Whether this tail leaves the digit before it as it is, as `.`, `.0` and `.000e+00` do.
fn is_whole(tail: &[u8]) -> bool {
    let ([fraction @ .., b'e' | b'E', b'+', b'0', b'0'] | fraction) = tail;
    match fraction {
        [] => true,
        [b'.', zeros @ ..] => zeros.iter().all(|&zero| zero == b'0'),
        _ => false,
    }
}

fn are_marks(field: &[u8]) -> bool {
    let is_new_digit =
        |(at, byte): (usize, &u8)| matches!(byte, b'1'..=b'9') && !field[..at].contains(byte);
    field.iter().enumerate().all(is_new_digit)
}

/// The board with a field to a cell.
pub fn board_of(fields: &[&[u8]], allow_marks: bool) -> Result<Board, ReadError> {
    if fields.len() != 81 {
        let cells = Count(fields.len(), "cell");
        return Err(ReadError::formatted(format_args!("{cells}, not 81")));
    }
    let mut board = Board::default();
    for (cell, field) in Cell::all().zip(fields) {
        match value(field) {
            Value::Digit(digit) => board.set(cell, Some(digit)),
            Value::Blank => {}
            Value::Marks if allow_marks => {}
            _ => return Err(not_a_digit(cell, field)),
        }
    }
    Ok(board)
}

/// The board with a character to a cell.
pub fn board_of_characters(text: &[u8]) -> Result<Board, ReadError> {
    let mut fields = Vec::with_capacity(81);
    fields.extend(characters(text));
    board_of(&fields, false)
}

fn not_a_digit(cell: Cell, field: &[u8]) -> ReadError {
    const LONGEST_QUOTE: usize = 24;
    let quoted: usize = characters(field).take(LONGEST_QUOTE).map(<[u8]>::len).sum();
    let shown = str::from_utf8(&field[..quoted]).unwrap_or("something else");
    ReadError::formatted(format_args!(
        "{cell} holds {shown}, not a digit from 1 to 9"
    ))
}

/// A run of cells without the punctuation that a sentence or a chat program put after it.
///
/// A trailing dot could be a cell. It is none where `0` is the blank, nor after 81 digits.
pub fn without_punctuation(run: &[u8]) -> &[u8] {
    let words_end = run
        .iter()
        .rposition(u8::is_ascii_alphanumeric)
        .map_or(0, |last| last + 1);
    let (body, tail) = run.split_at(words_end);
    let is_full = body.len() == 81 && body.iter().all(u8::is_ascii_digit);
    if is_full || body.contains(&b'0') {
        return body;
    }
    &run[..words_end + tail.iter().take_while(|sign| is_blank_sign(sign)).count()]
}

impl TryFrom<[[i32; 9]; 9]> for Board {
    type Error = ReadError;

    /// Takes 0 for an empty cell, and refuses any number outside 0 to 9.
    fn try_from(rows: [[i32; 9]; 9]) -> Result<Self, ReadError> {
        let mut board = Self::default();
        for (cell, &number) in Cell::all().zip(rows.as_flattened()) {
            match number {
                0..=9 => board.set(cell, Digit::new(number as u8)),
                _ => return Err(not_a_digit(cell, number.to_string().as_bytes())),
            }
        }
        Ok(board)
    }
}
