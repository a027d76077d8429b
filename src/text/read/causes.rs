//! Why a text holds no board.

use super::rows::Rows;
use super::table::{BOARD, Field};
use crate::ReadError;
use crate::ReadErrorKind::{NoBoard, WrongSize};
use crate::text::cells::is_cell_sign;
use crate::text::plain::plain;

/// The sides of the other Sudokus that people print and solve.
const OTHER_SIDES: [usize; 5] = [4, 6, 12, 16, 25];

pub fn of_refusal(text: &str, rows: Rows) -> ReadError {
    if let Some(side) = other_side(text) {
        let cause = format!("it is a {side}x{side} board, and only 9x9 ones can be checked");
        return ReadError::new(WrongSize, cause);
    }
    // A long number somewhere in a log is no attempt at a board.
    let is_attempt = |span: std::ops::Range<usize>| {
        span.len() >= 60 || 20 * span.len() > text.len() || text.len() < 500
    };
    let fault = |field: &Field| {
        let error = field
            .holding
            .clone()?
            .err()
            .filter(|error| error.kind() != NoBoard)?;
        (error.kind() != WrongSize || is_attempt(0..field.text.len()))
            .then(|| ReadError::clone(&error))
    };
    let near_miss = rows
        .near_miss
        .filter(|miss| miss.kind() != WrongSize || miss.span().is_some_and(is_attempt));
    let first = rows.rows.iter().find_map(|row| fault(row.field(BOARD)?));
    first
        .or(rows.variant)
        .or(near_miss)
        .unwrap_or_else(|| ReadError::no_board_in(text))
}

/// As many lines in a row as each has cells, or all the cells on one line.
fn other_side(text: &str) -> Option<usize> {
    let cells = |line: &str| {
        let line = plain(line);
        let is_cell = |sign: &u8| is_cell_sign(sign) || matches!(sign, b'A'..=b'P');
        let words: Vec<_> = line
            .split(|sign| !is_cell(sign))
            .filter(|word| !word.is_empty())
            .collect();
        let is_prose = line
            .iter()
            .any(|sign| sign.is_ascii_alphabetic() && !is_cell(sign));
        let is_rule = line.contains(&b'-') && !line.iter().any(u8::is_ascii_alphanumeric);
        let is_spaced = words.len() > 3 && words.iter().all(|word| word.len() <= 2);
        let count = if is_spaced {
            words.len()
        } else {
            words.concat().len()
        };
        // A table leaves its empty cells blank.
        let fields = line
            .trim_ascii()
            .split(|sign| b"|,;\t".contains(sign))
            .count();
        (!is_prose && !is_rule && count > 0).then_some(
            if (9..=11).contains(&fields) && count <= 9 {
                9
            } else {
                count
            },
        )
    };
    let greatest = text
        .bytes()
        .filter(u8::is_ascii_digit)
        .max()
        .map_or(0, |digit| usize::from(digit - b'0'));
    let counts: Vec<_> = text.lines().take(1000).filter_map(cells).collect();
    let fits = |&side: &usize| {
        let is_board = |run: &[usize]| run[0] == side && run.len().is_multiple_of(side);
        counts.chunk_by(|one, next| one == next).any(is_board) && !counts.contains(&9)
            || !counts.is_empty()
                && greatest <= side
                && counts.iter().all(|&count| count == side * side)
    };
    OTHER_SIDES.into_iter().rfind(fits)
}
