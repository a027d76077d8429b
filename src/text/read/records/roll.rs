//! Lists with a line for each pupil: `Ada: 534678912…`.

use super::{Field, Record, looks_like_board};
use crate::text::error::Place;
use crate::text::read::labels::{is_caption, is_title, means_no_answer};
use crate::text::read::lines::cut::cut;
use crate::text::read::lines::tokens::is_comment;
use std::collections::HashMap;

const LONGEST_NAME: usize = 60;

/// Empty unless the lines name people. "Puzzle: …" over "Level: easy" is a program's output.
pub fn records(source: &str, first_line: u64) -> Vec<Record<'_>> {
    let lines = if source.contains(':') {
        cut(source, Place::new(first_line, 0..source.len()))
    } else {
        Vec::new()
    };
    let filled: Vec<_> = lines
        .into_iter()
        .filter(|line| !source[line.span()].trim().is_empty())
        .collect();
    let named: Vec<_> = filled.iter().map(|&line| record(source, line)).collect();
    let mut uses = HashMap::<&str, usize>::new();
    named
        .iter()
        .flatten()
        .for_each(|record| *uses.entry(record.text(0)).or_default() += 1);
    let is_answered = |record: &Record| looks_like_board(record.text(1));
    let is_person = |record: &Record| !is_title(record.text(0)) && !is_caption(record.text(0));
    let is_listed = |(at, record): (usize, &Option<Record>)| {
        record.as_ref().is_some_and(|record| {
            // A name and a colon alone are the heading of what follows, unless that has a name too.
            let is_heading =
                record.text(1).is_empty() && named.get(at + 1).is_some_and(Option::is_none);
            is_answered(record) || is_person(record) && !is_heading && uses[record.text(0)] == 1
        })
    };
    let listed: Vec<_> = named.iter().enumerate().map(is_listed).collect();
    let records: Vec<_> = named
        .into_iter()
        .zip(listed)
        .filter_map(|(record, is_listed)| record.filter(|_| is_listed))
        .collect();
    let count = |test: &dyn Fn(&Record) -> bool| {
        records
            .iter()
            .filter(|record| is_person(record) && test(record))
            .count()
    };
    let answers = count(&is_answered);
    let is_roll =
        answers > 1 || answers == 1 && count(&|record| means_no_answer(record.text(1))) > 0;
    if is_roll { records } else { Vec::new() }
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
        Field {
            column: 0,
            text: name.into(),
            place: Place::new(line.line, start..start + name.len()),
        },
        Field {
            column: 1,
            text: rest.into(),
            place: Place::new(line.line, end - rest.len()..end),
        },
    ];
    (is_name && is_parted && !is_row).then(|| Record {
        place: line,
        fields,
        ..Record::default()
    })
}
