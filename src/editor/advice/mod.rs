//! "Am I on track?": the search, and how much of its answer has been asked for.

mod card;
mod lesson;
mod reasons;
#[cfg(test)]
mod tests;

pub use card::Card;
pub use lesson::Drawing;

use super::Sheet;
use lesson::Lesson;
use sudoku_checker::{Board, Cell, CellSet, Diagnoser, Diagnosis, Puzzle, Repair, Solutions};

/// About a second of the costliest steps. An ordinary board takes a few hundred.
const BUDGET: u64 = 200_000;
/// For each side question. The hardest known puzzles take a few thousand.
const SIDE_BUDGET: u64 = 10_000;
const SUSPECT_BUDGET: u64 = 3_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Verdict,
    Clue,
    Where,
    Digits,
    Hint,
    /// This page of the hint's reasons.
    Why(usize),
    HintDigit,
    Apply,
}

#[derive(Debug)]
pub struct Advice {
    sheet: Sheet,
    puzzle: Puzzle,
    search: Diagnoser,
    diagnosis: Option<Diagnosis>,
    /// How many solutions the clues alone have, if there are any.
    clue_solutions: Option<Solutions>,
    /// The clues not yet tried as suspects, last first.
    untried: Vec<Cell>,
    suspects: Vec<Cell>,
    /// The board's only solution.
    solution: Option<Board>,
    lesson: Option<Lesson>,
    asked: Ask,
}

impl Advice {
    pub fn new(sheet: Sheet) -> Self {
        let puzzle = sheet.puzzle();
        Self {
            sheet,
            puzzle,
            search: Diagnoser::new(&puzzle),
            diagnosis: None,
            clue_solutions: None,
            untried: Vec::new(),
            suspects: Vec::new(),
            solution: None,
            lesson: None,
            asked: Ask::Verdict,
        }
    }

    /// The percentage of the budget used, while the search goes on.
    pub fn progress(&self) -> Option<usize> {
        (self.diagnosis.is_none() || !self.untried.is_empty())
            .then(|| (self.search.steps() * 100 / BUDGET) as usize)
    }

    /// Searches for a millisecond or so.
    pub fn advance(&mut self) {
        if self.diagnosis.is_none() {
            let known = self
                .search
                .advance(BUDGET.saturating_sub(self.search.steps()).min(50));
            if self.search.is_finished() || self.search.steps() >= BUDGET {
                self.conclude(known);
            }
        } else if let Some(clue) = self.untried.pop() {
            self.suspects.extend(
                (self.puzzle.is_suspect(clue, SUSPECT_BUDGET) == Some(true)).then_some(clue),
            );
        }
    }

    fn conclude(&mut self, diagnosis: Diagnosis) {
        self.diagnosis = Some(diagnosis);
        self.clue_solutions =
            (!self.puzzle.clues().is_empty()).then(|| self.puzzle.givens().solve(SIDE_BUDGET));
        if diagnosis == (Diagnosis::OnTrack { unique: true })
            && let Solutions::One(solution) = self.puzzle.board().solve(BUDGET)
        {
            self.solution = Some(solution);
        }
        if self.are_clues_unsound() || !matches!(diagnosis, Diagnosis::OnTrack { .. }) {
            self.untried = self.puzzle.clues().iter().collect();
            self.untried.reverse();
        }
    }

    fn are_clues_unsound(&self) -> bool {
        matches!(
            self.clue_solutions,
            Some(Solutions::None | Solutions::Several)
        ) || self.diagnosis == Some(Diagnosis::ImpossibleClues)
    }

    fn repair(&self) -> Option<&Repair> {
        match &self.diagnosis {
            Some(Diagnosis::OffTrack(repair)) => Some(repair),
            _ => None,
        }
    }

    /// The cells whose pencil marks leave out their digit.
    fn lacking(&self) -> CellSet {
        self.solution
            .map(|solution| self.sheet.marks().lacking(self.puzzle.board(), &solution))
            .unwrap_or_default()
    }

    /// Goes to that step, if the card offers it. `Apply` gives the changed sheet instead.
    pub fn ask(&mut self, ask: Ask) -> Option<Sheet> {
        self.card()
            .actions
            .iter()
            .find(|(_, offered)| *offered == ask)?;
        if ask == Ask::Apply {
            return Some(self.applied());
        }
        if ask == Ask::Hint {
            self.lesson = self
                .solution
                .and_then(|solution| Lesson::new(self.puzzle.board(), &solution));
        }
        self.asked = ask;
        None
    }

    fn applied(&self) -> Sheet {
        let mut sheet = self.sheet;
        if let Some(repair) = self.repair() {
            repair
                .cells()
                .iter()
                .for_each(|cell| sheet[cell].write(repair.repaired().board().get(cell), false));
        } else if let Some(Lesson { single, .. }) = &self.lesson {
            sheet[single.cell].write(Some(single.digit), false);
        }
        sheet
    }

    /// The suspects, once they have been asked for.
    pub fn shown_suspects(&self) -> &[Cell] {
        if self.asked == Ask::Clue {
            &self.suspects
        } else {
            &[]
        }
    }

    /// The cells that have been named, and what a screen reader says of each.
    pub fn marked(&self) -> (CellSet, &'static str) {
        match (self.asked, self.repair()) {
            (Ask::Clue, _) => (self.suspects.iter().copied().collect(), "may be miscopied"),
            (Ask::Where | Ask::Digits, Some(repair)) => (repair.cells(), "must change"),
            (Ask::Where, None) => (self.lacking(), "marks leave out its digit"),
            _ => Default::default(),
        }
    }

    pub fn drawing(&self) -> Option<Drawing> {
        self.lesson
            .as_ref()
            .map(|lesson| lesson.drawing(self.asked))
    }
}
