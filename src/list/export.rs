//! A list's verdicts as CSV. The reader opens it as the same list.

use super::{Entry, Status, Worth};
use crate::Format;
use crate::text::verdicts::{TITLES, defused};

/// The first line. Its mark makes spreadsheets read UTF-8.
pub fn verdicts_header() -> String {
    format!("\u{feff}{}\r\n", TITLES.join(","))
}

/// The line of one entry. `site` is the page's own address: boards are written as links, because a
/// spreadsheet would round 81 digits to a number. `counted` is its worth, and the line that it
/// repeats.
pub fn verdicts_row(
    (line, entry): (usize, &Entry),
    counted: Option<(Worth, Option<usize>)>,
    site: &str,
) -> String {
    let quoted = |text: &str| format!("\"{}\"", defused(text).replace('"', "\"\""));
    let ((worth, original), outcome) = (counted.unzip(), entry.outcome());
    let report = entry
        .error(&outcome)
        .into_iter()
        .chain(entry.findings(&outcome));
    let fields = [
        line.to_string(),
        if outcome.status == Status::Ok {
            "OK".into()
        } else {
            outcome.status.to_string()
        },
        text(worth),
        quoted(&report.collect::<Vec<_>>().join(" / ").replace('\n', " / ")),
        quoted(&text(
            entry
                .puzzle()
                .ok()
                .map(|_| format!("{site}{}", entry.link())),
        )),
        quoted(&text(entry.full_name())),
        text(worth.and(entry.countable()).map(|puzzle| puzzle.digits())),
        text(match counted {
            Some((Worth::One(level), None)) => Some(level),
            _ => None,
        }),
        text(original.flatten()),
        text(entry.score(&outcome)),
        text(
            outcome
                .puzzle
                .map(|puzzle| quoted(&format!("{site}?givens={}", puzzle.to_text(Format::Line)))),
        ),
    ];
    fields.join(",") + "\r\n"
}

fn text(value: Option<impl ToString>) -> String {
    value.as_ref().map(ToString::to_string).unwrap_or_default()
}
