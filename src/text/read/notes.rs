//! The account of what was read and what was skipped.

use crate::text::wording::Count;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Line,
    Link,
    Grid,
    Array,
    Pencil,
    SavedGame,
}

/// In the order of `Kind`.
const KIND_NAMES: [&str; 6] = [
    "line",
    "link",
    "grid",
    "array",
    "pencil-mark grid",
    "saved game",
];
const LINES_NAMED: usize = 6;

#[derive(Clone, Debug, Default)]
pub struct Notes {
    boards_by_kind: [usize; 6],
    pub skipped_labels: bool,
    /// Whether digits were skipped in a comment or beside a board.
    pub skipped_remarks: bool,
    first_skipped_lines: Vec<u64>,
    skipped_lines: usize,
}

impl Notes {
    pub fn add_kind(&mut self, kind: Kind) {
        self.boards_by_kind[kind as usize] += 1;
    }

    /// Takes over what was skipped in a later part of the text.
    pub fn append(&mut self, later: &Self) {
        self.skipped_labels |= later.skipped_labels;
        self.skipped_remarks |= later.skipped_remarks;
        later
            .first_skipped_lines
            .iter()
            .for_each(|&line| self.skip_line(line));
        self.skipped_lines += later.skipped_lines - later.first_skipped_lines.len();
    }

    pub fn skip_line(&mut self, line: u64) {
        self.skipped_lines += 1;
        if self.first_skipped_lines.len() < LINES_NAMED {
            let place = self
                .first_skipped_lines
                .iter()
                .take_while(|&&earlier| earlier < line)
                .count();
            self.first_skipped_lines.insert(place, line);
        }
    }
}

impl fmt::Display for Notes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut joint = "Read ";
        for (&boards, name) in self.boards_by_kind.iter().zip(KIND_NAMES) {
            if boards > 0 {
                write!(
                    out,
                    "{}{}",
                    std::mem::replace(&mut joint, " and "),
                    Count(boards, name)
                )?;
            }
        }
        out.write_str(if joint == " and " {
            " of 81 cells."
        } else {
            "Read no board."
        })?;
        if self.boards_by_kind[Kind::Pencil as usize] > 0 {
            out.write_str(" One-digit cells count as placed, though one may be a last candidate. Cells with several digits keep them as pencil marks.")?;
        }
        if self.skipped_labels {
            out.write_str(" Skipped row or column labels.")?;
        }
        if self.skipped_remarks {
            out.write_str(" Skipped digits in comments and beside the cells.")?;
        }
        joint = " Skipped the text on";
        for line in &self.first_skipped_lines {
            write!(out, "{} line {line}", std::mem::replace(&mut joint, ","))?;
        }
        match self.skipped_lines - self.first_skipped_lines.len() {
            _ if self.skipped_lines == 0 => Ok(()),
            0 => out.write_str("."),
            more => write!(out, " and {}.", Count(more, "other line")),
        }
    }
}
