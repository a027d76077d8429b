//! A verdict's words, for the page, its download and the command alike.

use super::roles::{Order, Role};
use super::{Basis, Document, Entry, Outcome, Score, Status};
use crate::text::wording::{Count, capitalised, counted, listed};
use crate::{Report, Verdict};

/// With more bad units than this, their numbers say less than their count.
const MOST_UNITS_NAMED: usize = 4;
const OTHER_RULES: &str = "it seems to have other rules, so a classic verdict could be wrong";

impl Entry {
    /// Its name, with its column where several hold answers: `Ada, Response 2`.
    pub fn full_name(&self) -> Option<String> {
        match (self.name(), self.column()) {
            (Some(name), Some(column)) => Some(format!("{name}, {column}")),
            (None, Some(column)) => Some(format!("line {}, {column}", self.line)),
            (name, None) => name.map(Into::into),
        }
    }

    /// The same, or else where it stands.
    pub fn title(&self) -> String {
        let label = self.origin.label.as_deref();
        match (self.name(), label) {
            (None, Some(label)) => format!(
                "{label}, {}",
                self.full_name().unwrap_or(format!("line {}", self.line))
            ),
            (None, None) if self.line == 0 => self.file().into(),
            _ => self
                .full_name()
                .unwrap_or_else(|| format!("line {}", self.line)),
        }
    }

    /// Why it is unreadable, if it is.
    pub fn error(&self, outcome: &Outcome) -> Option<String> {
        let cause = || {
            self.puzzle()
                .map_or_else(ToString::to_string, |_| OTHER_RULES.into())
        };
        (outcome.status == Status::Unreadable).then(cause)
    }

    /// The check of its board by itself. `None` without a board.
    pub fn report(&self, outcome: &Outcome) -> Option<String> {
        let report = outcome.judgement?.report();
        Some(match (outcome.status, self.doubts()) {
            (Status::ToConfirm, 0) => "It departs from a clue that is in doubt.".into(),
            (Status::ToConfirm, doubts) => format!("{} to confirm.", Count(doubts, "cell")),
            _ => report.to_string(),
        })
    }

    /// That report, and how it stands to its puzzle and to the others. A bad entry has no `OK!`.
    pub fn findings(&self, outcome: &Outcome) -> Vec<String> {
        let changed = outcome.changed_clues();
        let is_misleading = outcome.status == Status::Bad
            && !outcome.has_bad_units()
            && self.held().is_some_and(|held| held.sure().digits() == 81);
        let mut lines: Vec<_> = self
            .report(outcome)
            .filter(|_| !is_misleading)
            .into_iter()
            .collect();
        match outcome.solves_another_puzzle() {
            true => lines.push(format!(
                "It solves another puzzle: it changes {}.",
                Count(changed.len(), "clue")
            )),
            false => lines.extend(
                changed
                    .iter()
                    .map(|cell| format!("Changes the clue in {cell}")),
            ),
        }
        lines.extend(
            (is_misleading && changed.is_empty())
                .then(|| "No repeats, but it is not the key.".into()),
        );
        lines.extend(
            outcome
                .differs
                .then(|| "It differs from the board that most entries share.".into()),
        );
        lines
    }

    fn doubts(&self) -> usize {
        self.held().map_or(0, |held| held.link().doubtful.len())
    }

    /// The verdict in a few words, and what goes on from that where there is room.
    pub fn headline(&self, outcome: &Outcome) -> (String, String) {
        let doubts = Count(self.doubts(), "cell");
        let verdict = match (outcome.status, self.score(outcome)) {
            (Status::Unreadable, _) => {
                let joint = if self.puzzle().is_err_and(|error| error.line().is_some()) {
                    ","
                } else {
                    ":"
                };
                return (
                    "Unreadable".into(),
                    format!("{joint} {}", self.error(outcome).unwrap_or_default()),
                );
            }
            (Status::ToConfirm, _) if doubts.0 == 0 => {
                return (
                    "To confirm".into(),
                    ": it departs from a clue that is in doubt".into(),
                );
            }
            (Status::ToConfirm, _) => format!("To confirm: {doubts}"),
            (Status::NoAnswer, _) => "No answer".into(),
            (Status::Puzzle, _) if doubts.0 > 0 => format!("The puzzle, with {doubts} to confirm"),
            (Status::Puzzle, _) => "The puzzle".into(),
            (Status::Key, _) => "The key".into(),
            _ if outcome.solves_another_puzzle() => "Bad: it solves another puzzle".into(),
            (Status::Ok, Some(score)) => format!("OK: {score} right"),
            (Status::Ok, None) if outcome.differs => {
                "OK by itself, but differs from the board that most gave".into()
            }
            (Status::Ok, None) => "OK".into(),
            (_, Some(score)) => scored(outcome, &score),
            (Status::Bad, None) => faults(outcome),
            (Status::Unfinished, None) => {
                let empty = outcome
                    .judgement
                    .map_or(0, |judgement| judgement.report().empty_cells);
                format!(
                    "Unfinished: {}",
                    counted(empty, "cell is empty", "cells are empty")
                )
            }
        };
        (verdict, String::new())
    }
}

/// The right, wrong and empty cells add up to those that the puzzle left open.
fn scored(outcome: &Outcome, score: &Score) -> String {
    let changed = outcome.changed_clues().len();
    let wrong = score.wrong.len().saturating_sub(changed);
    let empty = score.total.saturating_sub(score.right + wrong);
    let left_out = outcome
        .judgement
        .map_or(0, |judgement| judgement.report().empty_cells)
        .saturating_sub(empty);
    let parts = [
        Some(format!("{score} right")),
        (wrong > 0 || outcome.status == Status::Unfinished).then(|| format!("{wrong} wrong")),
        (empty > 0).then(|| format!("{empty} empty")),
        (changed > 0).then(|| format!("changes {}", Count(changed, "clue"))),
        (left_out > 0).then(|| format!("leaves out {}", Count(left_out, "clue"))),
    ];
    format!(
        "{}: {}",
        capitalised(&outcome.status.to_string()),
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    )
}

fn faults(outcome: &Outcome) -> String {
    let changes = Count(outcome.changed_clues().len(), "clue");
    match outcome
        .judgement
        .map(|judgement| judgement.report())
        .filter(|report| report.verdict() == Verdict::Bad)
    {
        Some(report) if changes.0 == 0 => bad_units(&report),
        Some(report) => format!("{}, and changes {changes}", bad_units(&report)),
        None => format!("Bad: no repeats, but changes {changes}"),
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
    if kinds.clone().map(|(_, units)| units.len()).sum::<usize>() > MOST_UNITS_NAMED {
        return format!(
            "Bad: repeats in {}",
            listed(kinds.map(|(kind, units)| Count(units.len(), kind)), "and")
        );
    }
    let named: Vec<_> = kinds
        .map(|(kind, units)| format!("{kind} {}", units.join(" ")))
        .collect();
    format!("Bad {}", named.join(", "))
}

impl Document {
    /// What the answers are judged against, as a sentence.
    pub fn checking(&self) -> String {
        let (mut kinds, mut lacking) = (Vec::new(), 0);
        for entry in self
            .entries
            .iter()
            .filter(|entry| entry.role == Role::Answer && entry.held().is_some())
        {
            let kind = entry
                .reference()
                .map(|(basis, held)| ((*basis, held.clues().digits() == 81), held));
            lacking += usize::from(kind.is_none());
            kinds.extend(kind.filter(|(kind, _)| kinds.iter().all(|(known, _)| known != kind)));
        }
        let set_aside = |role| self.entries.iter().filter(move |entry| entry.role == role);
        let words = kinds.iter().map(|&((basis, is_key), held)| {
            let (noun, role) = if is_key {
                ("key", Role::Key)
            } else {
                ("puzzle", Role::Puzzle)
            };
            let entry = set_aside(role)
                .find(|entry| entry.held().is_some_and(|own| own.board() == held.board()));
            match (basis, entry) {
                (Basis::Own, _) => format!("each entry's own {noun}"),
                (Basis::Locked, _) => "the clues that were locked".into(),
                (Basis::Listed, _) if set_aside(role).count() > 1 => {
                    format!("the {noun} that stands with each")
                }
                (Basis::Listed | Basis::Chosen, Some(entry)) => entry.described(noun),
                (Basis::Chosen, None) => format!("the {noun} that you chose"),
                _ => format!("the {noun} that the others share"),
            }
        });
        match (words.collect::<Vec<_>>().join(", or else "), lacking) {
            (words, _) if words.is_empty() => "Checked against nothing: there is no puzzle.".into(),
            (words, 0) => format!("Checked against {words}."),
            (words, _) => format!(
                "Checked against {words}. {} none.",
                counted(lacking, "board has", "boards have")
            ),
        }
    }

    /// What the user may need to act on, each once. Among several files, each names its own.
    pub fn notes(&self) -> Vec<String> {
        let mut notes: Vec<(String, Vec<&str>)> = Vec::new();
        let tables = &self.edits.tables;
        let is_among = tables.len() > 1;
        let is_one_file = tables
            .iter()
            .all(|placed| placed.table.file == tables[0].table.file);
        for (placed, skipped) in self.edits.tables.iter().zip(&self.skipped) {
            let (table, roles) = (&placed.table, &placed.roles);
            let keys: Vec<_> = roles
                .with(Role::Key)
                .map(|at| format!("“{}”", roles.columns[at].title))
                .collect();
            let keys = (!keys.is_empty() && !roles.is_continued)
                .then(|| format!("Set aside as the key: {}.", keys.join(", ")));
            let pair = (roles.order == Order::InTurn && table.rows.len() == 2 && !is_among)
                .then(|| "The first board is taken as the puzzle.".into());
            let mention = roles
                .is_only_mentioned(table)
                .then(|| "No board was found in it.".into());
            let name = table
                .sheet
                .as_deref()
                .filter(|_| mention.is_some() || is_one_file)
                .or(roles.label.as_deref())
                .filter(|_| is_among);
            for note in table
                .remarks
                .iter()
                .chain(skipped)
                .cloned()
                .chain(keys)
                .chain(pair)
                .chain(mention)
            {
                match notes.iter_mut().take(100).find(|(known, _)| *known == note) {
                    Some((_, names)) => names.extend(name),
                    None => notes.push((note, name.into_iter().collect())),
                }
            }
        }
        let named = |(note, names): (String, Vec<&str>)| match names[..] {
            [] => note,
            [first, _, _, _, ..] => format!("{first} and {} others: {note}", names.len() - 1),
            _ => format!("{}: {note}", listed(names, "and")),
        };
        notes.into_iter().map(named).collect()
    }

    /// The same, after what was read if the list is one text.
    pub fn account(&self) -> Vec<String> {
        let read = match &self.edits.tables[..] {
            [only] => Some(only.table.account.clone()).filter(|account| !account.is_empty()),
            _ => None,
        };
        read.into_iter().chain(self.notes()).collect()
    }
}

impl Entry {
    /// As in `“Puzzle” on line 2`.
    fn described(&self, noun: &str) -> String {
        match self.name() {
            Some(name) if self.is_whole_table || self.line == 0 => format!("“{name}”"),
            Some(name) => format!("“{name}” on line {}", self.line),
            None => format!("the {noun} on line {}", self.line),
        }
    }
}
