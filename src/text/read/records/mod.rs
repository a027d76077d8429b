//! The first stage: a text to records of fields. A plain text has none, and is read as it stands.
//!
//! A record is cut out first, and only then is a board looked for in a field. So a name stays with
//! its board however that is written, and a pupil without one is not lost.

mod json;
mod numbered;
mod roll;
mod table;

pub use json::from_python;

use super::lines::run::is_rounded;
use super::table::Form;
use crate::ReadError;
use crate::text::cells::is_cell_sign;
use crate::text::error::Place;
use crate::text::plain::plain;
use std::borrow::Cow;

/// With fewer cells than this, a field is not even a board with a slip.
pub const FEWEST_CELLS: usize = 72;

/// How a text is cut into records. Its first piece decides that for the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    Plain,
    /// With the keys so far, which are its columns.
    Objects(Vec<String>),
    /// Lines such as `Ada: 534678912…`.
    Roll,
    Table(table::Dialect),
}

#[derive(Clone, Debug)]
pub struct Raw<'a> {
    pub column: usize,
    /// Borrowed where it stands in the text as it is, and owned where quotes or escapes were
    /// undone.
    pub text: Cow<'a, str>,
    pub place: Place,
    /// Why it could not even be cut out.
    pub damage: Option<Box<ReadError>>,
}

impl<'a> Raw<'a> {
    pub fn new(column: usize, text: Cow<'a, str>, place: Place) -> Self {
        Self {
            column,
            text,
            place,
            damage: None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Record<'a> {
    pub place: Place,
    /// In the order of their columns.
    pub fields: Vec<Raw<'a>>,
    /// In JSON: records that lie under the same keys are one group, within the record of this
    /// index.
    pub group: usize,
    pub parent: Option<usize>,
}

impl Record<'_> {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|field| field.text.trim())
    }
}

impl Layout {
    pub fn of(source: &str) -> Self {
        if json::has_objects(source) {
            return Self::Objects(Vec::new());
        }
        let table = table::Dialect::of(source).map(Self::Table);
        table.unwrap_or(if roll::is_roll(source) {
            Self::Roll
        } else {
            Self::Plain
        })
    }

    /// With the keys of its objects.
    pub fn form(&self) -> (Form, Vec<String>) {
        match self {
            Self::Plain => (Form::Plain, Vec::new()),
            Self::Objects(keys) => (Form::Keyed, keys.clone()),
            Self::Roll => (Form::Roll, Vec::new()),
            Self::Table(_) => (Form::Delimited, Vec::new()),
        }
    }

    pub fn records<'a>(&mut self, source: &'a str, first_line: u64) -> Vec<Record<'a>> {
        match self {
            Self::Plain => Vec::new(),
            Self::Objects(keys) => json::records(source, first_line, keys),
            Self::Roll => roll::records(source, first_line),
            Self::Table(dialect) => dialect.records(source, first_line).collect(),
        }
    }
}

/// Without what keeps a spreadsheet from rounding it: `'534…` or `="534…"`.
pub fn unguarded(field: &str) -> &str {
    let trimmed = field.trim();
    let formula = trimmed
        .strip_prefix("=\"")
        .and_then(|rest| rest.strip_suffix('"'));
    formula
        .or(trimmed
            .strip_prefix('\'')
            .filter(|rest| !rest.contains('\'')))
        .unwrap_or(field)
}

/// Whether the field may be a board and nothing else. It only has to tell a table from code or
/// prose.
pub fn looks_like_board(field: &str) -> bool {
    let text = unguarded(field).trim();
    let is_link = text.contains("://") && !text.contains([' ', '"']) && !text.ends_with("&amp");
    let is_cells = || {
        let text = plain(text);
        let strays = text
            .iter()
            .filter(|sign| !is_cell_sign(sign) && !b" \t\r\n,;|+[]`".contains(sign));
        cell_signs(&text) >= FEWEST_CELLS
            && strays.clone().count() <= 2
            && strays.into_iter().all(u8::is_ascii_alphabetic)
    };
    is_rounded(text.as_bytes()) || text.len() >= FEWEST_CELLS && (is_link || is_cells())
}

fn cell_signs(text: &[u8]) -> usize {
    text.iter().filter(|sign| is_cell_sign(sign)).count()
}

/// Gives the lines of places that are asked for in the text's order.
struct LineCounter<'a> {
    source: &'a [u8],
    offset: usize,
    line: u64,
}

impl<'a> LineCounter<'a> {
    fn new(source: &'a str, line: u64) -> Self {
        Self {
            source: source.as_bytes(),
            offset: 0,
            line,
        }
    }

    fn place(&mut self, bytes: std::ops::Range<usize>) -> Place {
        self.line += line_breaks(
            self.source
                .get(self.offset..bytes.start)
                .unwrap_or_default(),
        );
        self.offset = self.offset.max(bytes.start);
        Place::new(self.line, bytes)
    }
}

pub fn line_breaks(text: &[u8]) -> u64 {
    let count = |sign: u8| text.iter().filter(|&&byte| byte == sign).count() as u64;
    count(b'\n').max(count(b'\r'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fields(text: &str) -> Vec<(u64, String)> {
        let text = text.replace("BOARD", &"1".repeat(81));
        let said = |record: &Record| {
            (
                record.place.line,
                record
                    .texts()
                    .collect::<Vec<_>>()
                    .join("/")
                    .replace(&"1".repeat(81), "BOARD"),
            )
        };
        Layout::of(&text)
            .records(&text, 1)
            .iter()
            .map(said)
            .collect()
    }

    #[test]
    fn every_form_gives_the_same_records() {
        for text in [
            "Lee, Jo;BOARD\r\n\r\nBo;\r\n",
            "\"Lee, Jo\",\"BOARD\"\n\nBo,",
            "Lee, Jo: BOARD\n\nBo:",
            "{\"n\": \"Lee, J\\u006f\", \"b\": \"BOARD\"}\n\n{\"b\": null, \"n\": \"Bo\"}",
        ] {
            assert_eq!(
                fields(text),
                [(1, "Lee, Jo/BOARD".into()), (3, "Bo/".into())],
                "{text}"
            );
        }
    }

    #[test]
    fn a_quote_that_is_never_closed_swallows_no_record() {
        assert_eq!(fields("Ada,BOARD\n\"Bo,BOARD\nCy,BOARD").len(), 3);
    }

    #[test]
    fn code_and_sentences_have_no_records() {
        for text in [
            "Here it is, BOARD",
            "check(\"BOARD\", true);",
            "5,3,0,0,7,0,0,0,0",
            "Puzzle: BOARD\nSolved in 3 ms",
        ] {
            assert_eq!(fields(text), [], "{text}");
        }
    }
}
