//! Gathers rows of one shape, and cuts them into parts where the layout shows a board's end.

use super::lanes::count_of;
use super::row::{Row, Shape};
use crate::text::cells::Value;
use std::ops::Range;

// What lies between two rows. They add up, and a board ends at a gap wider than any within it.
pub const RULE: u8 = 1;
pub const EMPTY_LINE: u8 = 4;
pub const HEADING: u8 = 64;

/// Rows past this many lose their fields until their turn, so that a long block stays small.
const MOST_KEPT_WHOLE: usize = 64;

#[derive(Clone, Debug)]
pub struct Gathered {
    pub row: Row,
    pub gap_above: u8,
    is_filler: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub rows: Vec<Gathered>,
    /// Whether brackets say that the rows are one board at most.
    pub is_nested: bool,
}

impl Block {
    pub fn push(&mut self, mut row: Row, gap_above: u8) {
        let is_filler = row.filler().is_some();
        if self.rows.len() >= MOST_KEPT_WHOLE && row.shape != Shape::Array {
            row.fields = Vec::new();
        }
        self.rows.push(Gathered {
            row,
            gap_above,
            is_filler,
        });
    }

    pub fn shape(&self) -> Option<Shape> {
        self.rows.last().map(|last| last.row.shape)
    }

    pub fn has_only_fillers(&self) -> bool {
        self.rows.iter().rev().take(12).all(|row| row.is_filler)
    }

    /// The last row, while a board is under way.
    pub fn unfinished(&self) -> Option<&Row> {
        self.rows
            .last()
            .map(|last| &last.row)
            .filter(|_| self.rows.len() < 9)
    }

    /// Whether this row, of the block's shape and after this gap, begins another board.
    pub fn ends_before(&self, row: &Row, gap: u8, source: &str) -> bool {
        let (Some(first), Some(last)) = (self.rows.first(), self.rows.last()) else {
            return false;
        };
        let recent = &self.rows[self.rows.len().saturating_sub(9)..];
        let has_cells = || {
            recent
                .iter()
                .any(|each| !each.is_filler && !each.row.is_caption())
        };
        let counts = |row: &Row| count_of(&row.fields, source).is_some();
        let is_unnamed = last
            .row
            .fields
            .first()
            .is_some_and(|field| field.value == Value::Empty);
        let is_packed = matches!(
            row.shape,
            Shape::Grid {
                is_packed: true,
                ..
            }
        );
        (row.is_caption() || row.is_named() && is_unnamed) && has_cells()
            || recent.len() == 9
                && recent[1..].iter().all(|inner| inner.gap_above < gap)
                && (gap >= EMPTY_LINE || self.rows.len() == 9 && !counts(row))
            || self.rows.len() == 10 && counts(&first.row) && counts(row) && !counts(&last.row)
            || self.rows.len() == 10
                && is_packed
                && first.row.fields.len() != 9
                && row.fields.len() == first.row.fields.len()
            || last.is_filler && row.filler().is_none() && gap == 0 && self.is_one_table(source)
    }

    /// Whether the table's rows with anything in them span just nine.
    fn is_one_table(&self, source: &str) -> bool {
        if self.rows.len() > MOST_KEPT_WHOLE
            || self.rows[1..].iter().any(|row| row.gap_above > 0)
            || !matches!(self.shape(), Some(Shape::Table(_)))
        {
            return false;
        }
        let is_used = |each: &Gathered| {
            !each.is_filler
                && !each.row.is_caption()
                && count_of(&each.row.fields, source).is_none()
        };
        let span = self
            .rows
            .iter()
            .position(is_used)
            .zip(self.rows.iter().rposition(is_used));
        let is_spacer = |at: usize| self.rows[at].is_filler;
        span.is_some_and(|(first, last)| {
            last - first == 8 && !(is_spacer(first + 3) && is_spacer(first + 7))
                || last - first == 10 && is_spacer(first + 3) && is_spacer(first + 7)
        })
    }

    /// The stretches of rows that are each meant as one board, last first.
    pub fn parts(&self) -> Vec<Range<usize>> {
        let mut parts = Vec::new();
        self.cut(0..self.rows.len(), &mut parts);
        parts.reverse();
        parts
    }

    fn cut(&self, range: Range<usize>, parts: &mut Vec<Range<usize>>) {
        let used = |range: &Range<usize>| {
            self.rows[range.clone()]
                .iter()
                .filter(|row| !row.is_filler)
                .count()
        };
        let widest = self.rows[range.clone()]
            .iter()
            .skip(1)
            .map(|row| row.gap_above)
            .max()
            .unwrap_or(0);
        let header = usize::from(self.rows[range.start].row.is_caption());
        if range.len() < 18
            && (used(&range) <= 9 + header || used(&range) <= 13 && widest < EMPTY_LINE)
            || self.is_nested && widest == 0
        {
            return parts.push(range);
        }
        // Without other gaps, a table's empty rows may part its boards.
        let is_table = matches!(self.shape(), Some(Shape::Table(_)));
        let begins_group = |&at: &usize| match widest {
            0 => is_table && self.rows[at - 1].is_filler && !self.rows[at].is_filler,
            _ => self.rows[at].gap_above == widest,
        };
        let starts: Vec<_> = [range.start]
            .into_iter()
            .chain((range.start + 1..range.end).filter(begins_group))
            .chain([range.end])
            .collect();
        let groups: Vec<_> = starts.windows(2).map(|pair| pair[0]..pair[1]).collect();
        let are_mostly_boards = groups.len() > 1
            && 2 * groups.iter().filter(|group| used(group) == 9).count() > groups.len();
        let period = self
            .period(&range)
            .filter(|_| widest > 0 || !are_mostly_boards);
        let has_board = groups.len() > 1 && groups.iter().any(|group| used(group) >= 7);
        if let Some(period) = period {
            parts.extend(range.step_by(period).map(|start| start..start + period));
        } else if are_mostly_boards && used(&groups[0]) > 1 || has_board && widest >= EMPTY_LINE {
            // Short groups side by side may be the bands of one board.
            for chunk in groups.chunk_by(|one, next| one.len() <= 3 && next.len() <= 3) {
                let part = chunk[0].start..chunk[chunk.len() - 1].end;
                if chunk.len() > 1 {
                    parts.push(part)
                } else {
                    self.cut(part, parts)
                }
            }
        } else {
            parts.push(range);
        }
    }

    /// The rows to a board, if every board is laid out alike: nine, one more for a header, or two
    /// more for rules.
    fn period(&self, range: &Range<usize>) -> Option<usize> {
        let rows = &self.rows[range.clone()];
        let fits = |&period: &usize| {
            let has_gap = |at: usize| rows[at].gap_above > 0;
            let is_laid_out = |board: &[Gathered]| match period {
                9 => [9, 3, 1]
                    .iter()
                    .any(|step| (2..9).all(|at| has_gap(at) == (at % step == 0))),
                10 => has_gap(1) && !has_gap(2),
                _ => board[3].is_filler && board[7].is_filler,
            };
            let is_alike = |board: &[Gathered]| {
                (1..period).all(|at| board[at].gap_above == rows[at].gap_above)
            };
            rows.len().is_multiple_of(period)
                && rows
                    .chunks(period)
                    .all(|board| is_alike(board) && is_laid_out(board))
        };
        [11, 10, 9].into_iter().find(fits)
    }

    /// The part with the empty rows of a table above it, any of which may be its own.
    pub fn with_margin(&self, part: &Range<usize>) -> Range<usize> {
        let is_margin = |row: &&Gathered| row.is_filler && matches!(row.row.shape, Shape::Table(_));
        let margin = self.rows[..part.start]
            .iter()
            .rev()
            .take(9)
            .take_while(is_margin)
            .count();
        let is_cut_evenly =
            part.len() == 9 && self.rows.len().is_multiple_of(9) && part.start.is_multiple_of(9);
        if is_cut_evenly || self.rows[part.start].gap_above > 0 {
            part.clone()
        } else {
            part.start - margin..part.end
        }
    }
}
