//! Cuts a line into tokens: words, and the signs between them.

use crate::text::cells::{Value, value};
use crate::text::error::Place;
use crate::text::plain::{fold, is_invisible, plain};
use std::borrow::Cow;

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

    /// Without a log's time, or the comment sign that a notebook puts before a printed matrix.
    pub fn without_output_prefix(self) -> Self {
        if let Some(length) = time_stamp(self.text().as_bytes()) {
            return self.after(length);
        }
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

/// The length of a start such as `2026-03-04 10:22:31,120`.
fn time_stamp(text: &[u8]) -> Option<usize> {
    const PATTERN: &[u8] = b"2000-00-00 00:00:00";
    let (start, rest) = text.split_at_checked(PATTERN.len())?;
    let fits = |(sign, due): (&u8, &u8)| {
        sign == due || *due == b'0' && sign.is_ascii_digit() || [*sign, *due] == *b"T "
    };
    let fraction = matches!(
        rest,
        [
            b',' | b'.',
            b'0'..=b'9',
            b'0'..=b'9',
            b'0'..=b'9',
            b' ' | b'Z',
            ..
        ]
    );
    start
        .iter()
        .zip(PATTERN)
        .all(fits)
        .then_some(PATTERN.len() + 4 * usize::from(fraction))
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
