//! The page's own exports, which always open as what they were made from.

use super::found::Found;
use super::notes::Kind;
use super::table::{BOARD, Field, Form, Held, Row, Standing, Table};
use crate::ReadErrorKind::Unsupported;
use crate::text::cells::board_of_characters;
use crate::text::error::Place;
use crate::text::verdicts::{TITLES, rearmed};
use crate::text::write::candidates_grid;
use crate::{Board, Candidate, Cell, Digit, Format, Link, Marks, ReadError};

/// Every release has begun the file with so many of today's titles.
const LASTING_TITLES: usize = 5;

/// The list in a CSV of verdicts. Any other table stays as it is.
pub fn reopened(table: Table) -> Table {
    let is_titles = |row: &Row| {
        row.texts()
            .take(LASTING_TITLES)
            .eq(TITLES[..LASTING_TITLES].iter().copied())
    };
    if table.form != Form::Delimited || !table.rows.first().is_some_and(is_titles) {
        return table;
    }
    let rows = table
        .rows
        .iter()
        .filter(|row| !is_titles(row))
        .map(row)
        .collect();
    Table {
        form: Form::Verdicts,
        rows,
        ..table
    }
}

fn row(row: &Row) -> Row {
    if row.standing == Standing::Loose {
        return row.clone();
    }
    let text = |title: &str| {
        TITLES
            .iter()
            .position(|known| *known == title)
            .map_or("", |column| row.text(column))
    };
    let line = text("line").parse().unwrap_or(row.line);
    let link = text("link").parse::<Link>().and_then(|link| {
        let puzzle = text("puzzle")
            .parse::<Link>()?
            .puzzle
            .map(|puzzle| *puzzle.board());
        Ok(Link {
            against: link.against.or(puzzle),
            ..link
        })
    });
    let is_set_apart = matches!(text("verdict"), "puzzle" | "key");
    let holding = match link {
        Ok(link) if link.puzzle.is_some() => Some(Ok(Held::of(&Link {
            against: link.against.filter(|_| !is_set_apart),
            ..link
        }))),
        Ok(_) if text("verdict") == "no answer" => None,
        Ok(_) => {
            let report = rearmed(text("report"));
            let cause = report
                .strip_prefix(&format!("line {line}: "))
                .unwrap_or(&report);
            Some(Err(ReadError::new(Unsupported, cause)
                .at(Place::new(line, 0..0))
                .into()))
        }
        Err(error) => Some(Err(error.at(Place::new(row.line, 0..0)).into())),
    };
    let field = Field {
        span: row.span.clone(),
        is_board: holding.is_some(),
        holding,
        ..Field::of_text(BOARD, "")
    };
    Row {
        standing: if is_set_apart {
            Standing::Caption
        } else {
            Standing::Loose
        },
        ..Row::headed(line, Some(&rearmed(text("name"))), field)
    }
}

pub fn board(text: &str, whole: Place) -> Option<Found> {
    csv(text)
        .map(|board| Found::new(Kind::Grid, whole, Ok(board)))
        .or_else(|| candidates(text, whole))
}

/// The board, if the text is our own CSV of it. Its first row or column may count like labels, but
/// an export always wins. The other formats show their rows by rules or brackets.
fn csv(text: &str) -> Option<Board> {
    /// A header over eight rows repeats more of their digits than a solver's first row does.
    const MOST_BAD_COLUMNS: usize = 3;
    let cells: Vec<_> = text.bytes().take(200).filter(u8::is_ascii_digit).collect();
    let board = board_of_characters(&cells).ok()?;
    let export = board.to_text(Format::Csv);
    // An editor may have changed its line ends, but then it may as well be another program's table.
    let is_saved_again = export
        .lines()
        .eq(text.trim_start_matches('\u{feff}').trim_end().lines())
        && cells.starts_with(b"123456789")
        && board.check().bad_columns().count() <= MOST_BAD_COLUMNS;
    (export == text || is_saved_again).then_some(board)
}

/// In any other grid, just one or two cells of several digits would be slips.
fn candidates(text: &str, whole: Place) -> Option<Found> {
    let words = text
        .split_whitespace()
        .filter(|word| !word.contains(['|', '+']));
    let words: Vec<String> = words.take(82).map(Into::into).collect();
    let is_cell = |word: &String| {
        word == "."
            || !word.contains('0')
                && word.bytes().all(|sign| sign.is_ascii_digit())
                && word.as_bytes().is_sorted_by(|one, next| one < next)
    };
    (words.len() == 81 && words.iter().all(is_cell) && words.iter().any(|word| word.len() > 1))
        .then_some(())?;
    candidates_grid(words.clone())
        .lines()
        .map(str::trim_end)
        .eq(text.trim().lines().map(str::trim_end))
        .then_some(())?;
    let (mut board, mut marks) = (Board::default(), Marks::default());
    for (cell, word) in Cell::all().zip(words) {
        for digit in word.chars().filter_map(Digit::from_char) {
            if word.len() == 1 {
                board.set(cell, Some(digit))
            } else {
                marks.insert(Candidate { cell, digit })
            }
        }
    }
    let mut found = Found::new(Kind::Pencil, whole, Ok(board));
    found.add_marks(&marks);
    Some(found)
}
