//! What is printed of one entry, as text or as JSON.

use crate::steps::{Explanation, StepRecord};
use serde::Serialize;
use std::io::{self, Write};
use sudoku_checker::{Board, CellSet, Entry, Link, Marking, Outcome, Status, Verdict, Worth};

/// An entry with all that was found of it.
pub struct Judged<'a> {
    pub file: &'a str,
    pub is_picture: bool,
    pub marking: &'a Marking,
    pub entry: &'a Entry,
    pub outcome: Outcome,
    /// Only with `--unique`.
    pub worth: Option<Worth>,
    /// Only with `--explain`.
    pub explanation: Option<Explanation>,
}

/// One line of `--json`. Its fields are promised: `docs/command.md` describes them.
#[derive(Serialize)]
struct Record<'a> {
    file: &'a str,
    line: Option<usize>,
    name: Option<String>,
    board: Option<Board>,
    givens: Option<Board>,
    puzzle: Option<Board>,
    verdict: String,
    score: Option<[usize; 2]>,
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

impl Judged<'_> {
    /// The cause, if the entry is unreadable.
    pub fn error(&self) -> Option<String> {
        (self.outcome.status == Status::Unreadable).then(|| {
            self.entry
                .puzzle()
                .map_or_else(ToString::to_string, |_| crate::pictures::OTHER_RULES.into())
        })
    }

    fn report(&self) -> Option<String> {
        let report = self.outcome.judgement?.report();
        Some(
            match (self.outcome.status, self.entry.link().doubtful.len()) {
                (Status::ToConfirm, 0) => "It departs from a clue that is in doubt.".into(),
                (Status::ToConfirm, 1) => "1 cell to confirm.".into(),
                (Status::ToConfirm, doubts) => format!("{doubts} cells to confirm."),
                _ => report.to_string(),
            },
        )
    }

    fn changed_clues(&self) -> Vec<[usize; 2]> {
        self.outcome
            .judgement
            .map(|judgement| places(judgement.changed_clues()))
            .unwrap_or_default()
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let (outcome, link) = (&self.outcome, self.entry.link());
        let mut only_marks = Link::default();
        only_marks.marks = link.marks;
        let marks: String = only_marks.to_string().split('=').skip(1).collect();
        let is_pictured = self.is_picture && link.puzzle.is_some();
        let record = Record {
            file: self.file,
            line: Some(self.entry.line()).filter(|&line| line > 0),
            name: self.marking.name(self.entry),
            board: link.puzzle.map(|puzzle| *puzzle.board()),
            givens: link
                .puzzle
                .map(|puzzle| outcome.puzzle.unwrap_or_else(|| puzzle.givens())),
            puzzle: outcome.puzzle,
            verdict: outcome.status.to_string(),
            score: outcome.score().map(|score| [score.right, score.total]),
            report: self.report(),
            units: outcome
                .judgement
                .map(|judgement| judgement.report())
                .map(|report| BadUnits {
                    rows: report.bad_rows().collect(),
                    columns: report.bad_columns().collect(),
                    squares: report.bad_squares().collect(),
                }),
            marks: (is_pictured || !marks.is_empty()).then_some(marks),
            error: self.error(),
            changed_clues: self.changed_clues(),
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
        };
        serde_json::to_writer(&mut *out, &record)?;
        writeln!(out)
    }

    pub fn write_text(
        &self,
        out: &mut impl Write,
        names_file: bool,
        names_entry: bool,
    ) -> io::Result<()> {
        let name = || {
            self.marking
                .name(self.entry)
                .or_else(|| (self.entry.line() > 0).then(|| format!("line {}", self.entry.line())))
        };
        let heading: Vec<_> = names_file
            .then(|| self.file.to_owned())
            .into_iter()
            .chain(names_entry.then(name).flatten())
            .collect();
        if !heading.is_empty() {
            writeln!(out, "{}:", printable(&heading.join(", ")))?;
        }
        // A script that looks for OK! must not find it on a board that changes a clue.
        let is_misleading = self.outcome.status == Status::Bad
            && self
                .outcome
                .judgement
                .is_some_and(|judgement| judgement.report().verdict() == Verdict::Ok);
        match self.report() {
            Some(_) if is_misleading => {}
            Some(report) => writeln!(out, "{report}")?,
            None if self.outcome.status == Status::NoAnswer => writeln!(out, "No answer")?,
            None if heading.is_empty() => {}
            None => writeln!(out, "Unreadable")?,
        }
        for [row, column] in self.changed_clues() {
            writeln!(out, "Changes the clue in row {row}, column {column}")?;
        }
        if self.outcome.differs {
            writeln!(out, "It differs from the board that most entries share.")?;
        }
        if let Some(Explanation { steps, obstacle }) = &self.explanation {
            steps.iter().try_for_each(|step| writeln!(out, "{step}"))?;
            obstacle
                .iter()
                .try_for_each(|obstacle| writeln!(out, "{obstacle}"))?;
        }
        match self.worth {
            Some(Worth::One(level)) => writeln!(out, "It has exactly one solution. Level: {level}"),
            Some(Worth::Undecided) => writeln!(
                out,
                "The search reached its limit before it had counted the solutions."
            ),
            Some(worth) => writeln!(out, "It has {worth}."),
            None => Ok(()),
        }
    }
}

/// A name from a file must not steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
