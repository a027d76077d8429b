//! Which row of a table holds its titles.

use super::fields::Filled;
use crate::text::read::labels::{
    is_name_title, is_puzzle_title, is_title, means_no_answer, sets_a_task,
};

/// So many boards may stand above the titles, as a puzzle and its key do.
const MOST_BOARDS_ABOVE: usize = 2;

/// `is_known` is the user's word that there is such a row.
pub fn find(rows: &[Filled], is_known: bool) -> Option<usize> {
    let is_answered = |row: &Filled| {
        row.boards().any(|held| !held.has_prose) && !row.record.texts().any(is_puzzle_title)
    };
    let first = rows
        .iter()
        .position(is_answered)
        .or_else(|| rows.iter().position(|row| row.boards().next().is_some()))?;
    let column = rows[first].boards().last()?.column;
    let known_titles = |at: usize| {
        rows[at]
            .record
            .texts()
            .filter(|text| is_title(text))
            .count()
    };
    let may_be_titles = |&at: &usize| {
        let (row, title) = (&rows[at], rows[at].record.text(column));
        let names_names = row.record.texts().any(is_name_title);
        let is_task = || {
            row.boards()
                .all(|held| held.has_prose && held.boards.iter().all(|found| found.may_be_puzzle()))
                && (names_names || sets_a_task(title))
        };
        match row.record.extent() > 1
            || row.record.fields.len() > column && column > 0 && !title.is_empty()
        {
            false => false,
            true if row.boards().next().is_some() => at <= first && is_task(),
            true if at > first => names_names && known_titles(at) > 1,
            true => {
                names_names
                    || !means_no_answer(title)
                        && (known_titles(at) > 0
                            || title.contains(char::is_alphabetic)
                                && !is_like(row, &rows[first], column))
            }
        }
    };
    let candidates = (0..rows.len().min(first + MOST_BOARDS_ABOVE + 2)).filter(may_be_titles);
    candidates
        .rev()
        .max_by_key(|&at| (known_titles(at), rows[at].record.extent()))
        .or(is_known.then_some(0))
}

/// Whether a row without a board is a record all the same: "Pupil N, lost it" over "Pupil C, 534…".
fn is_like(row: &Filled, answered: &Filled, board_column: usize) -> bool {
    let pairs = row.record.texts().zip(answered.record.texts()).enumerate();
    pairs
        .filter(|&(column, _)| column != board_column)
        .any(|(_, (own, other))| {
            let both = |test: &dyn Fn(&str) -> bool| test(own) && test(other);
            let same_start = own
                .split_once(' ')
                .zip(other.split_once(' '))
                .is_some_and(|(own, other)| own.0 == other.0);
            same_start
                || both(&|text| text.contains('@'))
                || both(&|text| text.starts_with(|sign: char| sign.is_ascii_digit()))
        })
}
