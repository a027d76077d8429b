//! Takes rows and what stands between them, and keeps finished blocks in the text's order.

use super::block::{Block, EMPTY_LINE, HEADING, RULE};
use super::part::Batch;
use crate::ReadError;
use crate::text::cells::Value;
use crate::text::error::Place;
use crate::text::read::entries::Entries;
use crate::text::read::names::name_in;
use crate::text::read::notes::Kind;
use crate::text::read::reading::Found;
use crate::text::read::rows::array::Event;
use crate::text::read::rows::row::{Row, Shape};
use crate::text::read::tokens::Line;
use crate::text::read::whole::saved::Section;
use std::collections::VecDeque;

pub enum Gap {
    EmptyLine,
    Rule,
    Bracket,
    /// It may stand within a board.
    Comment(Option<String>),
    /// It ends a board.
    Prose(Option<String>),
}

/// What waits to become an entry, in the text's order.
#[derive(Clone, Debug)]
enum Waiting {
    Block(Batch),
    Fault(Box<Found>, Option<String>),
    Variant(ReadError),
}

#[derive(Clone, Debug, Default)]
pub struct Rows {
    open: Batch,
    waiting: VecDeque<Waiting>,
    gap: u8,
    heading: Option<String>,
    /// What the next block will begin with.
    pub section: Option<Section>,
    is_nested: bool,
}

impl Rows {
    pub fn take_heading(&mut self) -> Option<String> {
        self.heading.take()
    }

    /// The length of the row above, while a board of packed rows is under way.
    pub fn expected_width(&self) -> Option<usize> {
        let row = self.open.block.unfinished().filter(|_| self.gap == 0)?;
        matches!(
            row.shape,
            Shape::Grid {
                is_packed: true,
                ..
            }
        )
        .then_some(row.fields.len())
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

    pub fn add_array_event(&mut self, event: Event, line: &Line) {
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

    fn add_array_row(&mut self, row: Row, line: &Line) {
        let begins_line = self
            .open
            .block
            .rows
            .last()
            .is_none_or(|last| last.row.place.line != line.place.line);
        self.add_row(row, line.source);
        if self.open.block.rows.len() == 1 && begins_line {
            let before = line.text().split(['[', '(']).next().unwrap_or_default();
            self.open.heading = self.open.heading.take().or_else(|| name_in(before));
        }
    }

    pub fn add_row(&mut self, mut row: Row, source: &str) {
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
            Some(_) => drop(self.close()),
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
                parts: Vec::new(),
                heading: self.heading.take(),
                section: self.section.take(),
            };
        }
        self.is_nested = false;
        self.open.block.push(row, std::mem::take(&mut self.gap));
    }

    pub fn add_fault(&mut self, error: ReadError) {
        let span = error.span().unwrap_or_default();
        let place = Place {
            line: error.line().unwrap_or(1) as u32,
            start: span.start as u32,
            end: span.end as u32,
        };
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
        self.waiting.push_back(Waiting::Fault(
            Found::new(Kind::Array, place, Err(error)).into(),
            heading,
        ));
    }

    pub fn add_variant(&mut self, variant: ReadError) {
        self.close();
        self.waiting.push_back(Waiting::Variant(variant));
    }

    /// Ends the block. True if anything now waits to be read.
    pub fn close(&mut self) -> bool {
        if self.open.block.rows.is_empty() {
            return !self.waiting.is_empty();
        }
        let mut closed = std::mem::take(&mut self.open);
        if closed.block.has_only_fillers() && closed.block.rows.len() < 9 {
            self.heading = self.heading.take().or(closed.heading);
            self.section = self.section.or(closed.section);
        } else {
            closed.parts = closed.block.parts();
            self.waiting.push_back(Waiting::Block(closed));
        }
        !self.waiting.is_empty()
    }

    /// Reads the next part that waits. False if none does.
    pub fn read_part(&mut self, source: &str, list: &mut Entries) -> bool {
        match self.waiting.pop_front() {
            None => return false,
            Some(Waiting::Fault(found, name)) => list.add(*found, name),
            Some(Waiting::Variant(variant)) => drop(list.variant.get_or_insert(variant)),
            Some(Waiting::Block(mut closed)) => {
                let Some(part) = closed.parts.pop() else {
                    return true;
                };
                let title = closed.read(part, source, list);
                if closed.parts.is_empty() {
                    self.pass_on(title);
                } else {
                    closed.heading = title;
                    self.waiting.push_front(Waiting::Block(closed));
                }
            }
        }
        true
    }

    /// Gives a title that looked like a row to the block after it.
    fn pass_on(&mut self, title: Option<String>) {
        let heading = match self.waiting.front_mut() {
            Some(Waiting::Block(next)) => &mut next.heading,
            _ if self.open.block.rows.is_empty() => &mut self.heading,
            _ => &mut self.open.heading,
        };
        *heading = heading.take().or(title);
    }
}
