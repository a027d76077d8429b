//! The dialog of recent boards.

use super::filing::{Filed, Filing};
use super::lineage::Lineage;
use super::shelf::{MOST_BOARDS, NotStored};
use super::tab::Tab;
use crate::editor::board::{Draft, Sheet};
use std::rc::Rc;
use sudoku_checker::protocol::{Id, RecentList, counted};
use sudoku_checker::{Outcome, Status};

/// A line of the dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecentBoard {
    pub key: String,
    pub sheet: Sheet,
    pub name: Option<Rc<str>>,
    pub age: String,
    pub progress: String,
    pub is_open: bool,
}

#[derive(Debug, Default)]
pub struct RecentBoards {
    /// Newest first.
    pub boards: Vec<RecentBoard>,
    /// With their ages, once the worker has sent them.
    pub lists: Vec<(RecentList, String)>,
    pub has_deleted_list: bool,
    /// Where the board that was deleted last stood, and its versions.
    deleted: Option<(usize, Vec<Filed>)>,
}

impl RecentBoards {
    pub fn of(tab: &Tab) -> Self {
        let now = tab.shelf.world.now();
        let line = |lineage: Lineage| {
            let is_open = |version: &Filed| {
                version.filing.key == tab.filing().key
                    || version.draft.sheet() == tab.draft().sheet()
            };
            let Filed { draft, filing, .. } = &lineage.latest;
            RecentBoard {
                key: filing.key.clone(),
                sheet: *draft.sheet(),
                name: draft.origin.name.clone(),
                age: age(now.saturating_sub(filing.time)),
                progress: progress(draft),
                is_open: is_open(&lineage.latest),
            }
        };
        let boards = Lineage::all(tab.shelf.boards())
            .into_iter()
            .filter(|lineage| !lineage.latest.draft.is_kept_by_list())
            .take(MOST_BOARDS)
            .map(line)
            .collect();
        Self {
            boards,
            ..Self::default()
        }
    }

    pub fn show_lists(&mut self, lists: Vec<RecentList>, tab: &Tab) {
        let now = tab.shelf.world.now();
        let with_age = |list: RecentList| {
            let age = age(now.saturating_sub(list.time));
            (list, age)
        };
        self.lists = lists.into_iter().map(with_age).collect();
    }

    pub fn delete_list(&mut self, id: Id, tab: &mut Tab) {
        tab.forget_list(id);
        self.lists.retain(|(list, _)| list.id != id);
        *self = Self {
            lists: std::mem::take(&mut self.lists),
            has_deleted_list: true,
            ..Self::of(tab)
        };
    }

    pub fn place_of_deleted(&self) -> Option<usize> {
        self.deleted.as_ref().map(|(place, _)| *place)
    }

    pub fn delete(&mut self, key: &str, tab: &mut Tab) {
        let Some(place) = self.boards.iter().position(|board| board.key == key) else {
            return;
        };
        let sheet = self.boards.remove(place).sheet;
        // Another tab may have worked on under that key since the dialog opened.
        let is_meant = |Lineage { latest, .. }: &Lineage| {
            latest.filing.key == key && *latest.draft.sheet() == sheet
        };
        let lineage = Lineage::all(tab.shelf.boards()).into_iter().find(is_meant);
        let versions: Vec<_> = lineage
            .into_iter()
            .flat_map(Lineage::into_versions)
            .collect();
        for version in &versions {
            tab.shelf.world.remove(&version.filing.key);
        }
        (self.deleted, self.has_deleted_list) = (Some((place, versions)), false);
    }

    pub fn restore(&mut self, tab: &mut Tab) -> Result<(), NotStored> {
        if let Some((_, versions)) = &mut self.deleted {
            while let Some(version) = versions.last_mut() {
                version.filing = Filing {
                    key: String::new(),
                    ..version.filing.clone()
                };
                tab.shelf.file(version)?;
                versions.pop();
            }
        }
        *self = Self {
            lists: std::mem::take(&mut self.lists),
            ..Self::of(tab)
        };
        Ok(())
    }
}

fn progress(draft: &Draft) -> String {
    let sheet = draft.sheet();
    let filled = format!("{} of 81 filled", sheet.board().filled().len());
    let marked = sheet.cells_where(|slot| slot.shows_marks()).len();
    let mut link = draft.link();
    link.strict = false;
    let outcome = Outcome::of(&link);
    match outcome.status {
        Status::Ok => "Complete, with no repeat".into(),
        Status::Bad
            if outcome
                .judgement
                .is_some_and(|judgement| judgement.report().repeated_cells().is_empty()) =>
        {
            format!(
                "{filled}, {}",
                if outcome.changed_clues().is_empty() {
                    "and not the key"
                } else {
                    "with a changed clue"
                }
            )
        }
        Status::Bad => format!("{filled}, with a repeat"),
        Status::ToConfirm => format!("{filled}, {} to confirm", sheet.doubtful().len()),
        _ if marked > 0 => format!("{filled}, marks in {}", counted(marked, "cell", "cells")),
        _ => filled,
    }
}

fn age(milliseconds: u64) -> String {
    match (milliseconds / 60_000) as usize {
        0 => "Just now".into(),
        minutes @ ..60 => counted(minutes, "minute ago", "minutes ago"),
        minutes @ ..1440 => counted(minutes / 60, "hour ago", "hours ago"),
        minutes => counted(minutes / 1440, "day ago", "days ago"),
    }
}
