//! Step 6: makes a board of one part's rows.

use super::block::{MOST_ROWS, Row};
use super::fields::fields;
use super::notes::{Kind, Notes};
use super::segments::Place;
use super::spaced::read_spaced;
use super::trim::{Line, drop_outer_columns, drop_outer_rows, drop_rules};
use crate::text::cells::{Value, board_of, value};
use crate::text::wording::Count;
use crate::{Board, ReadError};

/// The board in these rows, of which there is at least one. An error names its line.
pub fn read_grid(source: &str, rows: &[Row], notes: &mut Notes) -> Result<Board, ReadError> {
    let texts: Vec<_> = (rows.iter().take(MOST_ROWS))
        .map(|row| row.segment.plain(source))
        .collect();
    let mut lines = Vec::with_capacity(texts.len());
    for (row, text) in rows.iter().zip(&texts) {
        let fields = fields(text, row.segment.place == Place::InList);
        notes.skipped_remarks |= fields.skips_digits;
        lines.push(Line {
            row,
            text,
            cells: fields.cells,
        });
    }
    if rows.len() > MOST_ROWS {
        return Err(wrong_size(rows.len(), &lines));
    }
    let is_array = rows.iter().all(|row| row.segment.place == Place::InList);
    if !is_array {
        drop_rules(&mut lines);
        drop_outer_rows(&mut lines, notes)?;
    }
    let is_ragged = lines.iter().any(|line| line.cells.len() != 9);
    if is_ragged && lines.len() == 9 {
        let texts: Vec<_> = lines.iter().map(|line| line.text).collect();
        if let Some(board) = read_spaced(&texts) {
            notes.add_kind(Kind::Grid);
            return Ok(board);
        }
    }
    if !is_array {
        drop_outer_columns(&mut lines, notes);
    }
    check_size(&lines)?;
    let cells: Vec<_> = lines.iter().flat_map(|line| &line.cells).copied().collect();
    let is_pencilled = !is_array && has_pencil_marks(&lines, &cells);
    let board = board_of(&cells, is_pencilled).map_err(|error| {
        let is_faulty = |field: &&[u8]| match value(field) {
            Value::Marks => !is_pencilled,
            other => !other.is_cell(),
        };
        let place = cells.iter().position(is_faulty).unwrap_or(0);
        error.on_line(lines[place / 9].row.segment.line)
    })?;
    notes.add_kind(match (is_array, is_pencilled) {
        (true, _) => Kind::Array,
        (_, true) => Kind::Pencil,
        _ => Kind::Grid,
    });
    Ok(board)
}

fn check_size(lines: &[Line]) -> Result<(), ReadError> {
    let Some(misfit) = lines.iter().position(|line| line.cells.len() != 9) else {
        return if lines.len() == 9 {
            Ok(())
        } else {
            Err(wrong_size(lines.len(), lines))
        };
    };
    if lines.len() != 9
        || lines
            .iter()
            .all(|line| line.cells.len() == lines[0].cells.len())
    {
        return Err(wrong_size(lines.len(), lines));
    }
    let (line, row) = (&lines[misfit], misfit + 1);
    let cause = format_args!("row {row} has {}, not 9", Count(line.cells.len(), "cell"));
    Err(ReadError::formatted(cause).on_line(line.row.segment.line))
}

fn wrong_size(height: usize, lines: &[Line]) -> ReadError {
    let (rows, width) = (Count(height, "row"), lines[lines.len() / 2].cells.len());
    let error = match (height, width) {
        (1, _) => ReadError::formatted(format_args!("{}, not 81", Count(width, "cell"))),
        (_, 9) => ReadError::formatted(format_args!("{rows}, not 9")),
        _ => ReadError::formatted(format_args!(
            "{rows} of {}, not 9 of 9",
            Count(width, "cell")
        )),
    };
    error.on_line(lines[0].row.segment.line)
}

/// A pencil-mark grid has several cells of several digits, and no commas or zeros.
fn has_pencil_marks(lines: &[Line], cells: &[&[u8]]) -> bool {
    const SEVERAL: usize = 3;
    let marked = cells
        .iter()
        .filter(|field| value(field) == Value::Marks)
        .count();
    marked >= SEVERAL
        && !cells.iter().any(|field| field.contains(&b'0'))
        && !lines.iter().any(|line| line.text.contains(&b','))
}
