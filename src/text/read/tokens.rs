//! Cuts the text into lines, and each line into tokens: words, and the signs between them.

use crate::ReadError;
use crate::ReadErrorKind::TooLarge;
use crate::text::cells::{Value, value};
use crate::text::error::Place;
use crate::text::plain::{fold, is_invisible, plain};
use std::borrow::Cow;
use std::ops::Range;

/// JSON and XML may come as one endless line. It is cut between records once it is this long.
const LONG_LINE: usize = 4096;
pub const LONGEST_LINE: usize = 65_536;
const WORD: u8 = 0;

#[derive(Clone, Copy, Debug)]
pub struct Token {
    /// The sign in ASCII, unless this is a word.
    pub sign: u8,
    pub value: Value,
    pub place: Place,
}

impl Token {
    pub fn word(value: Value, place: Place) -> Self {
        Self {
            sign: WORD,
            value,
            place,
        }
    }

    pub fn is_word(&self) -> bool {
        self.sign == WORD
    }

    #[allow(
        clippy::manual_contains,
        reason = "for a few signs, a loop is quicker than a search"
    )]
    pub fn is(&self, signs: &[u8]) -> bool {
        !self.is_word() && signs.iter().any(|&sign| sign == self.sign)
    }

    pub fn is_wall(&self) -> bool {
        matches!(self.sign, b'|' | b'!' | b':')
    }

    pub fn touches(&self, next: &Self) -> bool {
        self.place.end == next.place.start
    }

    pub fn text<'a>(&self, source: &'a str) -> Cow<'a, [u8]> {
        plain(&source[self.place.span()])
    }
}

/// A line, or one record of a line of JSON or XML.
pub struct Line<'a> {
    /// The whole text, into which all places point.
    pub source: &'a str,
    pub place: Place,
    pub tokens: Vec<Token>,
}

impl<'a> Line<'a> {
    pub fn new(source: &'a str, place: Place) -> Self {
        let mut tokens = Vec::with_capacity(24);
        let (mut at, end) = (place.start as usize, place.end as usize);
        let part = |start: usize, end: usize| Place {
            start: start as u32,
            end: end as u32,
            ..place
        };
        while at < end {
            let (sign, length) = sign_at(source, at);
            let start = at;
            at += length;
            if !is_separator(sign) && !is_invisible(sign) {
                while at < end
                    && let (next, length) = sign_at(source, at)
                    && !is_separator(next)
                {
                    at += length;
                }
                let word = &source.as_bytes()[start..at];
                let value = if word.len() == 1 {
                    value(word)
                } else {
                    value(&plain(&source[start..at]))
                };
                tokens.push(Token::word(value, part(start, at)));
            } else if sign == '\\' && source.as_bytes().get(at) == Some(&b'n') {
                // A line break that is spelled out in a string parts words as a space does.
                at += 1;
            } else if sign.is_ascii_graphic() || sign == '\t' {
                tokens.push(Token {
                    sign: sign as u8,
                    value: Value::Other,
                    place: part(start, at),
                });
            }
        }
        Self {
            source,
            place,
            tokens,
        }
    }

    pub fn text(&self) -> &'a str {
        &self.source[self.place.span()]
    }

    /// The rest of the line, after so many bytes.
    pub fn after(&self, bytes: usize) -> Self {
        Self::new(
            self.source,
            Place {
                start: self.place.start + bytes as u32,
                ..self.place
            },
        )
    }

    /// Without the comment sign that a notebook or a report puts before a printed matrix.
    pub fn without_output_prefix(self) -> Self {
        let text = self.text().trim_start();
        let Some(rest) = ["##", "#", "%", "//"]
            .iter()
            .find_map(|prefix| text.strip_prefix(prefix))
        else {
            return self;
        };
        let is_matrix = rest
            .trim_start()
            .trim_start_matches("array(")
            .starts_with('[')
            || text.starts_with("## ");
        let is_output = is_matrix && self.words().filter(|word| word.value.is_cell()).count() >= 8;
        if is_output {
            self.after(self.text().len() - rest.len())
        } else {
            self
        }
    }

    pub fn words(&self) -> impl Iterator<Item = &Token> {
        self.tokens.iter().filter(|token| token.is_word())
    }
}

/// The character at this byte, folded, and its length.
fn sign_at(source: &str, at: usize) -> (char, usize) {
    match source.as_bytes()[at] {
        byte @ ..0x80 => (byte.into(), 1),
        _ => source[at..].chars().next().map_or((' ', 1), |character| {
            (fold(character), character.len_utf8())
        }),
    }
}

fn is_separator(sign: char) -> bool {
    matches!(
        sign,
        '\0'..=' ' | ',' | ';' | '|' | '!' | ':' | '"' | '\'' | '`' | '=' | '/' | '\\' | '&' | '$'
    ) || matches!(sign, '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>')
}

/// A spreadsheet's `#DIV/0!` is a cell, `#12` numbers a board, and R prints its results after `#>`.
pub fn is_comment(text: &str) -> bool {
    match text.trim_start_matches([' ', '\u{feff}']).as_bytes() {
        [b'#', b'>' | b'0'..=b'9', ..] => false,
        [b'#', rest @ ..] => !["DIV/0!", "N/A", "NAME?", "NUM!", "REF!", "VALUE!"]
            .iter()
            .any(|error| rest.starts_with(error.as_bytes())),
        [b'%', ..] | [b'/', b'/', ..] => true,
        _ => false,
    }
}

/// How far the text has been cut.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    pub offset: usize,
    lines_ended: u32,
    /// Whether it is in a string, where `\n` ends a line too.
    is_in_string: bool,
}

impl Cursor {
    pub fn within(field: Place) -> Self {
        Self {
            offset: field.start as usize,
            lines_ended: field.line - 1,
            is_in_string: true,
        }
    }

    /// These bytes, which begin on the cursor's line.
    pub fn place(&self, bytes: Range<usize>) -> Place {
        Place {
            line: self.lines_ended + 1,
            start: bytes.start as u32,
            end: bytes.end as u32,
        }
    }

    /// Moves over so many bytes, and counts their lines.
    pub fn pass(&mut self, source: &str, length: usize) {
        let passed = &source.as_bytes()[self.offset..][..length];
        self.lines_ended += passed.iter().filter(|&&byte| byte == b'\n').count() as u32;
        self.offset += length;
    }

    /// Moves over the line break, if one is next.
    pub fn end_line(&mut self, source: &str) {
        let (length, is_real) = match source.as_bytes()[self.offset..] {
            [b'\r', b'\n', ..] => (2, true),
            [b'\r' | b'\n', ..] => (1, true),
            [b'\\', b'n', ..] if self.is_in_string => (2, false),
            _ => (0, false),
        };
        self.offset += length;
        self.lines_ended += u32::from(is_real);
    }

    /// The place of the next line. One that is too long is passed over, with an error.
    pub fn next(&mut self, source: &str) -> Option<Result<Place, ReadError>> {
        let rest = source
            .as_bytes()
            .get(self.offset..)
            .filter(|rest| !rest.is_empty())?;
        let ends_here = |at: usize| match rest[at] {
            b'\n' | b'\r' => true,
            b'\\' => self.is_in_string && rest.get(at + 1) == Some(&b'n'),
            b'<' => at > 0 && rest[at..].starts_with(b"<game "),
            b',' if at > LONG_LINE => b"]})\"".contains(&rest[at - 1]),
            b',' => {
                rest[..at].ends_with(b"}")
                    && [&b",{\""[..], b", {\""]
                        .iter()
                        .any(|next| rest[at..].starts_with(next))
            }
            _ => false,
        };
        let length = (0..rest.len())
            .find(|&at| matches!(rest[at], b'\n' | b'\r' | b'<' | b',' | b'\\') && ends_here(at))
            .unwrap_or(rest.len());
        let place = self.place(self.offset..self.offset + length);
        self.offset += length;
        self.end_line(source);
        Some(match length {
            ..=LONGEST_LINE => Ok(place),
            _ => Err(ReadError::new(
                TooLarge,
                "the line is too long. Give each board its own line",
            )
            .at(place)),
        })
    }
}
