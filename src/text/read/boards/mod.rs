//! The third stage: lines to boards, or to errors with a place.
//!
//! `gather` collects rows of one shape in a `block`, which cuts them into parts. `lanes` proposes
//! which rows and columns of a `part` are cells, and `choose` accepts a reading only if no rival
//! gives another board. `games` joins the grids of a saved game, `blank` tells a blank grid from a
//! space, and `findings` keeps the results.

mod blank;
mod block;
mod choose;
mod findings;
mod games;
mod gather;
mod lanes;
mod part;

pub use findings::Findings;

use super::found::{Found, paired};
use super::lines::variant::named_variant;
use super::lines::{Kind, lines};
use super::names::name_in;
use super::notes;
use crate::text::error::Place;
use crate::text::plain::has_digit;
use gather::{Gap, Rows};

/// The boards in this stretch of the text.
pub fn boards(source: &str, stretch: Place) -> Findings {
    let mut rows = Rows::new(source);
    for (place, kind) in lines(source, stretch) {
        take(&mut rows, source, place, kind);
        if rows.findings.has_given_up() {
            break;
        }
    }
    rows.close();
    blank::keep_among_peers(&mut rows.findings, source);
    rows.findings
}

fn take(rows: &mut Rows, source: &str, place: Place, kind: Kind) {
    let text = &source[place.span()];
    let has_words = match &kind {
        Kind::Row(row) => row.is_caption(),
        kind => matches!(
            kind,
            Kind::Comment | Kind::Aside | Kind::Markup | Kind::Prose | Kind::EmptyLink(_)
        ),
    };
    if let Some(variant) = has_words.then(|| named_variant(text)).flatten() {
        rows.close();
        rows.findings.variant.get_or_insert(variant.at(place));
    }
    match kind {
        Kind::Boards(boards) => take_boards(rows, boards, source, place),
        Kind::Row(row) => rows.add_row(row),
        Kind::Array(events) => events
            .into_iter()
            .for_each(|event| rows.add_array_event(event, place)),
        Kind::Empty => rows.add_gap(Gap::EmptyLine),
        Kind::Rule => rows.add_gap(Gap::Rule),
        Kind::Markup => rows.add_gap(Gap::Comment(None)),
        Kind::Comment => {
            rows.findings.notes.skipped_remarks |= has_digit(text.as_bytes());
            rows.add_gap(Gap::Comment(name_in(text)));
        }
        Kind::Aside => rows.findings.notes.skip_line(place.line),
        Kind::Section(section) => {
            rows.close();
            rows.section = Some(section);
        }
        Kind::SavedMarks(marks) => {
            if let Some(game) = games::last_game(&mut rows.findings.found) {
                game.add_marks(&marks);
            }
        }
        Kind::Move(cell, digit) => {
            rows.close();
            match games::last_game(&mut rows.findings.found) {
                Some(game) => {
                    if let Ok(puzzle) = &mut game.puzzle {
                        puzzle.enter(cell, digit);
                    }
                }
                None => rows.findings.notes.skip_line(place.line),
            }
        }
        Kind::EmptyLink(error) => {
            rows.add_gap(Gap::Prose(None));
            rows.findings.notes.skip_line(place.line);
            rows.findings.near_miss.get_or_insert(error);
        }
        Kind::Prose => {
            rows.add_gap(Gap::Prose(name_in(text)));
            rows.findings
                .last_rows
                .take_if(|_| text.contains(char::is_alphabetic));
            rows.findings.notes.skip_line(place.line);
        }
    }
}

/// The boards of one line share its name, and may be a puzzle and its answer.
fn take_boards(rows: &mut Rows, mut boards: Vec<Found>, source: &str, line: Place) {
    let (Some(first), Some(last)) = (boards.first(), boards.last()) else {
        return;
    };
    let before = &source[line.start as usize..first.place.start as usize];
    let after = source
        .get(last.place.end as usize..line.end as usize)
        .unwrap_or_default();
    let has_words =
        matches!(first.kind, notes::Kind::Link) || !before.is_empty() || !after.is_empty();
    if let Some(variant) = has_words
        .then(|| named_variant(&source[line.span()]))
        .flatten()
    {
        for found in &mut boards {
            found.refuse(variant.clone().at(line));
        }
    }
    rows.close();
    rows.findings.notes.skipped_remarks |=
        has_digit(before.as_bytes()) || has_digit(after.as_bytes());
    let heading = rows.take_heading().filter(|heading| !heading.contains(','));
    let is_markup = before.contains("\":") || before.starts_with('<');
    let name = has_words
        .then(|| name_in(before).or_else(|| name_in(after).filter(|_| !is_markup)))
        .flatten()
        .or(heading);
    for found in paired(boards) {
        rows.findings.add(found.named(name.clone()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_become_named_boards_and_a_short_block_an_error_with_its_place() {
        let row = "5 3 . . 7 . . . .\n";
        let text = format!("Ada\n{}\nBo\n{}", row.repeat(9), row.repeat(8));
        let found = boards(&text, Place::whole(&text)).found;
        let said: Vec<_> = found
            .iter()
            .map(|found| {
                (
                    found.name.as_deref(),
                    found
                        .puzzle
                        .as_ref()
                        .map(|puzzle| puzzle.board().digits())
                        .map_err(ToString::to_string),
                )
            })
            .collect();
        assert_eq!(
            said,
            [
                (Some("Ada"), Ok(27)),
                (Some("Bo"), Err("line 13: 8 rows, not 9".into()))
            ]
        );
    }
}
