//! Gives each answer its puzzle, where `--puzzle` names several.

use crate::input::List;
use crate::output::tell;
use std::collections::VecDeque;
use std::error::Error;
use sudoku_checker::{Board, Entry, PuzzleChoice};

/// The puzzles, read as far as the answers need them.
pub struct Matching {
    puzzles: List,
    waiting: VecDeque<Entry>,
    /// `None` until the first answers have come.
    is_by_line: Option<bool>,
    taken: usize,
    /// That of the last answer.
    file: String,
}

/// The one puzzle, or else the matching of several.
pub fn given(mut puzzles: List) -> Result<(PuzzleChoice, Option<Matching>), Box<dyn Error>> {
    let batch = puzzles.next_batch()?;
    // A misread clue would fail every answer.
    if batch.entries.iter().any(Entry::is_picture) {
        batch.notes.iter().for_each(|note| tell(note));
    }
    if let ([only], true) = (&batch.entries[..], puzzles.is_over()) {
        let mut link = only.link();
        (link.puzzle, link.against) = (Some(puzzle_in(only)?.into()), None);
        return Ok((PuzzleChoice::Given(link.into()), None));
    }
    let matching = Matching {
        puzzles,
        waiting: batch.entries.into(),
        is_by_line: None,
        taken: 0,
        file: String::new(),
    };
    Ok((PuzzleChoice::Own, Some(matching)))
}

/// A solution on its puzzle's line is no puzzle.
fn puzzle_in(entry: &Entry) -> Result<Board, String> {
    let cause = entry
        .error(&entry.outcome())
        .or(entry.puzzle().err().map(ToString::to_string));
    match (entry.own_puzzle().copied(), entry.link().clues(), cause) {
        (Some(puzzle), ..) | (_, Some(puzzle), None) => Ok(puzzle),
        (.., cause) => Err(format!("{}: {}", entry.file(), cause.unwrap_or_default())),
    }
}

impl Matching {
    /// Decides between line by line and in order, before any verdict is given.
    fn goes_by_line(&self, answers: &[Entry], list: &List) -> Result<bool, String> {
        let are_whole = self.puzzles.is_over() && list.is_over();
        let has_puzzle = |answer: &Entry| {
            let is_beyond = !self.puzzles.is_over() && answer.line() > self.puzzles.lines;
            is_beyond
                || self
                    .waiting
                    .binary_search_by_key(&answer.line(), Entry::line)
                    .is_ok()
        };
        let is_by_line = !list.has_several_files
            && (!are_whole || list.lines == self.puzzles.lines)
            && answers.iter().all(has_puzzle)
            && answers.is_sorted_by(|one, next| one.line() < next.line());
        let (puzzles, answers) = (self.waiting.len(), answers.len());
        match are_whole && !is_by_line && puzzles != answers {
            true => Err(format!(
                "--puzzle needs one puzzle, or one for each answer. Puzzles: {puzzles}. Answers: \
                 {answers}"
            )),
            false => Ok(is_by_line),
        }
    }

    fn next_if(&mut self, test: impl Fn(&Entry) -> bool) -> Result<Option<Entry>, Box<dyn Error>> {
        while self.waiting.is_empty() && !self.puzzles.is_over() {
            self.waiting = self.puzzles.next_batch()?.entries.into();
        }
        let Some(puzzle) = self.waiting.pop_front_if(|puzzle| test(puzzle)) else {
            return Ok(None);
        };
        self.taken += 1;
        puzzle_in(&puzzle)?;
        Ok(Some(puzzle))
    }

    /// Each answer with its puzzle, and an entry for each puzzle whose line has no answer.
    pub fn give(&mut self, answers: Vec<Entry>, list: &List) -> Result<Vec<Entry>, Box<dyn Error>> {
        let is_by_line = self
            .is_by_line
            .map_or_else(|| self.goes_by_line(&answers, list), Ok)?;
        self.is_by_line = Some(is_by_line);
        let mut matched = Vec::with_capacity(answers.len());
        for answer in answers {
            answer.file().clone_into(&mut self.file);
            while let Some(puzzle) =
                self.next_if(|puzzle| is_by_line && puzzle.line() < answer.line())?
            {
                matched.push(puzzle.unanswered(&self.file));
            }
            let puzzle = self.next_if(|puzzle| !is_by_line || puzzle.line() == answer.line())?;
            let puzzle = puzzle.ok_or_else(|| {
                format!(
                    "--puzzle has no puzzle for the answer on line {}",
                    answer.line()
                )
            })?;
            matched.push(answer.against(puzzle_in(&puzzle)?));
        }
        Ok(matched)
    }

    /// The next of the puzzles that are left when the answers have ended. Empty if there are none.
    pub fn left_over(&mut self) -> Result<Vec<Entry>, Box<dyn Error>> {
        let (mut left, answers) = (Vec::new(), self.taken);
        while let Some(puzzle) = self.next_if(|_| left.len() < crate::BATCH)? {
            left.push(puzzle.unanswered(&self.file));
        }
        match self.is_by_line == Some(true) || left.is_empty() {
            true => Ok(left),
            false => Err(format!("--puzzle has more puzzles than the {answers} answers").into()),
        }
    }
}
