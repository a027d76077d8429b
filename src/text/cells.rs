//! What a piece of text means as a cell, and what 81 characters mean as a board.

use super::plain::characters;
use super::wording::Count;
use crate::ReadErrorKind::{WrongCell, WrongSize};
use crate::{Board, Cell, Digit, ReadError};
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// A table's field with nothing in it.
    Empty,
    /// An empty cell, and the sign that spells it.
    Blank(u8),
    Digit(Digit),
    /// A digit that a saved game marks as the solver's own.
    Answer(Digit),
    /// Several different digits, a bit to each: a cell's pencil marks, or else a number.
    Marks(u16),
    /// Several characters that could each be a cell.
    Run,
    /// One letter, which may label a row or a column.
    Letter(u8),
    /// Text, rather than a cell gone wrong.
    Word,
    Other,
}

impl Value {
    pub fn is_cell(self) -> bool {
        matches!(self, Self::Empty | Self::Blank(_)) || self.digit().is_some()
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Marks(_) | Self::Run)
    }

    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) | Self::Answer(digit) => Some(digit),
            _ => None,
        }
    }
}

pub fn is_blank_sign(byte: &u8) -> bool {
    matches!(byte, b'0' | b'.' | b'*' | b'_' | b'-' | b'x' | b'X')
}

pub fn is_cell_sign(byte: &u8) -> bool {
    byte.is_ascii_digit() || is_blank_sign(byte)
}

pub fn value(field: &[u8]) -> Value {
    let digit = |byte: u8| Digit::new(byte - b'0');
    match *field {
        [] => Value::Empty,
        [byte @ b'1'..=b'9'] | [b'*', b'*', byte @ b'1'..=b'9', b'*', b'*'] => {
            digit(byte).map_or(Value::Other, Value::Digit)
        }
        [sign] if is_blank_sign(&sign) => Value::Blank(sign),
        [letter] if letter.is_ascii_alphabetic() => Value::Letter(letter.to_ascii_lowercase()),
        [_] => Value::Other,
        [b'u', byte @ b'1'..=b'9'] => digit(byte).map_or(Value::Other, Value::Answer),
        [b'-', b'1', ..] if is_whole(&field[2..]) => Value::Blank(b'n'),
        [b'0'..=b'9', ..] if is_whole(&field[1..]) => value(&field[..1]),
        _ if is_blank_word(field) => Value::Blank(b'n'),
        _ if field.iter().all(is_cell_sign) => marks(field).map_or(Value::Run, Value::Marks),
        [first, ..]
            if (first.is_ascii_alphabetic() || !first.is_ascii())
                && characters(field).count() > 1 =>
        {
            Value::Word
        }
        _ => Value::Other,
    }
}

/// How programs spell an empty cell. Nan and Na are names.
fn is_blank_word(field: &[u8]) -> bool {
    let words = [
        "none",
        "null",
        "nil",
        "nan",
        "na",
        "<na>",
        "undefined",
        "&nbsp;",
    ];
    !matches!(field, b"Nan" | b"Na")
        && words
            .iter()
            .any(|word| field.eq_ignore_ascii_case(word.as_bytes()))
}

/// Whether this tail leaves the digit before it as it is, as `.`, `,00` and `.000e+00` do.
fn is_whole(tail: &[u8]) -> bool {
    let ([fraction @ .., b'e' | b'E', b'+', b'0', b'0'] | fraction) = tail;
    match fraction {
        [] => true,
        [b'.', zeros @ ..] | [b',', b'0', zeros @ ..] => zeros.iter().all(|&zero| zero == b'0'),
        _ => false,
    }
}

fn marks(field: &[u8]) -> Option<u16> {
    field.iter().try_fold(0, |bits, byte| {
        let bit = 1 << Digit::from_char(char::from(*byte))?.index();
        (bits & bit == 0).then_some(bits | bit)
    })
}

pub fn wrong_count(cells: usize) -> ReadError {
    ReadError::new(WrongSize, format!("{}, not 81", Count(cells, "cell")))
}

/// The board with a character to a cell.
pub fn board_of_characters(text: &[u8]) -> Result<Board, ReadError> {
    let count = characters(text).count();
    if count != 81 {
        return Err(wrong_count(count));
    }
    let mut board = Board::default();
    for (cell, character) in Cell::all().zip(characters(text)) {
        match character {
            [sign] if is_cell_sign(sign) => board.set(cell, Digit::new(sign.wrapping_sub(b'0'))),
            b" " => {}
            _ => return Err(not_a_digit(cell, &String::from_utf8_lossy(character))),
        }
    }
    Ok(board)
}

pub fn not_a_digit(cell: Cell, field: &str) -> ReadError {
    const LONGEST_QUOTE: usize = 24;
    let shown: String = field.chars().take(LONGEST_QUOTE).collect();
    ReadError::new(
        WrongCell,
        format!("{cell} holds {shown}, not a digit from 1 to 9"),
    )
}

/// Nine rows without the sign that joins them, if that sign is nowhere a cell.
pub fn without_joints(run: &[u8]) -> Cow<'_, [u8]> {
    let is_joined = run.len() == 89
        && !run[9].is_ascii_digit()
        && (0..89).all(|at| (run[at] == run[9]) == (at % 10 == 9));
    if is_joined {
        run.iter().copied().filter(|&sign| sign != run[9]).collect()
    } else {
        run.into()
    }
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
    let is_full =
        body.len() == 81 && body.iter().all(u8::is_ascii_digit) && !tail.starts_with(b"....");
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
                _ => return Err(not_a_digit(cell, &number.to_string())),
            }
        }
        Ok(board)
    }
}
