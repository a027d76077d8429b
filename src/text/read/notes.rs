//! The account of what was read and what was skipped.

use crate::text::wording::Count;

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
const PENCILLED: &str = "One-digit cells count as placed, though one may be a last candidate. \
                         Cells with several digits keep them as pencil marks.";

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
        for &line in later.first_skipped_lines.iter() {
            self.skip_line(line);
        }
        self.skipped_lines += later.skipped_lines - later.first_skipped_lines.len();
    }

    pub fn forget_lines_if_at_most(&mut self, count: usize) {
        if self.skipped_lines <= count {
            (self.skipped_lines, self.first_skipped_lines) = Default::default();
        }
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

impl Notes {
    /// What was read, as a sentence.
    pub fn account(&self) -> String {
        let kinds = self
            .boards_by_kind
            .iter()
            .zip(KIND_NAMES)
            .filter(|(boards, _)| **boards > 0);
        let counts: Vec<_> = kinds
            .map(|(&boards, name)| Count(boards, name).to_string())
            .collect();
        match counts.is_empty() {
            true => "Read no board.".into(),
            false => format!("Read {} of 81 cells.", counts.join(" and ")),
        }
    }

    /// What was guessed or skipped, a sentence each.
    pub fn remarks(&self) -> Vec<String> {
        let lines: Vec<_> = self
            .first_skipped_lines
            .iter()
            .map(|line| format!("line {line}"))
            .collect();
        let others = match self.skipped_lines - lines.len() {
            0 => String::new(),
            more => format!(" and {}", Count(more, "other line")),
        };
        let remarks = [
            (
                self.boards_by_kind[Kind::Pencil as usize] > 0,
                PENCILLED.into(),
            ),
            (self.skipped_labels, "Skipped row or column labels.".into()),
            (
                self.skipped_remarks,
                "Skipped digits in comments and beside the cells.".into(),
            ),
            (
                self.skipped_lines > 0,
                format!("Skipped the text on {}{others}.", lines.join(", ")),
            ),
        ];
        remarks
            .into_iter()
            .filter_map(|(applies, remark)| applies.then_some(remark))
            .collect()
    }
}
