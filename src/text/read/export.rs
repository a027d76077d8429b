//! The page's own CSV of verdicts, which opens as the list that it was made from.

use super::table::{BOARD, Field, Form, Held, Row, Standing, Table};
use crate::ReadErrorKind::Unsupported;
use crate::text::error::Place;
use crate::text::verdicts::{TITLES, rearmed};
use crate::{Link, ReadError};

/// Every release has begun the file with so many of today's titles.
const LASTING_TITLES: usize = 5;

/// Any other table stays as it is.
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
