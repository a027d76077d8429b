//! Gathers rows of one shape, and cuts them into parts where the layout shows a board's end.

use super::lanes::count_of;
use crate::text::cells::Value;
use crate::text::read::lines::row::{Row, Shape};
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

    /// Whether this row of another shape is a rule, drawn with blanks.
    pub fn is_ruled_by(&self, row: &Row) -> bool {
        let stands_apart = matches!(
            self.shape(),
            Some(
                Shape::Table(_)
                    | Shape::Grid {
                        is_packed: false,
                        ..
                    }
            )
        );
        row.filler().is_some_and(|blank| blank != Value::Empty)
            && (self.rows.len() > 1 || stands_apart)
    }

    /// Whether the block is one row that differs from this one only by a title on its line.
    pub fn is_title_and_row_before(&self, row: &Row, source: &str) -> bool {
        let [Gathered { row: first, .. }] = &self.rows[..] else {
            return false;
        };
        let (
            Shape::Grid {
                is_packed,
                wall,
                follows_words: true,
            },
            Shape::Grid {
                is_packed: packed,
                wall: other,
                ..
            },
        ) = (first.shape, row.shape)
        else {
            return false;
        };
        (is_packed, wall) == (packed, other)
            && (!is_packed || wall.is_some() || source[first.place.span()].contains(':'))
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
        let ends_in_room_for_a_board = || {
            let mut above = self.rows.iter().rev().take(MOST_KEPT_WHOLE);
            above.position(|each| !each.is_filler) >= Some(9)
        };
        (row.is_caption() || row.is_named() && is_unnamed) && has_cells()
            || row.is_caption() && ends_in_room_for_a_board()
            || recent.len() == 9
                && recent[1..].iter().all(|inner| inner.gap_above < gap)
                && (gap >= EMPTY_LINE || self.rows.len() == 9 && !counts(row))
            || self.rows.len() == 10 && counts(&first.row) && counts(row) && !counts(&last.row)
            || self.rows.len() == 10
                && row.is_packed()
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

    /// The stretches of rows that are each meant as one board.
    pub fn parts(&self) -> Vec<Range<usize>> {
        let mut parts = Vec::new();
        self.cut(0..self.rows.len(), &mut parts);

        parts
    }

    fn cut(&self, range: Range<usize>, parts: &mut Vec<Range<usize>>) {
        let gaps = self.rows[range.clone()]
            .iter()
            .skip(1)
            .map(|row| row.gap_above);
        let widest = gaps.max().unwrap_or(0);
        if self.is_one_board(&range, widest) {
            return parts.push(range);
        }
        let groups = self.groups(&range, widest);
        let with_rows = |count: fn(usize) -> bool| {
            groups
                .iter()
                .filter(|group| groups.len() > 1 && count(self.used(group)))
                .count()
        };
        let are_mostly_boards = 2 * with_rows(|used| used == 9) > groups.len();
        if let Some(period) = self
            .period(&range)
            .filter(|_| widest > 0 || !are_mostly_boards)
        {
            parts.extend(range.step_by(period).map(|start| start..start + period));
        } else if are_mostly_boards && self.used(&groups[0]) > 1
            || with_rows(|used| used >= 7) > 0 && widest >= EMPTY_LINE
        {
            // Short groups side by side may be the bands of one board.
            for chunk in groups.chunk_by(|one, next| one.len() <= 3 && next.len() <= 3) {
                match chunk {
                    [first, .., last] => parts.push(first.start..last.end),
                    _ => self.cut(chunk[0].clone(), parts),
                }
            }
        } else {
            parts.push(range);
        }
    }

    /// How many of these rows hold anything.
    fn used(&self, range: &Range<usize>) -> usize {
        self.rows[range.clone()]
            .iter()
            .filter(|row| !row.is_filler)
            .count()
    }

    /// Whether the rows, with this widest gap between them, are too few for two boards.
    fn is_one_board(&self, range: &Range<usize>, widest: u8) -> bool {
        let used = self.used(range);
        let header = usize::from(self.rows[range.start].row.is_caption());
        range.len() < 18 && (used <= 9 + header || used <= 13 && widest < EMPTY_LINE)
            || widest == 0 && (self.is_nested || self.is_nine_between_margins(range))
    }

    fn is_nine_between_margins(&self, range: &Range<usize>) -> bool {
        let is_used = |each: &Gathered| !each.is_filler && !each.row.is_caption();
        let rows = self.rows[range.clone()]
            .iter()
            .skip_while(|each| !is_used(each));
        rows.clone().take_while(|each| is_used(each)).count() == 9 && !rows.skip(9).any(is_used)
    }

    /// The rows between the widest gaps. Without any gaps, a table's empty rows may part its
    /// boards.
    fn groups(&self, range: &Range<usize>, widest: u8) -> Vec<Range<usize>> {
        let is_table = matches!(self.shape(), Some(Shape::Table(_)));
        let begins_group = |&at: &usize| match widest {
            0 => is_table && self.rows[at - 1].is_filler && !self.rows[at].is_filler,
            _ => self.rows[at].gap_above == widest,
        };
        let ends = (range.start + 1..range.end)
            .filter(begins_group)
            .chain([range.end]);
        ends.scan(range.start, |start, end| {
            Some(std::mem::replace(start, end)..end)
        })
        .collect()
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
