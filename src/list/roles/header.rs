//! Which row of a table holds its titles.

use super::words::{is_name_title, is_title, means_no_answer, role_of_name, sets_a_task};
use super::{Role, order};
use crate::text::read::{Field, Row, Standing, has_prose};

/// So many boards may stand above the titles, as a puzzle and its key do.
const MOST_BOARDS_ABOVE: usize = 2;

/// `is_known` is the user's word that there is such a row.
pub fn find(rows: &[Row], is_known: bool) -> Option<usize> {
    let is_record = |row: &Row| row.standing == Standing::InColumns && row.has_board();
    let is_answered = |row: &Row| {
        is_record(row)
            && row.boards().any(|field| !has_prose(&field.text))
            && row.texts().all(|text| role_of_name(text) != Role::Puzzle)
    };
    let first = rows
        .iter()
        .position(is_answered)
        .or_else(|| rows.iter().position(is_record))?;
    let column = rows[first].boards().last()?.column();
    let known_titles = |at: usize| rows[at].texts().filter(|text| is_title(text)).count();
    let is_task = |field: &Field| {
        has_prose(&field.text) && field.holding.as_ref().is_some_and(order::may_be_puzzle)
    };
    let may_be_titles = |&at: &usize| {
        let (row, title) = (&rows[at], rows[at].text(column));
        let names_names = row.texts().any(is_name_title);
        match row.standing == Standing::InColumns && row.extent() > 1 {
            false => false,
            true if row.has_board() => {
                at <= first && row.boards().all(is_task) && (names_names || sets_a_task(title))
            }
            true if at > first => names_names && known_titles(at) > 1,
            true if names_names => true,
            true if means_no_answer(title) => false,
            true => {
                known_titles(at) > 0
                    || title.contains(char::is_alphabetic) && !is_like(row, &rows[first], column)
            }
        }
    };
    let candidates = (0..rows.len().min(first + MOST_BOARDS_ABOVE + 2)).filter(may_be_titles);
    candidates
        .rev()
        .max_by_key(|&at| (known_titles(at), rows[at].extent()))
        .or(is_known.then_some(0))
}

/// Whether a row without a board is a record all the same: "Pupil N, lost it" over "Pupil C, 534…".
fn is_like(row: &Row, answered: &Row, board_column: usize) -> bool {
    (0..row.extent())
        .filter(|&column| column != board_column)
        .any(|column| {
            let (own, other) = (row.text(column), answered.text(column));
            let both = |test: fn(&str) -> bool| test(own) && test(other);
            own.split_once(' ')
                .zip(other.split_once(' '))
                .is_some_and(|(own, other)| own.0 == other.0)
                || both(|text| text.contains('@'))
                || both(|text| text.starts_with(|sign: char| sign.is_ascii_digit()))
        })
}
