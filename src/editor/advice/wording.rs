//! The diagnosis in words, with no more in it than has been asked for.

use super::Advice;
use super::card::{Card, Place};
use super::search::Clues;
use super::step::Ask;
use crate::editor::words::counted;
use sudoku_checker::{Cell, CellSet, Diagnosis, Repair};

/// More would push the words out of the card. The picture beside the grid shows them all.
const MOST_CUTTINGS: usize = 6;

fn named(cells: CellSet) -> String {
    cells
        .iter()
        .map(|cell| cell.to_string())
        .collect::<Vec<_>>()
        .join("; ")
}

fn must_change(count: usize) -> String {
    counted(count, "digit must change.", "digits must change.")
}

impl Advice {
    pub fn card(&self) -> Card {
        let is_unsound = self.found.clues.are_unsound();
        let card = match (self.asked, self.repair(), &self.lesson) {
            (Ask::Verdict, ..) if is_unsound => return self.unsound_card(),
            (Ask::Clue, ..) => return self.clue_card(),
            (Ask::Hint | Ask::Why(_) | Ask::HintDigit, _, Some(lesson)) => lesson.card(self.asked),
            (Ask::Where | Ask::Digits, Some(repair), _) => self.repair_card(repair),
            (Ask::Where, ..) => self.marks_card(),
            _ => self.verdict_card(),
        };
        if is_unsound {
            let card = card.saying("This holds only if the clues are right.");
            return if self.repair().is_some() {
                card.offering(Place::Lesser, "Show clue", Ask::Clue)
            } else {
                card
            };
        }
        match self.found.suspects.is_empty() {
            true => card,
            false => card
                .saying("A clue may be miscopied: with one clue changed, all your answers would be right.")
                .offering(Place::Lesser, "Show clue", Ask::Clue),
        }
    }

    /// The pointed cells that are still as the picture gave them, and so may be misread.
    fn cuttings(&self) -> CellSet {
        let is_as_read = |cell: &Cell| {
            let (read, now) = (
                self.pictured.unwrap_or_default()[*cell],
                self.found.sheet[*cell],
            );
            self.pictured.is_some()
                && read.digit == now.digit
                && (now.digit.is_some() || read.marks().eq(now.marks()))
        };
        self.pointed()
            .into_iter()
            .map(|(cell, _)| cell)
            .filter(is_as_read)
            .take(MOST_CUTTINGS)
            .collect()
    }

    fn unsound_card(&self) -> Card {
        let card = match self.found.clues {
            Clues::Loose => Card::new("A clue may be miscopied or missing.")
                .saying("The clues have more than one solution, and a printed puzzle has one."),
            _ => Card::new("A clue may be miscopied.").saying("The clues have no solution."),
        };
        card.saying("A puzzle with extra rules, such as diagonals, cages or other shapes, cannot be checked here.")
            .offering(Place::Main, "Show clue", Ask::Clue)
            .offering(Place::Lesser, "The clues are right", Ask::Answers)
    }

    fn clue_card(&self) -> Card {
        let suspects = self.found.suspects;
        let compare = format!(
            "Compare {} with the original, and type the right digit.",
            named(suspects)
        );
        let card = match (self.found.gap, suspects.len()) {
            (Some(gap), _) => Card::new("Is a clue missing here?")
                .saying(format!("A clue may be missing in {gap}, where the pattern of clues has a gap. If the original has one there, type it."))
                .saying_if(!suspects.is_empty(), &compare),
            (None, 0) => Card::new("No single clue explains it.")
                .saying("Compare all the clues with the original. To add or correct one, choose Clue and type it."),
            (None, 1) => Card::new("Check this clue.").saying(compare),
            (None, _) => Card::new("Check these clues.").saying(compare),
        };
        let onward = if self.found.clues.are_unsound() {
            Ask::Answers
        } else {
            Ask::Where
        };
        Card {
            cuttings: self.cuttings(),
            ..card
        }
        .offering(Place::Lesser, "The clues are right", onward)
    }

    fn verdict_card(&self) -> Card {
        match self.found.diagnosis {
            Diagnosis::OnTrack { .. } if self.found.sheet.first_empty().is_none() => {
                Card::new("On track.").saying("The board is complete and correct.")
            }
            Diagnosis::OnTrack { unique: false } => {
                Card::new("On track.").saying("The board has more than one solution.")
            }
            Diagnosis::OnTrack { .. } => self.on_track_card(),
            Diagnosis::OffTrack(repair) => self
                .with_blame_warning(Card::new(format!(
                    "Not on track: {}",
                    must_change(repair.cells().len())
                )))
                .offering(Place::Main, "Show where", Ask::Where),
            Diagnosis::ImpossibleClues => Card::new("The clues have no solution.").saying(
                "No answers can complete this puzzle. It is misprinted, or has other rules.",
            ),
            Diagnosis::Undecided {
                at_least: at_least @ 1..,
            } => Card::new(format!("Not on track: at least {}", must_change(at_least)))
                .saying("The search reached its limit before it found the exact number."),
            _ => Card::new("Could not decide.").saying("The search reached its limit."),
        }
    }

    fn on_track_card(&self) -> Card {
        const ONE_SOLUTION: &str = "The board has exactly one solution.";
        let lacking = self.lacking().len();
        if lacking == 0 {
            return Card::new("On track.").saying(ONE_SOLUTION).offering(
                Place::Onward,
                "Hint",
                Ask::Hint,
            );
        }
        let loss = format!(
            "the pencil marks of {}",
            counted(
                lacking,
                "cell leave out its digit.",
                "cells leave out their digit."
            )
        );
        let card = if self.has_full_marks() {
            Card::new(format!("On track, but {loss}"))
                .saying(format!("Your digits are right. {ONE_SOLUTION}"))
                .offering(Place::Main, "Show where", Ask::Where)
                .offering(Place::Lesser, "Hint", Ask::Hint)
        } else {
            Card::new("On track.")
                .saying(ONE_SOLUTION)
                .saying(format!(
                    "But {loss} That is no mistake if you note only some candidates."
                ))
                .offering(Place::Onward, "Hint", Ask::Hint)
                .offering(Place::Lesser, "Show where", Ask::Where)
        };
        let has_read_marks = self
            .pictured
            .is_some_and(|read| self.lacking().iter().any(|cell| read[cell].shows_marks()));
        card.saying_if(
            has_read_marks,
            "The marks come from the picture, so one may be misread.",
        )
    }

    fn marks_card(&self) -> Card {
        let (cuttings, cells) = (self.cuttings(), named(self.lacking()));
        let card = match cuttings.is_empty() {
            true => Card::new("Check these pencil marks.")
                .saying(format!("The true digit is not among the marks in {cells}.")),
            false => Card::new("Were these marks read right?").saying(format!(
                "If so, the true digit is not among the marks in {cells}."
            )),
        };
        Card { cuttings, ..card }.offering(Place::Lesser, "Hint", Ask::Hint)
    }

    fn with_blame_warning(&self, card: Card) -> Card {
        card.saying_if(
            self.found.clues == Clues::Unmarked,
            "No clue is marked, so this may blame a printed digit. To mark one, choose Clue and tap the selected cell.",
        )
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
        ))
        .saying(
            repair
                .cells()
                .iter()
                .map(line)
                .collect::<Vec<_>>()
                .join("; "),
        )
        .saying_if(
            repair.is_tied() == Some(true),
            "There is more than one way to fix it with as few changes.",
        )
        .saying_if(
            repair.is_tied().is_none(),
            "The search could not tell whether other cells would do as well.",
        );
        match self.asked {
            Ask::Digits => card.offering(Place::Main, "Apply", Ask::Apply),
            _ => Card {
                cuttings: self.cuttings(),
                ..self.with_blame_warning(card)
            }
            .offering(Place::Main, "Show digits", Ask::Digits),
        }
    }
}
