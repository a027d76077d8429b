//! The boards of one text: a class's answers, or a setter's puzzles.

mod census;
mod download;
mod finding;
mod page;
#[cfg(test)]
mod tests;
mod wording;

pub use download::File;
pub use finding::Finding;
pub use page::{Item, Mark, Page};

use super::{Effect, Sheet};
use census::Census;
use finding::Worth;
use std::rc::Rc;
use sudoku_checker::{Board, CellSet, Reading, Verdict};

/// A board with more digits is more likely somebody's answer.
const MOST_CLUES: u8 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Choose(usize),
    /// To the next or the previous entry that the filter keeps.
    Step {
        forward: bool,
    },
    Narrow(bool),
    /// Shows the entries from this place in the filtered list.
    ShowFrom(usize),
    ToggleChecking,
    Count,
    Download(File),
}

/// The puzzle that the answers are checked against.
#[derive(Clone, Copy, Debug)]
struct Key {
    givens: Board,
    /// Which of each finding's fits is the one to it.
    fit: usize,
    /// Whether it is the first entry, which is then no board of the list.
    is_first_entry: bool,
}

#[derive(Debug)]
pub struct List {
    title: String,
    /// The page's own address, for whole links.
    site: String,
    reading: Reading,
    findings: Vec<Finding>,
    key: Option<Key>,
    is_checking: bool,
    /// Set for a file of puzzles.
    census: Option<Census>,
    is_counting: bool,
    /// Whether the count has gone on since the page was made.
    is_stale: bool,
    /// The file being written, and its next entry.
    download: Option<(File, usize)>,
    chosen: usize,
    is_narrowed: bool,
    first_shown: usize,
    /// Kept, because typing must not walk through every entry.
    page: Rc<Page>,
}

impl List {
    pub fn new(
        [title, site]: [String; 2],
        reading: Reading,
        findings: Vec<Finding>,
        locked: Board,
        chosen: usize,
    ) -> Self {
        let first = reading
            .entries()
            .first()
            .and_then(|entry| entry.puzzle().ok())
            .map(|puzzle| *puzzle.board());
        let is_majority = |skipped: usize, test: &dyn Fn(&Finding) -> bool| {
            let boards = || {
                findings
                    .iter()
                    .skip(skipped)
                    .filter(|finding| finding.verdict.is_some())
            };
            2 * boards().filter(|finding| test(finding)).count() > boards().count()
        };
        let keys = [
            Key {
                givens: locked,
                fit: 0,
                is_first_entry: first == Some(locked),
            },
            Key {
                givens: first.unwrap_or_default(),
                fit: 1,
                is_first_entry: true,
            },
        ];
        let key = keys.into_iter().find(|key| {
            is_majority(usize::from(key.is_first_entry), &|finding| {
                finding.fits[key.fit].is_answer
            })
        });
        let are_puzzles = key.is_none() && is_majority(0, &|finding| finding.digits <= MOST_CLUES);
        let census = are_puzzles.then(|| Census::new(findings.len()));
        let mut list = Self {
            title,
            site,
            reading,
            findings,
            key,
            is_checking: true,
            census,
            is_counting: are_puzzles,
            is_stale: false,
            download: None,
            chosen,
            is_narrowed: false,
            first_shown: 0,
            page: Rc::default(),
        };
        list.refresh();
        list
    }

    pub fn page(&self) -> Rc<Page> {
        self.page.clone()
    }

    fn key(&self) -> Option<&Key> {
        self.key.as_ref().filter(|_| self.is_checking)
    }

    fn is_the_puzzle(&self, index: usize) -> bool {
        index == 0 && self.key().is_some_and(|key| key.is_first_entry)
    }

    /// `None` if it is unreadable.
    fn verdict(&self, index: usize) -> Option<Verdict> {
        let finding = &self.findings[index];
        if self
            .key()
            .is_some_and(|key| finding.fits[key.fit].changes_clue)
        {
            Some(Verdict::Bad)
        } else {
            finding.verdict
        }
    }

    /// All that is not known to be right.
    fn needs_a_look(&self, index: usize) -> bool {
        !self.is_the_puzzle(index)
            && self.verdict(index) != Some(Verdict::Ok)
            && !matches!(self.findings[index].worth, Worth::One(_))
    }

    fn listed(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.findings.len()).filter(|&index| !self.is_narrowed || self.needs_a_look(index))
    }

    fn changed_clues(&self, index: usize) -> CellSet {
        let entry = &self.reading.entries()[index];
        let changed = self
            .key()
            .zip(entry.puzzle().ok())
            .map(|(key, puzzle)| key.givens.changed_in(puzzle.board()));
        changed
            .unwrap_or_default()
            .iter()
            .chain(entry.changed_clues().iter())
            .collect()
    }

    fn sheet(&self, index: usize) -> Option<Sheet> {
        let entry = self.reading.entries().get(index)?;
        let mut sheet = Sheet::new(entry.puzzle().ok()?, entry.marks());
        if let Some(key) = self.key() {
            key.givens
                .filled()
                .iter()
                .for_each(|cell| sheet[cell].is_clue = sheet[cell].digit == key.givens.get(cell));
        }
        Some(sheet)
    }

    /// The chosen board with the puzzle's clues marked, and the clues that it changes.
    pub fn chosen(&self) -> Option<(Sheet, CellSet)> {
        Some((self.sheet(self.chosen)?, self.changed_clues(self.chosen)))
    }

    fn neighbour(&self, forward: bool) -> Option<usize> {
        if forward {
            self.listed().find(|&index| index > self.chosen)
        } else {
            self.listed().rfind(|&index| index < self.chosen)
        }
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Choose(index) => self.chosen = index.min(self.findings.len() - 1),
            Change::Step { forward } => {
                let wrapped = || {
                    if forward {
                        self.listed().next()
                    } else {
                        self.listed().next_back()
                    }
                };
                self.chosen = self
                    .neighbour(forward)
                    .or_else(wrapped)
                    .unwrap_or(self.chosen);
                let place = self
                    .listed()
                    .take_while(|&index| index < self.chosen)
                    .count();
                self.first_shown = place - place % page::LENGTH;
            }
            Change::Narrow(is_narrowed) => (self.is_narrowed, self.first_shown) = (is_narrowed, 0),
            Change::ShowFrom(place) => self.first_shown = place,
            Change::ToggleChecking => (self.is_checking, self.first_shown) = (!self.is_checking, 0),
            Change::Count => self.is_counting = self.census.is_some(),
            Change::Download(file) => self.download = self.download.or(Some((file, 0))),
        }
        self.refresh();
    }

    /// What is under way, and its percentage.
    pub fn progress(&self) -> Option<(&'static str, usize)> {
        let counting = self
            .census
            .as_ref()
            .filter(|_| self.is_counting)
            .map(|census| ("Counting solutions", census.next));
        let (task, done) =
            counting.or(self.download.map(|(_, next)| ("Writing the file", next)))?;
        Some((task, done * 100 / self.findings.len()))
    }

    pub fn settle(&mut self) {
        if std::mem::take(&mut self.is_stale) {
            self.refresh();
        }
    }

    pub fn cancel(&mut self) {
        (self.is_counting, self.download) = (false, None);
        self.refresh();
    }

    /// Works for a millisecond or so. A download waits for the count that belongs in it.
    pub fn advance(&mut self, effects: &mut Vec<Effect>) {
        match &mut self.census {
            Some(census) if self.is_counting => {
                let index = census.next;
                if let Some(finding) = self.findings.get_mut(index) {
                    census.advance(&self.reading.entries()[index], finding);
                }
                (self.is_counting, self.is_stale) = (census.next < self.findings.len(), true);
            }
            _ => effects.extend(self.next_part()),
        }
    }
}
