//! Grids that stand side by side in a sheet or a CSV, parted by empty columns.

use super::boards::boards;
use super::found::Found;
use crate::text::error::Place;
use std::ops::Range;

/// In columns. A puzzle may have an empty one at its edge, or labels and spacers beside its nine.
const NARROWEST: usize = 7;
const WIDEST: usize = 12;

/// Each board with its own text, in reading order. `None` unless several blocks of columns hold
/// one.
pub fn blocks(source: &str) -> Option<Vec<(Found, String)>> {
    let is_wide = |&delimiter: &u8| {
        let count = |line: &str| line.bytes().filter(|&sign| sign == delimiter).count();
        source
            .lines()
            .take(100)
            .filter(|line| count(line) >= 2 * NARROWEST)
            .count()
            >= NARROWEST
    };
    let delimiter = char::from(b"\t;,".iter().copied().find(is_wide)?);
    let fields = |line| str::split(line, delimiter).map(str::trim);
    let mut is_used = Vec::new();
    for (column, field) in source.lines().flat_map(|line| fields(line).enumerate()) {
        is_used.resize(is_used.len().max(column + 1), false);
        is_used[column] |= !field.is_empty();
    }
    let columns = columns(&is_used);
    if !(2..=100).contains(&columns.len()) {
        return None;
    }
    let mut all = Vec::new();
    for (block, columns) in columns.into_iter().enumerate() {
        let row = |line| {
            let cells = fields(line)
                .chain(std::iter::repeat(""))
                .skip(columns.start);
            cells.take(columns.len()).collect::<Vec<_>>().join("\t") + "\n"
        };
        let text: String = source.lines().map(row).collect();
        let found = boards(&text, Place::whole(&text)).found;
        found.first()?;
        for (place, found) in found.into_iter().enumerate() {
            all.push((
                (place, block),
                text.get(found.place.span())?.to_owned(),
                found,
            ));
        }
    }
    all.sort_by_key(|(place, ..)| *place);
    let is_any_read = all.iter().any(|(.., found)| found.puzzle.is_ok());
    is_any_read.then(|| {
        all.into_iter()
            .map(|(_, text, found)| (found, text))
            .collect()
    })
}

/// Each block with the empty columns beside it, any of which may be its own. Narrower stretches
/// are remarks, and a wider one leaves no block at all.
fn columns(is_used: &[bool]) -> Vec<Range<usize>> {
    let is_empty = |column: usize| is_used.get(column) != Some(&true);
    let (mut blocks, mut at) = (Vec::new(), 0);
    while let Some(start) = (at..is_used.len()).find(|&column| is_used[column]) {
        let ends_block = |width: &usize| is_empty(start + width) && !is_empty(start + width - 1);
        // With one spacer between two grids, a tenth column would be the next grid's first.
        let is_own = |width: &usize| *width <= 9 || !is_empty(start + 8);
        match (9..=WIDEST)
            .chain((NARROWEST..9).rev())
            .filter(is_own)
            .find(ends_block)
        {
            Some(width) => {
                let margin = (start + width..)
                    .take(2)
                    .take_while(|&column| is_empty(column))
                    .count();
                blocks.push(
                    at.max(start.saturating_sub(2))
                        ..start + width + margin * usize::from(width < 9),
                );
                at = start + width;
            }
            None if (start..start + NARROWEST).any(is_empty) => {
                at = (start..)
                    .find(|&column| is_empty(column))
                    .unwrap_or(start + 1)
            }
            None => return Vec::new(),
        }
    }
    blocks
}
