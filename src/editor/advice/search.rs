//! The job that finds all that the diagnosis can say.

use super::step::Ask;
use crate::editor::board::Sheet;
use sudoku_checker::{Board, Cell, CellSet, Diagnoser, Diagnosis, Puzzle, Solutions};

/// About a second of the costliest steps. An ordinary board takes a few hundred.
const BUDGET: u64 = 200_000;
const STEPS_AT_ONCE: u64 = 50;
/// For each side question. The hardest known puzzles take a few thousand.
const SIDE_BUDGET: u64 = 10_000;
const SUSPECT_BUDGET: u64 = 3_000;

/// What the clues alone are worth. A printed puzzle has exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clues {
    Unmarked,
    Trusted,
    Impossible,
    Loose,
}

impl Clues {
    pub fn are_unsound(self) -> bool {
        matches!(self, Self::Impossible | Self::Loose)
    }
}

#[derive(Clone, Debug)]
pub struct Findings {
    pub sheet: Sheet,
    pub diagnosis: Diagnosis,
    pub clues: Clues,
    pub suspects: CellSet,
    /// Where a clue may be missing.
    pub gap: Option<Cell>,
    /// The only solution of a board that is on track.
    pub solution: Option<Board>,
}

#[derive(Debug)]
pub struct Search {
    sheet: Sheet,
    puzzle: Puzzle,
    diagnoser: Diagnoser,
    findings: Option<Findings>,
    /// The clues not yet tried as suspects.
    untried: Vec<Cell>,
    /// The step to open at.
    pub wanted: Ask,
}

impl Search {
    pub fn new(sheet: Sheet, wanted: Ask) -> Self {
        let puzzle = sheet.puzzle();
        Self {
            sheet,
            puzzle,
            diagnoser: Diagnoser::new(&puzzle),
            findings: None,
            untried: Vec::new(),
            wanted,
        }
    }

    /// Of the budget.
    pub fn percent(&self) -> usize {
        (self.diagnoser.steps() * 100 / BUDGET) as usize
    }

    /// Searches for a millisecond or so. Gives the findings once they are whole.
    pub fn advance(&mut self) -> Option<Findings> {
        let Some(findings) = &mut self.findings else {
            let known = self.diagnoser.advance(
                BUDGET
                    .saturating_sub(self.diagnoser.steps())
                    .min(STEPS_AT_ONCE),
            );
            if self.diagnoser.is_finished() || self.diagnoser.steps() >= BUDGET {
                self.conclude(known);
            }
            return None;
        };
        let Some(clue) = self.untried.pop() else {
            findings.gap = gap(self.puzzle.clues(), !findings.suspects.is_empty())
                .filter(|_| findings.clues == Clues::Loose);
            return self.findings.take();
        };
        if self.puzzle.is_suspect(clue, SUSPECT_BUDGET) == Some(true) {
            findings.suspects = findings.suspects.iter().chain([clue]).collect();
        }
        None
    }

    fn conclude(&mut self, diagnosis: Diagnosis) {
        let is_on_track = matches!(diagnosis, Diagnosis::OnTrack { .. });
        let clues = match diagnosis {
            _ if self.puzzle.clues().is_empty() => Clues::Unmarked,
            Diagnosis::ImpossibleClues => Clues::Impossible,
            // Whoever has finished it needs no doubt about it.
            _ if is_on_track && self.sheet.first_empty().is_none() => Clues::Trusted,
            _ => match self.puzzle.givens().solve(SIDE_BUDGET) {
                Solutions::None => Clues::Impossible,
                Solutions::Several => Clues::Loose,
                Solutions::One(_) | Solutions::Undecided => Clues::Trusted,
            },
        };
        let solution = match (diagnosis == Diagnosis::OnTrack { unique: true })
            .then(|| self.puzzle.board().solve(BUDGET))
        {
            Some(Solutions::One(solution)) => Some(solution),
            _ => None,
        };
        // One wrong answer is likelier than a slip that leaves the clues sound.
        let has_several_wrong =
            matches!(diagnosis, Diagnosis::OffTrack(repair) if repair.cells().len() > 1);
        if clues.are_unsound() || has_several_wrong {
            self.untried = self.puzzle.clues().iter().collect();
        }
        self.findings = Some(Findings {
            sheet: self.sheet,
            diagnosis,
            clues,
            suspects: CellSet::default(),
            gap: None,
            solution,
        });
    }
}

/// The one cell whose clue would give the pattern a half-turn symmetry. The centre is its own
/// opposite, so its absence leaves no trace, and it is named only for want of a suspect.
fn gap(clues: CellSet, has_suspects: bool) -> Option<Cell> {
    let opposite = |cell: Cell| Cell::from_index(80 - cell.index());
    let mut gaps = clues
        .iter()
        .filter_map(opposite)
        .filter(|&cell| !clues.contains(cell));
    match (gaps.next(), gaps.next()) {
        (None, _) => Cell::new(5, 5).filter(|&centre| !clues.contains(centre) && !has_suspects),
        (gap, None) => gap,
        _ => None,
    }
}
