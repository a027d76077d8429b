//! The dialog of recent boards.

use super::filing::{Filed, Filing};
use super::lineage::Lineage;
use super::shelf::{MOST_BOARDS, NotStored};
use super::tab::Tab;
use crate::editor::board::Sheet;
use crate::editor::words::counted;
use std::rc::Rc;
use sudoku_checker::{Board, Verdict};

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
                progress: progress(draft.sheet()),
                is_open: is_open(&lineage.latest),
            }
        };
        let boards = Lineage::all(tab.shelf.boards())
            .into_iter()
            .take(MOST_BOARDS)
            .map(line)
            .collect();
        Self {
            boards,
            deleted: None,
        }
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
        self.deleted = Some((place, versions));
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
        *self = Self::of(tab);
        Ok(())
    }
}

fn progress(sheet: &Sheet) -> String {
    let filled = format!("{} of 81 filled", sheet.board().filled().len());
    let marked = sheet.cells_where(|slot| slot.shows_marks()).len();
    match (
        sheet.judge(&Board::default(), false).verdict(),
        sheet.doubtful().len(),
    ) {
        (Verdict::Ok, _) => "Complete, with no repeat".into(),
        (Verdict::Bad, _) => format!("{filled}, with a repeat"),
        (_, doubts @ 1..) => format!("{filled}, {doubts} to confirm"),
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
