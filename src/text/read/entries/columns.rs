//! Which columns of a table hold the names, the puzzles and the answers.

use super::fields::Filled;
use super::naming;
use crate::ReadErrorKind::NoBoard;
use crate::text::read::labels::{is_answer_title, is_key_title, is_puzzle_title, means_no_answer};
use crate::{MOST_CLUES, ReadError};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The columns of a table, or the keys of JSON objects, and what each was read as. They count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Columns {
    /// The title of each. Without a row of titles they are `column 1`, `column 2` and so on.
    pub titles: Vec<String>,
    /// Whether a row holds the titles. `None` where they are keys.
    pub has_titles: Option<bool>,
    /// The name, or a first and a last name.
    pub name: Vec<usize>,
    /// Each answer has the nearest of these on its left as its puzzle, or else the first.
    pub puzzles: Vec<usize>,
    /// Each gives an entry for every record.
    pub answers: Vec<usize>,
    /// All that hold boards, with any that were not chosen.
    pub(super) boards: Vec<usize>,
}

/// One column of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Column {
    /// Counted from 0.
    At(usize),
    /// By its title or key in any case, or else by its number from 1.
    Titled(String),
}

/// What the user has said of a table. Whatever is `None` is guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choices {
    /// Whether a row holds the titles.
    pub has_titles: Option<bool>,
    /// The column of names, or that there is none.
    #[serde(with = "chosen")]
    pub name: Option<Option<usize>>,
    /// The column of puzzles, or that there is none.
    #[serde(with = "chosen")]
    pub puzzle: Option<Option<usize>>,
    /// The only column to judge.
    pub answer: Option<Column>,
}

/// A chosen column as a list of one or none. JSON would write "none" and "not chosen" alike.
mod chosen {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    type Chosen = Option<Option<usize>>;

    pub fn serialize<S: Serializer>(chosen: &Chosen, out: S) -> Result<S::Ok, S::Error> {
        chosen.as_ref().map(Option::as_slice).serialize(out)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Chosen, D::Error> {
        Ok(Option::<Vec<usize>>::deserialize(input)?.map(|columns| columns.first().copied()))
    }
}

impl Columns {
    /// `rows` are the records that fit the table. `None` if no column holds boards.
    pub(super) fn guess(
        rows: &[&Filled],
        titles: Vec<String>,
        has_titles: Option<bool>,
    ) -> Option<Self> {
        let mut most_digits = BTreeMap::<usize, Option<usize>>::new();
        for held in rows.iter().flat_map(|row| row.boards()) {
            let digits = most_digits.entry(held.column).or_default();
            *digits = held
                .boards
                .iter()
                .map(|found| found.digits())
                .fold(*digits, Option::max);
        }
        let fullest = most_digits
            .values()
            .map(|digits| digits.unwrap_or(81))
            .max()?;
        let title = |column: usize| titles.get(column).map_or("", String::as_str);
        // "Pupil H, Pupil C, Pupil J" over one record are a class, however little one of them has done.
        let first_word = |column: usize| title(column).split(' ').next();
        let is_class = rows.len() == 1 && most_digits.len() > 2 && has_titles != Some(false);
        let is_pupil = |column: usize| {
            is_class
                && most_digits
                    .keys()
                    .any(|&other| other != column && first_word(other) == first_word(column))
        };
        let is_puzzle = |&column: &usize| match most_digits[&column] {
            _ if is_answer_title(title(column)) => false,
            Some(81) => false,
            _ if is_puzzle_title(title(column)) => true,
            digits => {
                digits.is_some_and(|digits| digits <= MOST_CLUES && digits < fullest)
                    && !is_pupil(column)
                    && (fullest > MOST_CLUES || most_digits.len() == 2)
            }
        };
        let (mut puzzles, mut answers): (Vec<_>, Vec<_>) =
            most_digits.keys().copied().partition(is_puzzle);
        // A key must not pass for the answers of a class in which nobody has answered.
        if answers.iter().all(|&column| is_key_title(title(column))) {
            let is_unanswered = |&column: &usize| {
                is_answer_title(title(column))
                    && !is_key_title(title(column))
                    && rows
                        .iter()
                        .all(|row| means_no_answer(row.record.text(column)))
            };
            answers.extend((0..titles.len()).filter(is_unanswered).filter(|_| {
                !most_digits
                    .values()
                    .all(|digits| digits.is_some_and(|digits| digits <= MOST_CLUES))
            }));
            answers.sort_unstable();
        }
        if answers.is_empty() {
            std::mem::swap(&mut puzzles, &mut answers);
        }
        let boards = [&puzzles[..], &answers].concat();
        let name = naming::guess(rows, &titles, has_titles != Some(false), &boards);
        Some(Self {
            titles,
            has_titles,
            name,
            puzzles,
            answers,
            boards,
        })
    }

    pub(super) fn choose(&mut self, choices: &Choices) -> Result<(), ReadError> {
        if let Some(name) = choices.name {
            self.name = name.into_iter().collect();
        }
        if let Some(puzzle) = choices.puzzle {
            self.puzzles = puzzle.into_iter().collect();
            self.answers = self
                .boards
                .iter()
                .copied()
                .filter(|&column| Some(column) != puzzle)
                .collect();
            self.answers.sort_unstable();
        }
        if let Some(answer) = &choices.answer {
            let answer = self.find(answer)?;
            self.puzzles.retain(|&column| column != answer);
            self.answers = vec![answer];
        }
        if self.answers.is_empty() {
            return Err(ReadError::new(
                NoBoard,
                "no other column holds boards that could be the answers",
            ));
        }
        self.boards.extend(self.puzzles.iter().chain(&self.answers));
        self.boards.sort_unstable();
        self.boards.dedup();
        Ok(())
    }

    fn find(&self, column: &Column) -> Result<usize, ReadError> {
        let (found, name) = match column {
            Column::At(at) => (Some(*at), (at + 1).to_string()),
            Column::Titled(name) => {
                let titled = self
                    .titles
                    .iter()
                    .position(|title| title.to_lowercase() == name.trim().to_lowercase());
                (
                    titled.or_else(|| name.parse::<usize>().ok()?.checked_sub(1)),
                    name.clone(),
                )
            }
        };
        found.filter(|&at| at < self.titles.len()).ok_or_else(|| {
            let titles: Vec<_> = self
                .boards
                .iter()
                .filter_map(|&column| self.titles.get(column).cloned())
                .collect();
            ReadError::new(
                NoBoard,
                format!(
                    "there is no column \"{name}\". Boards stand in: {}",
                    titles.join(", ")
                ),
            )
        })
    }

    pub(super) fn puzzle_for(&self, answer: usize) -> Option<usize> {
        self.puzzles
            .iter()
            .rfind(|&&puzzle| puzzle < answer)
            .or(self.puzzles.first())
            .copied()
    }
}
