//! The words for a report, and for the parts of a board.

use crate::{Cell, Digit, Level, Report, Unit, Verdict};
use std::fmt::{self, Display, Formatter};

/// A number and its noun, as in "1 row" and "8 rows".
pub struct Count(pub usize, pub &'static str);

impl Display for Count {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self(number, noun) = *self;
        write!(out, "{number} {noun}{}", if number == 1 { "" } else { "s" })
    }
}

/// A number with the words that agree with it, as in "1 digit must" and "3 cells are".
pub fn counted(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// As in "1, 2 and 3", with `joint` before the last.
pub fn listed(items: impl IntoIterator<Item = impl Display>, joint: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} {joint} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// With its first letter large.
pub fn capitalised(sentence: &str) -> String {
    let mut signs = sentence.chars();
    signs
        .next()
        .map(|first| first.to_ascii_uppercase())
        .into_iter()
        .chain(signs)
        .collect()
}

impl Display for Cell {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "row {}, column {}", self.row(), self.column())
    }
}

impl Display for Digit {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.get().fmt(out)
    }
}

impl Display for Unit {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        const SQUARES: [&str; 9] = [
            "top left",
            "top middle",
            "top right",
            "middle left",
            "centre",
            "middle right",
            "bottom left",
            "bottom middle",
            "bottom right",
        ];
        let place = usize::from(self.0 % 9);
        match self.0 / 9 {
            0 => write!(out, "row {}", place + 1),
            1 => write!(out, "column {}", place + 1),
            _ => write!(out, "the {} square", SQUARES[place]),
        }
    }
}

impl Display for Level {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Singles => "singles",
            Self::Locked => "locked",
            Self::Subsets => "subsets",
            Self::Fish => "fish",
            Self::Chains => "chains",
            Self::Harder => "harder",
        })
    }
}

impl Display for Report {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match (self.verdict(), self.empty_cells) {
            (Verdict::Ok, _) => out.write_str("OK!"),
            (Verdict::Unfinished, 1) => out.write_str("No repeats so far. 1 cell is empty."),
            (Verdict::Unfinished, empty) => {
                write!(out, "No repeats so far. {empty} cells are empty.")
            }
            (Verdict::Bad, _) => {
                let mut lines = BadLines { out, kind: None };
                for row in self.bad_rows() {
                    lines.add("row", format_args!("{row}"))?;
                }
                for column in self.bad_columns() {
                    lines.add("column", format_args!("{column}"))?;
                }
                for (row, column) in self.bad_squares() {
                    lines.add("square", format_args!("({row}, {column})"))?;
                }
                Ok(())
            }
        }
    }
}

/// Starts a line for each kind of unit when its first bad one comes.
struct BadLines<'a, 'b> {
    out: &'a mut Formatter<'b>,
    kind: Option<&'static str>,
}

impl BadLines<'_, '_> {
    fn add(&mut self, kind: &'static str, name: fmt::Arguments) -> fmt::Result {
        if self.kind != Some(kind) {
            let line_end = self.kind.replace(kind).map_or("", |_| "\n");
            write!(self.out, "{line_end}Bad {kind}(s):")?;
        }
        write!(self.out, " {name}")
    }
}
