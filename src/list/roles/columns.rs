//! Which columns of boards hold the puzzles, the keys and the answers.

use super::words::{is_label, is_title, means_no_answer, mentions_answers, role_of_title, stem};
use super::{Column, Role};
use crate::text::read::{Field, Row, keeps_most};
use crate::{Board, MOST_CLUES, Verdict};

/// So many records, and so many columns of boards, show how one column stands to another.
const SAMPLE: usize = 200;
const MOST_COMPARED: usize = 64;

#[derive(Clone, Copy, Default)]
struct Tally {
    /// With the damaged ones.
    given: usize,
    readable: usize,
    /// Those without a repeat.
    unfinished: usize,
    sparse: usize,
    right: usize,
}

impl Tally {
    fn add(&mut self, field: &Field) {
        self.given += 1;
        if let Some(held) = field.held() {
            let verdict = held.sure().check().verdict();
            self.readable += 1;
            self.right += usize::from(verdict == Verdict::Ok);
            self.unfinished += usize::from(verdict == Verdict::Unfinished);
            self.sparse +=
                usize::from(verdict == Verdict::Unfinished && held.board().digits() <= MOST_CLUES);
        }
    }
}

struct Evidence<'a> {
    records: &'a [&'a Row],
    tallies: Vec<Tally>,
    /// What each title says.
    said: Vec<Option<Role>>,
    compared: Vec<usize>,
    /// Whether it is one record of two boards without titles, as a line of plain text is.
    is_bare_pair: bool,
}

/// Gives a role to each column that holds boards.
pub fn guess(columns: &mut [Column], records: &[&Row], has_titles: bool) {
    let mut tallies = vec![Tally::default(); columns.len()];
    for field in records.iter().flat_map(|row| row.boards()) {
        tallies[field.column()].add(field);
    }
    let boards: Vec<_> = (0..columns.len())
        .filter(|&at| tallies[at].given > 0)
        .collect();
    // Over one record, the titles may be the names of a class.
    let is_lone = records.len() == 1 && boards.len() > 2;
    let said = |column: &Column| {
        role_of_title(&column.title).filter(|_| !is_lone || is_label(&column.title))
    };
    let evidence = Evidence {
        records,
        tallies,
        said: columns.iter().map(said).collect(),
        compared: boards.iter().copied().take(MOST_COMPARED).collect(),
        is_bare_pair: records.len() == 1 && boards.len() == 2 && !has_titles,
    };
    let (puzzles, mut answers): (Vec<usize>, Vec<usize>) =
        boards.iter().partition(|&&at| evidence.is_puzzle(at));

    // A key must not pass for the answers of a class in which nobody has answered.
    let is_unanswered = answers
        .iter()
        .all(|&at| evidence.said[at] == Some(Role::Key));
    let is_class = records.len() == 1
        && has_titles
        && answers.len() > 1
        && answers.iter().all(|&at| !is_label(&columns[at].title));
    let is_due = |&at: &usize| {
        let is_meant = is_unanswered && evidence.said[at] == Some(Role::Answer)
            || is_class
                && !is_title(&columns[at].title)
                && !columns[at].title.starts_with("column ");
        let absent = || {
            records
                .iter()
                .filter(|row| means_no_answer(row.text(at)))
                .count()
        };
        evidence.tallies[at].given == 0 && is_meant && 2 * absent() >= records.len()
    };
    answers.extend((0..columns.len()).filter(is_due));

    let mut keys: Vec<_> = answers
        .iter()
        .copied()
        .filter(|&at| evidence.is_always_right(at, &puzzles))
        .collect();
    let is_titled = |at: usize| evidence.said[at] == Some(Role::Key);
    keys.sort_by_key(|&at| {
        (
            !is_titled(at),
            mentions_answers(&columns[at].title),
            usize::MAX - evidence.tallies[at].given,
        )
    });
    for &at in boards.iter().chain(&answers) {
        columns[at].role = Role::Answer;
    }
    if !answers.is_empty() {
        for &at in puzzles.iter() {
            columns[at].role = Role::Puzzle;
        }
    }
    for key in keys
        .into_iter()
        .filter(|&at| is_titled(at) || records.len() > 1)
        .take(MOST_COMPARED)
    {
        let mut others = answers
            .iter()
            .copied()
            .filter(|&at| at != key && columns[at].role == Role::Answer);
        let is_key = match evidence.said[key] {
            Some(Role::Key) => others.next().is_some(),
            Some(Role::Answer) => false,
            _ => others
                .take(MOST_COMPARED)
                .any(|other| !is_titled(other) && resemblance(records, other, key) > 1),
        };
        columns[key].role = if is_key { Role::Key } else { Role::Answer };
    }
}

impl Evidence<'_> {
    fn is_puzzle(&self, column: usize) -> bool {
        let tally = self.tallies[column];
        let is_titled = self.said[column] == Some(Role::Puzzle);
        let is_barred = self.said[column].is_some() && !is_titled;
        let needs_title = tally.given == 1 && !self.is_bare_pair;
        if is_barred
            || needs_title && !is_titled
            || 2 * tally.unfinished <= tally.readable && tally.readable > 0
        {
            return false;
        }
        let others = || {
            self.compared
                .iter()
                .copied()
                .filter(|&other| other != column)
        };
        let is_kept = |other| {
            most(both(self.records, other, column), |(board, puzzle)| {
                extends(board, puzzle)
            })
        };
        let is_sparse = |at: usize| 2 * self.tallies[at].sparse > self.tallies[at].readable;
        let goes_on_from = |other| {
            is_sparse(other)
                && most(both(self.records, column, other), |(board, puzzle)| {
                    extends(board, puzzle)
                })
        };
        let fits = match (is_titled, is_sparse(column)) {
            (true, true) => true,
            (true, false) => tally.readable == 0 || others().any(is_kept),
            (false, true) => {
                others().any(|other| self.answers(other, column)) && !others().any(goes_on_from)
            }
            (false, false) => others().any(is_kept) && !others().any(goes_on_from),
        };
        fits && !others().any(|other| self.are_attempts(column, other))
    }

    /// Whether more of its boards go on from those puzzles than are other puzzles.
    fn answers(&self, column: usize, puzzles: usize) -> bool {
        let differing =
            both(self.records, column, puzzles).filter(|(board, puzzle)| board != puzzle);
        let is_damaged = self.tallies[column].readable == 0;
        is_damaged
            || most(differing, |(board, puzzle)| {
                board.digits() == 81
                    || board.digits() > puzzle.digits() && keeps_most(board, puzzle)
            })
    }

    /// Records with the same full board have one puzzle. Where they differ, those are attempts at
    /// it.
    fn are_attempts(&self, column: usize, full: usize) -> bool {
        let mut keys: Vec<(&Board, &Board, bool)> = Vec::new();
        for (board, key) in both(self.records, column, full)
            .filter(|(board, key)| key.digits() == 81 && keeps_most(key, board))
        {
            match keys.iter_mut().find(|(own, ..)| *own == key) {
                Some((_, first, differs)) => *differs |= *first != board,
                None => keys.push((key, board, false)),
            }
        }
        let differing = keys.iter().filter(|(.., differs)| *differs).count();
        differing > 0 && 2 * differing >= keys.len()
    }

    /// To set such a column aside hides no fault.
    fn is_always_right(&self, column: usize, puzzles: &[usize]) -> bool {
        let keeps_clues = |row: &&Row| {
            let mut own = puzzles
                .iter()
                .filter_map(|&puzzle| row.board(puzzle).zip(row.board(column)))
                .peekable();
            own.peek().is_none() || own.any(|(puzzle, key)| puzzle.changed_in(key).is_empty())
        };
        let Tally { given, right, .. } = self.tallies[column];
        given > 0 && right == given && (puzzles.is_empty() || self.records.iter().all(keeps_clues))
    }
}

/// Gives each column of answers those of its puzzles and keys: the ones that its boards resemble
/// most, and else the nearest on the left. "Key 1" is no key to an unlike "Response 2".
pub fn relate(columns: &mut [Column], records: &[&Row]) {
    for (kind, role) in [Role::Puzzle, Role::Key].into_iter().enumerate() {
        let all: Vec<_> = (0..columns.len())
            .filter(|&at| columns[at].role == role)
            .take(MOST_COMPARED)
            .collect();
        for answer in 0..columns.len() {
            let number = |at: usize| {
                columns[at].title[stem(&columns[at].title).len()..]
                    .parse::<u32>()
                    .ok()
                    .filter(|_| !columns[at].title.starts_with("column "))
            };
            let clashes = |other: usize| {
                number(answer)
                    .zip(number(other))
                    .is_some_and(|(own, other)| own != other)
            };
            let ranked = all
                .iter()
                .filter(|_| columns[answer].role == Role::Answer)
                .map(|&other| {
                    let likeness = resemblance(records, answer, other);
                    (
                        (
                            likeness,
                            other < answer,
                            usize::MAX - other.abs_diff(answer),
                        ),
                        other,
                    )
                });
            let best = ranked
                .filter(|&((likeness, ..), other)| likeness > 0 || !clashes(other))
                .max();
            columns[answer].references[kind] = best.map(|(_, other)| other);
        }
    }
}

/// In how many records the two boards are alike, if they are in most.
fn resemblance(records: &[&Row], one: usize, other: usize) -> usize {
    let is_alike =
        |(one, other): (&Board, &Board)| keeps_most(one, other) || keeps_most(other, one);
    let alike = both(records, one, other)
        .filter(|&boards| is_alike(boards))
        .count();
    if most(both(records, one, other), is_alike) {
        alike
    } else {
        0
    }
}

fn both<'a>(
    records: &[&'a Row],
    one: usize,
    other: usize,
) -> impl Iterator<Item = (&'a Board, &'a Board)> {
    records
        .iter()
        .take(SAMPLE)
        .filter_map(move |row| row.board(one).zip(row.board(other)))
}

fn extends(board: &Board, puzzle: &Board) -> bool {
    board != puzzle && puzzle.changed_in(board).is_empty()
}

/// Whether more than half pass the test.
pub fn most<Item>(items: impl Iterator<Item = Item>, test: impl Fn(Item) -> bool) -> bool {
    items
        .map(|item| if test(item) { 1 } else { -1 })
        .sum::<i64>()
        > 0
}
