//! Reads a grid whose blanks are spaces, by where its digits stand.

use super::fields::is_wall;
use super::labels::are_labels;
use super::shape::has_only_spaces_for_blanks;
use crate::Board;
use crate::text::cells::board_of;

/// The board, if every regular layout that fits the nine rows gives the same one.
pub fn read_spaced(rows: &[&[u8]]) -> Option<Board> {
    const WIDEST: usize = 64;
    let width = rows.iter().map(|row| row.len()).max()?;
    if width > WIDEST || !rows.iter().all(|row| has_only_spaces_for_blanks(row)) {
        return None;
    }
    let columns_with = |test: fn(&u8) -> bool| {
        let has = |column: &usize| rows.iter().any(|row| row.get(*column).is_some_and(test));
        (0..width)
            .filter(has)
            .fold(0_u64, |columns, column| columns | 1 << column)
    };
    let (mut digits, walls) = (
        columns_with(u8::is_ascii_alphanumeric),
        columns_with(is_wall),
    );
    let left = digits.trailing_zeros() as usize;
    let labels: Vec<_> = rows
        .iter()
        .map(|row| row.get(left..=left).unwrap_or_default())
        .collect();
    // The cells lie to the right of any row labels.
    let start = if are_labels(&labels) { left + 1 } else { 0 };
    if start > 0 {
        digits &= digits - 1;
    }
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
        if digits & !cells != 0 || walls & (span(0, 2) | span(3, 5) | span(6, 8)) != 0 {
            continue;
        }
        let field = |index: usize| {
            rows[index / 9]
                .get(column(index % 9)..=column(index % 9))
                .unwrap_or_default()
        };
        let board = board_of(&(0..81).map(field).collect::<Vec<_>>(), false).ok()?;
        if found.replace(board).is_some_and(|other| other != board) {
            return None;
        }
    }
    found.filter(|board| rows.iter().all(|row| row.len() == width) || was_trimmed(rows, board))
}

/// Whether short rows have lost only trailing spaces, and not cells: no row has kept any, and
/// blanks stand between the digits too.
fn was_trimmed(rows: &[&[u8]], board: &Board) -> bool {
    let inner_blanks =
        (1..81).filter(|at| at % 9 != 0 && board.0[at - 1].is_none() && board.0[*at].is_some());
    !rows.iter().any(|row| row.ends_with(b" ")) && inner_blanks.count() >= 2
}
