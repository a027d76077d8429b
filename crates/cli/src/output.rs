//! Judgements as text or as JSON.

use crate::judge::Judgement;
use std::io::{self, Write};

pub struct Style {
    pub json: bool,
    pub names_file: bool,
    pub names_entry: bool,
}

impl Style {
    pub fn write(&self, out: &mut impl Write, judgement: &Judgement) -> io::Result<()> {
        if let Some(cause) = judgement.error {
            tell(&format!(
                "{}: {}{cause}",
                judgement.file,
                judgement
                    .name
                    .map(|name| format!("{name}: "))
                    .unwrap_or_default()
            ));
        }
        if self.json {
            serde_json::to_writer(&mut *out, judgement)?;
            return writeln!(out);
        }
        let entry = judgement
            .name
            .map(Into::into)
            .or_else(|| Some(format!("line {}", judgement.line?)))
            .filter(|_| self.names_entry);
        let heading: Vec<_> = self
            .names_file
            .then(|| judgement.file.to_owned())
            .into_iter()
            .chain(entry)
            .collect();
        if !heading.is_empty() {
            writeln!(out, "{}:", printable(&heading.join(", ")))?;
        }
        match &judgement.report {
            Some(report) => write_report(out, report, judgement),
            None if heading.is_empty() => Ok(()),
            None => writeln!(out, "Unreadable"),
        }
    }
}

fn write_report(out: &mut impl Write, report: &str, judgement: &Judgement) -> io::Result<()> {
    // A script that looks for OK! must not find it on a board that changes a clue.
    if !judgement.is_report_misleading {
        writeln!(out, "{report}")?;
    }
    for [row, column] in &judgement.changed_clues {
        writeln!(out, "Changes the clue in row {row}, column {column}")?;
    }
    match (judgement.solutions, &judgement.needs) {
        (_, Some(level)) => writeln!(out, "It has exactly one solution. Level: {level}"),
        (Some(0), _) => writeln!(out, "It has no solution."),
        (Some(_), _) => writeln!(out, "It has more than one solution."),
        _ if judgement.is_undecided => writeln!(
            out,
            "The search reached its limit before it had counted the solutions."
        ),
        _ => Ok(()),
    }
}

/// To standard error, which may be closed.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "sudoku-checker: {}", printable(message));
}

/// A name from a file must not steer the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
