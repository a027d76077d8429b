//! What the answers are checked against, and the job that chooses it and judges them.

use super::items::{Item, Status};
use sudoku_checker::{Board, Cell, Digit, Solutions};

/// A board with more digits is more likely somebody's answer.
const MOST_CLUES: usize = 50;
/// Several times what the hardest known puzzles take.
const STEPS_PER_BOARD: u64 = 10_000;
/// Past this, the list is a collection of unrelated boards, and none is its puzzle.
const MOST_COMPARISONS: usize = 5_000_000;
const ENTRIES_PER_STEP: usize = 200;

/// What the user can have the answers checked against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Entry(usize),
    Locked,
    Own,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Entry(usize),
    /// The clues on the grid when the list arrived.
    Locked,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key {
    /// Whether an entry's own puzzle comes before the shared one.
    pub uses_own: bool,
    pub shared: Option<(Source, Board)>,
}

impl Key {
    pub fn entry(&self) -> Option<usize> {
        match self.shared {
            Some((Source::Entry(index), _)) => Some(index),
            _ => None,
        }
    }

    pub fn puzzle_for(&self, item: &Item) -> Board {
        let own = item.own_puzzle.as_deref().filter(|_| self.uses_own);
        own.or(self.shared.as_ref().map(|(_, puzzle)| puzzle))
            .copied()
            .unwrap_or_default()
    }
}

/// Looks for the one entry that is the others' puzzle.
#[derive(Debug)]
struct Finder {
    full: Vec<Board>,
    /// Last first.
    untried: Vec<usize>,
    comparisons: usize,
    found: Option<(usize, Board)>,
}

impl Finder {
    fn new(items: &[Item]) -> Self {
        let may_be_puzzle = |item: &Item| {
            item.is_readable() && item.own_puzzle.is_none() && item.digits <= MOST_CLUES
        };
        let untried: Vec<_> = (0..items.len())
            .rev()
            .filter(|&index| may_be_puzzle(&items[index]))
            .collect();
        let full = items
            .iter()
            .filter(|item| item.is_full() && !untried.is_empty());
        let full: Vec<_> = full
            .filter_map(|item| Some(*item.puzzle()?.board()))
            .collect();
        Self {
            untried: if full.is_empty() { Vec::new() } else { untried },
            full,
            comparisons: 0,
            found: None,
        }
    }

    /// Tries one entry. False if none was left.
    fn advance(&mut self, items: &[Item]) -> bool {
        let Some(index) = self.untried.pop() else {
            return false;
        };
        let board = items[index]
            .puzzle()
            .map(|puzzle| *puzzle.board())
            .unwrap_or_default();
        if self.found.is_some_and(|(_, found)| found == board) {
            return true;
        }
        let clues: Vec<(Cell, Option<Digit>)> = board
            .filled()
            .iter()
            .map(|cell| (cell, board.get(cell)))
            .collect();
        let is_kept = self
            .full
            .iter()
            .any(|full| clues.iter().all(|&(cell, digit)| full.get(cell) == digit));
        let fits = is_kept && matches!(board.solve(STEPS_PER_BOARD), Solutions::One(_));
        self.comparisons += self.full.len();
        if fits && self.found.is_some()
            || self.comparisons > MOST_COMPARISONS && !self.untried.is_empty()
        {
            self.found = None;
            self.untried.clear();
        } else if fits {
            self.found = Some((index, board));
        }
        true
    }
}

/// The list changes only when this is done, so a cancel leaves it whole.
#[derive(Debug)]
pub struct Judging {
    pub(super) key: Key,
    /// `None` if the key is preselected.
    pub(super) choice: Option<Choice>,
    finder: Option<Finder>,
    pub(super) statuses: Vec<Status>,
    total: usize,
}

impl Judging {
    pub(super) fn new(choice: Option<Choice>, items: &[Item], locked: Option<Board>) -> Self {
        let shared = match choice {
            None => return Self::preselecting(items, locked),
            Some(Choice::Entry(index)) => items
                .get(index)
                .and_then(Item::as_puzzle)
                .map(|puzzle| (Source::Entry(index), puzzle)),
            Some(Choice::Locked) => locked.map(|locked| (Source::Locked, locked)),
            Some(Choice::Own | Choice::Nothing) => None,
        };
        Self {
            choice,
            ..Self::against(
                Key {
                    uses_own: choice == Some(Choice::Own),
                    shared,
                },
                items,
            )
        }
    }

    fn against(key: Key, items: &[Item]) -> Self {
        Self {
            key,
            choice: None,
            finder: None,
            statuses: Vec::new(),
            total: items.len(),
        }
    }

    /// An entry's own puzzle comes first, then an entry that is the others' puzzle, then the locked clues.
    fn preselecting(items: &[Item], locked: Option<Board>) -> Self {
        let has_own = |item: &Item| item.own_puzzle.is_some();
        let needs_shared = items
            .iter()
            .any(|item| item.is_readable() && !has_own(item));
        let locked = locked.filter(|locked| needs_shared && are_answers(items, locked));
        let key = Key {
            uses_own: items.iter().any(has_own),
            shared: locked.map(|locked| (Source::Locked, locked)),
        };
        Self {
            finder: needs_shared.then(|| Finder::new(items)),
            ..Self::against(key, items)
        }
    }

    pub fn percent(&self) -> usize {
        self.statuses.len() * 100 / self.total.max(1)
    }

    /// Works for a millisecond or so. True once all are judged.
    pub fn advance(&mut self, items: &[Item]) -> bool {
        if self
            .finder
            .as_mut()
            .is_some_and(|finder| finder.advance(items))
        {
            return false;
        }
        if let Some((index, board)) = self.finder.take().and_then(|finder| finder.found) {
            let sure = items[index]
                .sheet()
                .map_or(board, |sheet| sheet.without_doubtful(board));
            self.key.shared = Some((Source::Entry(index), sure));
        }
        for (index, item) in items
            .iter()
            .enumerate()
            .skip(self.statuses.len())
            .take(ENTRIES_PER_STEP)
        {
            self.statuses.push(match self.key.entry() == Some(index) {
                true => Status::ThePuzzle,
                false => item.status_against(&self.key.puzzle_for(item)),
            });
        }
        self.statuses.len() >= items.len()
    }
}

/// Whether the locked clues can be meant: a file of other puzzles, or one unrelated board, is no
/// answer to them.
fn are_answers(items: &[Item], locked: &Board) -> bool {
    /// Enough to tell a class from a collection.
    const SAMPLE: usize = 100;
    let clues = locked.filled().len();
    let keeps_most = |item: &Item| {
        item.judge(locked)
            .is_some_and(|judgement| 2 * judgement.changed_clues().len() < clues)
    };
    items.len() > 1 && items.iter().any(Item::is_full)
        || items
            .iter()
            .take(SAMPLE)
            .any(|item| item.digits > clues && keeps_most(item))
}
