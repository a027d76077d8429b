//! The one choice of the puzzle that a list's answers share.

use super::{BUDGET, MOST_CLUES};
use crate::{Board, Entry, Link, Puzzle, Solutions};

/// What the user has said that the answers are to be judged against.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleChoice {
    /// Nothing yet. The clues that are locked on the page's grid, if any, are the last resort.
    #[default]
    Guess,
    /// This link's clues, or all its digits if it marks none.
    Given(Box<Link>),
    /// The same for the entry of this index.
    Entry(usize),
    /// Each entry's own puzzle, and none for the others.
    Own,
    /// No puzzle at all.
    Nothing,
}

/// Where the shared puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// The user gave it.
    Given,
    /// It is the entry of this index, or that entry's clues.
    Entry(usize),
    /// It was locked on the grid.
    Locked,
}

/// The puzzle's digits, some of which may be in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clues {
    pub read: Board,
    pub sure: Board,
}

impl Clues {
    pub fn of(link: &Link) -> Option<Self> {
        let read = link.clues()?;
        Some(Self {
            read,
            sure: read.without(link.doubtful),
        })
    }
}

impl Link {
    /// The link as a puzzle: its clues if it marks any, and else all its digits.
    pub fn clues(&self) -> Option<Board> {
        let puzzle = self.puzzle?;
        Some(if puzzle.clues().is_empty() {
            *puzzle.board()
        } else {
            puzzle.givens()
        })
    }
}

fn boards(entries: &[Entry]) -> impl Iterator<Item = &Board> {
    entries
        .iter()
        .filter_map(|entry| Some(entry.puzzle().ok()?.board()))
}

fn most(entries: &[Entry], test: impl Fn(&Board) -> bool) -> bool {
    2 * boards(entries).filter(|board| test(board)).count() > boards(entries).count()
}

fn most_keep(entries: &[Entry], puzzle: &Board) -> bool {
    most(entries, |board| puzzle.changed_in(board).is_empty())
}

/// A board that shows answers beside its clues, as a half-done paper does, is an attempt.
pub fn are_mostly_puzzles(entries: &[Entry]) -> bool {
    let is_puzzle = |puzzle: &&Puzzle| {
        let digits = puzzle.board().digits();
        digits <= MOST_CLUES && [0, digits].contains(&puzzle.clues().len())
    };
    let puzzles = entries.iter().flat_map(Entry::puzzle).filter(is_puzzle);
    2 * puzzles.count() > boards(entries).count()
}

/// The one unfinished board that the file sets apart. "Puzzle 1" among other puzzles is none.
pub fn set_apart(entries: &[Entry]) -> Option<usize> {
    let mut apart = entries
        .iter()
        .enumerate()
        .filter(|(_, entry)| entry.is_set_apart());
    let (index, first) = apart.next()?;
    let clues = first.link().clues()?;
    let has_answers = entries.iter().any(|entry| !entry.is_set_apart());
    let is_stranger = |board: &Board| {
        board.digits() <= MOST_CLUES && 2 * clues.changed_in(board).len() > clues.digits()
    };
    (has_answers
        && apart.all(|(_, other)| other.link().clues() == Some(clues))
        && 2 * boards(entries).filter(|board| is_stranger(board)).count() < boards(entries).count())
    .then_some(index)
}

/// A first entry without a name, whose clues most of the others keep.
fn leads(entries: &[Entry]) -> bool {
    let [first, others @ ..] = entries else {
        return false;
    };
    let is_plain =
        first.name().is_none() && first.own_puzzle().is_none() && first.column().is_none();
    let is_puzzle = |board: &Board| {
        board.digits() <= MOST_CLUES
            && most_keep(others, board)
            && matches!(board.solve(BUDGET), Solutions::One(_))
    };
    // Copies of one puzzle answer nothing.
    let is_answered = |board: &Board| boards(others).any(|other| other != board);
    is_plain
        && first
            .puzzle()
            .is_ok_and(|puzzle| is_puzzle(puzzle.board()) && is_answered(puzzle.board()))
}

pub fn shared(
    entries: &[Entry],
    choice: &PuzzleChoice,
    locked: Option<&Board>,
) -> Option<(Basis, Clues)> {
    let index = match choice {
        PuzzleChoice::Given(link) => return Some((Basis::Given, Clues::of(link)?)),
        PuzzleChoice::Own | PuzzleChoice::Nothing => return None,
        PuzzleChoice::Entry(index) => Some(*index),
        PuzzleChoice::Guess => set_apart(entries).or_else(|| leads(entries).then_some(0)),
    };
    match index {
        Some(index) => Some((Basis::Entry(index), Clues::of(&entries.get(index)?.link())?)),
        None => locked
            .filter(|locked| most_keep(entries, locked))
            .map(|&read| (Basis::Locked, Clues { read, sure: read })),
    }
}
