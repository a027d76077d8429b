//! The search for the smallest sets of entries to change.
//!
//! It allows one change, then two, and so on. Within an allowance it decides entry by entry whether
//! to keep or to change it, so no two branches end in the same set.

use super::candidates::{Candidates, Choice, cells_of};
use super::solve::Completions;
use super::unit::{UNIT_CELLS, units_of};
use super::{Board, Cell, CellSet, Puzzle};

#[derive(Clone, Debug)]
pub struct FewestChanges {
    /// For each digit, the cells that hold it.
    entries: [u128; 9],
    clues: Candidates,
    allowance: usize,
    /// The least that a branch cut off under this allowance would have needed.
    next_allowance: usize,
    pending: Vec<Candidates>,
    /// Whether the branch whose entries are all decided can be completed.
    completion: Option<Completions>,
}

impl FewestChanges {
    /// The puzzle's clues must have a solution, and its board none.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut search = Self {
            entries: puzzle.board().cells_by_digit(),
            clues: Candidates::new(&puzzle.givens()),
            allowance: 0,
            next_allowance: 1,
            pending: Vec::new(),
            completion: None,
        };
        search.allow_more();
        search
    }

    /// The number of changes now being tried. Fewer have been ruled out.
    pub fn allowance(&self) -> usize {
        self.allowance
    }

    /// Whether every set of changes within the allowance has been tried.
    pub fn is_exhausted(&self) -> bool {
        self.pending.is_empty() && self.completion.is_none()
    }

    pub fn allow_more(&mut self) {
        self.allowance = std::mem::replace(&mut self.next_allowance, usize::MAX);
        self.pending.push(self.clues);
    }

    /// A solution for the next set of changes that works, unless there is none or the budget runs
    /// out.
    pub fn next(&mut self, budget: &mut u64) -> Option<Board> {
        while !self.is_exhausted() {
            *budget = budget.checked_sub(1)?;
            if let Some(solution) = self.step() {
                return Some(solution);
            }
        }
        None
    }

    /// Tries one branch.
    fn step(&mut self) -> Option<Board> {
        if let Some(completion) = &mut self.completion {
            let solution = completion.step();
            if solution.is_some() || completion.is_exhausted() {
                self.completion = None;
            }
            return solution;
        }
        let mut candidates = self.pending.pop()?;
        if candidates.deduce().is_some() {
            self.branch(candidates);
        }
        None
    }

    fn branch(&mut self, mut candidates: Candidates) {
        let outlook = Outlook::new(&self.entries, &candidates);
        if outlook.changes > self.allowance {
            self.next_allowance = self.next_allowance.min(outlook.changes);
        } else if outlook.changes == self.allowance && outlook.unopposed != 0 {
            // No change is to spare, so the entries that the bound counted as kept must be.
            self.next_allowance = self.allowance + 1;
            for (digit, &cells) in self.entries.iter().enumerate() {
                candidates.place(digit, cells & outlook.unopposed);
            }
            self.pending.push(candidates);
        } else if let Some(suspect) = outlook.suspect {
            let without = candidates.split(suspect);
            self.pending.extend([without, candidates]);
        } else {
            self.completion = Some(Completions::new(candidates));
        }
    }
}

/// How the entries stand in one branch.
struct Outlook {
    /// A lower bound on the changes that any completion makes.
    changes: usize,
    /// The undecided entries that add nothing to the bound.
    unopposed: u128,
    /// The undecided entry that clashes with the most others.
    suspect: Option<Choice>,
}

impl Outlook {
    fn new(entries: &[u128; 9], candidates: &Candidates) -> Self {
        let (mut changes, mut unopposed) = (0, 0);
        let (mut suspect, mut most_clashes) = (None, 0);
        for (digit, &cells) in entries.iter().enumerate() {
            let places = candidates.places(digit);
            changes += CellSet(cells & !places).len();
            let undecided = cells & places & cells_of(candidates.open());
            // Of equal digits in one unit, all but one must change. Groups that share no entry add
            // up.
            let mut ungrouped = undecided;
            for cell in CellSet(undecided).iter() {
                let (group, clashes) = largest_group(cell, ungrouped, undecided);
                if clashes > most_clashes {
                    (suspect, most_clashes) = (Some(Choice { digit, cell }), clashes);
                }
                if ungrouped & cell.bit() != 0 && group != cell.bit() {
                    changes += CellSet(group).len() - 1;
                    ungrouped &= !group;
                }
            }
            unopposed |= ungrouped;
        }
        Self {
            changes,
            unopposed,
            suspect,
        }
    }
}

/// The most cells of `ungrouped` in one unit of `cell`, and how many of `all` its units hold.
fn largest_group(cell: Cell, ungrouped: u128, all: u128) -> (u128, u32) {
    let (mut largest, mut around) = (0_u128, 0);
    for unit in units_of(cell.index()) {
        let group = ungrouped & UNIT_CELLS[unit];
        if group.count_ones() > largest.count_ones() {
            largest = group;
        }
        around |= all & UNIT_CELLS[unit];
    }
    (largest, around.count_ones())
}
