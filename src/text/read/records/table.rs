//! CSV, TSV, Markdown and pasted cells.

use super::numbered::Numbering;
use super::{FEWEST_CELLS, LineCounter, Raw, Record, cell_signs, looks_like_board};
use crate::text::error::Place;

use csv::{ByteRecord, Position, ReaderBuilder};
use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

/// The surest first.
const DELIMITERS: &[u8] = b"\t;,|";
/// So many records with room for a board show how a table is written, if they lie in so many bytes.
const SAMPLE: usize = 100;
const SAMPLE_BYTES: usize = 1 << 20;
/// Once open quotes have made it read the text so many times over, they are no quotes.
const MOST_REREADS: usize = 32;
const MOST_ROWS_ABOVE_TITLES: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dialect {
    delimiter: u8,
    numbering: Numbering,
}

impl Dialect {
    /// `None` unless the text is a table with boards in its fields. Its delimiter is the one that
    /// finds the most boards, as another may stand in a name.
    pub fn of(source: &str) -> Option<Self> {
        let sample = &source
            [..(0..=SAMPLE_BYTES.min(source.len())).rfind(|&end| source.is_char_boundary(end))?];
        let score = |&delimiter: &u8| {
            let mut dialect = Self {
                delimiter,
                numbering: Numbering::default(),
            };
            let top: Vec<_> = dialect
                .records(sample, 1)
                .take(MOST_ROWS_ABOVE_TITLES)
                .collect();
            dialect.numbering = Numbering::of(&top).unwrap_or_default();
            let has_titles = top.iter().any(|record| are_titles(record, &top, sample));
            Some((dialect.boards_in(sample, has_titles)?, dialect))
        };
        let dialects = DELIMITERS
            .iter()
            .rev()
            .filter(|delimiter| sample.as_bytes().contains(delimiter));
        dialects
            .filter_map(score)
            .max_by_key(|(boards, _)| *boards)
            .map(|(_, dialect)| dialect)
    }

    /// How many records have a field that is a board, and how many one that may hold a board.
    fn boards_in(&self, source: &str, has_titles: bool) -> Option<[usize; 2]> {
        let is_roomy = |field: &Raw| cell_signs(field.text.as_bytes()) >= FEWEST_CELLS;
        let records = self.records(source, 1).filter(|record| {
            record
                .texts()
                .any(|text| text.len() >= FEWEST_CELLS || looks_like_board(text))
        });
        let records: Vec<_> = records.take(SAMPLE).collect();
        let is_row = |record: &&Record| {
            has_titles && record.fields.len() > 1
                || record.texts().filter(|text| !text.is_empty()).count() > 1
        };
        let is_quoted = |field: &Raw| {
            matches!(field.text, Cow::Owned(_))
                || source[..field.place.start as usize].ends_with('"')
        };
        let rows = || records.iter().filter(is_row);
        let bare: Vec<_> = rows()
            .filter(|record| record.texts().any(looks_like_board))
            .collect();
        let wordy = rows()
            .filter(|record| {
                record.fields.iter().any(|field| {
                    is_roomy(field) && (has_titles || is_quoted(field) && field.text.contains('\n'))
                })
            })
            .count();
        // "Here it is, 530070000…" is a sentence, and "530070000…||X" a variant's line.
        let line = |record: &Record| &source[record.place.span()];
        let is_lookalike = match bare[..] {
            [only]
                if self.delimiter == b','
                    && line(only).contains(", ")
                    && !line(only).contains('"') =>
            {
                true
            }
            [first, ..] => line(first).contains("||"),
            [] => wordy == 0,
        };
        (!is_lookalike || has_titles && bare.len() + wordy > 0).then_some([bare.len(), wordy])
    }

    pub fn records<'a>(
        &self,
        source: &'a str,
        first_line: u64,
    ) -> impl Iterator<Item = Record<'a>> {
        let delimiter = self.delimiter;
        let reader = move |quoting: bool| {
            let mut builder = ReaderBuilder::new();
            builder
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true)
                .quoting(quoting);
            builder.from_reader(Cursor::new(source))
        };
        // Each takes as long to build as a hundred records take to read.
        let (mut rows, mut unquoted, mut row) = (reader(true), None, ByteRecord::new());
        let (mut lines, mut swallowed) = (LineCounter::new(source, first_line), 0);
        let next_span = |reader: &mut Rows, row: &mut ByteRecord| {
            let start = reader.position().byte() as usize;
            reader.read_byte_record(row).ok()?.then_some(())?;
            let raw = source.get(start..reader.position().byte() as usize)?;
            let start = start + raw.len() - raw.trim_start_matches(['\r', '\n', '\u{feff}']).len();
            Some(start..start + raw.trim_matches(['\r', '\n', '\u{feff}']).len())
        };
        std::iter::from_fn(move || {
            let mut span = next_span(&mut rows, &mut row)?;
            // A quote that is never closed would swallow the records after it.
            let raw = &source[span.clone()];
            if raw.contains('"') && raw.matches('"').count() % 2 == 1 {
                swallowed += raw.len();
                if raw.len() > source.len() / MOST_REREADS
                    && swallowed > MOST_REREADS * source.len()
                {
                    rows = reader(false);
                }
                let unquoted = unquoted.get_or_insert_with(|| reader(false));
                seek(unquoted, span.start)?;
                span = next_span(unquoted, &mut row)?;
                seek(&mut rows, span.end)?;
            }
            Some(
                self.numbering
                    .joined(record(source, lines.place(span), &row)),
            )
        })
    }
}

type Rows<'a> = csv::Reader<Cursor<&'a str>>;

fn seek(rows: &mut Rows, byte: usize) -> Option<()> {
    let mut position = Position::new();
    position.set_byte(byte as u64);
    rows.seek_raw(SeekFrom::Start(byte as u64), position).ok()
}

/// Several short labels over a record of as many fields. A sentence has a space after its commas.
fn are_titles(record: &Record, all: &[Record], source: &str) -> bool {
    const MOST_WORDS: usize = 4;
    let is_label = |text: &&str| {
        text.starts_with(char::is_alphabetic)
            && text.split(' ').count() <= MOST_WORDS
            && !text.contains(['(', '[', '=', '{', '"'])
    };
    let is_like = |other: &Record| {
        other.place.start > record.place.start && other.fields.len() == record.fields.len()
    };
    let is_sentence =
        source[record.place.span()].contains(", ") && record.texts().any(|text| text.contains(' '));
    let texts: Vec<_> = record.texts().filter(|text| !text.is_empty()).collect();
    let labels = texts.iter().copied().filter(is_label).count();
    labels > 1 && 2 * labels > texts.len() && !is_sentence && all.iter().any(is_like)
}

fn record<'a>(source: &'a str, place: Place, row: &ByteRecord) -> Record<'a> {
    let (mut at, end) = (place.start as usize, place.end as usize);
    let field = |(column, bytes): (usize, &[u8])| {
        let rest = source.get(at..end).unwrap_or_default();
        let quote = usize::from(rest.starts_with('"') && !rest.as_bytes().starts_with(bytes));
        let verbatim = rest
            .get(quote..quote + bytes.len())
            .filter(|text| text.as_bytes() == bytes && (quote == 0 || !text.contains('"')));
        let doubled = if verbatim.is_some() {
            0
        } else {
            bytes.iter().filter(|&&byte| byte == b'"').count()
        };
        let span = (at + quote).min(end)..(at + quote + bytes.len() + doubled).min(end);
        at = span.end + quote + 1;
        let text = verbatim.map_or_else(
            || String::from_utf8_lossy(bytes).into_owned().into(),
            Cow::Borrowed,
        );
        let is_in_place = source.get(span.clone()).is_some();
        Raw::new(
            column,
            text,
            if is_in_place {
                Place::new(place.line, span)
            } else {
                place
            },
        )
    };
    Record {
        place,
        fields: row.iter().enumerate().map(field).collect(),
        ..Record::default()
    }
}
