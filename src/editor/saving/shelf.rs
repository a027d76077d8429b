//! Local storage, as one page load sees it: one board to a key.

use super::filing::{Filed, Filing, Standing};
use super::format;
use super::lineage::Lineage;
use super::order::sorted;
use crate::editor::board::Origin;
use std::cmp::Reverse;
use std::rc::Rc;

pub const PREFIX: &str = "sudoku-checker.board.";
pub const MOST_BOARDS: usize = 50;
/// Of all boards together. They are not listed, and push nothing out.
const MOST_EARLIER_VERSIONS: usize = 20;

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

    /// Makes the next stamp later than all that is stored, even if the clock was set back.
    pub fn catch_up(&mut self) {
        let newest = self.filings().first().map_or(0, |filing| filing.time);
        self.latest_stamp = self.latest_stamp.max(newest);
    }

    pub fn made_key_of(&self, filing: &Filing) -> bool {
        filing.writer == self.writer && !filing.key.is_empty()
    }

    fn filing(&self, key: &str) -> Option<Filing> {
        format::read_filing(&self.world.stored(key)?).filter(|filing| filing.key == key)
    }

    /// Newest first.
    fn filings(&self) -> Vec<Filing> {
        let keys = self.world.keys();
        let filings = keys
            .iter()
            .filter(|key| key.starts_with(PREFIX))
            .filter_map(|key| self.filing(key));
        sorted(filings, |filing| Reverse(filing.time))
    }

    /// The latest of the work that has gone on from this version since it was read or stored.
    pub fn successor(&self, own: &Filing) -> Option<Filed> {
        let (checksum, time) = own.stored_as;
        let is_child = |other: &Filing| {
            other.parent == Some(checksum) && other.time > time && other.key != own.key
        };
        let child = self.filings().into_iter().find(is_child)?;
        let is_its = |lineage: &Lineage| {
            lineage
                .versions()
                .any(|version| version.filing.key == child.key)
        };
        Lineage::all(self.boards())
            .into_iter()
            .find(is_its)
            .map(|lineage| lineage.latest)
    }

    /// Where each stored board came from, by its key. This reads none of their steps.
    pub fn origins(&self) -> impl Iterator<Item = (String, Origin)> {
        self.filings().into_iter().filter_map(|Filing { key, .. }| {
            let origin = format::read_origin(&self.world.stored(&key)?)?;
            Some((key, origin))
        })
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
            is_newest: false,
            parent: stored
                .as_ref()
                .filter(|_| !before.is_own)
                .map(|_| before.stored_as.0)
                .or(before.parent),
            stored_as: (board.draft.history.checksum(), before.time),
            later: None,
            ..before
        };
        self.world
            .store(&filing.key, &format::write(&board.draft, &filing))?;
        board.filing = Filing {
            is_own: true,
            later: before.later,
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

    /// Keeps the most boards, among them the newcomer. Those that nobody edited go first, and of
    /// each kind the oldest.
    fn trim(&self, newcomer: &str) {
        if self.filings().len() <= MOST_BOARDS {
            return;
        }
        // The entry at which a list was left is not listed either.
        let (entries, boards): (Vec<_>, Vec<_>) = self
            .boards()
            .partition(|board| board.draft.is_kept_by_list());

        let any = |lineage: &Lineage, test: &dyn Fn(&Filing) -> bool| {
            lineage.versions().any(|version| test(&version.filing))
        };
        let mut lineages = sorted(Lineage::all(boards.into_iter()), |lineage| {
            Reverse((
                any(lineage, &|filing| filing.key == newcomer),
                any(lineage, &|filing| filing.standing == Standing::Edited),
                lineage.latest.filing.time,
            ))
        });
        let pushed_out = lineages.split_off(lineages.len().min(MOST_BOARDS));
        let earlier = lineages
            .into_iter()
            .flat_map(|lineage| lineage.earlier)
            .chain(entries);
        let earlier = sorted(earlier, |version| Reverse(version.filing.time));
        let outdated = earlier.into_iter().skip(MOST_EARLIER_VERSIONS);
        for board in pushed_out
            .into_iter()
            .flat_map(Lineage::into_versions)
            .chain(outdated)
        {
            self.world.remove(&board.filing.key);
        }
    }
}
