//! Offers each record and each line to the grammars, and keeps what they need from one to the next.

use super::boards::gather::{Gap, Rows};
use super::entries::Entries;
use super::names::name_in;
use super::notes::Kind;
use super::reading::{Found, Role};
use super::records::{Table, Taken, roll};
use super::rows::array::Arrays;
use super::rows::row::{Row, Shape};
use super::rows::{grid, table};
use super::tokens::{Cursor, Line, is_comment};
use super::variant::named_variant;
use super::whole::saved::{self, Section};
use super::whole::{line, link, spaced};
use crate::text::cells::{Value, board_of_characters, is_cell_sign, wrong_count};
use crate::text::error::Place;
use crate::text::plain::{has_digit, plain};
use crate::{Cell, Digit};

/// What the grammars make of a line.
enum Meaning {
    Section(Section),
    Move(Cell, Option<Digit>),
    /// A grid with spaces for blanks, and the cursor after it.
    Spaced(Box<Found>, Cursor),
    Boards(Vec<Found>),
    Comment,
    /// A row, or what stands between rows.
    Other,
}

#[derive(Clone, Debug, Default)]
pub struct Parser {
    pub cursor: Cursor,
    pub entries: Entries,
    pub table: Option<Table>,
    rows: Rows,
    arrays: Arrays,
    section: Option<Section>,
    /// The line of the last board that stood on one line, and whether a name and a colon led it.
    roll: Option<(u32, bool)>,
    follows_spaced_row: bool,
    /// Whether it reads one field, in which no further one is looked for.
    is_in_field: bool,
    is_finished: bool,
}

/// The boards in one field of a record, or in one string.
pub fn read_field(source: &str, field: Place) -> Vec<Found> {
    let text = source[field.span()].as_bytes();
    // By far the most common, so it goes the shortest way.
    if text.len() == 81 && text.iter().all(is_cell_sign) && has_digit(text) {
        return vec![Found::new(Kind::Line, field, board_of_characters(text))];
    }
    let mut parser = Parser {
        cursor: Cursor::within(field),
        is_in_field: true,
        ..Parser::default()
    };
    while parser.step(&source[..field.end as usize]).is_some() {}
    parser.entries.into_found(field)
}

impl Parser {
    /// Reads a record, a line or a board, and gives how many bytes that took. `None` when all is read.
    pub fn step(&mut self, source: &str) -> Option<usize> {
        if self.entries.has_given_up() {
            return None;
        }
        if self.rows.read_part(source, &mut self.entries) {
            return Some(0);
        }
        let before = self.cursor;
        let record = self
            .table
            .as_ref()
            .and_then(|table| table.take(source, before, &|field| read_field(source, field)));
        match record {
            // The rows above a record or a board are read before it.
            Some(_) if self.rows.close() => {}
            Some(record) => self.take_record(record),
            None => match self.cursor.next(source) {
                Some(Ok(place)) => {
                    self.take_line(&Line::new(source, place).without_output_prefix(), before)
                }
                Some(Err(error)) => self.rows.add_fault(error),
                None if self.is_finished => return None,
                None => self.finish(),
            },
        }
        Some(self.cursor.offset - before.offset)
    }

    fn finish(&mut self) {
        self.is_finished = true;
        self.rows.close();
        if let Some(error) = self.arrays.finish() {
            self.rows.add_fault(error);
        }
    }

    fn take_record(
        &mut self,
        Taken {
            boards,
            name,
            after,
        }: Taken,
    ) {
        let heading = self
            .rows
            .take_heading()
            .filter(|heading| !heading.contains([',', ';']));
        self.roll = boards.first().map(|(found, _)| (found.place.line, false));
        self.entries.add_record(boards, name.or(heading));
        self.cursor = after;
    }

    fn take_line(&mut self, line: &Line, before: Cursor) {
        let could_be_spaced = match line.tokens.is_empty() {
            true => line.text().len() >= 9,
            false => spaced::could_be_row(&plain(line.text())),
        };
        let meaning = self.meaning(
            line,
            (could_be_spaced && !self.follows_spaced_row).then_some(before),
        );
        if !matches!(meaning, Meaning::Comment | Meaning::Other) && self.rows.close() {
            self.cursor = before;
            return;
        }
        self.follows_spaced_row = could_be_spaced
            || self.follows_spaced_row && !line.tokens.is_empty() && grid::is_rule(line);
        if !matches!(meaning, Meaning::Comment | Meaning::Boards(_)) {
            let absent = self
                .entries
                .objects
                .open(line)
                .iter()
                .find(|object| object.is_absentee);
            absent
                .into_iter()
                .for_each(|object| self.rows.add_fault(roll::no_answer("").at(object.place)));
        }
        match meaning {
            Meaning::Section(section) => {
                (self.section, self.rows.section) = (Some(section), Some(section))
            }
            _ if self.take_section_line(line) => {}
            Meaning::Move(cell, digit) if self.entries.add_move(cell, digit).is_some() => {}
            Meaning::Spaced(found, after) => {
                (self.cursor, self.follows_spaced_row) = (after, false);
                self.entries.add(*found, self.rows.take_heading());
            }
            Meaning::Boards(boards) => self.take_boards(boards, line),
            Meaning::Comment => self.take_comment(line),
            Meaning::Move(..) | Meaning::Other => self.take_rows(line),
        }
    }

    /// `spaced_from` is given if a grid with spaces for blanks may start there.
    fn meaning(&mut self, line: &Line, spaced_from: Option<Cursor>) -> Meaning {
        if let Some(section) = Section::named_by(line) {
            Meaning::Section(section)
        } else if let Some((cell, digit)) = saved::simple_sudoku_move(line) {
            Meaning::Move(cell, digit)
        } else if let Some((found, after)) =
            spaced_from.and_then(|cursor| spaced::read(line.source, cursor))
        {
            Meaning::Spaced(found.into(), after)
        } else if is_comment(line.text()) {
            Meaning::Comment
        } else {
            Some(self.whole_boards(line))
                .filter(|boards| !boards.is_empty())
                .map_or(Meaning::Other, Meaning::Boards)
        }
    }

    /// The sections of an `.sdk` file that look like boards and are none.
    fn take_section_line(&mut self, line: &Line) -> bool {
        match &mut self.section {
            Some(Section::PencilMarks(row)) => {
                self.entries.add_marks(&saved::sdk_marks(line, *row));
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
        let mut boards = line::runs(line);
        let mut replace = |place: Place, found: Vec<Found>| {
            boards.retain(|run| !place.span().contains(&run.place.span().start));
            let at = boards.partition_point(|run| run.place.start < place.start);
            boards.splice(at..at, found);
        };
        for string in line::long_strings(line).filter(|_| !self.is_in_field) {
            let found = read_field(line.source, string);
            if found
                .iter()
                .any(|found| found.puzzle.is_ok() || line.source[string.span()].contains("\\n"))
            {
                replace(string, found);
            }
        }
        let addresses = link::addresses(line);
        addresses
            .iter()
            .for_each(|&(place, address)| replace(place, link::boards(place, address)));
        if let (Some(&(place, _)), true) = (addresses.first(), boards.is_empty()) {
            self.entries
                .near_miss
                .get_or_insert_with(|| link::without_board().at(place));
        }
        if boards.is_empty()
            && line.text().len() >= line::SHORTEST_IN_FIELDS
            && !self.arrays.would_take(line)
        {
            boards.extend(line::fields(line));
        }
        boards
    }

    fn take_boards(&mut self, mut boards: Vec<Found>, line: &Line) {
        let (Some(first), Some(last)) = (boards.first(), boards.last()) else {
            return;
        };
        let before = &line.source[line.place.start as usize..first.place.start as usize];
        let after = &line.source[last.place.end as usize..line.place.end as usize];
        let has_words = matches!(first.kind, Kind::Link) || !before.is_empty() || !after.is_empty();
        if let Some(variant) = has_words.then(|| named_variant(line.text())).flatten() {
            boards
                .iter_mut()
                .for_each(|found| found.puzzle = Err(variant.clone().at(line.place)));
        }
        self.entries.notes.skipped_remarks |=
            has_digit(before.as_bytes()) || has_digit(after.as_bytes());
        let heading = self
            .rows
            .take_heading()
            .filter(|heading| !heading.contains(','));
        let name = name_in(before);
        self.roll = Some((
            line.place.line,
            name.is_some() && before.trim_end().ends_with(':'),
        ));
        let is_markup = before.contains("\":") || before.starts_with('<');
        let name = name
            .or_else(|| name_in(after).filter(|_| !is_markup))
            .or(heading);
        self.arrays = Arrays::default();
        self.entries.objects.open(line);
        self.entries.add_record(
            boards
                .into_iter()
                .map(|found| (found, Role::Alone))
                .collect(),
            name,
        );
    }

    fn take_comment(&mut self, line: &Line) {
        self.note_variant(line);
        // A board that was commented out is worth naming.
        let sign = line.text().find(['#', '%', '/']).unwrap_or(0);
        if line::runs(&line.after(sign + 1)).is_empty() {
            self.rows.add_gap(Gap::Comment(name_in(line.text())));
        } else {
            self.entries.notes.skip_line(line.place.line);
        }
        self.entries.notes.skipped_remarks |= has_digit(line.text().as_bytes());
    }

    fn take_rows(&mut self, line: &Line) {
        // Brackets between walls are no array's.
        let is_walled = |row: &Row| row.shape == Shape::Table(b'|') && row.fields.len() == 9;
        let has_both = line.text().contains('(') && line.text().contains('|');
        let bracketed = grid::bracketed_row(line)
            .or_else(|| has_both.then(|| table::row(line).filter(is_walled))?);
        if let Some(events) = bracketed
            .is_none()
            .then(|| self.arrays.read(line))
            .flatten()
        {
            return events
                .into_iter()
                .for_each(|event| self.rows.add_array_event(event, line));
        }
        let row = bracketed
            .or_else(|| table::row(line))
            .or_else(|| grid::row(line, self.rows.expected_width()));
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
            _ => self.take_prose(line),
        }
    }

    fn take_prose(&mut self, line: &Line) {
        self.note_variant(line);
        if line.tokens[0].sign == b'<' {
            return self.rows.add_gap(Gap::Comment(None));
        }
        self.entries.notes.skip_line(line.place.line);
        self.rows.add_gap(Gap::Prose(name_in(line.text())));
    }

    /// In a list with a board to a line, a name without one or a number is an entry all the same.
    fn take_absentee(&mut self, line: &Line, row: Option<&Row>) -> bool {
        let Some((_, has_names)) = self.roll.filter(|&(last, _)| last + 1 == line.place.line)
        else {
            return false;
        };
        let is_number = |row: &&Row| {
            line.tokens.len() == 1
                && row.fields.len() != 9
                && row.filler().is_none()
                && line.text().matches('.').count() != 1
        };
        let (name, error) = match (
            roll::absentee(line).filter(|_| has_names),
            row.filter(is_number),
        ) {
            (Some((name, error)), _) => (Some(name), error),
            (None, Some(row)) => (None, wrong_count(row.fields.len())),
            (None, None) => return false,
        };
        self.roll = Some((line.place.line, has_names));
        self.entries
            .add(Found::new(Kind::Line, line.place, Err(error)), name);
        true
    }

    fn note_variant(&mut self, line: &Line) {
        if let Some(variant) = named_variant(line.text()) {
            self.rows.add_variant(variant.at(line.place));
        }
    }
}
