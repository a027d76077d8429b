//! How hard a puzzle is: the lowest level whose rules finish it.
//!
//! No rule is ever spoilt by another, so their order is free, and the cheapest go first.

use super::hint::{Constraint, cover};
use super::places::narrow;
use super::{Board, Candidate, Marks, Verdict};
use std::array::from_fn;
use std::ops::Range;

/// How hard a deduction is, from the easiest up. It prints as `singles`, `locked` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A constraint has one candidate left.
    Singles,
    /// Locked candidates.
    Locked,
    /// Naked and hidden pairs, triples and quads.
    Subsets,
    /// X-wings, swordfish and jellyfish.
    Fish,
    /// Chains of any length.
    Chains,
    /// None of these is enough.
    Harder,
}

impl Board {
    /// The hardest level needed to finish the board. A board without exactly one solution cannot
    /// be finished by the rules, and is [`Level::Harder`].
    ///
    /// ```
    /// use sudoku_checker::Board;
    ///
    /// let board: Board =
    ///     "530070000600195000098000060800060003400803001700020006060000280000419005000080079".parse()?;
    /// assert_eq!(board.grade().to_string(), "singles");
    /// # Ok::<(), sudoku_checker::ReadError>(())
    /// ```
    pub fn grade(&self) -> Level {
        let mut placed = Marks(self.cells_by_digit());
        let mut position = self.candidates();
        let mut hardest = Level::Singles;
        while !position.is_empty() {
            let singles = position.singles();
            if !singles.is_empty() {
                (placed, position) = (placed.or(&singles), position.after_placing(&singles));
                continue;
            }
            // Once chains are needed, they are the likeliest to help again.
            let levels = match hardest {
                Level::Chains => [Level::Locked, Level::Chains, Level::Subsets, Level::Fish],
                _ => [Level::Locked, Level::Subsets, Level::Fish, Level::Chains],
            };
            let helps = |level| {
                Some((level, removals(&position, &placed, level)))
                    .filter(|(_, removed)| !removed.is_empty())
            };
            let Some((level, removed)) = levels.into_iter().find_map(helps) else {
                return Level::Harder;
            };
            (position, hardest) = (position.without(&removed), hardest.max(level));
        }
        let mut board = Self::default();
        for Candidate { cell, digit } in placed.iter() {
            board.set(cell, Some(digit));
        }
        if placed.len() == 81 && board.check().verdict() == Verdict::Ok {
            hardest
        } else {
            Level::Harder
        }
    }
}

/// What the level's rule removes.
fn removals(position: &Marks, placed: &Marks, level: Level) -> Marks {
    let steps = match level {
        Level::Locked => {
            return Marks(from_fn(|digit| {
                position.0[digit] & !narrow(position.0[digit] | placed.0[digit])
            }));
        }
        Level::Subsets => cover::subsets(position),
        Level::Fish => cover::fish(position),
        _ => {
            return refuted_by_chains(position);
        }
    };
    steps
        .iter()
        .fold(Marks::default(), |all, step| all.or(&step.removed()))
}

/// The candidates that make one of their own rivals true, through constraints with two candidates.
///
/// So many are supposed at once as a word has bits. Each candidate collects those that make it
/// true.
fn refuted_by_chains(position: &Marks) -> Marks {
    let all: Vec<_> = position.iter().collect();
    let constraints: Vec<_> = all
        .iter()
        .map(|&candidate| Constraint::of(candidate).map(Constraint::index))
        .collect();
    // For each constraint, how many candidates it has, and the sum of their places in `all`.
    let mut tallies = [(0, 0); 324];
    for (at, own) in constraints.iter().enumerate() {
        for &constraint in own.iter() {
            tallies[constraint] = (tallies[constraint].0 + 1, tallies[constraint].1 + at);
        }
    }
    let links_from = |at: usize| {
        constraints[at]
            .into_iter()
            .filter(|&constraint| tallies[constraint].0 == 2)
            .map(move |constraint| (at, constraint))
    };
    let links: Vec<_> = (0..all.len())
        .flat_map(links_from)
        .map(|(at, constraint)| (at, tallies[constraint].1 - at))
        .collect();

    let refuted_among = |supposed: Range<usize>| {
        let mut truths = Truths {
            of_candidate: vec![0; all.len()],
            once: [0; 324],
            twice: [0; 324],
            constraints: &constraints,
        };
        for at in supposed.clone() {
            _ = truths.add(at, 1 << (at - supposed.start));
        }
        let follow = |truths: &mut Truths, &(from, to): &(usize, usize)| {
            truths.add(to, truths.making_false(from))
        };
        while links
            .iter()
            .chain(links.iter().rev())
            .fold(false, |has_grown, link| {
                follow(&mut truths, link) | has_grown
            })
        {}
        supposed
            .clone()
            .filter(move |&at| truths.making_false(at) >> (at - supposed.start) & 1 == 1)
    };
    let words = (0..all.len())
        .step_by(u128::BITS as usize)
        .map(|first| first..all.len().min(first + u128::BITS as usize));
    words.flat_map(refuted_among).map(|at| all[at]).collect()
}

/// What follows from each supposition, which has one bit throughout.
struct Truths<'a> {
    of_candidate: Vec<u128>,
    /// For each constraint: the suppositions that make one of its candidates true, and two.
    once: [u128; 324],
    twice: [u128; 324],
    constraints: &'a [[usize; 4]],
}

impl Truths<'_> {
    /// Whether any of them is new.
    fn add(&mut self, candidate: usize, suppositions: u128) -> bool {
        let new = suppositions & !self.of_candidate[candidate];
        self.of_candidate[candidate] |= new;
        if new != 0 {
            for constraint in self.constraints[candidate] {
                self.twice[constraint] |= self.once[constraint] & new;
                self.once[constraint] |= new;
            }
        }
        new != 0
    }

    /// Those that make another candidate of one of its constraints true.
    fn making_false(&self, candidate: usize) -> u128 {
        let in_constraint = |constraint: usize| {
            self.twice[constraint] | self.once[constraint] & !self.of_candidate[candidate]
        };
        self.constraints[candidate]
            .into_iter()
            .map(in_constraint)
            .fold(0, |all, some| all | some)
    }
}
