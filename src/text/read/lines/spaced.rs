//! The grammar of grids whose blanks are spaces, read by where their digits stand.

use crate::ReadErrorKind::WrongSize;
use crate::text::error::Place;
use crate::text::plain::plain;
use crate::text::read::found::Found;
use crate::text::read::notes::Kind;

use crate::text::wording::Count;
use crate::{Board, Cell, Digit, ReadError};
use std::borrow::Cow;

const WIDEST: usize = 64;
const MOST_LINES: usize = 24;

struct Row<'a> {
    place: Place,
    text: Cow<'a, [u8]>,
}

impl Row<'_> {
    fn columns_with(&self, test: fn(&u8) -> bool) -> u64 {
        self.text
            .iter()
            .rev()
            .fold(0, |columns, sign| columns << 1 | u64::from(test(sign)))
    }

    fn digits(&self) -> u32 {
        self.text
            .iter()
            .filter(|sign| sign.is_ascii_digit())
            .count() as u32
    }

    fn walls(&self) -> u64 {
        self.columns_with(|sign| b"|!:".contains(sign))
    }

    fn symbols(&self) -> Vec<u8> {
        self.text
            .iter()
            .copied()
            .filter(u8::is_ascii_alphanumeric)
            .collect()
    }
}

/// Whether the line holds only digits, spaces and the walls of squares, after any label.
pub fn could_be_row(text: &[u8]) -> bool {
    let ([b'0' | b'A'..=b'J' | b'a'..=b'j', b' ' | b'|', cells @ ..] | cells) =
        text.trim_ascii_start();
    let (mut walls, mut thickness) = (0, 0);
    let is_allowed = |sign: &u8| {
        let is_wall = matches!(sign, b'|' | b'!' | b':');
        thickness = if is_wall { thickness + 1 } else { 0 };
        walls += usize::from(is_wall);
        is_wall && thickness <= 2 || matches!(sign, b'1'..=b'9' | b' ')
    };
    // More walls stand between single cells, as in a table.
    (1..=WIDEST).contains(&text.len())
        && cells.iter().all(is_allowed)
        && (walls <= 5 || walls == 8 && cells.ends_with(b"||"))
}

/// The grid that starts on the first of these lines, and how many it takes. `None` leaves it to
/// other grammars.
pub fn read(source: &str, lines: &[Place]) -> Option<(Found, usize)> {
    let (mut rows, after) = gather(source, lines)?;
    if rows.iter().all(|row| row.digits() >= 9)
        && rows.iter().all(|row| row.digits() == rows[0].digits())
    {
        return None;
    }
    if rows.len() == 10
        && matches!(&rows[0].symbols()[..], b"123456789" | b"012345678")
        && has_row_labels(&rows[1..])
    {
        rows.remove(0);
    }
    let place = rows.first()?.place.through(rows.last()?.place);
    let labels = u32::from(
        has_row_labels(&rows)
            && (rows[0].symbols()[0] != b'1'
                || rows.iter().any(|row| row.digits() > 9)
                || rows[0].walls() != 0),
    );
    let is_short = |row: &&Row| (row.symbols().len() as u32) < 9 + labels;
    let short_rows = rows.iter().filter(is_short).count();
    if short_rows == 0 || !(7..=11).contains(&rows.len()) {
        return None;
    }
    let walls = rows[rows.len() / 2].walls();
    let are_aligned = |walls| rows.iter().filter(|row| row.walls() == walls).count();
    let walls = if are_aligned(walls) > 1 {
        walls
    } else {
        rows[0].walls()
    };
    let fault = |cause: String, place| Err(ReadError::new(WrongSize, cause).at(place));
    let board = match rows.iter().position(|row| row.walls() != walls) {
        None if rows.len() == 9 => Ok(board(&rows)?),
        // With so few gaps, it is more likely an ordinary grid with a slip.
        _ if short_rows < 3 || rows.iter().all(|row| row.digits() == rows[0].digits()) => {
            return None;
        }
        Some(misfit) if rows.len() == 9 => fault(
            format!("row {} does not line up with the other rows", misfit + 1),
            rows[misfit].place,
        ),
        _ => fault(format!("{}, not 9", Count(rows.len(), "row")), place),
    };
    Some((Found::new(Kind::Grid, place, board), after))
}

/// The rows up to the first line that is neither a row, a rule, nor a gap between bands.
fn gather<'a>(source: &'a str, lines: &[Place]) -> Option<(Vec<Row<'a>>, usize)> {
    let (mut rows, mut after) = (Vec::new(), 0);
    for index in 0..MOST_LINES {
        let Some(&place) = lines.get(index) else {
            return Some((rows, after));
        };
        let text = plain(&source[place.span()]);
        let is_rule = || {
            text.iter()
                .all(|sign| sign.is_ascii_punctuation() || *sign == b' ')
                && text.iter().any(|sign| matches!(sign, b'-' | b'='))
        };
        if could_be_row(&text) {
            rows.push(Row { place, text });
            after = index + 1;
        } else if !(is_rule() || text.is_empty() && matches!(rows.len(), 3 | 6)) {
            return Some((rows, after));
        }
    }
    None
}

fn has_row_labels(rows: &[Row]) -> bool {
    let left = rows
        .iter()
        .map(|row| row.columns_with(u8::is_ascii_alphanumeric).trailing_zeros())
        .min()
        .unwrap_or(0) as usize;
    let labels: Vec<_> = rows
        .iter()
        .map(|row| row.text.get(left).map_or(0, u8::to_ascii_uppercase))
        .collect();
    matches!(
        &labels[..],
        b"123456789" | b"012345678" | b"987654321" | b"ABCDEFGHI" | b"ABCDEFGHJ"
    )
}

/// The board, if every regular layout that fits the nine rows gives the same one.
fn board(rows: &[Row]) -> Option<Board> {
    let width = rows.iter().map(|row| row.text.len()).max()?;
    let mut digits = rows.iter().fold(0, |all, row| {
        all | row.columns_with(u8::is_ascii_alphanumeric)
    });
    // The cells lie to the right of any row labels.
    let start = if has_row_labels(rows) {
        digits.trailing_zeros() as usize + 1
    } else {
        0
    };
    digits &= u64::MAX.checked_shl(start as u32)?;
    let mut found = None;
    // A layout is the first cell's column, the step between cells, and the extra between squares.
    for layout in 0..16 * 4 * 6 {
        let (first, step, extra) = (layout % 16, layout / 16 % 4 + 1, layout / 64);
        let column = |cell: usize| first + cell * step + cell / 3 * extra;
        if first < start || column(8) >= width {
            continue;
        }
        let span =
            |from: usize, to: usize| u64::MAX << column(from) & u64::MAX >> (63 - column(to));
        let cells = (0..9).fold(0, |cells, cell| cells | span(cell, cell));
        if digits & !cells != 0 || rows[0].walls() & (span(0, 2) | span(3, 5) | span(6, 8)) != 0 {
            continue;
        }
        let mut board = Board::default();
        for cell in Cell::all() {
            let sign = *rows[cell.row() - 1]
                .text
                .get(column(cell.column() - 1))
                .unwrap_or(&b' ');
            board.set(
                cell,
                if sign == b' ' {
                    None
                } else {
                    Some(Digit::from_char(sign.into())?)
                },
            );
        }
        if found.replace(board).is_some_and(|other| other != board) {
            return None;
        }
    }
    found.filter(|board| rows.iter().all(|row| row.text.len() == width) || was_trimmed(rows, board))
}

/// Whether short rows have lost only trailing spaces, and not cells: no row has kept any, and
/// blanks stand between the digits too.
fn was_trimmed(rows: &[Row], board: &Board) -> bool {
    let inner_blanks =
        (1..81).filter(|at| at % 9 != 0 && board.0[at - 1].is_none() && board.0[*at].is_some());
    !rows.iter().any(|row| row.text.ends_with(b" ")) && inner_blanks.count() >= 2
}
