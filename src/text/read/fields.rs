//! The boards in the fields of a record.

use super::boards::boards;
use super::found::{Found, paired};
use super::lines::run::{bare, is_rounded, rounded};
use super::notes::Kind;
use super::records::{FEWEST_CELLS, Raw, Record, looks_like_board, unguarded};
use super::rows::Filled;
use super::table::{Field, Row};
use crate::text::cells::{board_of_characters, is_cell_sign};
use crate::text::error::Place;
use crate::{ReadError, ReadErrorKind};
use std::borrow::Cow;
use std::collections::BTreeSet;

/// A spreadsheet keeps so many digits of a number.
const KEPT_DIGITS: usize = 15;
/// A run of this many digits is a board that was cut short, and no id or time.
const SHORTEST_RUN: usize = 40;
/// A JSON object with more fields is a record of its own, or its many children would multiply them.
const MOST_INHERITED: usize = 64;

pub fn fill(record: Record, keeps_empty: bool) -> Filled {
    let mut kinds = Vec::new();
    let raw = record
        .fields
        .iter()
        .filter(|raw| keeps_empty || !raw.text.trim().is_empty());
    let mut fields = Vec::with_capacity(record.fields.len().min(MOST_INHERITED));
    fields.extend(raw.map(|raw| field(raw, &mut kinds)));
    Filled::new(&record, fields, kinds)
}

/// Gives each JSON object the fields of the one around it, as answers get their puzzle. Objects
/// under keys that hold no board anywhere are no records.
pub fn flattened(mut records: Vec<Filled>) -> Vec<Filled> {
    let with_boards = records
        .iter()
        .filter(|record| record.row.has_board() || record.parent.is_none());
    let groups: BTreeSet<_> = with_boards.map(|record| record.group).collect();
    let mut is_record: Vec<_> = records
        .iter()
        .map(|record| groups.contains(&record.group))
        .collect();
    let mut has_heirs = vec![false; records.len()];
    for at in (0..records.len()).rev() {
        if let Some(parent) = records[at]
            .parent
            .filter(|_| is_record[at] || has_heirs[at])
        {
            has_heirs[parent] = true;
        }
    }
    // A board that the children have under the same key would otherwise go unjudged.
    let mut is_overridden = vec![false; records.len()];
    for at in 0..records.len() {
        let Some(parent) = records[at].parent else {
            continue;
        };
        let (above, [child, ..]) = records.split_at_mut(at) else {
            continue;
        };
        child.cover = above[parent].cover;
        is_overridden[parent] |= !inherit(&mut child.row, &above[parent].row);
    }
    for at in 0..records.len() {
        is_record[at] = if has_heirs[at] {
            is_overridden[at]
        } else {
            is_record[at]
        };
    }
    records
        .into_iter()
        .zip(is_record)
        .filter_map(|(record, is_record)| is_record.then_some(record))
        .collect()
}

/// Whether the child now has all of the parent's boards.
fn inherit(child: &mut Row, parent: &Row) -> bool {
    const LONGEST_INHERITED: usize = 300;
    if parent.fields.len() > MOST_INHERITED {
        return !parent.has_board();
    }
    let mut has_all = true;
    for field in &parent.fields {
        let text = if field.text.len() > LONGEST_INHERITED {
            ""
        } else {
            &field.text
        };
        match child
            .fields
            .binary_search_by_key(&field.column, |own| own.column)
        {
            Ok(_) => has_all &= !field.is_board,
            Err(at) => child.fields.insert(
                at,
                Field {
                    text: text.into(),
                    span: field.span.clone(),
                    holding: field.holding.clone(),
                    ..*field
                },
            ),
        }
    }
    has_all
}

fn field(raw: &Raw, kinds: &mut Vec<Kind>) -> Field {
    let text = unguarded(&raw.text);
    let is_roomy = text.len() >= FEWEST_CELLS || is_rounded(text.trim().as_bytes()) || is_run(text);
    let span = raw.place.start..raw.place.end;
    let found = match &raw.damage {
        Some(damage) => Some(Found::new(
            Kind::Line,
            raw.place,
            Err(ReadError::clone(damage)),
        )),
        None => is_roomy
            .then(|| simple(text).or_else(|| last_board(text)))
            .flatten(),
    };
    let Some(mut found) = found else {
        return Field {
            span,
            ..Field::of_text(raw.column, &raw.text)
        };
    };
    // One bare line of the wrong length is a list of other numbers.
    let is_board = found.puzzle.as_ref().err().is_none_or(|error| {
        (has_prose(text) || text.trim().contains('\n')) && is_whole_attempt(error, &found)
            || error.kind() == ReadErrorKind::Ambiguous
            || raw.damage.is_some()
            || is_run(text)
            || looks_like_board(text) && text.matches(',').count() < 9
    });
    let shift = raw.place.start + (text.as_ptr().addr() - raw.text.as_ptr().addr()) as u32;
    let moved = |place: Place| match raw.text {
        Cow::Borrowed(_) if raw.damage.is_none() => Place {
            line: raw.place.line,
            start: place.start + shift,
            end: place.end + shift,
        },
        _ => raw.place,
    };
    kinds.extend(found.puzzle.is_ok().then_some(found.kind));
    found.puzzle = found.puzzle.map_err(|error| error.moved(moved));
    Field {
        span,
        is_board,
        ..found.into_field(raw.column, &raw.text)
    }
}

fn is_run(text: &str) -> bool {
    let signs = text.trim().as_bytes();
    signs.len() >= SHORTEST_RUN
        && signs.iter().all(is_cell_sign)
        && signs.iter().any(u8::is_ascii_digit)
}

pub fn has_prose(text: &str) -> bool {
    let letters = |word: &str| {
        word.chars()
            .filter(|sign| sign.is_alphabetic() && *sign != 'x')
            .count()
    };
    text.split_whitespace()
        .any(|word| word.len() < FEWEST_CELLS && letters(word) > 1)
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

/// In prose the last board is the answer. Without prose, only its puzzle may stand beside it.
fn last_board(text: &str) -> Option<Found> {
    let findings = boards(text, Place::whole(text));
    let mut found = findings.found;
    // A reply that breaks off after a row or two has still begun another answer.
    found.extend(
        findings
            .last_rows
            .map(|error| Found::new(Kind::Grid, error.place(), Err(error))),
    );
    if has_prose(text) {
        return found.pop();
    }
    let mut found = paired(found);
    let mut last = found.pop()?;
    if found.iter().any(|found| found.puzzle.is_ok()) {
        let cause = format!("it holds {} boards, not 1", found.len() + 1);
        last.refuse(ReadError::new(ReadErrorKind::Ambiguous, cause));
    }
    Some(last)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Field {
        field(
            &Raw::new(0, text.into(), Place::whole(text)),
            &mut Vec::new(),
        )
    }

    fn digits(text: &str) -> Option<Option<usize>> {
        read(text)
            .holding
            .map(|held| Some(held.ok()?.board().digits()))
    }

    #[test]
    fn a_guarded_board_is_read_and_a_rounded_one_is_not() {
        let board = "123456789".repeat(9);
        for text in [
            format!("'{board}"),
            format!("=\"{board}\""),
            format!("{} {}", &board[..40], &board[40..]),
        ] {
            assert_eq!(digits(&text), Some(Some(81)), "{text}");
        }
        for text in ["5.34679E+80", "5,35E+80", &format!("{:0<81}", &board[..15])] {
            assert_eq!(digits(text), Some(None), "{text}");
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
            assert_eq!(digits(&text), Some(expected), "{rows}");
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
                assert!(read(&text).is_board, "{text}");
            }
        }
    }
}
