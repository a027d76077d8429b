//! The list in words: its summary, and each entry's verdict.

use super::List;
use super::finding::Worth;
use crate::editor::counted;
use sudoku_checker::Verdict;

impl List {
    pub(super) fn summary(&self) -> Vec<String> {
        let (mut verdicts, mut worths) = ([0; 3], [0; 6]);
        let mut unreadable = 0;
        for (index, finding) in self
            .findings
            .iter()
            .enumerate()
            .filter(|&(index, _)| !self.is_the_puzzle(index))
        {
            match self.verdict(index) {
                Some(verdict) => verdicts[verdict as usize] += 1,
                None => unreadable += 1,
            }
            let (own, is_duplicate) = match finding.worth {
                Worth::Duplicate(first) => (self.findings[first as usize].worth, true),
                own => (own, false),
            };
            worths[5] += usize::from(is_duplicate);
            worths[match own {
                Worth::One(_) => 0,
                Worth::None => 1,
                Worth::Several => 2,
                Worth::Undecided => 3,
                _ => 4,
            }] += usize::from(finding.is_open());
        }
        let [ok, bad, unfinished] = verdicts;
        let mut summary = vec![format!(
            "{}: {ok} OK, {bad} bad, {unfinished} unfinished",
            counted(ok + bad + unfinished, "board", "boards")
        )];
        if self.census.is_some() {
            let [one, none, several, undecided, uncounted, duplicates] = worths;
            let mut line = format!(
                "{}: {one} with one solution, {none} with none, {several} with several",
                counted(worths[..5].iter().sum(), "puzzle", "puzzles")
            );
            for (count, one, many) in [
                (undecided, "undecided", "undecided"),
                (uncounted, "not yet counted", "not yet counted"),
                (duplicates, "duplicate", "duplicates"),
            ] {
                if count > 0 {
                    line += &format!(", {}", counted(count, one, many));
                }
            }
            summary.push(line);
        }
        if let Some(first) = self
            .findings
            .iter()
            .position(|finding| finding.verdict.is_none())
        {
            let entries = counted(
                unreadable,
                "entry is unreadable, on",
                "entries are unreadable, the first on",
            );
            summary.push(format!(
                "{entries} line {}",
                self.reading.entries()[first].line()
            ));
        }
        summary
    }

    /// Empty unless the entry has been counted as a puzzle.
    pub(super) fn solutions(&self, worth: Worth) -> &'static str {
        match worth {
            Worth::Uncounted => "",
            Worth::One(_) => "exactly one solution",
            Worth::None => "no solution",
            Worth::Several => "more than one solution",
            Worth::Undecided => "solutions undecided",
            Worth::Duplicate(first) => self.solutions(self.findings[first as usize].worth),
        }
    }

    pub(super) fn describe(&self, index: usize) -> String {
        let (entry, finding) = (&self.reading.entries()[index], &self.findings[index]);
        let clues = counted(finding.digits.into(), "clue", "clues");
        let report = match entry.puzzle() {
            Ok(puzzle) => puzzle.board().check(),
            Err(error) => return format!("Unreadable, {error}"),
        };
        let changed = self.changed_clues(index).len();
        let changes = format!("changes {}", counted(changed, "clue", "clues"));
        let repeats = || report.to_string().replace("(s):", "").replace("\nBad", ",");
        match (report.verdict(), finding.worth) {
            _ if self.is_the_puzzle(index) => "The puzzle".into(),
            (_, Worth::Duplicate(first)) => format!(
                "Duplicate of line {}, {clues}",
                self.reading.entries()[first as usize].line()
            ),
            (_, Worth::One(level)) => format!("{clues}, exactly one solution, level: {level}"),
            (Verdict::Bad, Worth::None) => format!("{clues}, no solution: {}", repeats()),
            (Verdict::Bad, _) if changed > 0 => format!("{}, and {changes}", repeats()),
            (Verdict::Bad, _) => repeats(),
            _ if changed > 0 => format!("Bad: no repeats, but {changes}"),
            (Verdict::Ok, _) => "OK".into(),
            (_, Worth::Uncounted) if self.census.is_some() => format!("{clues}, not yet counted"),
            (_, Worth::Uncounted) => format!(
                "Unfinished: {}",
                counted(
                    81 - usize::from(finding.digits),
                    "cell is empty",
                    "cells are empty"
                )
            ),
            (_, worth) => format!("{clues}, {}", self.solutions(worth)),
        }
    }
}
