//! Local storage, as one page load sees it: one board to a key.

use super::filing::{Filed, Filing, Standing};
use super::format;
use std::rc::Rc;

pub const PREFIX: &str = "sudoku-checker.board.";
pub const MOST_BOARDS: usize = 50;

/// Storage is full, or turned off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotStored;

/// The clock and local storage.
pub trait World {
    /// In milliseconds since 1970.
    fn now(&self) -> u64;
    fn keys(&self) -> Vec<String>;
    fn stored(&self, key: &str) -> Option<String>;
    fn store(&self, key: &str, value: &str) -> Result<(), NotStored>;
    fn remove(&self, key: &str);
}

pub struct Shelf {
    pub world: Rc<dyn World>,
    /// Tells this page load's keys from those of any other.
    writer: u32,
    latest_stamp: u64,
}

impl Shelf {
    pub fn new(world: Rc<dyn World>, writer: u32) -> Self {
        Self {
            world,
            writer,
            latest_stamp: 0,
        }
    }

    /// The time, and never the same twice, so that changes keep their order.
    pub fn stamp(&mut self) -> u64 {
        self.latest_stamp = self.world.now().max(self.latest_stamp + 1);
        self.latest_stamp
    }

    pub fn made_key_of(&self, filing: &Filing) -> bool {
        filing.writer == self.writer && !filing.key.is_empty()
    }

    fn filing(&self, key: &str) -> Option<Filing> {
        format::read_filing(&self.world.stored(key)?).filter(|filing| filing.key == key)
    }

    /// Whether the very version that the filing describes is stored.
    pub fn holds(&self, filing: &Filing) -> bool {
        self.filing(&filing.key)
            .is_some_and(|stored| (stored.writer, stored.time) == (filing.writer, filing.time))
    }

    /// Newest first.
    fn filings(&self) -> Vec<Filing> {
        let mut filings: Vec<Filing> = Vec::new();
        let keys = self.world.keys();
        for filing in keys
            .iter()
            .filter(|key| key.starts_with(PREFIX))
            .filter_map(|key| self.filing(key))
        {
            filings.insert(
                filings.partition_point(|newer| newer.time > filing.time),
                filing,
            );
        }
        filings
    }

    pub fn board(&self, key: &str) -> Option<Filed> {
        let mut board = format::read(&self.world.stored(key)?)?;
        board.filing.is_own = self.made_key_of(&board.filing);
        Some(board)
    }

    /// Newest first, and each read only when it is needed.
    pub fn boards(&self) -> impl Iterator<Item = Filed> {
        self.filings()
            .into_iter()
            .filter_map(|filing| self.board(&filing.key))
    }

    /// Stores the board under a key of this page load. If that fails, nothing has changed.
    pub fn file(&mut self, board: &mut Filed) -> Result<(), NotStored> {
        let before = board.filing.clone();
        // A tab of an earlier release may have taken the key over.
        let stored = self
            .filing(&before.key)
            .filter(|stored| stored.writer == before.writer);
        let keeps_key = self.made_key_of(&before) && stored.is_some();
        let key = if keeps_key {
            before.key.clone()
        } else {
            format!("{PREFIX}{}-{}", self.stamp(), self.writer)
        };
        let filing = Filing {
            key,
            writer: self.writer,
            is_own: false,
            is_unsaved: false,
            ..before
        };
        self.world
            .store(&filing.key, &format::write(&board.draft, &filing))?;
        board.filing = Filing {
            is_own: true,
            ..filing
        };
        if !keeps_key {
            // What this tab stored before a reload is an earlier state of the same work.
            if before.is_own && stored.is_some() {
                self.world.remove(&before.key);
            }
            self.trim(&board.filing.key);
        }
        Ok(())
    }

    /// Keeps the most boards, among them the newcomer. Copies go first, then boards that nobody
    /// edited, and of each the oldest.
    fn trim(&self, newcomer: &str) {
        if self.filings().len() <= MOST_BOARDS {
            return;
        }
        let mut boards: Vec<_> = self.boards().collect();
        while boards.len() > MOST_BOARDS {
            let worth = |board: &Filed| {
                (
                    board.filing.standing,
                    board.filing.time,
                    board.filing.key.clone(),
                )
            };
            let is_copy = |board: &Filed| {
                let sheet = board.draft.sheet();
                !sheet.is_blank()
                    && boards
                        .iter()
                        .any(|other| other.draft.sheet() == sheet && worth(other) > worth(board))
            };
            let spare = (0..boards.len())
                .filter(|&index| boards[index].filing.key != newcomer)
                .min_by_key(|&index| {
                    let board = &boards[index];
                    (
                        !is_copy(board),
                        board.filing.standing == Standing::Edited,
                        board.filing.time,
                    )
                });
            let Some(spare) = spare else { return };
            self.world.remove(&boards.remove(spare).filing.key);
        }
    }
}
