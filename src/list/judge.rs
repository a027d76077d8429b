//! What each answer is judged against. This is decided here, and nowhere else.

use super::entry::{Basis, Reference};
use super::records::as_key;
use super::roles::{Role, most};
use super::{Entry, EntryKey};
use crate::text::read::{Held, keeps_most};
use crate::{Board, Link, MOST_CLUES, Verdict};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// What the user has said that the answers are to be judged against.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PuzzleChoice {
    /// Nothing yet.
    #[default]
    Guess,
    /// This link's clues, or all its digits if it marks none. A full board is a key.
    Given(Box<Link>),
    /// The same for this entry.
    Entry(EntryKey),
    /// Each entry's own puzzle or key, and none for the others.
    Own,
    /// No puzzle at all.
    Nothing,
}

/// What the start of a long list has settled for the rest of it.
#[derive(Clone, Debug, Default)]
pub struct Settled {
    references: [Option<Reference>; 2],
    /// For each column, the right board that most entries without a puzzle share.
    common: BTreeMap<Option<Arc<str>>, Board>,
}

/// The places of a puzzle and a key in `Entry::references`.
const KINDS: [(usize, Role); 2] = [(0, Role::Puzzle), (1, Role::Key)];

pub fn judge(
    entries: &mut [Entry],
    choice: &PuzzleChoice,
    locked: Option<Board>,
    earlier: Option<&Settled>,
) -> Settled {
    let is_guessing = !matches!(choice, PuzzleChoice::Own | PuzzleChoice::Nothing);
    // With no answer to judge, a puzzle or a key is a board like any other.
    let has_answers = entries.iter().any(is_answer) || earlier.is_some();
    if !is_guessing || !has_answers {
        for entry in entries.iter_mut() {
            entry.role = Role::Answer;
        }
    }
    let mut settled = Settled::default();
    if is_guessing {
        for (kind, role) in KINDS {
            confirm(entries, role);
            let last = assign_listed(entries, kind, role);
            let inherited = earlier.and_then(|earlier| earlier.references[kind].clone());
            let shared = if earlier.is_some() {
                inherited
            } else {
                shared(entries, kind)
            };
            assign_shared(entries, kind, shared.as_ref());
            settled.references[kind] = last.or(shared);
        }
    }
    let chosen = match choice {
        PuzzleChoice::Given(link) => Some(Held::of(link)),
        PuzzleChoice::Entry(key) => entries
            .iter_mut()
            .find(|entry| entry.key == *key)
            .and_then(set_aside),
        _ => None,
    };
    let is_kept = |clues: &Board| most(boards(entries), |board| clues.changed_in(board).is_empty());
    let locked = locked
        .filter(|clues| is_guessing && is_kept(clues))
        .map(Held::of_board);
    for entry in entries.iter_mut() {
        entry.references = match (entry.role, &chosen, &locked) {
            (Role::Puzzle, ..) => [
                entry.held().map(|itself| (Basis::Listed, itself.clone())),
                None,
            ],
            (Role::Key, ..) => [None, None],
            _ if *choice == PuzzleChoice::Nothing => [None, None],
            (_, Some(chosen), _) => [Some((Basis::Chosen, chosen.clone())), None],
            (_, _, Some(locked)) if entry.reference().is_none() => {
                [Some((Basis::Locked, locked.clone())), None]
            }
            _ => continue,
        };
    }
    settled.common =
        earlier.map_or_else(|| common_boards(entries), |earlier| earlier.common.clone());
    if !settled.common.is_empty() {
        for entry in entries.iter_mut() {
            entry.differs = unchecked(entry)
                .zip(settled.common.get(&entry.column))
                .is_some_and(|(board, common)| board != common);
        }
    }
    settled
}

fn is_answer(entry: &Entry) -> bool {
    entry.role == Role::Answer
}

fn boards(entries: &[Entry]) -> impl Iterator<Item = &Board> {
    entries
        .iter()
        .filter(|entry| is_answer(entry))
        .filter_map(|entry| Some(entry.held()?.board()))
}

/// An entry that shows answers beside its clues is still an answer itself.
fn set_aside(entry: &mut Entry) -> Option<Arc<Held>> {
    let held = entry.held()?.clone();
    if held.clues() == *held.board() {
        entry.role = if held.board().digits() == 81 {
            Role::Key
        } else {
            Role::Puzzle
        };
    }
    Some(held)
}

/// A puzzle of very many digits must be kept by most answers, and a key must keep its puzzle.
fn confirm(entries: &mut [Entry], role: Role) {
    for at in 0..entries.len() {
        let Some(held) = entries[at].held().filter(|_| entries[at].role == role) else {
            continue;
        };
        let keeps = |board: &Board, puzzle: &Held| puzzle.sure_clues().changed_in(board).is_empty();
        let holds = match role {
            Role::Puzzle => {
                held.clues().digits() <= MOST_CLUES
                    || most(boards(entries).take(200), |board| keeps(board, held))
            }
            _ => entries[at].references[0]
                .as_ref()
                .is_none_or(|(_, puzzle)| keeps(held.board(), puzzle)),
        };
        entries[at].role = if holds { role } else { Role::Answer };
    }
}

/// Gives each entry that lacks its own that of its table, or else of the nearest folder or
/// workbook. Returns the last entry's.
fn assign_listed(entries: &mut [Entry], kind: usize, role: Role) -> Option<Reference> {
    let mut listed: Vec<_> = entries
        .iter()
        .filter(|entry| entry.role == role)
        .cloned()
        .collect();
    listed.sort_by_key(|entry| entry.key);
    let (whole, in_tables): (Vec<_>, Vec<_>) =
        listed.into_iter().partition(|entry| entry.is_whole_table);
    let table_of = |entry: &Entry| (entry.key.source, entry.key.table);
    let (mut is_used, mut last) = (BTreeMap::new(), None);
    let mut nearest_file: Option<(_, Option<&Entry>)> = None;
    for entry in entries
        .iter_mut()
        .filter(|entry| entry.role != Role::Puzzle && entry.role != role)
    {
        let start = in_tables.partition_point(|other| table_of(other) < table_of(entry));
        let end = in_tables.partition_point(|other| table_of(other) <= table_of(entry));
        if nearest_file.is_none_or(|(table, _)| table != table_of(entry)) {
            nearest_file = Some((table_of(entry), nearest(&whole, entry)));
        }
        let found = in_table(&in_tables[start..end], entry.key)
            .or(nearest_file.and_then(|(_, found)| found));
        is_used.extend(found.map(|found| (found.key, ())));
        let held = found.and_then(Entry::held).map(|held| {
            if role == Role::Key {
                as_key(held)
            } else {
                held.clone()
            }
        });
        last = held.map(|held| (Basis::Listed, held));
        entry.references[kind] = entry.references[kind].take().or(last.clone());
    }
    // "Puzzle" over each board of a setter's file makes none of them the others' puzzle.
    let is_idle = |entry: &&mut Entry| {
        entry.role == Role::Puzzle
            && role == Role::Puzzle
            && in_tables.len() > 1
            && !entry.is_whole_table
            && !is_used.contains_key(&entry.key)
    };
    for entry in entries.iter_mut().filter(is_idle) {
        entry.role = Role::Answer;
    }
    last
}

/// Several in one table each head a section. One row may have one for each column of answers.
fn in_table(listed: &[Entry], answer: EntryKey) -> Option<&Entry> {
    let above = listed.partition_point(|entry| entry.key.row <= answer.row);
    let row = listed.get(above.saturating_sub(1))?.key.row;
    let in_row = &listed[listed.partition_point(|entry| entry.key.row < row)
        ..listed.partition_point(|entry| entry.key.row <= row)];
    let is_for_all = in_row.len() == 1;
    in_row
        .iter()
        .find(|entry| is_for_all || entry.key.column == answer.column)
}

/// The latest in the innermost folder or workbook that also holds the answer. Failing that, the
/// only one.
fn nearest<'a>(listed: &'a [Entry], answer: &Entry) -> Option<&'a Entry> {
    let reach = |entry: &'a Entry| {
        let file = entry.file();
        let is_among_sheets = entry.origin.sheet.is_some() && file == answer.file();
        let folder = if is_among_sheets {
            file
        } else {
            &file[..file.rfind(['/', '\\']).map_or(0, |at| at + 1)]
        };
        answer
            .file()
            .starts_with(folder)
            .then_some((folder.len(), entry))
    };
    let only = || {
        listed
            .first()
            .filter(|first| listed.iter().all(|other| other.holding == first.holding))
    };
    listed
        .iter()
        .filter_map(reach)
        .max_by_key(|(depth, _)| *depth)
        .map(|(_, entry)| entry)
        .or_else(only)
}

/// The one that all answers with any have. One answer alone says nothing of many others.
fn shared(entries: &[Entry], kind: usize) -> Option<Reference> {
    let answers = || entries.iter().filter(|entry| is_answer(entry));
    let mut held = answers()
        .filter_map(|entry| entry.references[kind].as_ref())
        .map(|(_, held)| held)
        .peekable();
    let first = (*held.peek()?).clone();
    let sharers = held.try_fold(0, |count, other| {
        (Arc::ptr_eq(other, &first) || other.clues() == first.clues()).then_some(count + 1)
    })?;
    (sharers > 1 || answers().count() == 2).then_some((Basis::Shared, first))
}

/// Not where several boards of one column are all unlike it: those answer another question.
fn assign_shared(entries: &mut [Entry], kind: usize, shared: Option<&Reference>) {
    let Some((_, held)) = shared else { return };
    let clues = held.sure_clues();
    let group = |entry: &Entry| (entry.key.source, entry.key.table, entry.key.column);
    let is_like = |board: &Board| keeps_most(board, &clues) || keeps_most(&clues, board);
    let lacks = |entry: &Entry| entry.role != Role::Puzzle && entry.references[kind].is_none();
    let mut groups = BTreeMap::<_, (usize, bool)>::new();
    for (entry, board) in entries
        .iter()
        .filter(|entry| lacks(entry))
        .filter_map(|entry| Some((entry, entry.held()?.board())))
    {
        let (boards, is_any_like) = groups.entry(group(entry)).or_default();
        (*boards, *is_any_like) = (*boards + 1, *is_any_like || is_like(board));
    }
    for entry in entries.iter_mut().filter(|entry| lacks(entry)) {
        let has_other_key = entry.references[1]
            .as_ref()
            .is_some_and(|(_, key)| !is_like(key.board()));
        let is_stranger = groups
            .get(&group(entry))
            .is_some_and(|&(boards, is_any_like)| boards > 1 && !is_any_like);
        if shared.is_some_and(|(basis, _)| *basis == Basis::Listed)
            || !has_other_key && !is_stranger
        {
            entry.references[kind] = shared.cloned();
        }
    }
}

/// Its board, if that is right and is judged against nothing.
fn unchecked(entry: &Entry) -> Option<&Board> {
    let held = entry
        .held()
        .filter(|_| is_answer(entry) && entry.reference().is_none())?;
    (held.sure().check().verdict() == Verdict::Ok).then(|| held.board())
}

fn common_boards(entries: &[Entry]) -> BTreeMap<Option<Arc<str>>, Board> {
    let mut columns = BTreeMap::<_, Vec<&Board>>::new();
    for (entry, board) in entries
        .iter()
        .filter_map(|entry| Some((entry, unchecked(entry)?)))
    {
        columns.entry(entry.column.clone()).or_default().push(board);
    }
    let majority = |(column, boards): (_, Vec<&Board>)| {
        // Boyer and Moore's vote: only a board that outlasts all others can have a majority.
        let vote = |(leader, lead): (_, usize), board| match lead == 0 || leader == board {
            true => (board, lead + 1),
            false => (leader, lead - 1),
        };
        let (leader, _) = boards.iter().fold((boards.first()?, 0), vote);
        most(boards.iter(), |board| board == leader).then_some((column, **leader))
    };
    columns.into_iter().filter_map(majority).collect()
}
