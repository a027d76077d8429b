//! What the list shows at one time.

use super::List;
use super::count::{Counted, puzzle_to_count};
use std::cmp::Reverse;
use sudoku_checker::protocol::{Line, ListPage, Mark, Remedy, counted};
use sudoku_checker::{Basis, EntryKey, Role, Status, Worth};

const LENGTH: usize = 50;
const MOST_NOTES: usize = 5;

impl List {
    /// All that is not known to be right. Of puzzles, those that are known to be unsound.
    fn needs_a_look(&self, place: usize) -> bool {
        let entry = &self.document.entries()[place];
        let is_unsound = self
            .count
            .of(place)
            .is_some_and(|counted| !matches!(counted.worth, Worth::One(_)));
        match self.tally.verdicts[place].0 {
            Status::Puzzle | Status::Key => !entry.link().doubtful.is_empty(),
            Status::Ok => is_unsound || entry.differs(),
            Status::Unfinished if self.tally.is_of_puzzles => is_unsound,
            _ => true,
        }
    }

    /// The open entry has its place in the order even where the filter leaves it out.
    fn listed(&self, with_open: bool) -> Vec<usize> {
        let is_open =
            |place: usize| with_open && Some(self.document.entries()[place].key()) == self.open;
        let mut places: Vec<_> = (0..self.tally.verdicts.len())
            .filter(|&place| !self.is_narrowed || self.needs_a_look(place) || is_open(place))
            .collect();
        if self.is_worst_first {
            places.sort_unstable_by_key(|&place| (Reverse(self.tally.verdicts[place].1), place));
        }
        places
    }

    fn open_among(&self, places: &[usize]) -> Option<usize> {
        places
            .iter()
            .position(|&place| Some(self.document.entries()[place].key()) == self.open)
    }

    /// It wraps round at the ends.
    pub(super) fn neighbour(&self, forward: bool) -> Option<EntryKey> {
        let places = self.listed(true);
        let step = if forward {
            1
        } else {
            places.len().checked_sub(1)?
        };
        let next = self
            .open_among(&places)
            .map_or(0, |open| (open + step) % places.len());
        Some(self.document.entries()[*places.get(next)?].key())
    }

    pub(super) fn turn_to(&mut self, open: Option<EntryKey>) {
        self.open = open;
        if let Some(place) = self.open_among(&self.listed(true)) {
            self.first_shown = place - place % LENGTH;
        }
    }

    pub(super) fn page(&self) -> ListPage {
        let document = &self.document;
        let entries = self.document.entries();
        let listed = self.listed(false);
        let total = entries.len();
        let open = entries
            .iter()
            .position(|entry| Some(entry.key()) == self.open);
        let first_shown = self
            .first_shown
            .min(listed.len().saturating_sub(1) / LENGTH * LENGTH);
        let is_uncounted = |entry: &_| puzzle_to_count(entry, self.tally.is_of_puzzles).is_some();
        let to_come = entries[self.count.done()..]
            .iter()
            .filter(|entry| is_uncounted(entry));
        let uncounted = to_come
            .take(if self.count.is_wanted || self.count.done() > 0 {
                total
            } else {
                1
            })
            .count();
        let mut notes = document.account();
        let more = notes.len().saturating_sub(MOST_NOTES);
        notes.splice(
            notes.len() - more..,
            (more > 0).then(|| format!("And {}.", counted(more, "more note", "more notes"))),
        );
        ListPage {
            id: self.id,
            title: document.title().into(),
            note: notes.join(" "),
            summary: self.summary(uncounted),
            checking: self.tally.checking.clone(),
            has_own_puzzles: document.has_own_puzzles(),
            locked: document.locked(),
            guesses: document.guesses(self.open),
            open: open.map(|place| self.line(place)),
            wrong: self
                .open_entry()
                .and_then(|entry| entry.score(&entry.outcome()))
                .map(|score| score.wrong)
                .unwrap_or_default(),
            lines: listed
                .iter()
                .skip(first_shown)
                .take(LENGTH)
                .map(|&place| self.line(place))
                .collect(),
            total,
            to_look_at: (0..total).filter(|&place| self.needs_a_look(place)).count(),
            is_narrowed: self.is_narrowed,
            is_worst_first: (self.is_worst_first || self.tally.summary.cells().is_some())
                .then_some(self.is_worst_first),
            earlier: first_shown.checked_sub(LENGTH),
            later: Some(first_shown + LENGTH).filter(|&later| later < listed.len()),
            has_sound_puzzles: self
                .count
                .all()
                .any(|counted| matches!(counted.worth, Worth::One(_))),
            can_count: !self.count.is_wanted && uncounted > 0,
            counted: (self.count.is_wanted && uncounted > 0)
                .then(|| 100 * self.count.done() / total),
            is_scoring: self.tally.is_scoring,
            can_undo: document.can_undo(),
            can_redo: document.can_redo(),
            is_saved: true,
        }
    }

    fn summary(&self, uncounted: usize) -> Vec<String> {
        let mut summary = self.tally.summary.clone();
        for counted in self.count.all() {
            summary.add_worth(counted.worth);
        }
        let duplicates = match self
            .count
            .all()
            .filter(|counted| counted.original.is_some())
            .count()
        {
            0 => String::new(),
            count => format!(", {}", counted(count, "duplicate", "duplicates")),
        };
        let counts = (self.count.is_wanted || self.count.done() > 0)
            .then(|| summary.puzzles(uncounted) + &duplicates);
        let has_faults = summary.count(Status::Bad) + summary.count(Status::ToConfirm) > 0;
        let lines = match self.tally.is_of_puzzles && counts.is_some() {
            true => [counts, has_faults.then(|| summary.boards()), None],
            false => [
                Some(summary.boards()),
                summary.shares().filter(|_| !self.tally.is_scoring),
                counts,
            ],
        };
        let unreadable = self
            .tally
            .verdicts
            .iter()
            .position(|(status, _)| *status == Status::Unreadable);
        let place = unreadable
            .map(|place| self.document.entries()[place].line())
            .filter(|&line| line > 0 && self.document.is_one_table());
        lines
            .into_iter()
            .flatten()
            .chain(summary.remarks(place))
            .collect()
    }

    fn line(&self, place: usize) -> Line {
        let (entry, count) = (&self.document.entries()[place], self.count.of(place));
        let (outcome, is_open) = (entry.outcome(), Some(entry.key()) == self.open);
        let mark = match (outcome.status, count.map(|counted| counted.worth)) {
            (Status::Puzzle | Status::Key, _) => Mark::Puzzle,
            (Status::Unfinished, None) => Mark::Open,
            _ if !self.needs_a_look(place) => Mark::Good,
            (Status::Unreadable | Status::ToConfirm | Status::Ok, None | Some(Worth::One(_))) => {
                Mark::Unknown
            }
            (Status::Bad, _) | (_, Some(Worth::None | Worth::Several)) => Mark::Bad,
            _ => Mark::Open,
        };
        let is_answer = is_open && entry.role() == Role::Answer;
        let clues = entry
            .own_clues()
            .map(|clues| clues.digits())
            .filter(|_| is_answer && !self.tally.is_of_puzzles);
        let remedies = [
            (
                Remedy::Correct,
                !entry.is_picture() && (is_open || outcome.status == Status::Unreadable),
            ),
            (Remedy::UseAsPuzzle, clues.is_some_and(|clues| clues < 81)),
            (
                Remedy::UseAsKey,
                clues == Some(81)
                    && outcome.status == Status::Ok
                    && entry.basis().is_none_or(|basis| basis == Basis::Locked),
            ),
            (Remedy::UseAsAnswer, is_open && !is_answer),
            (
                Remedy::PlaceCorners,
                entry.is_picture() && entry.puzzle().is_err(),
            ),
        ];
        let (mut verdict, mut detail) = entry.headline(&outcome);
        if entry.is_corrected() && !entry.is_picture() {
            detail += " (corrected here)";
        }
        match count.and_then(|count| self.count_in_words(place, count)) {
            Some(count) if self.tally.is_of_puzzles && outcome.status == Status::Unfinished => {
                verdict = count
            }
            Some(count) if entry.own_puzzle().is_some() => {
                detail += &format!(". Its puzzle: {count}")
            }
            Some(count) => detail += &format!(". {count}"),
            None => {}
        }
        let remedies = remedies
            .into_iter()
            .filter_map(|(remedy, applies)| applies.then_some(remedy))
            .collect();
        Line {
            key: entry.key(),
            name: entry.title(),
            status: outcome.status,
            verdict,
            detail,
            mark,
            remedies,
        }
    }

    fn count_in_words(&self, place: usize, Counted { worth, original }: Counted) -> Option<String> {
        let entries = self.document.entries();
        let clues = counted(entries[place].countable()?.digits(), "clue", "clues");
        Some(match (original, worth) {
            (Some(first), _) => {
                format!("Duplicate of {}: {clues}, {worth}", entries[first].title())
            }
            (None, Worth::One(level)) => format!("{clues}, {worth}, level: {level}"),
            (None, _) => format!("{clues}, {worth}"),
        })
    }
}
