//! Drops what stands around a grid's cells: titles, labels and empty margins.

use super::block::{RULE, Row};
use super::fields::is_word;
use super::labels::{are_labels, is_caption, label_run};
use super::notes::Notes;
use crate::ReadError;
use crate::text::plain::{has_any, has_digit};
use crate::text::wording::Count;

/// A row with its fields.
pub struct Line<'a> {
    pub row: &'a Row,
    pub text: &'a [u8],
    pub cells: Vec<&'a [u8]>,
}

impl Line<'_> {
    fn is_empty(&self) -> bool {
        self.cells.iter().all(|field| field.is_empty())
    }

    /// Whether it reads as a title or a remark beside rows like `model`.
    fn is_title(&self, model: &Self) -> bool {
        let words = |line: &Self| line.cells.iter().filter(|field| is_word(field)).count();
        self.cells.len() + 2 < model.cells.len()
            || words(self) > words(model)
            || is_caption(&self.cells)
    }
}

/// A grid may use its blank for the rules between its bands as well.
pub fn drop_rules(lines: &mut Vec<Line>) {
    let is_rule_at = |place: usize| lines[place].row.filler.is_some();
    let rules: &[usize] = match lines.len() {
        11 => &[7, 3],
        13 => &[12, 8, 4, 0],
        _ => &[],
    };
    if rules.iter().all(|&place| is_rule_at(place)) {
        for &place in rules {
            lines.remove(place);
        }
    }
}

/// Drops column labels, titles and empty margins from above and below the board.
pub fn drop_outer_rows(lines: &mut Vec<Line>, notes: &mut Notes) -> Result<(), ReadError> {
    while let [first, _, _, .., last] = &lines[..] {
        let (model, end) = (&lines[lines.len() / 2], lines.len() - 1);
        let has_spare = lines.len() > 9;
        // A date can look like a row with a cell too many. But if an empty row could be a margin
        // instead, such a line may be a real row gone wrong.
        let could_be_date = lines.len() == 10 && !lines.iter().any(Line::is_empty);
        let is_text = |line: &Line| {
            line.is_title(model) || could_be_date && line.cells.len() != model.cells.len()
        };
        let labels = label_run(&first.cells).filter(|_| has_spare || stands_as_header(lines));
        let place = if let Some(count) = labels {
            if count != 9 {
                let cause = format_args!("{}, not 9", Count(count, "column"));
                return Err(ReadError::formatted(cause).on_line(first.row.segment.line));
            }
            notes.skipped_labels = true;
            0
        } else if first.is_empty() && has_header_rule(lines) {
            0
        } else if !has_spare {
            break;
        } else if label_run(&last.cells) == Some(9) {
            notes.skipped_labels = true;
            end
        } else if is_text(first) || is_text(last) {
            let place = if is_text(first) { 0 } else { end };
            notes.skip_line(lines[place].row.segment.line);
            place
        } else if let Some(place) = margin(lines.len(), &|place| !lines[place].is_empty()) {
            place
        } else {
            break;
        };
        lines.remove(place);
    }
    Ok(())
}

/// The first or last of more than nine rows or columns, if it is empty and cannot belong to the
/// board. With empty ones on both sides of fewer than nine, nothing says where the board lies.
fn margin(count: usize, is_used: &dyn Fn(usize) -> bool) -> Option<usize> {
    let (first, last) = (
        (0..count).find(|&at| is_used(at))?,
        (0..count).rfind(|&at| is_used(at))?,
    );
    let is_certain = last >= first + 8;
    if first > 0 && (is_certain || last + 1 == count) {
        return Some(0);
    }
    (last + 1 < count && (is_certain || first == 0)).then_some(count - 1)
}

/// Markdown rules off its first row, and no other.
fn has_header_rule(lines: &[Line]) -> bool {
    lines[1].row.gap_above == RULE && lines[2].row.gap_above == 0
}

/// Whether the layout alone sets a first line of labels apart from the rows.
fn stands_as_header(lines: &[Line]) -> bool {
    let (first, second) = (&lines[0], &lines[1]);
    let lacks_walls = has_any(second.text, b"|") && !has_any(first.text, b"|");
    // The corner above the row labels is missing, or empty.
    let has_corner = first.cells.len() < second.cells.len() || first.cells[0].is_empty();
    let left: Vec<_> = lines[1..]
        .iter()
        .filter_map(|line| line.cells.first().copied())
        .collect();
    !has_digit(first.text)
        || has_header_rule(lines)
        || lacks_walls
        || has_corner && are_labels(&left)
}

/// Drops row labels and empty margins from the sides.
pub fn drop_outer_columns(lines: &mut [Line], notes: &mut Notes) {
    let widths = || lines.iter().map(|line| line.cells.len());
    let (Some(mut width), Some(widest)) = (widths().min(), widths().max()) else {
        return;
    };
    // Labels go even from ragged rows, so that the error counts the cells alone.
    let is_even = width == widest;
    if width > 1 {
        width = lines[lines.len() / 2].cells.len().min(width + 1);
    }
    while width > 9 {
        let left: Vec<_> = lines.iter().map(|line| line.cells[0]).collect();
        let right: Vec<_> = lines
            .iter()
            .map(|line| line.cells[line.cells.len() - 1])
            .collect();
        let is_used = |column: usize| lines.iter().any(|line| !line.cells[column].is_empty());
        let drops_left = if are_labels(&left) || is_even && are_labels(&right) {
            notes.skipped_labels = true;
            are_labels(&left)
        } else if is_even && let Some(column) = margin(width, &is_used) {
            column == 0
        } else {
            return;
        };
        for line in lines.iter_mut() {
            line.cells
                .remove(if drops_left { 0 } else { line.cells.len() - 1 });
        }
        width -= 1;
    }
}
