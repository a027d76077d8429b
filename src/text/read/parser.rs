//! Offers each line to the grammars, and keeps what they need from one line to the next.

use super::array::{Arrays, Event};
use super::list::List;
use super::names::{absentees, name_in};
use super::notes::Kind;
use super::reading::Found;
use super::row::Row;
use super::rows::{Gap, Rows};
use super::saved::{self, Section};
use super::tokens::{Cursor, Line};
use super::variant::named_variant;
use super::{grid, line, link, spaced, table};
use crate::ReadErrorKind::NoBoard;
use crate::text::cells::{Value, wrong_count};
use crate::text::error::Place;
use crate::text::plain::{has_digit, plain};
use crate::{Board, ReadError};

const LONGEST_PREAMBLE: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Parser {
    pub cursor: Cursor,
    pub list: List,
    rows: Rows,
    arrays: Arrays,
    section: Option<Section>,
    /// Where the JSON object that is open began.
    object: Option<u32>,
    /// The line of the last board that stood on one line, and the sign after its name.
    roll: Option<(u32, Option<char>)>,
    /// The lines of text before the first board, which may name pupils who gave no answer.
    preamble: Vec<Place>,
    follows_spaced_row: bool,
    is_finished: bool,
}

impl Parser {
    /// Reads a line or a board, and gives how many bytes that took. `None` when all is read.
    pub fn step(&mut self, source: &str) -> Option<usize> {
        if self.list.has_given_up() {
            return None;
        }
        if self.rows.read_part(source, &mut self.list) {
            return Some(0);
        }
        let before = self.cursor;
        match self.cursor.next(source) {
            // The rows above a line are read before the line itself.
            Some(Ok(place)) if !self.take(&Line::new(source, place), before) => {
                self.cursor = before
            }
            Some(Ok(_)) => {}
            Some(Err(error)) => self.add_fault(error, source),
            None if self.is_finished => return None,
            None => {
                self.is_finished = true;
                self.rows.close();
                if let Some(error) = self.arrays.finish() {
                    self.add_fault(error, source);
                }
            }
        }
        Some(self.cursor.offset - before.offset)
    }

    /// Takes the whole text as this board.
    pub fn accept(&mut self, board: Board, source: &str) {
        let place = Place {
            line: 1,
            start: 0,
            end: source.len() as u32,
        };
        self.list
            .add(Found::new(Kind::Grid, place, Ok(board)), None, None);
        self.cursor.offset = source.len();
    }

    /// False if the line must wait until the rows above it are read.
    fn take(&mut self, line: &Line, before: Cursor) -> bool {
        let (section, saved_move) = (Section::named_by(line), saved::simple_sudoku_move(line));
        let is_comment = is_comment(line.text());
        let could_be_spaced = spaced::could_be_row(&plain(line.text())) && !line.tokens.is_empty()
            || line.tokens.is_empty() && line.text().len() >= 9;
        let spaced = (could_be_spaced && !self.follows_spaced_row)
            .then(|| spaced::read(line.source, before))
            .flatten();
        let boards = if is_comment || spaced.is_some() {
            Vec::new()
        } else {
            self.whole_boards(line)
        };
        if (section.is_some() || saved_move.is_some() || spaced.is_some() || !boards.is_empty())
            && self.rows.close()
        {
            return false;
        }
        self.follows_spaced_row = could_be_spaced
            || self.follows_spaced_row && !line.tokens.is_empty() && grid::is_rule(line);
        self.object = if line.tokens.iter().any(|token| token.sign == b'{') {
            Some(line.place.start)
        } else {
            self.object
        };

        if let Some(section) = section {
            (self.section, self.rows.section) = (Some(section), Some(section));
        } else if self.take_section_line(line)
            || saved_move.is_some_and(|(cell, digit)| self.list.add_move(cell, digit).is_some())
        {
        } else if let Some((found, after)) = spaced {
            (self.cursor, self.follows_spaced_row) = (after, false);
            self.list.add(found, self.rows.take_heading(), None);
        } else if is_comment {
            self.take_comment(line);
        } else if !boards.is_empty() {
            self.take_boards(boards, line);
        } else {
            self.take_rows(line);
        }
        self.object
            .take_if(|_| line.tokens.iter().any(|token| token.sign == b'}'));
        true
    }

    /// The sections of an `.sdk` file that look like boards and are none.
    fn take_section_line(&mut self, line: &Line) -> bool {
        match &mut self.section {
            Some(Section::PencilMarks(row)) => {
                self.list.add_marks(&saved::sdk_marks(line, *row));
                *row += 1;
                true
            }
            section => *section == Some(Section::Colours),
        }
    }

    fn whole_boards(&mut self, line: &Line) -> Vec<Found> {
        if let Some(game) = saved::open_sudoku(line) {
            return vec![game];
        }
        let addresses = link::addresses(line);
        let is_in_address = |found: &Found| {
            addresses
                .iter()
                .any(|(place, _)| place.span().contains(&found.place.span().start))
        };
        let mut boards = line::runs(line);
        boards.retain(|found| !is_in_address(found));
        for linked in addresses
            .iter()
            .flat_map(|&(place, address)| link::boards(place, address))
        {
            boards.insert(
                boards.partition_point(|found| found.place.start <= linked.place.start),
                linked,
            );
        }
        if let (Some(&(place, _)), true) = (addresses.first(), boards.is_empty()) {
            let cause = "the link does not hold a board of 81 cells. Open it, and copy the board from there";
            self.list
                .near_miss
                .get_or_insert_with(|| ReadError::new(NoBoard, cause).at(place));
        }
        if boards.is_empty()
            && line.text().len() >= line::SHORTEST_IN_FIELDS
            && !self.arrays.would_take(line)
        {
            boards.extend(line::fields(line));
        }
        boards
    }

    fn take_boards(&mut self, boards: Vec<Found>, line: &Line) {
        let (Some(first), Some(last)) = (boards.first(), boards.last()) else {
            return;
        };
        let before = &line.source[line.place.start as usize..first.place.start as usize];
        let after = &line.source[last.place.end as usize..line.place.end as usize];
        let is_link = matches!(first.kind, Kind::Link);
        let variant = (is_link || !before.is_empty() || !after.is_empty())
            .then(|| named_variant(line.text()))
            .flatten();
        self.list.notes.skipped_remarks |=
            has_digit(before.as_bytes()) || has_digit(after.as_bytes());
        let heading = self
            .rows
            .take_heading()
            .filter(|heading| !heading.contains(','));
        let is_json = before.contains("\":");
        let name = if is_json {
            name_in(line.text())
        } else {
            name_in(before)
        };
        let sign = before
            .trim_end_matches([' ', '"'])
            .chars()
            .last()
            .filter(|_| name.is_some() && !is_json);
        let name = name
            .or_else(|| name_in(after).filter(|_| !is_json && !before.starts_with('<')))
            .or(heading);
        if self.list.last().is_none() {
            for (place, name) in absentees(line.source, &self.preamble, sign) {
                self.list.add(
                    Found::new(Kind::Line, place, Err(no_answer())),
                    Some(name),
                    None,
                );
            }
        }
        self.roll = Some((line.place.line, sign));
        self.arrays = Arrays::default();
        let record = self
            .object
            .or((boards.len() == 2).then_some(line.place.start));
        for mut found in boards {
            if let Some(variant) = &variant {
                found.puzzle = Err(variant.clone().at(line.place));
            }
            self.list.add(found, name.clone(), record);
        }
    }

    fn take_comment(&mut self, line: &Line) {
        self.note_variant(line);
        // A board that was commented out is worth naming.
        let text = Line::new(
            line.source,
            Place {
                start: line.place.start + line.text().find(['#', '%', '/']).unwrap_or(0) as u32 + 1,
                ..line.place
            },
        );
        if line::runs(&text).is_empty() {
            self.rows.add_gap(Gap::Comment(name_in(line.text())));
        } else {
            self.list.notes.skip_line(line.place.line);
        }
        self.list.notes.skipped_remarks |= has_digit(line.text().as_bytes());
    }

    fn take_rows(&mut self, line: &Line) {
        self.rows.record = self.object;
        if let Some(events) = self.arrays.read(line) {
            for event in events {
                match event {
                    Event::Row(row) => self.rows.add_array_row(row, line),
                    Event::Closed => self.rows.add_gap(Gap::Bracket),
                    Event::Boundary => drop(self.rows.close()),
                    Event::Nested => {
                        self.rows.close();
                        self.rows.is_nested = true;
                    }
                    Event::Fault(error) => self.add_fault(error, line.source),
                }
            }
            return;
        }
        let row = table::row(line).or_else(|| grid::row(line, self.rows.expected_width()));
        if self.take_absentee(line, row.as_ref()) {
            return;
        }
        // Blanks can draw a rule too. Nine of them may be a row, and a table's empty fields are one.
        let is_blank_row = |row: &Row| {
            let is_nine = row.fields.len() == 9 || row.fields.len() > 9 && row.filler().is_none();
            row.filler() == Some(Value::Empty)
                || is_nine && row.fields.iter().all(|field| field.value.is_cell())
        };
        match row {
            Some(row)
                if is_blank_row(&row) && !line.text().contains('+') || !grid::is_rule(line) =>
            {
                if row.is_caption() {
                    self.note_variant(line);
                }
                self.rows.add_row(row, line.source);
            }
            _ if line.tokens.is_empty() => self.rows.add_gap(Gap::EmptyLine),
            _ if grid::is_rule(line) => self.rows.add_gap(Gap::Rule),
            _ => {
                self.note_variant(line);
                if self.roll.is_none() && self.preamble.len() < LONGEST_PREAMBLE {
                    self.preamble.push(line.place);
                }
                let is_markup = line.tokens[0].sign == b'<';
                if !is_markup {
                    self.list.notes.skip_line(line.place.line);
                }
                self.rows.add_gap(if is_markup {
                    Gap::Comment(None)
                } else {
                    Gap::Prose(name_in(line.text()), line.text().contains("\":"))
                });
            }
        }
    }

    /// In a list with a board to a line, a number or a name with no board is an entry all the same.
    fn take_absentee(&mut self, line: &Line, row: Option<&Row>) -> bool {
        let Some((_, sign)) = self
            .roll
            .filter(|&(last, _)| last + 1 == line.place.line && !line.tokens.is_empty())
        else {
            return false;
        };
        let named = sign
            .filter(|sign| ",;\t:".contains(*sign))
            .and_then(|sign| line.text().split_once(sign));
        let (name, error) = match (named, row) {
            (Some((_, rest)), _)
                if sign == Some(':')
                    && rest.contains(|sign: char| sign.is_ascii_digit())
                    && rest.contains(|sign: char| sign.is_ascii_alphabetic()) =>
            {
                return false;
            }
            (Some((name, _)), _) if name_in(name).is_some() => (name_in(name), no_answer()),
            (None, Some(row))
                if line.tokens.len() == 1
                    && row.fields.len() != 9
                    && row.filler().is_none()
                    && line.text().matches('.').count() != 1 =>
            {
                (None, wrong_count(row.fields.len()))
            }
            _ => return false,
        };
        self.roll = Some((line.place.line, sign));
        self.list
            .add(Found::new(Kind::Line, line.place, Err(error)), name, None);
        true
    }

    fn note_variant(&mut self, line: &Line) {
        if let Some(variant) = named_variant(line.text()) {
            self.rows.add_variant(variant.at(line.place));
        }
    }

    fn add_fault(&mut self, error: ReadError, source: &str) {
        self.rows.add_fault(error, source);
    }
}

fn no_answer() -> ReadError {
    ReadError::new(NoBoard, "there is no board of 81 cells after the name")
}

/// A spreadsheet's `#DIV/0!` is a cell, `#12` numbers a board, and R prints its results after `#>`.
fn is_comment(text: &str) -> bool {
    match text.trim_start_matches([' ', '\u{feff}']).as_bytes() {
        [b'#', b'>' | b'0'..=b'9', ..] => false,
        [b'#', rest @ ..] => !["DIV/0!", "N/A", "NAME?", "NUM!", "REF!", "VALUE!"]
            .iter()
            .any(|error| rest.starts_with(error.as_bytes())),
        [b'%', ..] | [b'/', b'/', ..] => true,
        _ => false,
    }
}
