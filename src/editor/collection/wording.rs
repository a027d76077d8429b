//! The list in words: its summary, its lines and its CSV.

use super::{Collection, Finding};
use crate::editor::counted;
use sudoku_checker::{Entry, Link};

impl Collection {
    /// The counts come in the order of `Finding`.
    pub(super) fn summary(&self, counts: [usize; 8], changed_clues: usize) -> Vec<String> {
        let [ok, bad, unreadable, open, one, none, several, undecided] = counts;
        let solved = one + none + several + undecided;
        let boards = counted(ok + bad + open + solved, "board", "boards");
        let mut summary = vec![format!(
            "{boards}: {ok} OK, {bad} bad, {} unfinished",
            open + solved
        )];
        let first_unreadable = self
            .findings
            .iter()
            .position(|&finding| finding == Finding::Unreadable);
        if let Some(Err(error)) =
            first_unreadable.map(|index| self.reading.entries()[index].puzzle())
        {
            let entries = counted(
                unreadable,
                "entry is unreadable, on",
                "entries are unreadable, the first on",
            );
            summary.push(format!("{entries} {error}."));
        }
        if changed_clues > 0 {
            summary.push(counted(
                changed_clues,
                "solution changes a clue.",
                "solutions change a clue.",
            ));
        }
        if solved > 0 {
            let mut line = format!(
                "Of the unfinished: {one} with exactly one solution, {none} with no solution, {several} with more than one"
            );
            for (count, state) in [(undecided, "undecided"), (open, "not yet counted")] {
                if count > 0 {
                    line += &format!(", {count} {state}");
                }
            }
            summary.push(line + ".");
        }
        summary
    }

    /// A row for each entry. No field starts with the file's own text, so none can be a formula.
    pub fn to_csv(&self) -> String {
        // The mark makes spreadsheets read UTF-8.
        let mut csv = String::from("\u{feff}line,verdict,solutions,report,link\r\n");
        for (entry, finding) in self.reading.entries().iter().zip(&self.findings) {
            // As a link, because a spreadsheet would round 81 digits to a number.
            let (report, link) = match entry.puzzle() {
                Ok(puzzle) => (
                    format!("{}{}", puzzle.board().check(), clue_remark(entry)),
                    Link::new(*puzzle, false),
                ),
                Err(error) => (format!("{error}"), Link::default()),
            };
            csv += &format!(
                "{},{},{},\"",
                entry.line(),
                finding.verdict(),
                finding.solutions()
            );
            for character in report.chars() {
                match character {
                    '"' => csv += "\"\"",
                    '\n' => csv += " / ",
                    _ => csv.push(character),
                }
            }
            csv += &format!("\",{link}\r\n");
        }
        csv
    }
}

pub fn describe(entry: &Entry, finding: Finding) -> String {
    if let Err(error) = entry.puzzle() {
        return format!("{error}");
    }
    let joint = if finding.solutions().is_empty() {
        ""
    } else {
        ", "
    };
    format!(
        "line {}: {}{joint}{}{}",
        entry.line(),
        finding.verdict(),
        finding.solutions(),
        clue_remark(entry)
    )
}

fn clue_remark(entry: &Entry) -> String {
    let changed = entry.changed_clues();
    let Some(first) = changed.iter().next() else {
        return String::new();
    };
    format!(
        ", but changes {} {first}",
        counted(changed.len(), "clue, in", "clues, the first in")
    )
}
