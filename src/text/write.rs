//! Writing a board.

use crate::{Board, Cell, Marks};
use std::fmt;

/// A way to write a board. [`read`](crate::read) reads each back as the same board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// 81 digits, with `0` for an empty cell.
    Line,
    /// The classic printout, with `.` for an empty cell.
    Printout,
    /// Nine lines of nine numbers between commas.
    Csv,
    /// A list of nine lists, valid as JSON and as Python.
    NestedList,
}

impl Format {
    /// What stands before a cell other than the first.
    fn separator(self, cell: Cell) -> &'static str {
        match (self, cell.row(), cell.column()) {
            (Self::Line, ..) => "",
            (Self::Printout, 4 | 7, 1) => "\n- - - + - - - + - - -\n",
            (Self::Printout | Self::Csv, _, 1) => "\n",
            (Self::Printout, _, 4 | 7) => " | ",
            (Self::Printout, ..) => " ",
            (Self::Csv, ..) => ",",
            (Self::NestedList, _, 1) => "],\n [",
            (Self::NestedList, ..) => ", ",
        }
    }
}

impl Board {
    /// The board as text, with no line break at the end.
    ///
    /// ```
    /// use sudoku_checker::{Board, Format};
    ///
    /// assert_eq!(Board::default().to_text(Format::Line), "0".repeat(81));
    /// ```
    pub fn to_text(&self, format: Format) -> String {
        let (start, blank, end) = match format {
            Format::Line | Format::Csv => ("", b'0', ""),
            Format::Printout => ("", b'.', ""),
            Format::NestedList => ("[[", b'0', "]]"),
        };
        let mut text = String::from(start);
        for cell in Cell::all() {
            if cell != Cell::FIRST {
                text += format.separator(cell);
            }
            text.push(char::from(
                self.get(cell).map_or(blank, |digit| b'0' + digit.get()),
            ));
        }
        text + end
    }
}

impl Board {
    /// A grid of candidates, as forums post it: each cell's digit, or else its marks, or else the
    /// digits that it does not see.
    pub fn to_candidates(&self, marks: &Marks) -> String {
        let candidates = self.position(marks);
        let text = |cell| {
            self.get(cell)
                .into_iter()
                .chain(candidates.digits(cell))
                .map(|digit| char::from(b'0' + digit.get()))
                .collect::<String>()
        };
        candidates_grid(
            Cell::all()
                .map(text)
                .map(|text| if text.is_empty() { ".".into() } else { text })
                .collect(),
        )
    }
}

/// The 81 texts, each as wide as the widest.
pub(super) fn candidates_grid(texts: Vec<String>) -> String {
    let width = texts.iter().map(String::len).max().unwrap_or(1);
    let rule = format!("\n{0}-+-{0}-+-{0}\n", "-".repeat(3 * width + 2));
    let mut grid = String::new();
    for (cell, text) in Cell::all().zip(texts) {
        grid += match (cell.row(), cell.column()) {
            (1, 1) => "",
            (4 | 7, 1) => &rule,
            _ => Format::Printout.separator(cell),
        };
        grid += &format!("{text:width$}");
    }
    grid
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.to_text(Format::Printout))
    }
}
