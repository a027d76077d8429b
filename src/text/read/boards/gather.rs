//! Takes rows and what stands between them, and reads each block of them when it ends.

use super::Findings;
use super::block::{Block, EMPTY_LINE, HEADING, RULE};
use super::part::Batch;
use crate::ReadError;
use crate::text::cells::Value;
use crate::text::error::Place;
use crate::text::read::found::Found;
use crate::text::read::lines::array::Event;
use crate::text::read::lines::row::{Row, Shape};
use crate::text::read::lines::saved::Section;
use crate::text::read::names::name_in;
use crate::text::read::notes::Kind;

pub enum Gap {
    EmptyLine,
    Rule,
    Bracket,
    /// It may stand within a board.
    Comment(Option<String>),
    /// It ends a board.
    Prose(Option<String>),
}

#[derive(Debug, Default)]
pub struct Rows<'a> {
    source: &'a str,
    pub findings: Findings,
    open: Batch,
    gap: u8,
    heading: Option<String>,
    /// What the next block will begin with.
    pub section: Option<Section>,
    is_nested: bool,
}

impl<'a> Rows<'a> {
    pub fn new(source: &'a str) -> Self {
        Self {
            source,
            ..Self::default()
        }
    }

    pub fn take_heading(&mut self) -> Option<String> {
        self.heading.take()
    }

    pub fn add_gap(&mut self, gap: Gap) {
        let width = match gap {
            Gap::EmptyLine => EMPTY_LINE,
            Gap::Rule => RULE,
            Gap::Bracket => 2 * EMPTY_LINE,
            Gap::Comment(name) => {
                self.heading = name.or(self.heading.take());
                HEADING
            }
            Gap::Prose(name) => {
                self.close();
                self.heading = name;
                0
            }
        };
        self.gap = self.gap.saturating_add(width);
    }

    pub fn add_array_event(&mut self, event: Event, line: Place) {
        match event {
            Event::Row(row) => self.add_array_row(row, line),
            Event::Closed => self.add_gap(Gap::Bracket),
            Event::Boundary | Event::Nested => {
                self.close();
                self.is_nested |= matches!(event, Event::Nested);
            }
            Event::Fault(error) => self.add_fault(error),
        }
    }

    fn add_array_row(&mut self, row: Row, line: Place) {
        let begins_line = self
            .open
            .block
            .rows
            .last()
            .is_none_or(|last| last.row.place.line != line.line);
        self.add_row(row);
        if self.open.block.rows.len() == 1 && begins_line {
            let before = self.source[line.span()]
                .split(['[', '('])
                .next()
                .unwrap_or_default();
            self.open.heading = self.open.heading.take().or_else(|| name_in(before));
        }
    }

    pub fn add_row(&mut self, mut row: Row) {
        let source = self.source;
        row.has_label |= self.is_empty_with_label(&row);
        let block = &self.open.block;
        match block.shape().filter(|&shape| shape != row.shape) {
            Some(_) if block.is_ruled_by(&row) => return self.add_gap(Gap::Rule),
            Some(shape)
                if row.shape == Shape::Short
                    && block.unfinished().is_some()
                    && block.rows.len() > 1
                    && self.gap < EMPTY_LINE =>
            {
                row.shape = shape
            }
            Some(_) if block.is_title_and_row_before(&row, source) => {}
            Some(_) => self.close(),
            None if block.ends_before(&row, self.gap, source) => self.close_with_margin(&row),
            None => {}
        }
        self.push(row);
    }

    /// Such a row looks like a title, unless the rows above it have labels.
    fn is_empty_with_label(&self, row: &Row) -> bool {
        let goes_on = |last: &Row| {
            let has_text_beside =
                last.is_named() || last.fields.len() > 9 && row.fields[0].value.is_number();
            self.gap < EMPTY_LINE && (last.has_label || has_text_beside && !last.is_caption())
        };
        let is_empty = row.is_named()
            && row.fields[1..]
                .iter()
                .all(|field| field.value == Value::Empty);
        is_empty
            && (self
                .open
                .block
                .rows
                .last()
                .is_some_and(|last| goes_on(&last.row))
                || matches!(row.fields[0].value, Value::Letter(_)))
    }

    /// The empty rows at a table's end may also be the first of the board that this row is in.
    fn close_with_margin(&mut self, row: &Row) {
        let above = self
            .open
            .block
            .rows
            .iter()
            .rev()
            .take(9)
            .map(|each| &each.row);
        let is_margin = |above: &&Row| {
            above.filler() == Some(Value::Empty) && !row.is_caption() && self.gap == 0
        };
        let margin: Vec<_> = above.take_while(is_margin).cloned().collect();
        self.close();
        margin.into_iter().rev().for_each(|empty| self.push(empty));
    }

    fn push(&mut self, row: Row) {
        if self.open.block.rows.is_empty() {
            let block = Block {
                rows: Vec::with_capacity(10),
                is_nested: self.is_nested && row.shape == Shape::Array,
            };
            self.open = Batch {
                block,

                heading: self.heading.take(),
                section: self.section.take(),
            };
        }
        self.is_nested = false;
        self.open.block.push(row, std::mem::take(&mut self.gap));
    }

    fn add_fault(&mut self, error: ReadError) {
        // A fault among the rows of an unfinished array is that array's.
        let is_within = self
            .open
            .block
            .unfinished()
            .is_some_and(|row| row.shape == Shape::Array);
        let heading = if is_within {
            std::mem::take(&mut self.open).heading
        } else {
            self.heading.take()
        };
        self.close();
        self.findings
            .add(Found::new(Kind::Array, error.place(), Err(error)).named(heading));
    }

    /// Ends the block, and reads it.
    pub fn close(&mut self) {
        if self.open.block.rows.is_empty() {
            return;
        }
        let mut closed = std::mem::take(&mut self.open);
        if closed.block.has_only_fillers() && closed.block.rows.len() < 9 {
            self.section = self.section.or(closed.section);
        } else {
            for part in closed.block.parts() {
                closed.heading = closed.read(part, self.source, &mut self.findings);
            }
        }
        // A title that looked like a row belongs to the block after it.
        self.heading = self.heading.take().or(closed.heading);
    }
}
