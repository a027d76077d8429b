//! A row that one of the grammars has proposed, before its place in a board is known.

use crate::text::cells::{Value, not_a_digit, value, wrong_count};
use crate::text::error::Place;
use crate::text::plain::characters;
use crate::text::read::lines::tokens::Token;
use crate::{Board, Cell, ReadError};

/// With fewer fields than this, a line is no attempt at a row of nine.
pub const FEWEST_FIELDS: usize = 7;

/// How a row is written. The rows of one board all have the same shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Grid {
        /// Whether the cells touch, so that each character is one.
        is_packed: bool,
        /// The sign between its squares.
        wall: Option<u8>,
        follows_words: bool,
    },
    /// Too few cells to tell how it is written.
    Short,
    /// Between these delimiters.
    Table(u8),
    Array,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub place: Place,
    pub shape: Shape,
    pub fields: Vec<Token>,
    /// Whether it has a label, set apart by its punctuation or by the labels above it.
    pub has_label: bool,
    /// Whether digits beside the fields were taken for a remark.
    pub has_remark: bool,
}

impl Row {
    pub fn new(place: Place, shape: Shape, fields: Vec<Token>) -> Self {
        Self {
            place,
            shape,
            fields,
            has_label: false,
            has_remark: false,
        }
    }

    pub fn is_packed(&self) -> bool {
        matches!(
            self.shape,
            Shape::Grid {
                is_packed: true,
                ..
            }
        )
    }

    /// The blank of a row that may as well be a margin or a rule.
    pub fn filler(&self) -> Option<Value> {
        filler(&self.fields).filter(|_| self.shape != Shape::Array)
    }

    /// Whether it is a table's row with text to the left of nine or more fields.
    pub fn is_named(&self) -> bool {
        self.fields.len() > 9 && !self.fields[0].value.is_cell()
    }

    /// Whether it is a title or a header: a table's row with more text than cells.
    pub fn is_caption(&self) -> bool {
        if self.has_label
            || !matches!(self.shape, Shape::Table(_))
            || self.fields.iter().all(|field| field.value.is_cell())
        {
            return false;
        }
        let count =
            |test: fn(Value) -> bool| self.fields.iter().filter(|field| test(field.value)).count();
        let cells = count(|value| value.is_cell() && value != Value::Empty);
        let (words, numbers) = (count(|value| value == Value::Word), count(Value::is_number));
        if cells == 0 {
            numbers < FEWEST_FIELDS
        } else {
            words > cells
        }
    }
}

pub fn filler(fields: &[Token]) -> Option<Value> {
    let first = fields.first()?.value;
    let draws_too = matches!(first, Value::Empty | Value::Blank(b'-' | b'_' | b'*'));
    (draws_too && fields.iter().all(|field| field.value == first)).then_some(first)
}

/// A field for each character of the word.
pub fn spelled_out(word: &Token, source: &str) -> Vec<Token> {
    let text = word.text(source);
    // Folding moves the characters, so there the word stands for each of them.
    let is_in_place = source[word.place.span()].is_ascii();
    let field = |(index, character): (usize, &[u8])| {
        let start = word.place.start + index as u32;
        let place = if is_in_place {
            Place {
                start,
                end: start + 1,
                ..word.place
            }
        } else {
            word.place
        };
        Token::word(value(character), place)
    };
    characters(&text).enumerate().map(field).collect()
}

/// The board with a field to a cell.
pub fn board_of(fields: &[Token], source: &str) -> Result<Board, ReadError> {
    if fields.len() != 81 {
        return Err(wrong_count(fields.len()));
    }
    let mut board = Board::default();
    for (cell, field) in Cell::all().zip(fields) {
        if !field.value.is_cell() {
            return Err(not_a_digit(cell, &source[field.place.span()]).at(field.place));
        }
        board.set(cell, field.value.digit());
    }
    Ok(board)
}
