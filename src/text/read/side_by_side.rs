//! Grids that stand side by side in a sheet or a CSV, parted by empty columns.

use super::boards::boards;
use super::found::Found;
use super::lines::variant::named_variant;
use super::names::name_in;
use super::notes::{Kind, Notes};
use crate::ReadError;
use crate::ReadErrorKind::WrongSize;
use crate::text::error::Place;
use crate::text::plain::has_digit;
use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

/// In columns. A puzzle may have an empty one at its edge, or labels and spacers beside its nine.
const NARROWEST: usize = 7;
const WIDEST: usize = 12;
const MOST_BLOCKS: usize = 100;
/// Those of all blocks together, since each has a copy of even an empty one.
const MOST_LINES: usize = 1_000_000;

/// Some columns of the sheet.
struct Block {
    /// A line for each of the sheet's, with tabs between its fields.
    lines: Vec<String>,
    grids: Vec<Grid>,
}

struct Grid {
    found: Found,
    text: String,
    /// In `Block::lines`, as its rows are.
    heading: Option<usize>,
    rows: RangeInclusive<usize>,
}

/// Each board with its own text, in reading order, and what was skipped. `None` unless several
/// blocks of columns hold one.
pub fn grids(source: &str) -> Option<(Vec<(Found, String)>, Notes)> {
    let mut blocks = blocks(source)?;
    blocks
        .iter()
        .filter(|block| !block.grids.is_empty())
        .nth(1)?;
    let all = || blocks.iter().flat_map(|block| &block.grids);
    all().find(|grid| grid.found.puzzle.is_ok())?;
    // A lone title is no name, and so what stands in line with it is none either.
    let names: Vec<_> = all()
        .filter_map(|grid| grid.heading.filter(|at| at + 1 == *grid.rows.start()))
        .collect();
    if names.len() > 1 {
        let headings = names.into_iter().collect();
        for block in &mut blocks {
            block.add_unread(&headings);
        }
    }

    let skipped: BTreeSet<_> = blocks.iter().flat_map(Block::skipped).collect();
    let mut notes = Notes::default();
    for at in skipped {
        notes.skip_line(at as u64 + 1);
    }
    // A title stands in the first block's columns, but is that of them all.
    let variant = blocks
        .iter()
        .filter_map(Block::variant)
        .min_by_key(|&(at, _)| at);
    let mut grids: Vec<_> = blocks
        .into_iter()
        .flat_map(|block| block.grids.into_iter().enumerate())
        .collect();
    grids.sort_by_key(|&(place_in_block, _)| place_in_block);
    if let Some((at, variant)) = variant {
        for (_, grid) in grids.iter_mut().filter(|(_, grid)| *grid.rows.end() >= at) {
            grid.found.refuse(variant.clone());
        }
    }
    let grids = grids.into_iter().map(|(_, grid)| (grid.found, grid.text));
    Some((grids.collect(), notes))
}

fn blocks(source: &str) -> Option<Vec<Block>> {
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
    let block = |columns: &Range<usize>| {
        let row = |line| {
            let cells = fields(line)
                .chain(std::iter::repeat(""))
                .skip(columns.start);
            cells.take(columns.len()).collect::<Vec<_>>().join("\t")
        };
        Block::new(source.lines().map(row).collect(), columns.len())
    };
    let is_within_limits = (2..=MOST_BLOCKS).contains(&columns.len())
        && source.lines().count() <= MOST_LINES / columns.len();
    is_within_limits.then(|| columns.iter().map(block).collect())
}

impl Block {
    fn new(lines: Vec<String>, width: usize) -> Self {
        let text = lines.join("\n") + "\n";
        let mut grids: Vec<Grid> = Vec::new();
        // A column of sums or of row numbers is no board with slips.
        if width >= NARROWEST {
            for found in boards(&text, Place::whole(&text)).found {
                let text = text.get(found.place.span()).unwrap_or_default();
                let first = (found.place.line as usize)
                    .saturating_sub(1)
                    .min(lines.len());
                let gap = grids.last().map_or(0, |above| above.rows.end() + 1)..first;
                let is_heading = |&at: &usize| {
                    found.name.is_some() && name_in(&lines[at]).as_deref() == found.name.as_deref()
                };
                grids.push(Grid {
                    heading: gap.rev().find(is_heading),
                    rows: first..=first + text.trim_end_matches('\n').matches('\n').count(),
                    text: text.into(),
                    found,
                });
            }
        }
        Self { lines, grids }
    }

    /// A name in line with the other grids' names, with only cells under it, heads a grid too.
    fn add_unread(&mut self, headings: &BTreeSet<usize>) {
        let taken = self.taken();
        for &heading in headings {
            let rows = heading + 1..=(heading + 9).min(self.lines.len() - 1);
            let text = self.lines[rows.clone()].join("\n");
            let is_free = taken.range(heading..=*rows.end()).next().is_none();
            let has_only_cells = text.split(['\t', '\n']).all(|field| field.len() <= 1);
            let name = name_in(&self.lines[heading]);
            if !is_free || !has_only_cells || name.is_none() {
                continue;
            }
            let error = match has_digit(text.as_bytes()) {
                true => {
                    ReadError::new(WrongSize, "its digits take up too few columns to be placed")
                }
                false => ReadError::no_answer(),
            };
            let place = Place::new(heading as u64 + 2, 0..text.len());
            self.grids.push(Grid {
                found: Found::new(Kind::Grid, place, Err(error)).named(name),
                text,
                heading: Some(heading),
                rows,
            });
        }
        self.grids.sort_by_key(|grid| *grid.rows.start());
    }

    /// The lines of its grids and their headings.
    fn taken(&self) -> BTreeSet<usize> {
        self.grids
            .iter()
            .flat_map(|grid| grid.rows.clone().chain(grid.heading))
            .collect()
    }

    fn skipped(&self) -> impl Iterator<Item = usize> {
        let taken = self.taken();
        (0..self.lines.len())
            .filter(move |at| !self.lines[*at].trim().is_empty() && !taken.contains(at))
    }

    /// The first line that names one.
    fn variant(&self) -> Option<(usize, ReadError)> {
        let headings = self.grids.iter().filter_map(|grid| grid.heading);
        let named = self
            .skipped()
            .chain(headings)
            .filter_map(|at| Some((at, named_variant(&self.lines[at])?)));
        named.min_by_key(|&(at, _)| at)
    }
}

/// Each block with the empty columns beside it, any of which may be its own. A stretch that is too
/// narrow for a grid is a block without them, and one that is too wide leaves no block at all.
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
                    .unwrap_or(start + 1);
                blocks.push(start..at);
            }
            None => return Vec::new(),
        }
    }
    blocks
}
