//! A table with a record for each board: a class's answers, or a form's export.

use super::ReadField;
use super::columns::{self, Columns, is_letter};
use super::roll::{is_caption, means_no_answer, no_answer};
use super::split::Record;
use crate::text::cells::{value, wrong_count};
use crate::text::error::Place;
use crate::text::plain::plain;
use crate::text::read::boards::choose::board_of;
use crate::text::read::names::name_in;
use crate::text::read::notes::Kind;
use crate::text::read::reading::{Found, Role};
use crate::text::read::tokens::{Cursor, LONGEST_LINE, Token, is_comment};
use crate::text::read::variant::named_variant;

/// So many records, from the top, show how a table is laid out.
const SAMPLE: usize = 100;
/// The surest first.
const DELIMITERS: &[u8] = b"\t;,|";

#[derive(Clone, Debug)]
pub struct Table {
    delimiter: u8,
    width: usize,
    /// Empty without a header.
    titles: Vec<String>,
    pub columns: Columns,
    surname: Option<usize>,
    /// The first of 81 columns, where each cell has its own.
    first_cell: Option<usize>,
    /// Where the first record begins that may be a pupil's.
    body: usize,
    has_wordy_names: bool,
    sampled_boards: usize,
}

/// What one record gives: nothing for a header.
pub struct Taken {
    pub boards: Vec<(Found, Role)>,
    pub name: Option<String>,
    pub after: Cursor,
}

impl Table {
    /// `None` unless the text begins with a table that has boards in its fields. Its delimiter is
    /// the one that finds the most boards, as another may stand in a name.
    pub fn of(source: &str, read: ReadField) -> Option<Self> {
        let table_by = |&delimiter: &u8| {
            let next = |(_, cursor): &(Record, Cursor)| {
                Record::at(source, *cursor, delimiter).filter(|_| cursor.offset < LONGEST_LINE)
            };
            let first = Record::at(source, Cursor::default(), delimiter);
            let sample: Vec<_> = std::iter::successors(first, next)
                .take(SAMPLE)
                .map(|(record, _)| record)
                .filter(may_be_record)
                .collect();
            Self::of_sample(&sample, delimiter, read)
        };
        let tables = DELIMITERS.iter().rev().filter_map(table_by);
        tables.max_by_key(|table| table.sampled_boards)
    }

    fn of_sample(sample: &[Record], delimiter: u8, read: ReadField) -> Option<Self> {
        let digits: Vec<Vec<_>> = sample
            .iter()
            .map(|record| {
                (0..record.fields.len())
                    .map(|column| digits_in(record, column, read))
                    .collect()
            })
            .collect();
        let counted = sample
            .iter()
            .find_map(|record| Some((record, columns::first_cell(record)?)));
        let has_board = |at: &usize| match counted {
            Some((header, first)) => {
                sample[*at].place.start > header.place.start
                    && (first..first + 81).any(|column| sample[*at].text(column).len() == 1)
            }
            None => digits[*at].iter().any(Option::is_some),
        };
        let answered: Vec<_> = (0..sample.len()).filter(has_board).collect();
        let (first, records) = (
            *answered.first()?,
            answered.iter().map(|&at| &sample[at]).collect::<Vec<_>>(),
        );
        let width = counted.map_or(records[records.len() / 2].fields.len(), |(header, _)| {
            header.fields.len()
        });
        let mean = |column: usize| {
            let counts: Vec<_> = digits
                .iter()
                .filter(|row| row.len() == width)
                .filter_map(|row| row[column])
                .collect();
            Some((
                column,
                counts.iter().sum::<usize>().checked_div(counts.len())?,
            ))
        };
        let boards: Vec<_> = counted.map_or_else(
            || (0..width).filter_map(mean).collect(),
            |(_, first)| vec![(first, 0)],
        );
        let board_column = boards.first()?.0;

        let unanswered = || {
            sample
                .iter()
                .enumerate()
                .filter(|(at, record)| !has_board(at) && record.fields.len() > board_column)
        };
        let has_title = |record: &Record| {
            record.text(board_column).contains(is_letter)
                && !means_no_answer(record.text(board_column))
        };
        let header = unanswered().find(|&(at, record)| {
            columns::is_known_header(record)
                && (at < first
                    || has_title(record) && answered.get(1).is_none_or(|&second| at < second))
        });
        let header =
            header.or_else(|| unanswered().rfind(|&(at, record)| at < first && has_title(record)));
        let header = counted
            .map(|(header, _)| header)
            .or(header.map(|(_, header)| header));
        // "Here it is, 530070000…" is a sentence.
        if header.is_none() && records.len() == 1 && records[0].line().contains(", ") {
            return None;
        }
        let titles: Vec<_> = header
            .iter()
            .flat_map(|header| header.texts())
            .map(|title| name_in(title).unwrap_or_default())
            .collect();
        let span = if counted.is_some() { 81 } else { 1 };
        let others: Vec<_> = (0..width)
            .filter(|column| {
                !boards
                    .iter()
                    .any(|&(first, _)| (first..first + span).contains(column))
            })
            .collect();
        let [name, surname] = columns::of_names(&others, &titles, &records);
        Some(Self {
            delimiter,
            width,
            sampled_boards: records.len(),
            columns: Columns {
                name,
                ..columns::of_boards(&boards, &titles)?
            },
            titles,
            surname,
            first_cell: counted.map(|(_, first)| first),
            body: header.map_or(0, |header| {
                header.place.start.min(records[0].place.start) as usize
            }),
            has_wordy_names: name.is_some_and(|name| {
                records
                    .iter()
                    .any(|record| record.text(name).contains(is_letter))
            }),
        })
    }

    /// The 81 columns of one board count as one.
    pub fn titles(&self) -> Vec<(usize, &str)> {
        let title = |column| match self.first_cell {
            Some(first) if column == first => Some((column, "81 cells")),
            Some(first) if (first..first + 81).contains(&column) => None,
            _ => Some((column, self.titles.get(column).map_or("", String::as_str))),
        };
        (0..self.width).filter_map(title).collect()
    }

    pub fn choose(&mut self, columns: Columns) {
        self.surname = self.surname.filter(|_| columns.name == self.columns.name);
        self.columns = columns;
    }

    /// The record at the cursor. `None` leaves its line to the other grammars.
    pub fn take(&self, source: &str, cursor: Cursor, read: ReadField) -> Option<Taken> {
        let (record, after) =
            Record::at(source, cursor, self.delimiter).filter(|_| cursor.offset >= self.body)?;
        if !may_be_record(&record) && !self.is_lone_name(&record, cursor, after) {
            return None;
        }
        if !self.titles.is_empty()
            && record.texts().zip(&self.titles).all(|(text, title)| {
                text.len() >= title.len() && name_in(text).unwrap_or_default() == *title
            })
        {
            return Some(Taken {
                boards: Vec::new(),
                name: None,
                after,
            });
        }
        let parts = [self.columns.name, self.surname].map(|column| name_in(record.text(column?)));
        let name = parts
            .into_iter()
            .flatten()
            .reduce(|first, last| format!("{first}, {last}"));
        let mut boards = self.boards(&record, read);
        if boards.iter().all(|(_, role)| *role != Role::Answer) {
            if !self.is_absent(&record, name.as_deref(), &boards) {
                return None;
            }
            let field = record.fields.get(self.columns.answer).copied();
            let place = field.unwrap_or(Place {
                start: record.place.end,
                ..record.place
            });
            boards.push((
                Found::new(
                    Kind::Line,
                    place,
                    Err(no_answer(record.text(self.columns.answer))),
                ),
                Role::Answer,
            ));
        }
        let variant = record
            .texts()
            .filter(|text| {
                text.contains(is_letter) && Some(*text) != name.as_deref() || text.contains("udoku")
            })
            .find_map(named_variant);
        for (found, _) in &mut boards {
            found.place.line = record.place.line;
            if let Some(variant) = &variant {
                found.puzzle = Err(variant.clone().at(record.place));
            }
        }
        Some(Taken {
            boards,
            name,
            after,
        })
    }

    /// In the order of their columns.
    fn boards(&self, record: &Record, read: ReadField) -> Vec<(Found, Role)> {
        if self.first_cell == Some(self.columns.answer) {
            return self
                .cell_by_cell(record)
                .map(|found| (found, Role::Answer))
                .into_iter()
                .collect();
        }
        let mut boards = Vec::new();
        for (column, &field) in record.fields.iter().enumerate() {
            let role = match column {
                _ if column == self.columns.answer => Role::Answer,
                _ if Some(column) == self.columns.puzzle => Role::Puzzle,
                _ if field.span().len() < 81 => continue,
                _ if self.titles.is_empty() => Role::Alone,
                _ => Role::Spare,
            };
            boards.extend(read(field).into_iter().map(|found| (found, role)));
        }
        boards
    }

    fn cell_by_cell(&self, record: &Record) -> Option<Found> {
        let cell =
            |&field: &Place| Token::word(value(&plain(record.source[field.span()].trim())), field);
        let cells: Vec<_> = record
            .fields
            .iter()
            .skip(self.columns.answer)
            .take(81)
            .map(cell)
            .collect();
        cells.iter().find(|cell| cell.value.digit().is_some())?;
        let board = match record.fields.len() == self.width {
            true => board_of(&cells, record.source),
            false => Err(wrong_count(
                (81 + record.fields.len()).saturating_sub(self.width),
            )),
        };
        Some(Found::new(
            Kind::Line,
            cells.first()?.place.through(cells.last()?.place),
            board,
        ))
    }

    /// Whether a record without an answer is a pupil's, and no title, total or row of a grid.
    fn is_absent(&self, record: &Record, name: Option<&str>, boards: &[(Found, Role)]) -> bool {
        let has_header = !self.titles.is_empty();
        let fits = record.texts().skip(self.width).all(str::is_empty)
            && boards.iter().all(|(_, role)| *role != Role::Alone);
        let is_like_others = |name: &str| match self.has_wordy_names {
            true => name.contains(is_letter),
            false => {
                has_header && !name.contains(' ')
                    || !name.contains(is_letter)
                        && record.text(self.columns.answer).is_empty()
                        && record.fields.len() == self.width
            }
        };
        fits && (name.is_some_and(|name| is_like_others(name) && !is_caption(name))
            || has_header && !boards.is_empty())
    }

    /// Whether a line between two records is a name whose empty fields were trimmed away.
    fn is_lone_name(&self, record: &Record, before: Cursor, after: Cursor) -> bool {
        let above = record.source[..before.offset]
            .trim_end_matches(['\r', '\n'])
            .rsplit(['\r', '\n'])
            .next();
        let below = || {
            Record::at(record.source, after, self.delimiter)
                .filter(|(next, _)| may_be_record(next) && next.fields.len() == self.width)
        };
        let is_plain = record.line().len() < 40 && !record.line().contains([':', '#', '=']);
        self.columns.name == Some(0)
            && is_plain
            && above.is_some_and(|line| line.contains(char::from(self.delimiter)))
            && below().is_some()
    }
}

/// Code and markup have commas too.
fn may_be_record(record: &Record) -> bool {
    let is_remark = is_comment(record.line()) && record.text(0) != "#";
    record.fields.len() > 1
        && !is_remark
        && !record.line().trim_start().starts_with(['{', '[', '(', '<'])
}

/// Of a field that is one board and nothing else.
fn digits_in(record: &Record, column: usize, read: ReadField) -> Option<usize> {
    let text = record.text(column);
    let is_bare = !text.contains(|sign: char| {
        sign.is_ascii_alphabetic() && !"xX".contains(sign) || "\"'={}:#".contains(sign)
    });
    let is_link = text.contains("://") && !text.contains([' ', '"']);
    if text.len() < 81 || !is_bare && !is_link {
        return None;
    }
    let [found] = &read(record.fields[column])[..] else {
        return None;
    };
    Some(found.puzzle.as_ref().ok()?.board().filled().len())
}
