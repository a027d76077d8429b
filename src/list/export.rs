//! A list's verdicts as CSV. The reader opens it as the same list.

use super::{Marking, Outcome, Status, Worth};
use crate::text::verdicts::{TITLES, defused};
use crate::text::wording::Count;
use crate::{Entry, Format, Verdict};

/// The first line. Its mark makes spreadsheets read UTF-8.
pub fn verdicts_header() -> String {
    format!("\u{feff}{}\r\n", TITLES.join(","))
}

/// The line of one entry. `site` is the page's own address: boards are written as links, because a
/// spreadsheet would round 81 digits to a number. `counted` is its worth, and the line that it repeats.
pub fn verdicts_row(
    marking: &Marking,
    (line, entry): (usize, &Entry),
    outcome: &Outcome,
    counted: Option<(Worth, Option<usize>)>,
    site: &str,
) -> String {
    let quoted = |text: &str| format!("\"{}\"", defused(text).replace('"', "\"\""));
    let (worth, original) = counted.unzip();
    let fields = [
        line.to_string(),
        if outcome.status == Status::Ok {
            "OK".into()
        } else {
            outcome.status.to_string()
        },
        text(worth),
        quoted(&report(entry, outcome).replace('\n', " / ")),
        quoted(&text(
            entry
                .puzzle()
                .ok()
                .map(|_| format!("{site}{}", marking.link(entry))),
        )),
        quoted(&text(marking.name(entry))),
        text(worth.and(entry.countable()).map(|puzzle| puzzle.digits())),
        text(match counted {
            Some((Worth::One(level), None)) => Some(level),
            _ => None,
        }),
        text(original.flatten()),
        text(outcome.score()),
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

fn report(entry: &Entry, outcome: &Outcome) -> String {
    let Some(judgement) = outcome.judgement else {
        return entry.puzzle().map_or_else(ToString::to_string, |_| {
            "It seems to have other rules".into()
        });
    };
    let changes = Count(judgement.changed_clues().len(), "clue");
    match judgement.report() {
        _ if outcome.status == Status::ToConfirm => {
            format!("{} to confirm", Count(entry.link().doubtful.len(), "cell"))
        }
        report if changes.0 == 0 => report.to_string(),
        report if report.verdict() == Verdict::Ok => format!("Changes {changes}\nNo repeats"),
        report => format!("Changes {changes}\n{report}"),
    }
}
