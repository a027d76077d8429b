//! The list in words: its summary, its puzzle, and each entry's verdict.

use super::items::{Content, Item, Status, Worth};
use super::puzzle::Source;
use super::{Choice, List};
use crate::editor::words::counted;
use sudoku_checker::{Judgement, Report, Verdict};

impl List {
    pub(super) fn summary(&self) -> Vec<String> {
        let count = |status| {
            self.items()
                .iter()
                .filter(|item| item.status == status)
                .count()
        };
        let [ok, bad, unfinished, to_confirm] = [
            Status::Ok,
            Status::Bad,
            Status::Unfinished,
            Status::ToConfirm,
        ]
        .map(count);
        let boards = counted(ok + bad + unfinished + to_confirm, "board", "boards");
        let mut summary = vec![format!(
            "{boards}: {ok} OK, {bad} bad, {unfinished} unfinished{}",
            and(to_confirm, "to confirm", "to confirm")
        )];
        summary.extend(self.counts());
        if let absent @ 1.. = count(Status::NoAnswer) {
            summary.push(counted(
                absent,
                "entry has no answer",
                "entries have no answer",
            ));
        }
        if let Some(first) = self
            .items()
            .iter()
            .find(|item| item.status == Status::Unreadable)
        {
            let entries = counted(
                count(Status::Unreadable),
                "entry is unreadable:",
                "entries are unreadable, from",
            );
            summary.push(format!("{entries} {}", first.place()));
        }
        summary
    }

    /// `None` until a count is asked for.
    fn counts(&self) -> Option<String> {
        let puzzles = || self.items().iter().filter(|item| item.has_puzzle());
        if !self.is_count_wanted && puzzles().all(|item| item.worth == Worth::Uncounted) {
            return None;
        }
        let count =
            |test: fn(Worth) -> bool| puzzles().filter(|item| test(self.own_worth(item))).count();
        let duplicates = puzzles()
            .filter(|item| matches!(item.worth, Worth::Duplicate(_)))
            .count();
        Some(format!(
            "{}: {} with one solution, {} with none, {} with several{}{}{}",
            counted(puzzles().count(), "puzzle", "puzzles"),
            count(|worth| matches!(worth, Worth::One(_))),
            count(|worth| worth == Worth::None),
            count(|worth| worth == Worth::Several),
            and(
                count(|worth| worth == Worth::Undecided),
                "undecided",
                "undecided"
            ),
            and(
                count(|worth| worth == Worth::Uncounted),
                "not yet counted",
                "not yet counted"
            ),
            and(duplicates, "duplicate", "duplicates"),
        ))
    }

    /// A duplicate is worth what its original is.
    fn own_worth(&self, item: &Item) -> Worth {
        match item.worth {
            Worth::Duplicate(first) => self.items()[first].worth,
            worth => worth,
        }
    }

    pub(super) fn checking(&self) -> String {
        let shared = self.key.shared.map(|(source, _)| match source {
            Source::Locked => "the clues that were locked".into(),
            Source::Entry(index) => match &self.items()[index] {
                Item {
                    name: Some(name),
                    line: Some(line),
                    ..
                } => format!("“{name}” on line {line}"),
                item => item.place(),
            },
        });
        let lacks_own = || {
            self.items()
                .iter()
                .any(|item| item.is_readable() && item.own_puzzle.is_none())
        };
        match (self.key.uses_own, shared) {
            (true, Some(shared)) => {
                format!("Checked against each entry's own puzzle, or else {shared}.")
            }
            (true, None) if lacks_own() => {
                "Checked against each entry's own puzzle, or else nothing.".into()
            }
            (true, None) => "Checked against each entry's own puzzle.".into(),
            (false, Some(shared)) => format!("Checked against {shared}."),
            (false, None) => "Checked against nothing: no puzzle is chosen.".into(),
        }
    }

    pub(super) fn other_choices(&self) -> Vec<(&'static str, Choice)> {
        let uses_locked = matches!(self.key.shared, Some((Source::Locked, _)));
        let has_own = self.items().iter().any(|item| item.own_puzzle.is_some());
        let choices = [
            (
                self.key.uses_own || self.key.shared.is_some(),
                "Stop using it",
                Choice::Nothing,
            ),
            (
                has_own && !self.key.uses_own,
                "Use their own puzzles",
                Choice::Own,
            ),
            (
                self.contents.locked.is_some() && !uses_locked,
                "Use the locked clues",
                Choice::Locked,
            ),
        ];
        choices
            .into_iter()
            .filter(|choice| choice.0)
            .map(|(_, label, choice)| (label, choice))
            .collect()
    }

    /// Empty unless the entry has been counted.
    pub(super) fn solutions(&self, item: &Item) -> &'static str {
        match self.own_worth(item) {
            Worth::Uncounted | Worth::Duplicate(_) => "",
            Worth::One(_) => "exactly one solution",
            Worth::None => "no solution",
            Worth::Several => "more than one solution",
            Worth::Undecided => "solutions undecided",
        }
    }

    pub(super) fn describe(&self, item: &Item) -> String {
        let count = self.describe_count(item);
        let verdict = match (
            &item.content,
            item.status,
            item.judge(&self.key.puzzle_for(item)),
        ) {
            (Content::Unreadable { cause, .. }, ..) => format!("Unreadable, {cause}"),
            (Content::Refused { cause, .. }, ..) => format!("Unreadable: {cause}"),
            (.., None) => "No answer".into(),
            (_, Status::ThePuzzle, _) if item.doubts() > 0 => format!(
                "The puzzle, with {} to confirm",
                counted(item.doubts(), "cell", "cells")
            ),
            (_, Status::ThePuzzle, _) => "The puzzle".into(),
            (_, Status::ToConfirm, _) => {
                format!("To confirm: {}", counted(item.doubts(), "cell", "cells"))
            }
            (.., Some(judgement)) => match judgement.verdict() {
                Verdict::Ok => "OK".into(),
                Verdict::Bad => faults(&judgement),
                Verdict::Unfinished if count.is_some() && self.is_of_puzzles => "Unfinished".into(),
                Verdict::Unfinished => format!(
                    "Unfinished: {}",
                    counted(81 - item.digits, "cell is empty", "cells are empty")
                ),
            },
        };
        let corrected = if item.is_corrected {
            " (corrected here)"
        } else {
            ""
        };
        match count {
            Some(count) => format!("{verdict}{corrected}. {count}"),
            None => verdict + corrected,
        }
    }

    fn describe_count(&self, item: &Item) -> Option<String> {
        let whose = if item.own_puzzle.is_some() {
            "Its puzzle: "
        } else {
            ""
        };
        let clues = counted(item.countable()?.filled().len(), "clue", "clues");
        Some(match item.worth {
            Worth::Uncounted => return None,
            Worth::Duplicate(first) => format!(
                "{whose}Duplicate of {}, {clues}",
                self.items()[first].place()
            ),
            Worth::One(level) => format!("{whose}{clues}, exactly one solution, level: {level}"),
            _ => format!("{whose}{clues}, {}", self.solutions(item)),
        })
    }
}

/// The next part of a list of numbers, unless this one is 0.
fn and(number: usize, one: &str, many: &str) -> String {
    if number == 0 {
        String::new()
    } else {
        format!(", {}", counted(number, one, many))
    }
}

fn faults(judgement: &Judgement) -> String {
    let changes = counted(judgement.changed_clues().len(), "clue", "clues");
    match (
        judgement.report().verdict(),
        judgement.changed_clues().is_empty(),
    ) {
        (Verdict::Bad, true) => format!("Bad {}", bad_units(&judgement.report())),
        (Verdict::Bad, false) => format!(
            "Bad {}, and changes {changes}",
            bad_units(&judgement.report())
        ),
        _ => format!("Bad: no repeats, but changes {changes}"),
    }
}

/// On one line, as in "row 7, column 1, square (7, 1)".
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
                .map(|(row, column)| format!("({row}, {column})"))
                .collect(),
        ),
    ];
    let kinds = kinds.iter().filter(|(_, units)| !units.is_empty());
    kinds
        .map(|(kind, units)| format!("{kind} {}", units.join(" ")))
        .collect::<Vec<_>>()
        .join(", ")
}
