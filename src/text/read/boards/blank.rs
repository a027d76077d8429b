//! A name over empty rows of a table: a pupil's blank grid, or a remark with space under it.

use super::Findings;
use crate::ReadError;
use crate::ReadErrorKind::NoBoard;
use crate::text::read::found::Found;
use crate::text::read::lines::row::Row;
use crate::text::read::names::name_in;
use crate::text::read::notes::Kind;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// In rows: a grid, and its margin.
const ROOM: RangeInclusive<usize> = 9..=12;

/// The empty rows that these end in, if a grid fits them.
pub fn grid(rows: &[Row]) -> Option<Found> {
    let is_empty = |row: &&Row| row.filler().is_some();
    let room = &rows[rows.len() - rows.iter().rev().take_while(is_empty).count()..];
    let place = room.first()?.place.through(room.last()?.place);
    ROOM.contains(&room.len())
        .then(|| Found::new(Kind::Grid, place, Err(ReadError::no_answer())))
}

/// A blank grid counts only if its name stands in the same column as those of two boards.
pub fn keep_among_peers(findings: &mut Findings, source: &str) {
    let is_blank = |found: &Found| {
        found.kind == Kind::Grid
            && found
                .puzzle
                .as_ref()
                .is_err_and(|error| error.kind() == NoBoard)
    };
    if !findings.found.iter().any(is_blank) {
        return;
    }
    let mut peers = BTreeMap::<_, usize>::new();
    for found in findings
        .found
        .iter()
        .filter(|found| found.kind == Kind::Grid && !is_blank(found))
    {
        *peers.entry(column_of_name(found, source)).or_default() += 1;
    }
    findings.found.retain(|found| {
        let column = || column_of_name(found, source);
        let is_kept = !is_blank(found) || column().is_some() && peers.get(&column()) > Some(&1);
        if !is_kept {
            findings.notes.skip_line(found.place.line.saturating_sub(1));
        }
        is_kept
    });
}

/// `None` unless the name is on the line right above.
fn column_of_name(found: &Found, source: &str) -> Option<usize> {
    let above = source
        .get(..found.place.start as usize)?
        .trim_end_matches(['\r', '\n']);
    let line = above.rsplit(['\r', '\n']).next()?;
    let column = line.find(|sign| !"\t;,".contains(sign));
    column.filter(|_| name_in(line).as_deref() == found.name.as_deref())
}
