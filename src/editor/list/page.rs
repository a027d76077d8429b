//! What the list shows at one time.

use super::List;
use super::finding::Worth;
use std::rc::Rc;
use sudoku_checker::Verdict;

pub const LENGTH: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Good,
    Bad,
    Open,
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub index: usize,
    pub name: String,
    pub verdict: String,
    pub mark: Mark,
    pub is_chosen: bool,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Page {
    pub title: String,
    /// What was read, and what was skipped.
    pub note: String,
    pub summary: Vec<String>,
    /// What the answers can be checked against, and whether they are.
    pub checking: Option<(String, bool)>,
    pub chosen: Option<Item>,
    pub items: Vec<Item>,
    pub total: usize,
    pub to_look_at: usize,
    pub is_narrowed: bool,
    /// The places at which the pages before and after this one start.
    pub earlier: Option<usize>,
    pub later: Option<usize>,
    pub has_sound_puzzles: bool,
    pub can_count: bool,
}

impl List {
    pub fn refresh(&mut self) {
        let to_look_at = (0..self.findings.len())
            .filter(|&index| self.needs_a_look(index))
            .count();
        let listed = if self.is_narrowed {
            to_look_at
        } else {
            self.findings.len()
        };
        self.first_shown = self
            .first_shown
            .min(listed.saturating_sub(1) / LENGTH * LENGTH);
        let checking = self.key.map(|key| match key.fit {
            0 => "Checked against the locked clues".into(),
            _ => format!(
                "Checked against the puzzle on line {}",
                self.reading.entries()[0].line()
            ),
        });
        self.page = Rc::new(Page {
            title: self.title.clone(),
            note: self.reading.note(),
            summary: self.summary(),
            checking: checking.map(|label| (label, self.is_checking)),
            chosen: Some(self.item(self.chosen)),
            items: self
                .listed()
                .skip(self.first_shown)
                .take(LENGTH)
                .map(|index| self.item(index))
                .collect(),
            total: self.findings.len(),
            to_look_at,
            is_narrowed: self.is_narrowed,
            earlier: self.first_shown.checked_sub(LENGTH),
            later: Some(self.first_shown + LENGTH).filter(|&later| later < listed),
            has_sound_puzzles: self
                .findings
                .iter()
                .any(|finding| matches!(finding.worth, Worth::One(_))),
            can_count: !self.is_counting
                && self
                    .census
                    .as_ref()
                    .is_some_and(|census| census.next < self.findings.len()),
        });
    }

    fn item(&self, index: usize) -> Item {
        let entry = &self.reading.entries()[index];
        let mark = match (self.verdict(index), self.findings[index].worth) {
            (None, _) => Mark::Unreadable,
            (Some(Verdict::Ok), _) | (_, Worth::One(_)) => Mark::Good,
            (Some(Verdict::Unfinished), Worth::Uncounted | Worth::Undecided) => Mark::Open,
            _ => Mark::Bad,
        };
        let name = entry
            .name()
            .map_or_else(|| format!("line {}", entry.line()), Into::into);
        Item {
            index,
            name,
            verdict: self.describe(index),
            mark,
            is_chosen: index == self.chosen,
        }
    }
}
