//! A board in some layout, between titles and remarks, with one slip of the hand. The fuzzer uses
//! it too.

use super::layouts::{LAYOUTS, Rows, rows_of};

pub const TITLES: [&str; 12] = [
    "",
    "My puzzle",
    "No. 6408",
    "Sudoku 4-27-2027",
    "18-7-2025",
    "25.6.2021",
    "SE 9.2/1.2/1.2",
    "6.2/1.2/1.2",
    "10. Jon",
    "Xavier 2023592",
    "Jo Cage",
    "2026-03-05 14:00:01",
];
pub const REMARKS: [&str; 8] = [
    "",
    "Any ideas?",
    "Solved 22-8-2025",
    "Solved 3.12.2026",
    "1-12-2026",
    "5.6/5.6/3.2",
    "Time: 0.0021878103733768859 seconds",
    "0.0042",
];
pub const SLIPS: usize = 7;

/// Each number may be of any size, and wraps around.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub layout: usize,
    pub title: usize,
    pub remark: usize,
    /// 0 for none. Then a cell, a row and a column, each dropped and then doubled.
    pub slip: usize,
    pub row: usize,
    pub column: usize,
}

impl Case {
    pub fn text(&self, digits: &str) -> String {
        let layout = &LAYOUTS[self.layout % LAYOUTS.len()];
        let mut rows = rows_of(digits, layout.blank);
        self.spoil(&mut rows);
        let board = (layout.write)(&rows);
        let lines = [
            TITLES[self.title % TITLES.len()],
            board.trim_end_matches(['\r', '\n']),
            REMARKS[self.remark % REMARKS.len()],
        ];
        lines
            .iter()
            .filter(|line| !line.is_empty())
            .map(|line| format!("{line}\n"))
            .collect()
    }

    fn spoil(&self, rows: &mut Rows) {
        fn slip<Item: Clone>(items: &mut Vec<Item>, at: usize, doubles: bool) {
            if doubles {
                items.insert(at, items[at].clone())
            } else {
                drop(items.remove(at))
            }
        }
        let (kind, row, column) = (self.slip % SLIPS, self.row % 9, self.column % 9);
        match kind {
            0 => {}
            1 | 2 => slip(&mut rows[row], column, kind == 2),
            3 | 4 => slip(rows, row, kind == 4),
            _ => rows.iter_mut().for_each(|row| slip(row, column, kind == 6)),
        }
    }
}
