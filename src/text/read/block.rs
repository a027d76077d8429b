//! Step 5: gathers rows that follow one another, and cuts them into one part for each board.
//!
//! No board is cut off before the whole run is seen. Counting off nine rows at a time would shift
//! every board after one that lacks a row.

use super::fields::Fields;
use super::labels::is_caption;
use super::segments::{Place, Segment};
use super::shape::{AMBIGUOUS_BLANKS, uses_blank};
use crate::text::plain::has_digit;
use std::ops::Range;

/// Nine rows, with a title and labels above and below.
pub const MOST_ROWS: usize = 13;

// How strongly each kind of line parts the rows around it. They add up.
pub const RULE: u8 = 1;
pub const EMPTY_LINE: u8 = 4;
pub const HEADING: u8 = 64;

#[derive(Clone, Debug)]
pub struct Row {
    pub segment: Segment,
    pub gap_above: u8,
    /// Its blank, if it could as well be a rule.
    pub filler: Option<u8>,
    width: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    rows: Vec<Row>,
    gap: u8,
    /// For each ambiguous blank, the width of a row that uses it.
    blank_widths: [Option<usize>; 4],
    /// The runs of rows still to be read, the last first.
    parts: Vec<Range<usize>>,
    is_one_array: bool,
    is_closed: bool,
}

impl Block {
    pub fn add_gap(&mut self, strength: u8) {
        self.gap = self.gap.saturating_add(strength);
    }

    pub fn add_row(&mut self, segment: Segment, text: &[u8], fields: &Fields, filler: Option<u8>) {
        let width = fields.width();
        for (&blank, known) in AMBIGUOUS_BLANKS.iter().zip(&mut self.blank_widths) {
            if known.is_none() && filler.is_none() && uses_blank(text, fields, blank) {
                *known = Some(if blank == b' ' { text.len() } else { width });
            }
        }
        let width = if filler == Some(b' ') {
            text.len()
        } else {
            width
        };
        if fields.is_table && is_caption(&fields.cells) {
            self.add_gap(HEADING);
        }
        let gap_above = std::mem::take(&mut self.gap);
        self.rows.push(Row {
            segment,
            gap_above,
            filler,
            width,
        });
    }

    /// Ends the run. If the bracket of an array ends it, it is one board however long.
    pub fn close(&mut self, by_bracket: bool) {
        let mut gap = 0_u8;
        let blank_widths = self.blank_widths;
        self.rows.retain_mut(|row| {
            gap = gap.saturating_add(row.gap_above);
            let is_known = |(&blank, width)| (row.filler, Some(row.width)) == (Some(blank), width);
            let is_row =
                row.filler.is_none() || AMBIGUOUS_BLANKS.iter().zip(blank_widths).any(is_known);
            if is_row {
                row.gap_above = std::mem::take(&mut gap);
            } else {
                gap = gap.saturating_add(if row.filler == Some(b' ') {
                    EMPTY_LINE
                } else {
                    RULE
                });
            }
            is_row
        });
        self.is_one_array = by_bracket
            && self
                .rows
                .iter()
                .all(|row| row.segment.place == Place::InList);
        self.is_closed = true;
        if !self.rows.is_empty() {
            self.parts.push(0..self.rows.len());
        }
    }

    /// The rows of the next board, once the block is closed. After the last it starts afresh.
    pub fn next_part(&mut self, text: &[u8]) -> Option<&[Row]> {
        while let Some(part) = self.parts.pop() {
            if part.len() <= MOST_ROWS || self.is_one_array || !self.cut(part.clone(), text) {
                return Some(&self.rows[part]);
            }
        }
        if self.is_closed {
            *self = Self::default();
        }
        None
    }

    /// Where in the text the first row starts that is still to be read.
    pub fn unread_from(&self) -> Option<usize> {
        let next = if self.is_closed {
            self.parts.last()?.start
        } else {
            0
        };
        Some(self.rows.get(next)?.segment.span.start)
    }

    /// Cuts where the layout repeats, or else at the widest gaps. False if nothing shows where.
    fn cut(&mut self, part: Range<usize>, text: &[u8]) -> bool {
        let rows = &self.rows[part.clone()];
        let period = period(rows, text);
        let widest = rows[1..].iter().map(|row| row.gap_above).max().unwrap_or(0);
        if period.is_none() && widest == 0 {
            return false;
        }
        let mut end = part.end;
        for (index, row) in rows.iter().enumerate().rev() {
            if index == 0 || period.map_or(row.gap_above == widest, |period| index % period == 0) {
                self.parts.push(part.start + index..end);
                end = part.start + index;
            }
        }
        true
    }
}

/// Nine if the gaps repeat every nine rows, or ten if one header or divider does too.
fn period(rows: &[Row], text: &[u8]) -> Option<usize> {
    let text_of = |index: usize| &text[rows[index].segment.span.clone()];
    let recurs = |first: usize| {
        (0..rows.len() / 10).all(|board| text_of(10 * board + first) == text_of(first))
    };
    // The last board has no divider after it.
    let has_tenth = match rows.len() % 10 {
        0 => recurs(0),
        9 => recurs(9) && !has_digit(text_of(9)),
        _ => false,
    };
    let period = if has_tenth { 10 } else { 9 };
    let repeats = |index: usize| {
        index.is_multiple_of(period) || rows[index].gap_above == rows[index % period].gap_above
    };
    ((has_tenth || rows.len().is_multiple_of(9)) && (0..rows.len()).all(repeats)).then_some(period)
}
