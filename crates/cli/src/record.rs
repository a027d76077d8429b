//! What is printed of one entry, as text or as JSON.

use crate::Arguments;
use crate::steps::{Explanation, StepRecord};
use serde::Serialize;
use std::io::{self, Write};
use sudoku_checker::{Board, CellSet, Entry, Link, Outcome, Score, Status, Worth};

/// An entry with all that was found of it.
pub struct Judged<'a> {
    pub entry: &'a Entry,
    pub outcome: Outcome,
    pub score: Option<Score>,
    /// Only with `--unique`.
    pub worth: Option<Worth>,
    /// Only with `--explain`.
    pub explanation: Option<Explanation>,
}

/// One line of `--json`. Its fields are promised: `docs/command.md` describes them.
#[derive(Serialize)]
pub struct Record<'a> {
    file: &'a str,
    line: Option<usize>,
    name: Option<String>,
    board: Option<Board>,
    givens: Option<Board>,
    puzzle: Option<Board>,
    verdict: String,
    score: Option<[usize; 2]>,
    solution: Option<&'a Board>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong: Option<Vec<[usize; 2]>>,
    /// The inner `None` is a search that reached its limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    on_track: Option<Option<bool>>,
    report: Option<String>,
    #[serde(flatten)]
    units: Option<BadUnits>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    changed_clues: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubtful: Option<Vec<[usize; 2]>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    differs: bool,
    /// 0, 1, or 2 for more than one.
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    needs: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepRecord>>,
}

#[derive(Serialize)]
struct BadUnits {
    rows: Vec<usize>,
    columns: Vec<usize>,
    squares: Vec<(usize, usize)>,
}

fn places(cells: CellSet) -> Vec<[usize; 2]> {
    cells
        .iter()
        .map(|cell| [cell.row(), cell.column()])
        .collect()
}

impl<'a> Judged<'a> {
    pub fn of(entry: &'a Entry, arguments: &Arguments) -> Self {
        let outcome = entry.outcome();
        Self {
            entry,
            outcome,
            score: entry.score(&outcome),
            worth: arguments
                .unique
                .then(|| entry.countable().map(Worth::of))
                .flatten(),
            explanation: (arguments.explain && !arguments.summary)
                .then(|| Explanation::of(&entry.link(), &outcome))
                .flatten(),
        }
    }

    /// Only for an unfinished board.
    fn on_track(&self) -> Option<Option<bool>> {
        (self.outcome.status == Status::Unfinished).then(|| self.entry.is_on_track())
    }

    pub fn record(&self) -> Record<'a> {
        let (entry, outcome, link) = (self.entry, &self.outcome, self.entry.link());
        let mut only_marks = Link::default();
        only_marks.marks = link.marks;
        let marks: String = only_marks.to_string().split('=').skip(1).collect();
        let puzzle = link.puzzle.filter(|_| outcome.status != Status::Unreadable);
        let is_pictured = entry.is_picture() && puzzle.is_some();
        let report = outcome.judgement.map(|judgement| judgement.report());
        Record {
            file: entry.file(),
            line: Some(entry.line()).filter(|&line| line > 0),
            name: entry.full_name(),
            board: puzzle.map(|puzzle| *puzzle.board()),
            givens: puzzle.map(|puzzle| {
                outcome
                    .puzzle
                    .filter(|clues| clues.digits() < 81)
                    .unwrap_or_else(|| puzzle.givens())
            }),
            puzzle: outcome.puzzle,
            verdict: outcome.status.to_string(),
            score: self.score.map(|score| [score.right, score.total]),
            solution: entry.solution(),
            wrong: self.score.map(|score| places(score.wrong)),
            on_track: self.on_track(),
            report: entry.report(outcome),
            units: report.map(|report| BadUnits {
                rows: report.bad_rows().collect(),
                columns: report.bad_columns().collect(),
                squares: report.bad_squares().collect(),
            }),
            marks: (is_pictured || !marks.is_empty()).then_some(marks),
            error: entry.error(outcome),
            changed_clues: places(outcome.changed_clues()),
            doubtful: (is_pictured || !link.doubtful.is_empty()).then(|| places(link.doubtful)),
            differs: outcome.differs,
            steps: self
                .explanation
                .as_ref()
                .map(|explanation| explanation.steps.iter().map(Into::into).collect()),
            solutions: match self.worth {
                Some(Worth::None) => Some(0),
                Some(Worth::One(_)) => Some(1),
                Some(Worth::Several) => Some(2),
                Some(Worth::Undecided) | None => None,
            },
            needs: match self.worth {
                Some(Worth::One(level)) => Some(level.to_string()),
                _ => None,
            },
        }
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, &self.record())?;
        writeln!(out)
    }

    /// Its file, and its name where that says more.
    pub fn heading(&self, names_file: bool, names_entry: bool) -> String {
        let (entry, file) = (self.entry, self.entry.file());
        let name = entry
            .full_name()
            .or_else(|| (entry.line() > 0).then(|| format!("line {}", entry.line())));
        let name = name.filter(|name| names_entry && !(names_file && file.contains(name)));
        names_file
            .then(|| file.to_owned())
            .into_iter()
            .chain(name)
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub fn write_text(
        &self,
        out: &mut impl Write,
        names_file: bool,
        names_entry: bool,
    ) -> io::Result<()> {
        let heading = self.heading(names_file, names_entry);
        let mut lines = self.entry.findings(&self.outcome);
        match self.outcome.status {
            Status::NoAnswer => lines.push("No answer".into()),
            Status::Unreadable if !heading.is_empty() => lines.push("Unreadable".into()),
            _ if self.worth.is_none() && self.on_track() == Some(Some(false)) => {
                lines.push("Not on track: it cannot be completed.".into())
            }
            _ => {}
        }
        if let Some(Explanation { steps, obstacle }) = &self.explanation {
            lines.extend(
                steps
                    .iter()
                    .map(ToString::to_string)
                    .chain(obstacle.map(Into::into)),
            );
        }
        lines.extend(self.worth.map(|worth| match worth {
            Worth::One(level) => format!("It has exactly one solution. Level: {level}"),
            Worth::Undecided => {
                "The search reached its limit before it had counted the solutions.".into()
            }
            worth => format!("It has {worth}."),
        }));
        let heading = (!heading.is_empty()).then(|| printable(&heading) + ":");
        heading
            .iter()
            .chain(&lines)
            .try_for_each(|line| writeln!(out, "{line}"))
    }
}

/// A name from a file must not steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
