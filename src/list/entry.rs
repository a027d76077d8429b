//! One result of a list: a board or its lack, whose it is, and what it is judged against.

use super::roles::Role;
use super::{Outcome, Score, Status};
use crate::ReadErrorKind::{NoBoard, Variant};
use crate::text::error::Place;
use crate::text::read::{Held, Holding, is_region_map};
use crate::{BUDGET, Board, Link, Puzzle, ReadError, Solutions};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::Arc;

/// Where a field stands in its list. No change of roles moves it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct EntryKey {
    /// The paste or the file.
    pub source: u64,
    /// Among the sheets or the files within that, from 0.
    pub table: u32,
    /// From 0.
    pub row: u32,
    /// From 0.
    pub column: u32,
}

/// Where an entry's puzzle or key comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// The user chose it.
    Chosen,
    /// It stands in the entry's record, or before its answer.
    Own,
    /// It has a row, a sheet or a file to itself.
    Listed,
    /// All other answers have it.
    Shared,
    /// It was locked on the grid.
    Locked,
}

pub(super) type Reference = (Basis, Arc<Held>);

/// What the entries of one table have in common.
#[derive(Debug, Default)]
pub(super) struct Origin {
    pub file: String,
    pub sheet: Option<String>,
    /// Only in a list of several tables.
    pub label: Option<String>,
    pub is_picture: bool,
    pub rules: Rules,
}

/// How boards are judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Whether empty cells count as mistakes.
    pub is_strict: bool,
    /// Whether a board that seems to have other rules gets a verdict all the same.
    pub is_classic: bool,
}

/// A name, an answer, and its puzzle or key if it has one. The answer may be missing or unreadable.
///
/// ```
/// let text = format!("{}\n{}\n", "0".repeat(81), "0".repeat(80));
/// let reading = sudoku_checker::read(&text)?;
/// let second = &reading.entries()[1];
/// assert_eq!(second.line(), 2);
/// assert_eq!(second.puzzle().unwrap_err().to_string(), "line 2: 80 cells, not 81");
/// # Ok::<(), sudoku_checker::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) key: EntryKey,
    /// The field to correct: its own, or that of its unreadable puzzle.
    pub(super) mended_at: EntryKey,
    pub(super) origin: Arc<Origin>,
    pub(super) line: u64,
    pub(super) span: Range<u32>,
    pub(super) name: Option<Arc<str>>,
    pub(super) column: Option<Arc<str>>,
    pub(super) holding: Holding,
    pub(super) role: Role,
    /// Whether its role reaches past its table, which holds nothing else.
    pub(super) is_whole_table: bool,
    /// Its puzzle and its key. The first of them counts.
    pub(super) references: [Option<Reference>; 2],
    pub(super) differs: bool,
    pub(super) is_corrected: bool,
}

impl Entry {
    /// Its place in its list.
    pub fn key(&self) -> EntryKey {
        self.key
    }

    /// The path of its file, through any zip. Empty for a paste.
    pub fn file(&self) -> &str {
        &self.origin.file
    }

    /// Whether it comes from a picture.
    pub fn is_picture(&self) -> bool {
        self.origin.is_picture
    }

    /// The line on which it starts, from 1. It is 0 for an entry that comes from no text.
    pub fn line(&self) -> usize {
        self.line as usize
    }

    /// The bytes of the text that were read as its board.
    pub fn span(&self) -> Range<usize> {
        self.span.start as usize..self.span.end as usize
    }

    /// That of its record, its sheet or its file, or else its heading.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The title of its column, in a table with several of answers.
    pub fn column(&self) -> Option<&str> {
        self.column.as_deref()
    }

    /// Whether it is an answer, or is set aside as a puzzle or a key.
    pub fn role(&self) -> Role {
        self.role
    }

    /// Whether it is right by itself, and not the board that most others gave.
    pub fn differs(&self) -> bool {
        self.differs
    }

    /// Its board as a puzzle: the clues that it marks itself, or else all its digits.
    pub fn own_clues(&self) -> Option<Board> {
        Some(self.held()?.clues())
    }

    /// Whether the user has corrected it.
    pub fn is_corrected(&self) -> bool {
        self.is_corrected
    }

    /// The board, with clues if its link or saved game has them, or why it is unreadable. For a
    /// name without an answer, the kind of the error is `NoBoard`.
    pub fn puzzle(&self) -> Result<&Puzzle, &ReadError> {
        self.holding
            .as_ref()
            .map(|held| &held.puzzle)
            .map_err(Arc::as_ref)
    }

    /// The puzzle that stands with it: in its record, on its line, or before it.
    pub fn own_puzzle(&self) -> Option<&Board> {
        self.references[0]
            .as_ref()
            .filter(|(basis, _)| *basis == Basis::Own)
            .map(|(_, held)| held.board())
    }

    /// Where the puzzle or the key that it is judged against comes from.
    pub fn basis(&self) -> Option<Basis> {
        self.reference().map(|(basis, _)| *basis)
    }

    pub(super) fn reference(&self) -> Option<&Reference> {
        self.references.iter().flatten().next()
    }

    pub(super) fn held(&self) -> Option<&Arc<Held>> {
        self.holding.as_ref().ok()
    }

    /// The same with this as its own puzzle.
    pub fn against(mut self, puzzle: Board) -> Self {
        self.answer(&Ok(Held::of_board(puzzle)), self.key);
        self
    }

    /// Without a readable puzzle, a board has no verdict.
    pub(super) fn answer(&mut self, puzzle: &Holding, place: EntryKey) {
        const REGIONS: &str =
            "a map of regions follows the clues, so this is a variant with other rules";
        (self.role, self.differs) = (Role::Answer, false);
        match (puzzle, self.held()) {
            (Ok(_), Some(held)) if is_region_map(held.board()) => {
                self.refuse(ReadError::new(Variant, REGIONS))
            }
            (Ok(puzzle), _) => self.references[0] = Some((Basis::Own, puzzle.clone())),
            (Err(error), Some(_)) => {
                self.mended_at = place;
                self.refuse(ReadError::clone(error).within("its puzzle is unreadable: "));
            }
            (Err(_), None) => {}
        }
    }

    pub(super) fn refuse(&mut self, error: ReadError) {
        self.holding = Err(error.at(Place::new(self.line, self.span())).into());
    }

    /// This puzzle, as the entry of an answer that is missing in that file.
    pub fn unanswered(mut self, file: &str) -> Self {
        if let Ok(puzzle) = self.holding.clone() {
            self.refuse(ReadError::new(NoBoard, "this puzzle has no answer"));
            self.answer(
                &Ok(Held::of_board(
                    *self.own_puzzle().unwrap_or(&puzzle.clues()),
                )),
                self.key,
            );
        }
        if file != self.file() {
            (self.name, self.origin) = (
                None,
                Origin {
                    file: file.into(),
                    ..Origin::default()
                }
                .into(),
            );
        }
        self
    }

    /// Its board with its clues, marks and doubts, and what it is judged against. A puzzle's clues
    /// are marked on it, unless a picture shows its own. An entry without a board has a link
    /// without one.
    pub fn link(&self) -> Link {
        let mut link = Link {
            against: None,
            ..self.held().map(|held| held.link()).unwrap_or_default()
        };
        if let Some((board, (_, reference))) = link.puzzle.as_mut().zip(self.reference()) {
            let clues = reference.sure_clues();
            if !self.is_picture() && clues.digits() < 81 {
                board.set_clues(clues.without(clues.changed_in(board.board())).filled());
                link.guessed = Default::default();
            }
            link.against = Some(clues).filter(|&clues| clues != board.givens());
        }
        link
    }

    /// Its verdict.
    pub fn outcome(&self) -> Outcome {
        let reference = self.reference().map(|(_, held)| held);
        let (against, rules) = (reference.map(|held| held.sure_clues()), self.origin.rules);
        let (link, board) = match &self.holding {
            Ok(held) => (held.link(), held.board()),
            Err(error) if error.kind() == NoBoard => {
                return Outcome::without_board(Status::NoAnswer, against);
            }
            Err(_) => return Outcome::without_board(Status::Unreadable, against),
        };
        let has_other_rules = link.has_other_rules && !rules.is_classic;
        let outcome = Outcome::of(&Link {
            against,
            strict: rules.is_strict,
            has_other_rules,
            ..link
        });
        // A clue that may be misread neither passes nor fails an answer that departs from it.
        let departs = || reference.is_some_and(|held| !held.clues().changed_in(board).is_empty());
        let status = match (outcome.status, self.role) {
            (Status::Unreadable, _) => Status::Unreadable,
            (_, Role::Puzzle) => Status::Puzzle,
            (_, Role::Key) => Status::Key,
            (Status::Ok, _) if departs() => Status::ToConfirm,
            (status, _) => status,
        };
        Outcome {
            status,
            differs: self.differs,
            ..outcome
        }
    }

    /// Its key, or its puzzle's one solution. The first call for a puzzle takes a search.
    pub fn solution(&self) -> Option<&Board> {
        self.reference()?.1.solution()
    }

    /// Whether [`Entry::solution`] is known without a search.
    pub fn is_searched(&self) -> bool {
        self.reference().is_none_or(|(_, held)| held.is_searched())
    }

    /// `None` without a solution, or without a verdict on its board.
    pub fn score(&self, outcome: &Outcome) -> Option<Score> {
        matches!(
            outcome.status,
            Status::Ok | Status::Bad | Status::Unfinished
        )
        .then_some(())?;
        Some(Score::of(
            &self.held()?.sure(),
            &outcome.puzzle?,
            self.solution()?,
        ))
    }

    /// Whether an unfinished board can be completed to a right one. `None` if the search reached
    /// its limit.
    pub fn is_on_track(&self) -> Option<bool> {
        let board = self.held()?.sure();
        if let Some(solution) = self.solution() {
            return Some(board.changed_in(solution).is_empty());
        }
        match self
            .reference()
            .map_or(board, |(_, held)| board.over(&held.sure_clues()))
            .solve(BUDGET)
        {
            Solutions::Undecided => None,
            solutions => Some(solutions != Solutions::None),
        }
    }
}
