//! Turns one part of a finished block into an entry, or passes it over as a title or a remark.

use super::block::Block;
use super::choose::{Part, size_of};
use super::lanes::count_of;
use super::{Findings, blank, games};
use crate::ReadError;
use crate::ReadErrorKind::WrongSize;
use crate::text::cells::Value;
use crate::text::read::found::Found;
use crate::text::read::lines::row::{FEWEST_FIELDS, Row, Shape};
use crate::text::read::lines::row_at;
use crate::text::read::names::name_in;
use crate::text::read::notes::Kind;

use crate::text::read::lines::saved::Section;
use std::ops::Range;

/// No board has this many rows or columns, with all its margins.
const MOST_LANES: usize = 64;

/// A block, with what it began under.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    pub block: Block,

    pub heading: Option<String>,
    pub section: Option<Section>,
}

impl Batch {
    /// Adds the part to the list, or else gives the name that it leaves for the next one.
    pub fn read(
        &mut self,
        part: Range<usize>,
        source: &str,
        list: &mut Findings,
    ) -> Option<String> {
        let gathered = &self.block.rows[self.block.with_margin(&part)];
        let rows: Vec<_> = gathered
            .iter()
            .take(MOST_LANES)
            .map(|each| whole(&each.row, source))
            .collect();
        let is_cells = |row: &&Row| !row.is_caption() && row.filler().is_none();
        let (heading, count) = (self.heading.take(), rows.iter().filter(is_cells).count());
        let name = own_name(&rows, source).or(heading);
        let first = rows.iter().find(is_cells).or(rows.first())?;
        let place = first.place.through(gathered.last()?.row.place);
        let width = first.fields.len();

        let is_roll_call =
            name.is_some() && list.found.last().is_some_and(|last| last.name.is_some());
        let is_labels = count == 1 && count_of(&first.fields, source).is_some();
        let is_loose = first.is_packed() || first.shape == Shape::Array;
        let is_begun = width == 9
            && first.fields.iter().any(|field| field.value.is_cell())
            && (count == 2 || count == 1 && is_roll_call && !is_labels && !is_loose);
        let empty_rows = rows.iter().filter(|row| row.filler().is_some()).count();
        if count == 0
            && name.is_some()
            && let Some(blank) = blank::grid(&rows)
        {
            list.add(blank.named(name));
            return None;
        }
        // Nine empty rows cut from a longer space are no grid.
        let is_nine = count + empty_rows == 9
            && (count > 0 || self.block.rows.len() == 9 && list.found.is_empty());
        let is_attempt = count >= 3 || is_begun || is_nine;
        if !is_attempt {
            list.notes.skipped_labels |= is_labels;
            for row in rows
                .iter()
                .filter(|row| !is_labels && row.filler().is_none())
            {
                list.notes.skip_line(row.place.line);
            }
            if count > 0 {
                let miss = ReadError::new(WrongSize, size_of(count, width)).at(place);
                list.last_rows = Some(miss.clone()).filter(|_| width >= FEWEST_FIELDS);
                list.near_miss.get_or_insert(miss);
            }
            return if is_labels || count == 0 {
                name
            } else {
                name_in(&source[first.place.span()])
                    .filter(|_| first.shape != Shape::Array)
                    .or(name)
            };
        }
        let found = if gathered.len() > MOST_LANES
            || rows.iter().any(|row| row.fields.len() > MOST_LANES)
        {
            Found::new(
                Kind::Grid,
                place,
                Err(ReadError::new(WrongSize, size_of(gathered.len(), width))),
            )
        } else {
            let has_gap = |at: usize| gathered.get(at).is_some_and(|row| row.gap_above > 0);
            let has_bands = rows.len() == 9 && (1..9).all(|at| has_gap(at) == (at % 3 == 0));
            Part {
                source,
                rows: &rows,
                has_bands,
                has_header: has_gap(1) && !has_gap(2),
            }
            .read(place, &mut list.notes)
        };
        let is_progress = self.section == Some(Section::State);
        match is_progress
            .then(|| games::last_game(&mut list.found))
            .flatten()
        {
            Some(game) => games::resume(game, &found),
            None => list.add(found.named(name)),
        }
        if self.section == Some(Section::Puzzle) {
            games::last_game(&mut list.found);
        }
        None
    }
}

/// The row with its fields, which a long block has dropped.
fn whole(row: &Row, source: &str) -> Row {
    row.fields
        .is_empty()
        .then(|| row_at(source, row.place))
        .flatten()
        .unwrap_or_else(|| row.clone())
}

/// The nearest title above a table, or the text to the left of its first row alone.
fn own_name(rows: &[Row], source: &str) -> Option<String> {
    let is_title = |row: &&Row| {
        row.is_caption()
            && 2 * row
                .fields
                .iter()
                .filter(|field| field.value == Value::Empty)
                .count()
                > row.fields.len()
    };
    let above = rows
        .iter()
        .take_while(|row| row.is_caption() || row.filler().is_some());
    let left = |row: &Row| {
        row.fields
            .first()
            .filter(|field| !field.value.is_cell() && row.fields.len() > 9)
            .map(|field| &source[field.place.span()])
    };
    let mut names = rows.iter().filter(|row| !row.is_caption()).filter_map(left);
    let beside = names
        .next()
        .filter(|&first| names.all(|other| other == first));
    name_in(
        above
            .filter(is_title)
            .last()
            .map(|row| &source[row.place.span()])
            .or(beside)?,
    )
}
