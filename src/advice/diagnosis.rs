//! The diagnosis in words, with no more in each stage than has been asked for.

use super::answers::how_many;
use super::findings::{Clues, Findings, clues_of};
use super::{Action, Ask, Card, Mode, Place, Pointer, Stage, counted};
use crate::{Candidate, Cell, CellSet, Diagnosis, Digit, Link, Marks, Puzzle, Repair, Unit};

/// More would push the words out of the card. The picture beside the grid shows them all.
const MOST_CUTTINGS: usize = 6;
const ONE_SOLUTION: &str = "The board has exactly one solution.";

fn named(cells: impl Iterator<Item = Cell>) -> String {
    cells
        .map(|cell| cell.to_string())
        .collect::<Vec<_>>()
        .join("; ")
}

fn must_change(count: usize) -> String {
    counted(count, "digit must change.", "digits must change.")
}

fn each(cells: CellSet, pointer: Pointer) -> impl Iterator<Item = (Cell, Pointer)> {
    cells.iter().map(move |cell| (cell, pointer))
}

/// The board with these digits written, and without the marks that see them. A clue that is written
/// over stays one.
pub fn written(link: &Link, digits: impl IntoIterator<Item = (Cell, Digit)>) -> Link {
    let (mut link, before) = (*link, link.puzzle.unwrap_or_default());
    let mut board = *before.board();
    for (cell, digit) in digits {
        board.set(cell, Some(digit));
        let seeing = Candidate { cell, digit }
            .rivals()
            .without(&Marks([cell.bit(); 9]));
        link.marks = link.marks.without(&seeing);
    }
    let mut puzzle = Puzzle::from(board);
    puzzle.set_clues(before.clues());
    link.puzzle = Some(puzzle);
    link
}

impl Findings<'_> {
    pub fn stages(&self) -> Vec<Stage> {
        let is_unsound = self.clues.are_unsound();
        // So short an answer leaves room to type on.
        let is_brief = matches!(self.diagnosis, Diagnosis::OnTrack { .. })
            && !is_unsound
            && self.lacking().is_empty();
        let verdict = |ask| {
            let stage = Stage {
                wants_keypad: is_brief,
                ..Stage::new(ask, self.verdict_card())
            };
            self.with_shift(self.with_proviso(stage))
        };
        let mut stages = match is_unsound {
            true => vec![
                self.with_shift(Stage::new(Ask::Verdict, self.unsound_card())),
                verdict(Ask::Answers),
            ],
            false => vec![verdict(Ask::Verdict)],
        };
        stages.extend((is_unsound || !self.suspects.is_empty()).then(|| self.clue_stage()));
        match self.repair() {
            Some(repair) => stages.extend(
                [self.where_stage(repair), self.digits_stage(repair)]
                    .map(|stage| self.with_proviso(stage)),
            ),
            None => stages.extend(
                (!self.lacking().is_empty()).then(|| self.with_proviso(self.marks_stage())),
            ),
        }
        stages
    }

    /// What every stage on the answers must add about the clues.
    pub fn with_proviso(&self, mut stage: Stage) -> Stage {
        let offers_clue =
            self.repair().is_some() && (self.clues.are_unsound() || !self.suspects.is_empty());
        stage.card = stage
            .card
            .saying_if(
                self.clues.are_unsound(),
                "This holds only if the clues are right.",
            )
            .saying_if(
                offers_clue && !self.clues.are_unsound(),
                "A clue may be miscopied: with one clue changed, fewer of your answers would be \
                 wrong.",
            )
            .offering_if(offers_clue, Place::Lesser, "Show clue", Ask::Clue);
        stage
    }

    /// That mend leads, and what led before comes second.
    fn with_shift(&self, stage: Stage) -> Stage {
        let Some(shift) = self.shift else {
            return stage;
        };
        let (slip, label) = if shift.is_insertion {
            ("skipped", "Insert cell")
        } else {
            ("doubled", "Remove cell")
        };
        let mut card = Card::new(format!("A cell seems {slip}."))
            .saying(format!(
                "All after it has moved, and {label} would put the board on track."
            ))
            .saying(stage.card.heading.clone())
            .offering(Place::Main, label, Ask::Apply);
        let places = [Place::Lesser, Place::Extra];
        card.actions.extend(
            stage
                .card
                .actions
                .into_iter()
                .zip(places)
                .map(|(action, place)| Action { place, ..action }),
        );
        Stage {
            applied: Some(shift.mended.into()),
            cursor_after: Some(shift.cell),
            ..Stage::new(stage.ask, card)
        }
    }

    /// The stage, with those of its cells shown from the picture that are still as it gave them.
    fn pointing(&self, ask: Ask, card: Card, pointed: Vec<(Cell, Pointer)>, mode: Mode) -> Stage {
        let cuttings = self
            .as_read(pointed.iter().map(|(cell, _)| *cell))
            .take(MOST_CUTTINGS)
            .collect();
        Stage {
            pointed,
            mode: Some(mode),
            ..Stage::new(ask, Card { cuttings, ..card })
        }
    }

    fn as_read(&self, cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = Cell> {
        cells.filter(|&cell| {
            let digit = self.puzzle.board().get(cell);
            self.read.is_some_and(|read| {
                read.puzzle.unwrap_or_default().board().get(cell) == digit
                    && (digit.is_some() || read.marks.digits(cell).eq(self.link.marks.digits(cell)))
            })
        })
    }

    fn unsound_card(&self) -> Card {
        let card = match self.clues {
            Clues::Loose => Card::new("A clue may be miscopied or missing.").saying(format!(
                "The clues have more than one solution, {}. A printed puzzle has one.",
                how_many(&self.puzzle.givens())
            )),
            _ => Card::new("A clue may be miscopied.").saying("The clues have no solution."),
        };
        card.saying(
            "A puzzle with extra rules, such as diagonals, cages or other shapes, cannot be \
             checked here.",
        )
        .offering(Place::Main, "Show clue", Ask::Clue)
        .offering(Place::Lesser, "The clues are right", Ask::Answers)
        .offering_if(
            self.clues == Clues::Loose,
            Place::Extra,
            "Show two solutions",
            Ask::TwoSolutions,
        )
    }

    fn clue_stage(&self) -> Stage {
        let clues: Vec<_> = self.suspects.iter().chain(self.clashing.iter()).collect();
        let compare = format!(
            "Compare {} with the original, and type the right digit.",
            named(clues.iter().copied())
        );
        let may_be_missing = "A clue may also be missing.";
        let card = match (self.gaps.len(), clues.len(), self.clues) {
            (1.., ..) => Card::new("Is a clue missing here?")
                .saying(format!(
                    "A clue may be missing in {}, where the pattern of clues has a gap. If the \
                     original has one there, type it.",
                    named(self.gaps.iter())
                ))
                .saying_if(!clues.is_empty(), &compare),
            (_, 0, Clues::Loose) => Card::new("A clue may be missing.").saying(format!(
                "Count the clues in each row of the original. From the top, these rows have {}.",
                self.clues_by_row()
            )),
            (_, 0, _) => Card::new("No single clue explains it.")
                .saying("Compare all the clues with the original. To correct one, type over it."),
            (_, count, clues) => Card::new(if count == 1 {
                "Check this clue."
            } else {
                "Check these clues."
            })
            .saying(compare)
            .saying_if(clues == Clues::Loose, may_be_missing),
        };
        let onward = if self.clues.are_unsound() {
            Ask::Answers
        } else {
            Ask::Where
        };
        let pointed = each(self.gaps, Pointer::Gap)
            .chain(clues.into_iter().map(|cell| (cell, Pointer::Suspect)))
            .collect();
        let stage = self.pointing(
            Ask::Clue,
            card.offering(Place::Lesser, "The clues are right", onward),
            pointed,
            Mode::Clue,
        );
        let is_pointing = !stage.pointed.is_empty();
        Stage {
            wants_keypad: is_pointing,
            mode: stage
                .mode
                .filter(|_| is_pointing || self.clues == Clues::Impossible),
            ..stage
        }
    }

    fn clues_by_row(&self) -> String {
        let rows = (1..=9)
            .filter_map(|row| Cell::new(row, 1))
            .map(|cell| Unit::of(cell)[0].cells());
        rows.map(|row| {
            row.iter()
                .filter(|&cell| self.puzzle.clues().contains(cell))
                .count()
                .to_string()
        })
        .collect::<Vec<_>>()
        .join(", ")
    }

    fn verdict_card(&self) -> Card {
        match self.diagnosis {
            Diagnosis::OnTrack { .. } if self.puzzle.board().digits() == 81 => {
                Card::new("On track.").saying("The board is complete and correct.")
            }
            Diagnosis::OnTrack { unique: false } => Card::new("On track.")
                .saying(format!(
                    "The board has more than one solution, {}.",
                    how_many(&self.puzzle.board().over(&clues_of(self.link)))
                ))
                .offering(Place::Lesser, "Show two solutions", Ask::TwoSolutions)
                .saying_if(
                    self.clues == Clues::Guessed,
                    "Compare it with the picture: a digit may have been missed.",
                ),
            Diagnosis::OnTrack { .. } => self.on_track_card(),
            Diagnosis::OffTrack(repair) => self.with_blame_warning(off_track(&repair)).offering(
                Place::Main,
                "Show where",
                Ask::Where,
            ),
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
        let lacking = self.lacking();
        let on_track =
            Card::new("On track.")
                .saying(ONE_SOLUTION)
                .offering(Place::Onward, "Hint", Ask::Hint);
        let loss = format!(
            "the pencil marks of {}",
            counted(
                lacking.len(),
                "cell leave out its digit.",
                "cells leave out their digit."
            )
        );
        let card = match (lacking.is_empty(), self.has_full_marks()) {
            (true, _) => on_track,
            (_, true) => Card::new(format!("On track, but {loss}"))
                .saying(format!("Your digits are right. {ONE_SOLUTION}"))
                .offering(Place::Main, "Show where", Ask::Where)
                .offering(Place::Lesser, "Hint", Ask::Hint),
            (_, false) => on_track
                .saying(format!(
                    "But {loss} That is no mistake if you note only some candidates."
                ))
                .offering(Place::Lesser, "Show where", Ask::Where),
        };
        card.saying_if(
            self.as_read(lacking.iter()).next().is_some(),
            "The marks come from the picture, so one may be misread.",
        )
    }

    fn marks_stage(&self) -> Stage {
        let cells = named(self.lacking().iter());
        let card = match self.as_read(self.lacking().iter()).next() {
            None => Card::new("Check these pencil marks.")
                .saying(format!("The true digit is not among the marks in {cells}.")),
            Some(_) => Card::new("Were these marks read right?").saying(format!(
                "If so, the true digit is not among the marks in {cells}."
            )),
        };
        self.pointing(
            Ask::Where,
            card.offering(Place::Lesser, "Hint", Ask::Hint),
            each(self.lacking(), Pointer::LacksMark).collect(),
            Mode::Pencil,
        )
    }

    fn with_blame_warning(&self, card: Card) -> Card {
        card.saying_if(
            self.clues == Clues::Unmarked,
            "No clue is marked, so this may blame a printed digit. To mark one, choose Clue and \
             tap the selected cell.",
        )
        .saying_if(
            self.clues == Clues::Guessed,
            "The picture does not show for sure which digits are printed, so this may blame a \
             printed one.",
        )
    }

    fn where_stage(&self, repair: &Repair) -> Stage {
        let card = with_ties(
            off_track(repair).saying(named(repair.cells().iter())),
            repair,
        );
        self.pointing(
            Ask::Where,
            self.with_blame_warning(card)
                .offering(Place::Main, "Show digits", Ask::Digits),
            each(repair.cells(), Pointer::MustChange).collect(),
            Mode::Answer,
        )
    }

    fn digits_stage(&self, repair: &Repair) -> Stage {
        let digits: Vec<_> = repair
            .cells()
            .iter()
            .filter_map(|cell| Some((cell, repair.repaired().board().get(cell)?)))
            .collect();
        let line = |&(cell, digit): &(Cell, Digit)| {
            format!(
                "{cell} should hold {digit}{}",
                if repair.flexible_cells().contains(cell) {
                    " (several digits would do)"
                } else {
                    ""
                }
            )
        };
        let card = with_ties(
            off_track(repair).saying(digits.iter().map(line).collect::<Vec<_>>().join("; ")),
            repair,
        );
        Stage {
            pointed: digits
                .iter()
                .map(|&(cell, digit)| (cell, Pointer::ShouldHold(digit)))
                .collect(),
            mode: Some(Mode::Answer),
            applied: Some(written(self.link, digits).into()),
            ..Stage::new(Ask::Digits, card.offering(Place::Main, "Apply", Ask::Apply))
        }
    }
}

fn off_track(repair: &Repair) -> Card {
    Card::new(format!(
        "Not on track: {}",
        must_change(repair.cells().len())
    ))
}

fn with_ties(card: Card, repair: &Repair) -> Card {
    card.saying_if(
        repair.is_tied() == Some(true),
        "There is more than one way to fix it with as few changes.",
    )
    .saying_if(
        repair.is_tied().is_none(),
        "The search could not tell whether other cells would do as well.",
    )
}
