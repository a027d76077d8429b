//! The dialog of recent boards.

use super::filing::{Filed, Filing};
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
    /// Newest first. Copies of a board are one line.
    pub boards: Vec<RecentBoard>,
    /// Where the board that was deleted last stood, and its copies.
    deleted: Option<(usize, Vec<Filed>)>,
}

impl RecentBoards {
    pub fn of(tab: &Tab) -> Self {
        let now = tab.shelf.world.now();
        let mut boards: Vec<RecentBoard> = Vec::new();
        for Filed { draft, filing } in tab.shelf.boards() {
            let sheet = *draft.sheet();
            if boards.len() < MOST_BOARDS
                && !boards.iter().any(|newer| is_copy(&newer.sheet, &sheet))
            {
                boards.push(RecentBoard {
                    is_open: filing.key == tab.filing().key || is_copy(&sheet, tab.draft().sheet()),
                    key: filing.key,
                    name: draft.origin.name,
                    age: age(now.saturating_sub(filing.time)),
                    progress: progress(&sheet),
                    sheet,
                });
            }
        }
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
        let is_meant = |board: &Filed| {
            *board.draft.sheet() == sheet && (board.filing.key == key || !sheet.is_blank())
        };
        let copies: Vec<_> = tab.shelf.boards().filter(is_meant).collect();
        for copy in &copies {
            tab.shelf.world.remove(&copy.filing.key);
            tab.unfile(&copy.filing.key);
        }
        self.deleted = Some((place, copies));
    }

    pub fn restore(&mut self, tab: &mut Tab) -> Result<(), NotStored> {
        if let Some((_, copies)) = &mut self.deleted {
            while let Some(copy) = copies.last_mut() {
                copy.filing = Filing {
                    key: String::new(),
                    ..copy.filing.clone()
                };
                tab.shelf.file(copy)?;
                copies.pop();
            }
        }
        *self = Self::of(tab);
        Ok(())
    }
}

/// Empty boards differ in what redo brings back.
fn is_copy(one: &Sheet, other: &Sheet) -> bool {
    one == other && !one.is_blank()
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
