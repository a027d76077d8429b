//! The diagnosis in words, with no more in it than has been asked for.

use super::{Advice, Ask};
use crate::editor::counted;
use sudoku_checker::{Cell, Diagnosis, Repair, Solutions};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub heading: String,
    pub paragraphs: Vec<String>,
    /// The main one comes first.
    pub actions: Vec<(&'static str, Ask)>,
}

impl Card {
    pub(super) fn new(heading: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            ..Self::default()
        }
    }

    pub(super) fn saying(mut self, paragraph: impl Into<String>) -> Self {
        self.paragraphs.push(paragraph.into());
        self
    }

    pub(super) fn offering(mut self, label: &'static str, ask: Ask) -> Self {
        self.actions.push((label, ask));
        self
    }
}

fn named(cells: impl Iterator<Item = Cell>) -> String {
    cells
        .map(|cell| cell.to_string())
        .collect::<Vec<_>>()
        .join("; ")
}

fn must_change(count: usize) -> String {
    counted(count, "digit must change.", "digits must change.")
}

impl Advice {
    /// Empty while the search goes on.
    pub fn card(&self) -> Card {
        let Some(diagnosis) = self.diagnosis.filter(|_| self.progress().is_none()) else {
            return Card::default();
        };
        match (self.asked, &self.lesson, self.repair()) {
            (_, Some(lesson), _) => lesson.card(self.asked),
            (Ask::Clue, ..) => self.suspects_card(),
            (Ask::Where | Ask::Digits, _, Some(repair)) => self.repair_card(repair),
            (Ask::Where, ..) => Card::new("Check these pencil marks.")
                .saying(format!(
                    "The true digit is not among the marks in {}.",
                    named(self.lacking().iter())
                ))
                .offering("Hint", Ask::Hint),
            _ => self.with_clue_warning(self.verdict_card(diagnosis)),
        }
    }

    fn verdict_card(&self, diagnosis: Diagnosis) -> Card {
        match diagnosis {
            Diagnosis::OnTrack { .. } if self.puzzle.board().filled().len() == 81 => {
                Card::new("On track.").saying("The board is complete and correct.")
            }
            Diagnosis::OnTrack { unique: false } => {
                Card::new("On track.").saying("The board has more than one solution.")
            }
            Diagnosis::OnTrack { .. } => {
                let card = Card::new("On track.")
                    .saying("The board has exactly one solution.")
                    .offering("Hint", Ask::Hint);
                let whose = if self.lacking().len() == 1 {
                    "its"
                } else {
                    "their"
                };
                match self.lacking().len() {
                    0 => card,
                    count => card.saying(format!("But the pencil marks of {} leave out {whose} digit. That is no mistake if you note only some candidates.", counted(count, "cell", "cells"))).offering("Show where", Ask::Where),
                }
            }
            Diagnosis::OffTrack(repair) => self
                .with_blame_warning(Card::new(format!(
                    "Not on track: {}",
                    must_change(repair.cells().len())
                )))
                .offering("Show where", Ask::Where),
            Diagnosis::ImpossibleClues => Card::new("The clues have no solution."),
            Diagnosis::Undecided {
                at_least: at_least @ 1..,
            } => Card::new(format!("Not on track: at least {}", must_change(at_least)))
                .saying("The search reached its limit before it found the exact number."),
            _ => Card::new("Could not decide.").saying("The search reached its limit."),
        }
    }

    /// A doubt about the clues comes before any blame on the answers.
    fn with_clue_warning(&self, mut card: Card) -> Card {
        if !self.are_clues_unsound() && self.suspects.is_empty() {
            return card;
        }
        let is_loose = self.clue_solutions == Some(Solutions::Several);
        let warning = if is_loose {
            "A clue may be miscopied or missing."
        } else {
            "A clue may be miscopied."
        };
        match self.diagnosis {
            Some(Diagnosis::OnTrack { .. }) => {
                card.heading = format!("On track, as copied. {warning}")
            }
            Some(Diagnosis::ImpossibleClues) => card
                .paragraphs
                .insert(0, std::mem::replace(&mut card.heading, warning.into())),
            _ => card.paragraphs.insert(
                0,
                format!(
                    "If the clues are right: {}",
                    std::mem::replace(&mut card.heading, warning.into())
                ),
            ),
        }
        if self.suspects.is_empty() {
            return card.saying("Compare the clues with the original. To correct one, choose Clue and type over it.");
        }
        card.actions.insert(0, ("Show clue", Ask::Clue));
        card
    }

    fn with_blame_warning(&self, card: Card) -> Card {
        match self.puzzle.clues().is_empty() {
            true => card.saying("No clue is marked, so this may blame a printed digit. To mark one, choose Clue and tap the selected cell."),
            false => card,
        }
    }

    fn suspects_card(&self) -> Card {
        let card = Card::new(format!(
            "Check {}.",
            if self.suspects.len() == 1 {
                "this clue"
            } else {
                "these clues"
            }
        ));
        let card = card.saying(format!(
            "Compare {} with the original, and type the right digit.",
            named(self.suspects.iter().copied())
        ));
        if self.repair().is_some() {
            card.offering("Show where", Ask::Where)
        } else {
            card
        }
    }

    fn repair_card(&self, repair: &Repair) -> Card {
        let line = |cell: Cell| match (self.asked, repair.repaired().board().get(cell)) {
            (Ask::Digits, Some(digit)) if repair.flexible_cells().contains(cell) => {
                format!("{cell} should hold {digit} (several digits would do)")
            }
            (Ask::Digits, Some(digit)) => format!("{cell} should hold {digit}"),
            _ => cell.to_string(),
        };
        let card = Card::new(format!(
            "Not on track: {}",
            must_change(repair.cells().len())
        ));
        let card = card.saying(
            repair
                .cells()
                .iter()
                .map(line)
                .collect::<Vec<_>>()
                .join("; "),
        );
        let card = match repair.is_tied() {
            Some(true) => card.saying("There is more than one way to fix it with as few changes."),
            Some(false) => card,
            None => card.saying("The search could not tell whether other cells would do as well."),
        };
        let card = if self.asked == Ask::Digits {
            card.offering("Apply", Ask::Apply)
        } else {
            self.with_blame_warning(card)
                .offering("Show digits", Ask::Digits)
        };
        if self.suspects.is_empty() {
            card
        } else {
            card.offering("Show clue", Ask::Clue)
        }
    }
}
