//! The searches behind the diagnosis.

use super::shift::{self, Shift};
use crate::{Board, Cell, CellSet, Diagnosis, Link, Puzzle, Repair, Solutions};

/// About a second of the costliest steps. An ordinary board takes a few hundred.
pub const BUDGET: u64 = 200_000;
/// For each side question. The hardest known puzzles take a few thousand.
pub const SIDE_BUDGET: u64 = 10_000;
/// So few wrong digits are likelier than a skipped or doubled cell.
const MOST_PLAIN_SLIPS: usize = 2;

/// What the clues alone are worth. A printed puzzle has exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clues {
    Unmarked,
    /// A picture's, which have no solution or several, and so are not all that was printed.
    Guessed,
    Trusted,
    Impossible,
    Loose,
}

impl Clues {
    pub fn are_unsound(self) -> bool {
        matches!(self, Self::Impossible | Self::Loose)
    }
}

pub struct Findings<'a> {
    pub link: &'a Link,
    pub read: Option<&'a Link>,
    pub puzzle: Puzzle,
    pub diagnosis: Diagnosis,
    pub clues: Clues,
    pub suspects: CellSet,
    /// The clues that repeat each other, less the suspects.
    pub clashing: CellSet,
    /// Where a clue may be missing.
    pub gaps: CellSet,
    /// The `Insert cell` or `Remove cell` that would put the board on track.
    pub shift: Option<Shift>,
    /// The only solution of a board that is on track.
    pub solution: Option<Board>,
}

impl<'a> Findings<'a> {
    pub fn of(link: &'a Link, read: Option<&'a Link>) -> Self {
        let (puzzle, givens) = (link.puzzle.unwrap_or_default(), clues_of(link));
        let guessed: CellSet = link
            .guessed
            .iter()
            .filter(|&cell| puzzle.clues().contains(cell))
            .collect();
        let mut clues = match givens.solve(SIDE_BUDGET) {
            _ if givens.digits() == 0 => Clues::Unmarked,
            Solutions::One(_) => Clues::Trusted,
            // They are not on this board to be corrected.
            _ if link.against.is_some() => Clues::Trusted,
            _ if !guessed.is_empty() => Clues::Guessed,
            Solutions::None => Clues::Impossible,
            Solutions::Several => Clues::Loose,
            Solutions::Undecided => Clues::Trusted,
        };
        let diagnosis = match clues {
            Clues::Guessed => by_digits(&puzzle, guessed),
            _ => puzzle.diagnose_against(&givens, BUDGET),
        };
        // Whoever has finished it needs no doubt about it.
        if matches!(diagnosis, Diagnosis::OnTrack { .. }) && puzzle.board().digits() == 81 {
            clues = Clues::Trusted;
        }
        let must_change = changes_in(&diagnosis);
        let suspects = (clues.are_unsound()
            || clues == Clues::Trusted && must_change > 1 && link.against.is_none())
        .then(|| puzzle.suspects(SIDE_BUDGET))
        .flatten();
        let suspects = suspects
            .filter(|suspects| clues.are_unsound() || 1 + suspects.wrong_answers < must_change)
            .map(|suspects| suspects.cells)
            .unwrap_or_default();
        let without_clues = || changes_in(&Puzzle::from(*puzzle.board()).diagnose(SIDE_BUDGET));
        let may_be_shifted = if diagnosis == Diagnosis::ImpossibleClues {
            without_clues()
        } else {
            must_change
        } > MOST_PLAIN_SLIPS;
        Self {
            link,
            read,
            puzzle,
            diagnosis,
            clues,
            suspects,
            clashing: puzzle
                .givens()
                .check()
                .repeated_cells()
                .iter()
                .filter(|&cell| clues == Clues::Impossible && !suspects.contains(cell))
                .collect(),
            gaps: if clues == Clues::Loose {
                gaps(puzzle.clues())
            } else {
                CellSet::default()
            },
            shift: may_be_shifted
                .then(|| {
                    shift::find(link, clues == Clues::Trusted)
                        .or_else(|| shift::find(link, false))
                        .filter(|_| link.against.is_none())
                })
                .flatten(),
            solution: match (diagnosis == Diagnosis::OnTrack { unique: true }).then(|| {
                puzzle
                    .board()
                    .over(&link.against.unwrap_or_default())
                    .solve(BUDGET)
            }) {
                Some(Solutions::One(solution)) => Some(solution),
                _ => None,
            },
        }
    }

    pub fn repair(&self) -> Option<&Repair> {
        match &self.diagnosis {
            Diagnosis::OffTrack(repair) => Some(repair),
            _ => None,
        }
    }

    /// The cells whose pencil marks leave out their digit.
    pub fn lacking(&self) -> CellSet {
        self.solution
            .map(|solution| self.link.marks.lacking(self.puzzle.board(), &solution))
            .unwrap_or_default()
    }

    /// Whether at least nine in ten of the empty cells have marks.
    pub fn has_full_marks(&self) -> bool {
        let board = self.puzzle.board();
        10 * self
            .link
            .marks
            .cells()
            .iter()
            .filter(|&cell| board.get(cell).is_none())
            .count()
            >= 9 * (81 - board.digits())
    }
}

fn changes_in(diagnosis: &Diagnosis) -> usize {
    match diagnosis {
        Diagnosis::OffTrack(repair) => repair.cells().len(),
        Diagnosis::Undecided { at_least } => *at_least,
        _ => 0,
    }
}

/// Without the guessed clues. Of the smallest repairs, one that spares them comes first.
fn by_digits(puzzle: &Puzzle, guessed: CellSet) -> Diagnosis {
    let mut free = *puzzle;
    free.set_clues(
        puzzle
            .clues()
            .iter()
            .filter(|&cell| !guessed.contains(cell))
            .collect(),
    );
    let diagnosis = match free.diagnose(BUDGET) {
        Diagnosis::ImpossibleClues => Puzzle::from(*puzzle.board()).diagnose(BUDGET),
        diagnosis => diagnosis,
    };
    match diagnosis {
        Diagnosis::OffTrack(repair) if repair.cells().iter().any(|cell| guessed.contains(cell)) => {
            Some(puzzle.diagnose(BUDGET))
                .filter(|sparing| {
                    matches!(
                        sparing,
                        Diagnosis::OffTrack(other) if other.cells().len() == repair.cells().len()
                    )
                })
                .unwrap_or(diagnosis)
        }
        _ => diagnosis,
    }
}

/// The cells of which one more clue would give the pattern a half-turn or a mirror symmetry.
fn gaps(clues: CellSet) -> CellSet {
    type Symmetry = fn(usize, usize) -> (usize, usize);
    const SYMMETRIES: [Symmetry; 5] = [
        |row, column| (10 - row, 10 - column),
        |row, column| (row, 10 - column),
        |row, column| (10 - row, column),
        |row, column| (column, row),
        |row, column| (10 - column, 10 - row),
    ];
    let lacking = SYMMETRIES.map(|symmetry| -> CellSet {
        let images = clues
            .iter()
            .map(|cell| symmetry(cell.row(), cell.column()))
            .filter_map(|(row, column)| Cell::new(row, column));
        images.filter(|&image| !clues.contains(image)).collect()
    });
    let is_symmetric = lacking.iter().any(|cells| cells.is_empty());
    lacking
        .into_iter()
        .filter(|cells| cells.len() == 1 && !is_symmetric)
        .flat_map(CellSet::iter)
        .collect()
}

/// What the board is judged against, or else its own clues.
pub fn clues_of(link: &Link) -> Board {
    link.against
        .unwrap_or_else(|| link.puzzle.unwrap_or_default().givens())
}
