//! Gives each answer its puzzle, where `--puzzle` names several.

use crate::input::Source;
use std::collections::VecDeque;
use sudoku_checker::{Board, Entry, PuzzleChoice};

/// What `--puzzle` gave.
pub enum Given {
    One(PuzzleChoice),
    Several(Box<Matching>),
}

impl Given {
    pub fn of(source: Source) -> Result<Self, String> {
        match &source.entries[..] {
            [only] if source.is_whole() => {
                let mut link = only.link();
                link.puzzle = Some(puzzle_in(only, &source.name)?.into());
                Ok(Self::One(PuzzleChoice::Given(link.into())))
            }
            _ => Ok(Self::Several(
                Matching {
                    source,
                    waiting: VecDeque::new(),
                    is_by_line: false,
                    taken: 0,
                }
                .into(),
            )),
        }
    }
}

/// A solution on its puzzle's line is no puzzle.
fn puzzle_in(entry: &Entry, file: &str) -> Result<Board, String> {
    let own = entry.own_puzzle().copied().or_else(|| entry.link().clues());
    own.ok_or_else(|| {
        format!(
            "{file}: {}",
            entry
                .puzzle()
                .err()
                .map(ToString::to_string)
                .unwrap_or_default()
        )
    })
}

/// The puzzles, read as far as the answers need them.
pub struct Matching {
    source: Source,
    waiting: VecDeque<Entry>,
    is_by_line: bool,
    taken: usize,
}

impl Matching {
    /// Decides between line by line and in order, before any verdict is given.
    pub fn prepare(&mut self, answers: &[Source]) -> Result<(), String> {
        let puzzles = &self.source;
        if let [answers] = answers {
            let last = if puzzles.is_whole() {
                usize::MAX
            } else {
                puzzles.lines
            };
            let has_puzzle = |answer: &Entry| {
                answer.line() > last
                    || puzzles
                        .entries
                        .binary_search_by_key(&answer.line(), Entry::line)
                        .is_ok()
            };
            let are_as_long =
                !(answers.is_whole() && puzzles.is_whole()) || answers.lines == puzzles.lines;
            self.is_by_line = are_as_long
                && answers.entries.iter().all(has_puzzle)
                && answers
                    .entries
                    .is_sorted_by(|one, next| one.line() < next.line());
        }
        let count: usize = answers.iter().map(|source| source.entries.len()).sum();
        let is_known = puzzles.is_whole() && answers.iter().all(Source::is_whole);
        match is_known && !self.is_by_line && count != puzzles.entries.len() {
            true => Err(mismatch(puzzles.entries.len(), count)),
            false => Ok(()),
        }
    }

    fn next_if(&mut self, test: impl Fn(&Entry) -> bool) -> Result<Option<(usize, Board)>, String> {
        if self.waiting.is_empty() {
            self.waiting = self.source.next_batch().unwrap_or_default().into();
        }
        let Some(entry) = self
            .waiting
            .front()
            .is_some_and(test)
            .then(|| self.waiting.pop_front())
            .flatten()
        else {
            return Ok(None);
        };
        self.taken += 1;
        Ok(Some((entry.line(), puzzle_in(&entry, &self.source.name)?)))
    }

    /// Each answer with its puzzle, and an entry for each puzzle whose line has no answer.
    pub fn give(&mut self, answers: Vec<Entry>) -> Result<Vec<Entry>, String> {
        let (mut matched, is_by_line) = (Vec::with_capacity(answers.len()), self.is_by_line);
        for answer in answers {
            while let Some((line, puzzle)) =
                self.next_if(|puzzle| is_by_line && puzzle.line() < answer.line())?
            {
                matched.push(Entry::unanswered(line).against(puzzle));
            }
            match self.next_if(|puzzle| !is_by_line || puzzle.line() == answer.line())? {
                Some((_, puzzle)) => matched.push(answer.against(puzzle)),
                None => {
                    return Err(format!(
                        "--puzzle has no puzzle for the answer on line {}",
                        answer.line()
                    ));
                }
            }
        }
        Ok(matched)
    }

    /// The next of the puzzles that are left when the answers have ended. Empty if there are none.
    pub fn left_over(&mut self) -> Result<Vec<Entry>, String> {
        let (mut left, answers) = (Vec::new(), self.taken);
        while let Some((line, puzzle)) = self.next_if(|_| left.len() < crate::BATCH)? {
            left.push(Entry::unanswered(line).against(puzzle));
        }
        if self.is_by_line || left.is_empty() {
            Ok(left)
        } else {
            Err(format!(
                "--puzzle has more puzzles than the {answers} answers"
            ))
        }
    }
}

fn mismatch(puzzles: usize, answers: usize) -> String {
    format!(
        "--puzzle needs one puzzle, or one for each answer. Puzzles: {puzzles}. Answers: {answers}"
    )
}
