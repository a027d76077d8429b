//! "Am I on track?": what the search found, and how much of it has been asked for.

mod card;
mod chain;
mod lesson;
mod reasons;
mod search;
mod step;
mod wording;

pub use card::{Card, Place};
pub use chain::letter;
pub use lesson::Drawing;
pub use search::Search;
pub use step::Ask;

use super::board::{Mode, Sheet};
use lesson::Lesson;
use search::Findings;
use sudoku_checker::{Cell, CellSet, Diagnosis, Digit, Marks, Repair};

/// Why the diagnosis points at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    MustChange,
    ShouldHold(Digit),
    Suspect,
    Gap,
    LacksMark,
    /// The hint ends here.
    Target,
}

#[derive(Debug)]
pub struct Advice {
    found: Findings,
    /// The board as a picture gave it, if one did.
    pictured: Option<Sheet>,
    /// Made when the first hint is asked for.
    lesson: Option<Lesson>,
    asked: Ask,
}

impl Advice {
    /// `None` if that step does not fit the board.
    pub fn new(found: Findings, pictured: Option<Sheet>, wanted: Ask) -> Option<Self> {
        let mut advice = Self {
            found,
            pictured,
            lesson: None,
            asked: Ask::Verdict,
        };
        advice.go_to(wanted).then_some(advice)
    }

    pub fn asked(&self) -> Ask {
        self.asked
    }

    fn repair(&self) -> Option<&Repair> {
        match &self.found.diagnosis {
            Diagnosis::OffTrack(repair) => Some(repair),
            _ => None,
        }
    }

    /// The cells whose pencil marks leave out their digit.
    fn lacking(&self) -> CellSet {
        let sheet = &self.found.sheet;
        self.found
            .solution
            .map(|solution| sheet.marks().lacking(&sheet.board(), &solution))
            .unwrap_or_default()
    }

    /// Whether at least nine in ten of the empty cells have marks.
    fn has_full_marks(&self) -> bool {
        let count = |test| self.found.sheet.cells_where(test).len();
        10 * count(|slot| slot.shows_marks()) >= 9 * count(|slot| slot.digit.is_none())
    }

    fn go_to(&mut self, ask: Ask) -> bool {
        if matches!(ask, Ask::Hint | Ask::Why(_) | Ask::HintDigit) && self.lesson.is_none() {
            let marks: Option<Marks> = (self.has_full_marks() && self.lacking().is_empty())
                .then(|| self.found.sheet.marks());
            self.lesson = self
                .found
                .solution
                .and_then(|solution| Lesson::new(&self.found.sheet.board(), marks, &solution));
        }
        let fits = match ask {
            Ask::Verdict => true,
            Ask::Clue => self.found.clues.are_unsound() || !self.found.suspects.is_empty(),
            Ask::Answers => self.found.clues.are_unsound(),
            Ask::Where => self.repair().is_some() || !self.lacking().is_empty(),
            Ask::Digits => self.repair().is_some(),
            Ask::Hint | Ask::HintDigit => self.lesson.is_some(),
            Ask::Why(page) => self
                .lesson
                .as_ref()
                .is_some_and(|lesson| page < lesson.pages()),
            Ask::Apply | Ask::ApplyToMarks => false,
        };
        if fits {
            self.asked = ask;
        }
        fits
    }

    /// Goes to that step, if the card offers it. One that applies gives the changed sheet instead.
    pub fn ask(&mut self, ask: Ask) -> Option<Sheet> {
        self.card()
            .actions
            .iter()
            .find(|action| action.ask == ask)?;
        let mut sheet = self.found.sheet;
        match (ask, self.asked) {
            (Ask::ApplyToMarks, Ask::Why(page)) => {
                self.lesson.as_ref()?.remove_marks(page, &mut sheet)
            }
            (Ask::Apply, _) => {
                for cell in Cell::all() {
                    if let Some(Pointer::ShouldHold(digit)) = self.pointer_at(cell) {
                        sheet[cell].write(Some(digit), false);
                    }
                }
            }
            _ => {
                self.go_to(ask);
                return None;
            }
        }
        Some(sheet)
    }

    /// The cells that the step points at, in the order in which it names them.
    pub fn pointed(&self) -> Vec<(Cell, Pointer)> {
        let each = |cells: CellSet, pointer| cells.iter().map(move |cell| (cell, pointer));
        match (self.asked, self.repair(), &self.lesson) {
            (Ask::Clue, ..) => each(self.found.gap.into_iter().collect(), Pointer::Gap)
                .chain(each(self.found.suspects, Pointer::Suspect))
                .collect(),
            (Ask::Where, Some(repair), _) => each(repair.cells(), Pointer::MustChange).collect(),
            (Ask::Where, None, _) => each(self.lacking(), Pointer::LacksMark).collect(),
            (Ask::Digits, Some(repair), _) => {
                let right = |cell| {
                    Some((
                        cell,
                        Pointer::ShouldHold(repair.repaired().board().get(cell)?),
                    ))
                };
                repair.cells().iter().filter_map(right).collect()
            }
            (Ask::Why(page), _, Some(lesson)) if page + 1 == lesson.pages() => {
                vec![(lesson.single.cell, Pointer::Target)]
            }
            (Ask::HintDigit, _, Some(lesson)) => {
                vec![(lesson.single.cell, Pointer::ShouldHold(lesson.single.digit))]
            }
            _ => Vec::new(),
        }
    }

    fn pointer_at(&self, cell: Cell) -> Option<Pointer> {
        self.pointed()
            .into_iter()
            .find(|(pointed, _)| *pointed == cell)
            .map(|(_, pointer)| pointer)
    }

    /// What a digit typed into the cell is, if the step points at it.
    pub fn mode_at(&self, cell: Cell) -> Option<Mode> {
        self.pointer_at(cell).map(|pointer| match pointer {
            Pointer::Suspect | Pointer::Gap => Mode::Clue,
            _ => Mode::Answer,
        })
    }

    /// Whether the step asks the user to type.
    pub fn invites_typing(&self) -> bool {
        self.pointed().iter().any(|(_, pointer)| {
            matches!(pointer, Pointer::Suspect | Pointer::Gap | Pointer::Target)
        })
    }

    pub fn drawing(&self) -> Option<Drawing> {
        self.lesson.as_ref()?.drawing(self.asked)
    }
}
