//! Lists with a line for each pupil: `Ada: 534678912…`.

use super::{Raw, Record, looks_like_board};
use crate::text::error::Place;
use crate::text::read::lines::cut::cut;
use crate::text::read::lines::tokens::is_comment;

const LONGEST_NAME: usize = 60;

/// Whether two lines have a name and a board, or one has and all others have a name.
pub fn is_roll(source: &str) -> bool {
    let records = if source.contains(':') {
        records(source, 1)
    } else {
        Vec::new()
    };
    match records
        .iter()
        .filter(|record| record.texts().skip(1).any(looks_like_board))
        .count()
    {
        1 => records.len() > 1 && records.iter().all(|record| record.fields.len() == 2),
        answers => answers > 1,
    }
}

/// Any other line is a record of one field.
pub fn records(source: &str, first_line: u64) -> Vec<Record<'_>> {
    let mut lines = cut(source, Place::new(first_line, 0..source.len()));
    lines.retain(|line| !source[line.span()].trim().is_empty());
    let other = |place: Place| Record {
        place,
        fields: vec![Raw::new(0, source[place.span()].into(), place)],
        ..Record::default()
    };
    lines
        .into_iter()
        .map(|line| record(source, line).unwrap_or_else(|| other(line)))
        .collect()
}

fn record(source: &str, line: Place) -> Option<Record<'_>> {
    let (name, rest) = source[line.span()].split_once(':')?;
    let is_name = name.len() < LONGEST_NAME
        && name.contains(char::is_alphanumeric)
        && !name.contains(['"', '{', '='])
        && !is_comment(name);
    // An address, a time of day and a row with walls have colons too.
    let is_parted = rest.is_empty()
        || rest.starts_with([' ', '\t'])
        || looks_like_board(rest) && !rest.starts_with('/');
    let is_row = rest.bytes().filter(u8::is_ascii_digit).count() >= 4
        && !rest.contains(char::is_alphabetic)
        && rest.len() < 40;
    let rest = rest.strip_prefix(' ').unwrap_or(rest);
    let [start, end] = [line.start, line.end].map(|edge| edge as usize);
    let fields = vec![
        Raw::new(
            0,
            name.into(),
            Place::new(line.line, start..start + name.len()),
        ),
        Raw::new(1, rest.into(), Place::new(line.line, end - rest.len()..end)),
    ];
    (is_name && is_parted && !is_row).then(|| Record {
        place: line,
        fields,
        ..Record::default()
    })
}
