//! What the list shows at one time.

use super::items::{Content, Item, Status, Worth};
use super::{Choice, List};
use crate::editor::board::{EntryId, PictureFile};
use std::rc::Rc;
use sudoku_checker::Columns;

const LENGTH: usize = 50;

/// Where the user is in the list.
#[derive(Debug, Default)]
pub struct View {
    /// The entry that is on the grid.
    pub open: Option<usize>,
    pub is_narrowed: bool,
    pub first_shown: usize,
    /// Whether the count has gone on since the page was made.
    pub is_stale: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Good,
    Bad,
    Open,
    Unknown,
    Puzzle,
}

/// What can be done with an entry, besides opening it.
#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    UseAsPuzzle,
    /// With its text.
    Correct(String),
    PlaceCorners(PictureFile, EntryId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub index: usize,
    pub name: Rc<str>,
    pub verdict: String,
    pub mark: Mark,
    pub remedy: Option<Remedy>,
    pub is_open: bool,
}

#[derive(Debug, PartialEq)]
pub struct Page {
    pub title: String,
    pub note: String,
    pub summary: Vec<String>,
    /// What the answers are checked against, and what else they could be.
    pub checking: String,
    pub choices: Vec<(&'static str, Choice)>,
    /// The columns that were read, and the titles of all.
    pub columns: Option<(Columns, Vec<(usize, String)>)>,
    pub open: Option<Line>,
    pub lines: Vec<Line>,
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
    fn listed(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.items().len())
            .filter(|&index| !self.view.is_narrowed || self.needs_a_look(&self.items()[index]))
    }

    /// It wraps round at the ends.
    pub(super) fn neighbour(&self, forward: bool) -> Option<usize> {
        match forward {
            true => self
                .listed()
                .find(|&index| Some(index) > self.view.open)
                .or(self.listed().next()),
            false => self
                .listed()
                .rfind(|&index| Some(index) < self.view.open)
                .or(self.listed().next_back()),
        }
    }

    pub(super) fn turn_to(&mut self, open: Option<usize>) {
        self.view.open = open;
        if let Some(open) = open {
            let place = self.listed().take_while(|&index| index < open).count();
            self.view.first_shown = place - place % LENGTH;
        }
        if self.page.is_some() {
            self.refresh();
        }
    }

    /// Brings the page up to date with the count, which is too costly after each entry.
    pub fn settle(&mut self) {
        if self.view.is_stale {
            self.refresh();
        }
    }

    pub fn refresh(&mut self) {
        let items = &self.contents.items;
        let to_look_at = items.iter().filter(|item| self.needs_a_look(item)).count();
        let listed = if self.view.is_narrowed {
            to_look_at
        } else {
            items.len()
        };
        let first_shown = self
            .view
            .first_shown
            .min(listed.saturating_sub(1) / LENGTH * LENGTH);
        (self.view.first_shown, self.view.is_stale) = (first_shown, false);
        let is_uncounted = |item: &Item| item.worth == Worth::Uncounted && item.has_puzzle();
        self.page = Some(Rc::new(Page {
            title: self.contents.title.clone(),
            note: self.contents.note.clone(),
            summary: self.summary(),
            checking: self.checking(),
            choices: self.other_choices(),
            columns: self
                .table()
                .map(|table| (table.columns, table.titles.clone())),
            open: self.view.open.map(|index| self.line(index)),
            lines: self
                .listed()
                .skip(first_shown)
                .take(LENGTH)
                .map(|index| self.line(index))
                .collect(),
            total: items.len(),
            to_look_at,
            is_narrowed: self.view.is_narrowed,
            earlier: first_shown.checked_sub(LENGTH),
            later: Some(first_shown + LENGTH).filter(|&later| later < listed),
            has_sound_puzzles: items.iter().any(|item| matches!(item.worth, Worth::One(_))),
            can_count: !self.is_count_wanted && items.iter().any(is_uncounted),
        }));
    }

    fn line(&self, index: usize) -> Line {
        let item = &self.items()[index];
        let mark = match (item.status, item.worth) {
            (Status::ThePuzzle, _) => Mark::Puzzle,
            _ if !self.needs_a_look(item) => Mark::Good,
            (Status::Unreadable | Status::ToConfirm, _) => Mark::Unknown,
            (Status::Bad, _) | (_, Worth::None) => Mark::Bad,
            (_, Worth::Several | Worth::Duplicate(_)) if self.is_of_puzzles => Mark::Bad,
            _ => Mark::Open,
        };
        let remedy = match &item.content {
            Content::Unreadable { typo, .. } => Some(Remedy::Correct(typo.text.clone())),
            Content::Refused { picture, .. } => picture
                .clone()
                .map(|picture| Remedy::PlaceCorners(picture, self.entry_id(index))),
            _ => (item.is_readable() && item.status != Status::ThePuzzle)
                .then_some(Remedy::UseAsPuzzle),
        };
        Line {
            index,
            name: item.title(),
            verdict: self.describe(item),
            mark,
            remedy,
            is_open: self.view.open == Some(index),
        }
    }
}
