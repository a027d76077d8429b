//! How a list is marked. It is decided once, and then judges each entry by itself.

use super::basis::{self, Basis, Clues, PuzzleChoice};
use super::keys::keys;
use super::{Outcome, Status};
use crate::{Board, Entry, Link, ReadErrorKind};
use std::collections::{BTreeMap, HashMap};

/// What the entries of a list are judged against, and which of them count.
///
/// ```
/// use sudoku_checker::{Marking, PuzzleChoice, Status, read};
///
/// let solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// let reading = read(&format!("Name,Answer,Key\nAda,{solution},{solution}\nBo,,{solution}"))?;
/// let marking = Marking::new(reading.entries(), &PuzzleChoice::Guess, None);
/// let statuses: Vec<_> = marking.results(reading.entries()).map(|(_, outcome)| outcome.status).collect();
/// assert_eq!((statuses, marking.keys()), (vec![Status::Ok, Status::NoAnswer], &["Key".to_owned()][..]));
/// # Ok::<(), sudoku_checker::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Marking {
    shared: Option<(Basis, Clues)>,
    uses_own: bool,
    /// The digits of the entry that is no answer, because the file sets it apart.
    set_apart: Option<Board>,
    keys: Vec<String>,
    names_columns: bool,
    /// For each column, the right board that most entries without a puzzle share.
    common: BTreeMap<String, Board>,
    is_of_puzzles: bool,
    is_strict: bool,
    is_classic: bool,
}

impl Marking {
    /// `locked` are the clues on the page's grid when the list came.
    pub fn new(entries: &[Entry], choice: &PuzzleChoice, locked: Option<&Board>) -> Self {
        let uses_own = matches!(choice, PuzzleChoice::Guess | PuzzleChoice::Own);
        let set_apart = basis::set_apart(entries)
            .filter(|_| !matches!(choice, PuzzleChoice::Own | PuzzleChoice::Nothing));
        let mut marking = Self {
            shared: basis::shared(entries, choice, locked),
            uses_own,
            set_apart: set_apart.and_then(|index| entries[index].link().clues()),
            ..Self::default()
        };
        let is_right = |index: usize| marking.judge(index, &entries[index]).status == Status::Ok;
        let in_columns = entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.column().is_some() && !entry.is_set_apart());
        marking.keys = keys(in_columns.map(|(index, entry)| (entry, is_right(index))));
        let mut columns = entries
            .iter()
            .filter_map(Entry::column)
            .filter(|title| !marking.is_key(title));
        let first = columns.next();
        marking.names_columns = columns.any(|title| Some(title) != first);
        marking.common = marking.common_boards(entries);
        marking.is_of_puzzles = entries
            .iter()
            .all(|entry| marking.puzzle_for(entry).is_none())
            && basis::are_mostly_puzzles(entries);
        marking
    }

    /// The same, with empty cells counted as mistakes or not.
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// The same, with or without a verdict for boards that seem to have other rules.
    pub fn classic(self, is_classic: bool) -> Self {
        Self { is_classic, ..self }
    }

    /// The puzzle of all entries that have none of their own, and where it comes from.
    pub fn shared(&self) -> Option<(Basis, &Board)> {
        self.shared
            .as_ref()
            .map(|(basis, clues)| (*basis, &clues.read))
    }

    /// Whether an entry's own puzzle comes before the shared one.
    pub fn uses_own(&self) -> bool {
        self.uses_own
    }

    /// The titles of the columns that are set aside as answer keys.
    pub fn keys(&self) -> &[String] {
        &self.keys
    }

    /// Whether most entries have at most 50 digits and no answer marked as such, and there is no puzzle.
    pub fn is_of_puzzles(&self) -> bool {
        self.is_of_puzzles
    }

    fn is_key(&self, title: &str) -> bool {
        self.keys.iter().any(|key| key == title)
    }

    fn puzzle_for(&self, entry: &Entry) -> Option<Clues> {
        let own = entry
            .own_puzzle()
            .filter(|_| self.uses_own)
            .map(|&read| Clues { read, sure: read });
        own.or(self.shared.map(|(_, clues)| clues))
    }

    /// The entry's name, with its column where several hold answers: `Ada, Response 2`.
    pub fn name(&self, entry: &Entry) -> Option<String> {
        match (
            entry.name(),
            entry
                .column()
                .filter(|title| self.names_columns || self.is_key(title)),
        ) {
            (Some(name), Some(column)) => Some(format!("{name}, {column}")),
            (None, Some(column)) => Some(format!("line {}, {column}", entry.line())),
            (name, None) => name.map(Into::into),
        }
    }

    /// The entry as a link that carries what it is judged against. Its puzzle's clues are marked,
    /// unless it shows its own.
    pub fn link(&self, entry: &Entry) -> Link {
        let mut link = entry.link();
        if let Some((board, Clues { sure, .. })) = link.puzzle.as_mut().zip(self.puzzle_for(entry))
        {
            if entry.line() > 0 {
                board.set_clues(sure.without(sure.changed_in(board.board())).filled());
                link.guessed = Default::default();
            }
            link.against = Some(sure).filter(|&sure| sure != board.givens());
        }
        link
    }

    /// `index` is the entry's place in the list.
    pub fn judge(&self, index: usize, entry: &Entry) -> Outcome {
        let clues = self.puzzle_for(entry);
        let against = clues.map(|clues| clues.sure);
        let board = match entry.puzzle() {
            Ok(puzzle) => puzzle.board(),
            Err(error) if error.kind() == ReadErrorKind::NoBoard => {
                return Outcome::without_board(Status::NoAnswer, against);
            }
            Err(_) => return Outcome::without_board(Status::Unreadable, against),
        };
        let link = entry.link();
        let mut outcome = Outcome::of(&Link {
            against,
            strict: self.is_strict,
            has_other_rules: link.has_other_rules && !self.is_classic,
            ..link
        });
        let is_chosen = self.shared() == Some((Basis::Entry(index), board));
        if outcome.judgement.is_some()
            && (is_chosen || entry.is_set_apart() && self.set_apart == entry.link().clues())
        {
            outcome.status = Status::Puzzle;
        } else if outcome.status == Status::Ok {
            // A clue that may be misread neither passes nor fails an answer that departs from it.
            if clues.is_some_and(|clues| {
                clues.read != clues.sure && !clues.read.changed_in(board).is_empty()
            }) {
                outcome.status = Status::ToConfirm;
            }
            outcome.differs = clues.is_none()
                && self
                    .common
                    .get(entry.column().unwrap_or_default())
                    .is_some_and(|common| common != board);
        }
        outcome
    }

    /// Whether the entry is only a key. One that is not right is reported like any other.
    pub fn sets_aside(&self, entry: &Entry, outcome: &Outcome) -> bool {
        outcome.status == Status::Ok && entry.column().is_some_and(|title| self.is_key(title))
    }

    /// The index and the outcome of each entry that is not set aside.
    pub fn results<'a>(
        &'a self,
        entries: &'a [Entry],
    ) -> impl Iterator<Item = (usize, Outcome)> + 'a {
        let outcomes = entries
            .iter()
            .enumerate()
            .map(|(index, entry)| (index, self.judge(index, entry)));
        outcomes.filter(|(index, outcome)| !self.sets_aside(&entries[*index], outcome))
    }

    fn common_boards(&self, entries: &[Entry]) -> BTreeMap<String, Board> {
        let mut counts = BTreeMap::<&str, HashMap<&Board, usize>>::new();
        for (index, entry) in entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| self.puzzle_for(entry).is_none())
        {
            if let (Ok(puzzle), Status::Ok) = (entry.puzzle(), self.judge(index, entry).status) {
                *counts
                    .entry(entry.column().unwrap_or_default())
                    .or_default()
                    .entry(puzzle.board())
                    .or_default() += 1;
            }
        }
        let majority = |(column, counts): (&str, HashMap<&Board, usize>)| {
            let all: usize = counts.values().sum();
            let (board, _) = counts
                .into_iter()
                .find(|&(_, count)| count > 1 && 2 * count > all)?;
            Some((column.to_owned(), *board))
        };
        counts.into_iter().filter_map(majority).collect()
    }
}
