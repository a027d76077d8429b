//! The list in words: its summary, its puzzle, and each entry's verdict.

use super::List;
use super::count::Counted;
use sudoku_checker::protocol::{capitalised, counted, listed};
use sudoku_checker::{Basis, Judgement, Outcome, Report, Status, Summary, Verdict, Worth};

/// With more bad units than this, their numbers say less than their count.
const MOST_UNITS_NAMED: usize = 4;

impl List {
    pub(super) fn summary(&self, uncounted: usize) -> Vec<String> {
        let (mut summary, mut duplicates) = (Summary::default(), 0);
        for (place, row) in self.document.rows.iter().enumerate() {
            summary.add(&row.outcome);
            if let Some(Counted { worth, original }) = self.count.of(place) {
                summary.add_worth(worth);
                duplicates += usize::from(original.is_some());
            }
        }
        let mut counts =
            (self.count.is_wanted || self.count.has_begun()).then(|| summary.puzzles(uncounted));
        if let Some(counts) = counts.as_mut().filter(|_| duplicates > 0) {
            *counts += &format!(", {}", counted(duplicates, "duplicate", "duplicates"));
        }
        let lines = match self.document.marking.is_of_puzzles() && counts.is_some() {
            true => [
                counts,
                (summary.count(Status::Bad) + summary.count(Status::ToConfirm) > 0)
                    .then(|| summary.boards()),
            ],
            false => [Some(summary.boards()), counts],
        };
        let first_unreadable = self
            .document
            .rows
            .iter()
            .find(|row| row.outcome.status == Status::Unreadable);
        let place = first_unreadable
            .map(|row| self.document.entry(row).line())
            .filter(|&line| line > 0 && self.document.sources.len() == 1);
        let placed = |remark: String| match (place, summary.count(Status::Unreadable)) {
            (Some(line), 1) if remark.ends_with("unreadable") => format!("{remark}: line {line}"),
            (Some(line), _) if remark.ends_with("unreadable") => {
                format!("{remark}, from line {line} on")
            }
            _ => remark,
        };
        lines
            .into_iter()
            .flatten()
            .chain(summary.remarks().into_iter().map(placed))
            .chain(self.document.marking.note_on_keys())
            .collect()
    }

    pub(super) fn checking(&self) -> String {
        let (marking, entries) = (&self.document.marking, &self.document.entries);
        let shared = marking.shared().map(|(basis, _)| match basis {
            Basis::Entry(index) => match (entries[index].name(), entries[index].line()) {
                (Some(name), 0) => format!("“{name}”"),
                (Some(name), line) => format!("“{name}” on line {line}"),
                (None, line) => format!("the puzzle on line {line}"),
            },
            Basis::Locked => "the clues that were locked".into(),
            _ => "the puzzle that you chose".into(),
        });
        let has_own =
            marking.uses_own() && entries.iter().any(|entry| entry.own_puzzle().is_some());
        let lacks_own = entries.iter().any(|entry| {
            entry.puzzle().is_ok() && entry.own_puzzle().is_none() && !entry.is_set_apart()
        });
        match (has_own, shared) {
            (true, shared) if lacks_own => format!(
                "Checked against each entry's own puzzle, or else {}.",
                shared.as_deref().unwrap_or("nothing")
            ),
            (true, _) => "Checked against each entry's own puzzle.".into(),
            (false, Some(shared)) => format!("Checked against {shared}."),
            (false, None) => "Checked against nothing: there is no puzzle.".into(),
        }
    }

    /// The verdict, and what goes on from it.
    pub(super) fn describe(&self, place: usize) -> (String, String) {
        let row = &self.document.rows[place];
        let (entry, outcome) = (self.document.entry(row), &row.outcome);
        let doubts = entry.link().doubtful.len();
        let (verdict, mut detail) = match (outcome.status, entry.puzzle()) {
            (Status::NoAnswer, _) => ("No answer".into(), String::new()),
            (_, Err(error)) if error.line().is_some() => {
                ("Unreadable".into(), format!(", {error}"))
            }
            (_, Err(error)) => ("Unreadable".into(), format!(": {error}")),
            (Status::Unreadable, _) => {
                ("Unreadable".into(), ": it seems to have other rules".into())
            }
            (Status::Puzzle, _) if doubts > 0 => (
                format!(
                    "The puzzle, with {} to confirm",
                    counted(doubts, "cell", "cells")
                ),
                String::new(),
            ),
            (Status::Puzzle, _) if outcome.puzzle != entry.link().clues() => {
                ("A puzzle that is not in use".into(), String::new())
            }
            (Status::Puzzle, _) => ("The puzzle".into(), String::new()),
            (Status::ToConfirm, _) if doubts == 0 => (
                "To confirm".into(),
                ": it departs from a clue that is in doubt".into(),
            ),
            (Status::ToConfirm, _) => (
                format!("To confirm: {}", counted(doubts, "cell", "cells")),
                String::new(),
            ),
            (_, Ok(puzzle)) => (
                verdict(outcome, 81 - puzzle.board().digits()),
                String::new(),
            ),
        };
        if self.document.typed(row.key).is_some() {
            detail += " (corrected here)";
        }
        match self.describe_count(place) {
            Some(count)
                if self.document.marking.is_of_puzzles()
                    && outcome.status == Status::Unfinished =>
            {
                (count, detail)
            }
            Some(count) if entry.own_puzzle().is_some() => {
                (verdict, format!("{detail}. Its puzzle: {count}"))
            }
            Some(count) => (verdict, format!("{detail}. {count}")),
            None => (verdict, detail),
        }
    }

    fn describe_count(&self, place: usize) -> Option<String> {
        let Counted { worth, original } = self.count.of(place)?;
        let clues = counted(
            self.document.puzzle_to_count(place)?.digits(),
            "clue",
            "clues",
        );
        Some(match (original, worth) {
            (Some(first), _) => format!(
                "Duplicate of {}: {clues}, {worth}",
                self.document.name(&self.document.rows[first])
            ),
            (None, Worth::One(level)) => format!("{clues}, {worth}, level: {level}"),
            (None, _) => format!("{clues}, {worth}"),
        })
    }
}

fn verdict(outcome: &Outcome, empty: usize) -> String {
    let changed = outcome
        .judgement
        .map_or(0, |judgement| judgement.changed_clues().len());
    let changes = (changed > 0).then(|| format!("changes {}", counted(changed, "clue", "clues")));
    match (outcome.status, outcome.score(), outcome.judgement) {
        (Status::Ok, Some(score), _) => format!("OK: {score} right"),
        (Status::Ok, ..) if outcome.differs => {
            "OK by itself, but differs from the board that most gave".into()
        }
        (Status::Ok, ..) => "OK".into(),
        (status, Some(score), _) => {
            let wrong = score.wrong.len().saturating_sub(changed);
            let parts = [
                Some(format!("{score} right")),
                (wrong > 0 || status == Status::Unfinished).then(|| format!("{wrong} wrong")),
                (empty > 0).then(|| format!("{empty} empty")),
                changes,
            ];
            format!(
                "{}: {}",
                capitalised(&status.to_string()),
                parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
            )
        }
        (Status::Bad, _, Some(judgement)) => faults(&judgement, changes),
        _ => format!(
            "Unfinished: {}",
            counted(empty, "cell is empty", "cells are empty")
        ),
    }
}

fn faults(judgement: &Judgement, changes: Option<String>) -> String {
    match (judgement.report().verdict(), changes) {
        (Verdict::Bad, None) => bad_units(&judgement.report()),
        (Verdict::Bad, Some(changes)) => {
            format!("{}, and {changes}", bad_units(&judgement.report()))
        }
        (_, changes) => format!("Bad: no repeats, but {}", changes.unwrap_or_default()),
    }
}

/// As in "Bad row 7, column 1, square (7, 1)", or "Bad: repeats in 6 rows and 5 columns".
fn bad_units(report: &Report) -> String {
    let kinds: [(_, Vec<_>); 3] = [
        (
            "row",
            report.bad_rows().map(|row| row.to_string()).collect(),
        ),
        (
            "column",
            report
                .bad_columns()
                .map(|column| column.to_string())
                .collect(),
        ),
        (
            "square",
            report
                .bad_squares()
                .map(|(row, column)| format!("({row},\u{a0}{column})"))
                .collect(),
        ),
    ];
    let kinds = kinds.iter().filter(|(_, units)| !units.is_empty());
    match kinds.clone().map(|(_, units)| units.len()).sum::<usize>() {
        ..=MOST_UNITS_NAMED => format!(
            "Bad {}",
            kinds
                .map(|(kind, units)| format!("{kind} {}", units.join(" ")))
                .collect::<Vec<_>>()
                .join(", ")
        ),
        _ => format!(
            "Bad: repeats in {}",
            listed(
                kinds.map(|(kind, units)| counted(units.len(), kind, &format!("{kind}s"))),
                "and"
            )
        ),
    }
}
