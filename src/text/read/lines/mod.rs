//! The second stage: a text to lines that each know their kind.
//!
//! A line is cut into `tokens` and offered to the grammars. `run`, `link`, `packed`, `saved` and
//! `spaced` find a whole board. `grid`, `table`, `array` and `candidates` propose a row.

pub mod array;
mod candidates;
pub mod cut;
mod grid;
mod link;
mod packed;
pub mod row;
pub mod run;
pub mod saved;
mod spaced;
mod table;
pub mod tokens;
pub mod variant;
mod whole;

use super::found::Found;
use super::notes::Kind as Format;
use crate::ReadErrorKind::TooLarge;
use crate::text::cells::{Value, wrong_count};
use crate::text::error::Place;
use crate::text::plain::plain;
use crate::{Cell, Digit, Marks, ReadError};
use array::{Arrays, Event};
use row::{Row, Shape};
use saved::Section;
use tokens::{Line, is_comment};

const LONGEST_LINE: usize = 65_536;

pub enum Kind {
    Boards(Vec<Found>),
    /// A link to a board that is kept elsewhere.
    EmptyLink(ReadError),
    Row(Row),
    /// Its part in one or more arrays.
    Array(Vec<Event>),
    Empty,
    Rule,
    Comment,
    /// It parts no rows: a board that is commented out, or carets that point at cells.
    Aside,
    Markup,
    Prose,
    Section(Section),
    Move(Cell, Option<Digit>),
    SavedMarks(Box<Marks>),
}

/// The lines of this stretch of the text. A grid with spaces for blanks counts as one.
pub fn lines(source: &str, stretch: Place) -> impl Iterator<Item = (Place, Kind)> {
    let places = cut::cut(source, stretch);
    let (mut next, mut above) = (0, Above::default());
    std::iter::from_fn(move || {
        let Some(&place) = places.get(next) else {
            let unclosed = above.arrays.finish()?;
            return Some((stretch, Kind::Array(vec![Event::Fault(unclosed)])));
        };
        let (kind, taken) = above.classify(source, &places[next..]);
        next += taken;
        Some((place, kind))
    })
}

/// What the lines above say of the next one.
#[derive(Default)]
struct Above {
    arrays: Arrays,
    section: Option<Section>,
    is_spaced_row: bool,
    is_whole_board: bool,
    /// The rows of the board that is under way, and the width of the last if it is packed.
    rows: usize,
    packed_width: Option<usize>,
}

impl Above {
    /// The kind of the first of these lines, and how many of them that takes.
    fn classify(&mut self, source: &str, places: &[Place]) -> (Kind, usize) {
        if places[0].span().len() > LONGEST_LINE {
            let error = ReadError::new(
                TooLarge,
                "the line is too long. Give each board its own line",
            );
            return (Kind::Array(vec![Event::Fault(error.at(places[0]))]), 1);
        }
        let (kind, taken) = match run::bare(source, places[0]).filter(|_| self.section.is_none()) {
            Some(board) => (Kind::Boards(vec![board]), 1),
            None => {
                let line = Line::new(source, places[0]).without_output_prefix();
                match self.spaced_grid(&line, places) {
                    Some((grid, taken)) => (Kind::Boards(vec![grid]), taken),
                    None => (self.kind_of(&line), 1),
                }
            }
        };
        self.remember(&kind, taken);
        (kind, taken)
    }

    fn remember(&mut self, kind: &Kind, taken: usize) {
        self.is_whole_board = taken == 1 && matches!(kind, Kind::Boards(_));
        self.packed_width = None;
        match kind {
            Kind::Row(row) => {
                self.rows = (self.rows + 1) % 9;
                self.packed_width =
                    Some(row.fields.len()).filter(|_| row.is_packed() && self.rows > 0);
            }
            Kind::Boards(_) => (self.arrays, self.rows, self.is_spaced_row) = Default::default(),
            Kind::Prose => self.rows = 0,
            Kind::Section(section) => self.section = Some(*section),
            _ => {}
        }
    }

    fn spaced_grid(&mut self, line: &Line, places: &[Place]) -> Option<(Found, usize)> {
        let could_be_row = match line.tokens.is_empty() {
            true => line.text().len() >= 9,
            false => spaced::could_be_row(&plain(line.text())),
        };
        let may_start = could_be_row && !self.is_spaced_row;
        self.is_spaced_row =
            could_be_row || self.is_spaced_row && !line.tokens.is_empty() && grid::is_rule(line);
        may_start.then(|| spaced::read(line.source, places))?
    }

    fn kind_of(&mut self, line: &Line) -> Kind {
        if let Some(section) = Section::named_by(line) {
            return Kind::Section(section);
        }
        match &mut self.section {
            Some(Section::PencilMarks(row)) => {
                *row += 1;
                return Kind::SavedMarks(saved::sdk_marks(line, *row).into());
            }
            Some(Section::Colours) => return Kind::Empty,
            _ => {}
        }
        if let Some((cell, digit)) = saved::simple_sudoku_move(line) {
            Kind::Move(cell, digit)
        } else if line.text().contains('^') && line.text().chars().all(|sign| "^ ".contains(sign)) {
            Kind::Aside
        } else if is_comment(line.text()) {
            let sign = line.text().find(['#', '%', '/']).unwrap_or(0);
            if run::runs(&line.after(sign + 1)).is_empty() {
                Kind::Comment
            } else {
                Kind::Aside
            }
        } else {
            whole::boards(line, &self.arrays).unwrap_or_else(|| self.part_of_a_board(line))
        }
    }

    fn part_of_a_board(&mut self, line: &Line) -> Kind {
        let unlike_array = unlike_array(line);
        if unlike_array.is_none()
            && let Some(events) = self.arrays.read(line)
        {
            return Kind::Array(events);
        }
        let row = unlike_array
            .or_else(|| table::row(line))
            .or_else(|| grid::row(line, self.packed_width));
        match row {
            Some(row) if self.is_whole_board && is_number(line, &row) => {
                Kind::Boards(vec![Found::new(
                    Format::Line,
                    line.place,
                    Err(wrong_count(row.fields.len())),
                )])
            }
            Some(row) if is_blank_row(line, &row) || !grid::is_rule(line) => Kind::Row(row),
            _ if line.tokens.is_empty() => Kind::Empty,
            _ if grid::is_rule(line) => Kind::Rule,
            _ if line.tokens[0].sign == b'<' => Kind::Markup,
            _ => Kind::Prose,
        }
    }
}

/// A row whose brackets, if it has any, are no array's.
fn unlike_array(line: &Line) -> Option<Row> {
    let is_walled = |row: &Row| row.shape == Shape::Table(b'|') && row.fields.len() == 9;
    let has_both = line.text().contains('(') && line.text().contains('|');
    candidates::row(line)
        .or_else(|| grid::bracketed_row(line))
        .or_else(|| has_both.then(|| table::row(line).filter(is_walled))?)
}

/// The row on this line, for a block that has dropped its fields.
pub fn row_at(source: &str, place: Place) -> Option<Row> {
    let line = Line::new(source, place);
    unlike_array(&line)
        .or_else(|| table::row(&line))
        .or_else(|| grid::row(&line, None))
}

/// Under a board on one line, `12345` is an answer that was cut short.
fn is_number(line: &Line, row: &Row) -> bool {
    line.tokens.len() == 1
        && row.fields.len() != 9
        && row.filler().is_none()
        && line.text().matches('.').count() != 1
}

/// Blanks can draw a rule too. Nine of them may be a row, and a table's empty fields are one.
fn is_blank_row(line: &Line, row: &Row) -> bool {
    let is_nine = row.fields.len() == 9 || row.fields.len() > 9 && row.filler().is_none();
    let is_cells = is_nine && row.fields.iter().all(|field| field.value.is_cell());
    (row.filler() == Some(Value::Empty) || is_cells) && !line.text().contains('+')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_knows_its_kind() {
        let text = format!(
            "Hello there\n\n# a note\n5 3 . | . 7 . | . . .\n---+---+---\n[5, 3, 0, 0, 7, 0, 0, \
             0, 0],\nAda {:1<81}\n12345",
            ""
        );
        let kinds: Vec<_> = lines(&text, Place::whole(&text))
            .map(|(_, kind)| kind)
            .collect();
        assert!(matches!(&kinds[..], [
            Kind::Prose, Kind::Empty, Kind::Comment, Kind::Row(_), Kind::Rule,
            Kind::Array(_), Kind::Boards(whole), Kind::Boards(short),
        ] if whole[0].puzzle.is_ok() && short[0].puzzle.is_err()));
    }
}
