//! The boards in the fields of a record.

use crate::text::cells::{board_of_characters, is_cell_sign};
use crate::text::error::Place;
use crate::text::read::boards::boards;
use crate::text::read::found::{Found, paired};
use crate::text::read::lines::run::{bare, is_rounded, rounded};
use crate::text::read::notes::Kind;
use crate::text::read::records::{FEWEST_CELLS, Field, Record, looks_like_board, unguarded};
use crate::{ReadError, ReadErrorKind};
use std::borrow::Cow;

/// A spreadsheet keeps so many digits of a number.
const KEPT_DIGITS: usize = 15;

/// What one field holds.
#[derive(Clone, Debug)]
pub struct Held {
    pub column: usize,
    /// Never empty.
    pub boards: Vec<Found>,
    pub has_prose: bool,
    /// Whether it is a board, or was one before a slip or a spreadsheet spoilt it.
    pub is_board: bool,
}

/// A record, and those of its fields that are long enough to be a board and hold something like one.
pub struct Filled<'a> {
    pub record: Record<'a>,
    pub held: Vec<Held>,
}

impl<'a> Filled<'a> {
    pub fn of(record: Record<'a>) -> Self {
        let fields = record.fields.iter().filter(|field| is_roomy(&field.text));
        Self {
            held: fields.filter_map(held_in).collect(),
            record,
        }
    }

    pub fn boards(&self) -> impl Iterator<Item = &Held> {
        self.held.iter().filter(|held| held.is_board)
    }

    /// Takes out what a column of boards holds. There, even a short field may be meant as one.
    pub fn take(&mut self, column: usize) -> Vec<Found> {
        let held = match self.held.iter().position(|held| held.column == column) {
            Some(at) => Some(self.held.swap_remove(at)),
            None => self
                .record
                .field(column)
                .filter(|field| !is_roomy(&field.text))
                .and_then(held_in),
        };
        held.map(|held| held.boards).unwrap_or_default()
    }
}

fn is_roomy(text: &str) -> bool {
    text.len() >= FEWEST_CELLS || is_rounded(text.trim().as_bytes())
}

fn held_in(field: &Field) -> Option<Held> {
    let text = unguarded(&field.text);
    let (boards, has_prose) = match simple(text) {
        Some(found) => (vec![found], false),
        None => any_boards(text)?,
    };
    // One bare line of the wrong length is a list of other numbers.
    let may_be_grid = has_prose || text.trim().contains('\n');
    let is_board = boards.iter().any(|found| {
        found.puzzle.is_ok()
            || found
                .puzzle
                .as_ref()
                .is_err_and(|error| may_be_grid && is_whole_attempt(error, found))
    }) || looks_like_board(text) && text.matches(',').count() < 9;
    let shift = field.place.start + (text.as_ptr().addr() - field.text.as_ptr().addr()) as u32;
    let moved = |place: Place| match field.text {
        Cow::Borrowed(_) => Place {
            line: field.place.line,
            start: place.start + shift,
            end: place.end + shift,
        },
        Cow::Owned(_) => field.place,
    };
    let in_file = |found: Found| Found {
        place: moved(found.place),
        puzzle: found.puzzle.map_err(|error| error.moved(moved)),
        name: None,
        ..found
    };
    Some(Held {
        column: field.column,
        boards: boards.into_iter().map(in_file).collect(),
        has_prose,
        is_board,
    })
}

/// A grid with a slip. A list of other numbers is an array.
fn is_whole_attempt(error: &ReadError, found: &Found) -> bool {
    error.kind() != ReadErrorKind::NoBoard
        && found.kind == Kind::Grid
        && found.place.span().len() >= FEWEST_CELLS
}

/// One run of cells: whole, rounded, or with a stray space or two.
fn simple(text: &str) -> Option<Found> {
    let (place, signs) = (Place::whole(text), text.trim().as_bytes());
    let is_cut_to_zeros = signs.len() == 81
        && signs[KEPT_DIGITS..].iter().all(|&sign| sign == b'0')
        && signs
            .iter()
            .filter(|sign| (b'1'..=b'9').contains(sign))
            .count()
            > 2 * KEPT_DIGITS / 3;
    if is_rounded(signs) || is_cut_to_zeros {
        return Some(Found::new(Kind::Line, place, Err(rounded())));
    }
    bare(text, place).or_else(|| {
        let cells: Vec<_> = signs.iter().copied().filter(|&sign| sign != b' ').collect();
        (cells.len() == 81
            && signs.len() <= 83
            && cells.iter().all(is_cell_sign)
            && cells.iter().any(u8::is_ascii_digit))
        .then(|| Found::new(Kind::Line, place, board_of_characters(&cells)))
    })
}

/// The boards that count, and whether prose stands around them. In prose, only the last does.
fn any_boards(text: &str) -> Option<(Vec<Found>, bool)> {
    let findings = boards(text, Place::whole(text));
    let mut found = findings.found;
    let has_prose = text.split_whitespace().any(|word| {
        word.len() < FEWEST_CELLS
            && word
                .chars()
                .filter(|sign| sign.is_alphabetic() && *sign != 'x')
                .count()
                > 1
    });
    // A reply that breaks off after a row or two has still begun another answer.
    found.extend(
        findings
            .last_rows
            .map(|error| Found::new(Kind::Grid, error.place(), Err(error))),
    );
    if has_prose {
        found = found.pop().into_iter().collect();
    }
    (!found.is_empty()).then(|| (paired(found), has_prose))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn digits(text: &str) -> Option<Vec<Option<usize>>> {
        let field = Field {
            column: 0,
            text: text.into(),
            place: Place::whole(text),
        };
        held_in(&field).map(|held| held.boards.iter().map(Found::digits).collect())
    }

    #[test]
    fn a_guarded_board_is_read_and_a_rounded_one_is_not() {
        let board = "123456789".repeat(9);
        for text in [
            format!("'{board}"),
            format!("=\"{board}\""),
            format!("{} {}", &board[..40], &board[40..]),
        ] {
            assert_eq!(digits(&text), Some(vec![Some(81)]), "{text}");
        }
        for text in ["5.34679E+80", "5,35E+80", &format!("{:0<81}", &board[..15])] {
            assert_eq!(digits(text), Some(vec![None]), "{text}");
        }
        assert_eq!(digits("I lost it"), None);
    }

    #[test]
    fn in_prose_the_last_board_counts_however_early_it_breaks_off() {
        for (rows, expected) in [(9, Some(27)), (8, None), (1, None)] {
            let text = format!(
                "First try:\n{}Better:\n{}",
                "1 2 3 4 5 6 7 8 9\n".repeat(9),
                "5 3 . . 7 . . . .\n".repeat(rows)
            );
            assert_eq!(digits(&text), Some(vec![expected]), "{rows}");
        }
    }

    #[test]
    fn a_grid_with_a_slip_makes_its_column_one_of_boards() {
        for separator in [",", " ", ", "] {
            let row = ["1", "2", "3", "4", "5", "6", "7", "8", "9"].join(separator) + "\n";
            for text in [
                row.repeat(8),
                row.repeat(9).replacen('\n', "n", 1),
                row.repeat(9).replacen('5', "55", 1),
            ] {
                let field = Field {
                    column: 0,
                    text: text.as_str().into(),
                    place: Place::whole(&text),
                };
                assert!(held_in(&field).is_some_and(|held| held.is_board), "{text}");
            }
        }
    }
}
