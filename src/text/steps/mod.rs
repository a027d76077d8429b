//! A hint's steps in words, for someone who has never heard their names.

mod names;
mod reasons;

use super::wording::listed;
use crate::{Cell, CellSet, Digit, Marks, Step};
use std::fmt;

/// Says what a cell is called: `r4c5` in a text that stands alone, or a letter beside a drawing.
pub type CellName<'a> = &'a dyn Fn(Cell) -> String;

/// As the forums write it.
fn notation(cell: Cell) -> String {
    format!("r{}c{}", cell.row(), cell.column())
}

fn named(cells: CellSet, joint: &str, name: CellName) -> String {
    listed(cells.iter().map(name), joint)
}

fn digits_of(marks: &Marks) -> impl Iterator<Item = Digit> + '_ {
    Digit::all().filter(|digit| marks.0[digit.index()] != 0)
}

/// As in "r5c7 and r6c7 are not 4, and r1c1 is not 2 or 3".
fn denied(marks: &Marks) -> String {
    let mut groups: Vec<(String, CellSet)> = Vec::new();
    for cell in marks.cells().iter() {
        let digits = listed(marks.digits(cell), "or");
        match groups.iter_mut().find(|(same, _)| *same == digits) {
            Some((_, cells)) => cells.0 |= cell.bit(),
            None => groups.push((digits, CellSet(cell.bit()))),
        }
    }
    let clause = |(digits, cells): (String, CellSet)| {
        format!(
            "{} {} not {digits}",
            named(cells, "and", &notation),
            if cells.len() == 1 { "is" } else { "are" }
        )
    };
    groups
        .into_iter()
        .map(clause)
        .collect::<Vec<_>>()
        .join(", and ")
}

/// Its name, its reason and its result, in the notation of the forums.
impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{}: {}",
            self.name(),
            self.reasons(&notation).join(" ")
        )?;
        if self.places().is_none() {
            write!(out, " Therefore {}.", denied(&self.removed()))?;
        }
        Ok(())
    }
}
