//! Cuts a text into records and fields, as CSV does.

use crate::text::error::Place;
use crate::text::read::tokens::{Cursor, LONGEST_LINE};

pub struct Record<'a> {
    pub source: &'a str,
    pub place: Place,
    /// Each without its quotes.
    pub fields: Vec<Place>,
}

impl<'a> Record<'a> {
    /// The record at the cursor, and the cursor after it. `None` at the end, and if it is too long.
    pub fn at(source: &'a str, mut cursor: Cursor, delimiter: u8) -> Option<(Self, Cursor)> {
        let (start, bytes) = (cursor, source.as_bytes());
        let limit = bytes.len().min(start.offset + LONGEST_LINE);
        cursor.offset += if source.get(start.offset..)?.starts_with('\u{feff}') {
            3
        } else {
            0
        };
        let is_end = |byte: &u8| [delimiter, b'\r', b'\n'].contains(byte);
        let mut fields = Vec::new();
        loop {
            let rest = &bytes[cursor.offset..limit];
            let quoted = closing_quote(rest).filter(|&at| rest.get(at + 1).is_none_or(is_end));
            let length = quoted.map_or_else(
                || rest.iter().position(is_end).unwrap_or(rest.len()),
                |at| at + 1,
            );
            let quote = usize::from(quoted.is_some());
            fields.push(cursor.place(cursor.offset + quote..cursor.offset + length - quote));
            cursor.pass(source, length);
            if rest.get(length) != Some(&delimiter) {
                break;
            }
            cursor.offset += 1;
        }
        let place = start.place(start.offset..cursor.offset);
        let is_whole = cursor.offset < limit || limit == bytes.len();
        cursor.end_line(source);
        (is_whole && cursor.offset > start.offset).then_some((
            Self {
                source,
                place,
                fields,
            },
            cursor,
        ))
    }

    /// Empty if the record has no such column.
    pub fn text(&self, column: usize) -> &'a str {
        self.fields
            .get(column)
            .map_or("", |field| self.source[field.span()].trim())
    }

    pub fn texts(&self) -> impl Iterator<Item = &'a str> {
        (0..self.fields.len()).map(|column| self.text(column))
    }

    pub fn line(&self) -> &'a str {
        &self.source[self.place.span()]
    }
}

/// Of a field that opens with a quote. Two quotes stand for one.
fn closing_quote(field: &[u8]) -> Option<usize> {
    let mut at = field.starts_with(b"\"").then_some(1)?;
    loop {
        at += field[at..].iter().position(|&byte| byte == b'"')?;
        if field.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        at += 2;
    }
}
