//! What the list shows at one time.

use super::{Content, List};
use sudoku_checker::protocol::{EntryKey, Line, ListPage, Mark, Remedy};
use sudoku_checker::{Status, Worth};

const LENGTH: usize = 50;

impl List {
    /// All that is not known to be right. Of puzzles, those that are known to be unsound.
    fn needs_a_look(&self, row: usize) -> bool {
        let outcome = &self.document.rows[row].outcome;
        let is_unsound = self
            .count
            .of(row)
            .is_some_and(|counted| !matches!(counted.worth, Worth::One(_)));
        match outcome.status {
            Status::Puzzle => !self
                .document
                .entry(&self.document.rows[row])
                .link()
                .doubtful
                .is_empty(),
            Status::Ok => is_unsound || outcome.differs,
            Status::Unfinished if self.document.marking.is_of_puzzles() => is_unsound,
            _ => true,
        }
    }

    fn listed(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.document.rows.len()).filter(|&row| !self.is_narrowed || self.needs_a_look(row))
    }

    fn open_place(&self) -> Option<usize> {
        self.document
            .rows
            .iter()
            .position(|row| Some(row.key) == self.open)
    }

    /// It wraps round at the ends.
    pub(super) fn neighbour(&self, forward: bool) -> Option<EntryKey> {
        let open = self.open_place();
        let row = match forward {
            true => self
                .listed()
                .find(|&row| Some(row) > open)
                .or(self.listed().next()),
            false => self
                .listed()
                .rfind(|&row| Some(row) < open)
                .or(self.listed().next_back()),
        };
        Some(self.document.rows[row?].key)
    }

    pub(super) fn turn_to(&mut self, open: Option<EntryKey>) {
        self.open = open;
        if let Some(open) = self.open_place() {
            let place = self.listed().take_while(|&row| row < open).count();
            self.first_shown = place - place % LENGTH;
        }
    }

    pub(super) fn page(&self) -> ListPage {
        let (document, total) = (&self.document, self.document.rows.len());
        let to_look_at = (0..total).filter(|&row| self.needs_a_look(row)).count();
        let listed = if self.is_narrowed { to_look_at } else { total };
        let first_shown = self
            .first_shown
            .min(listed.saturating_sub(1) / LENGTH * LENGTH);
        let uncounted = (self.count.done()..total)
            .filter(|&row| document.puzzle_to_count(row).is_some())
            .count();
        let mut notes: Vec<_> = document
            .sources
            .iter()
            .map(|read| &*read.note)
            .filter(|note| {
                document.sources.len() == 1 || note.contains("Skipped") || note.contains("left out")
            })
            .collect();
        notes.dedup();
        ListPage {
            id: self.id,
            title: document.title.clone(),
            note: notes[..notes.len().min(3)].join(" "),
            summary: self.summary(uncounted),
            checking: self.checking(),
            has_own_puzzles: document
                .entries
                .iter()
                .any(|entry| entry.own_puzzle().is_some()),
            locked: document.locked,
            guesses: self.table().and_then(|read| read.guesses.clone()),
            open: self.open_place().map(|row| self.line(row)),
            wrong: self
                .open_row()
                .and_then(|row| row.outcome.score())
                .map(|score| score.wrong)
                .unwrap_or_default(),
            lines: self
                .listed()
                .skip(first_shown)
                .take(LENGTH)
                .map(|row| self.line(row))
                .collect(),
            total,
            to_look_at,
            is_narrowed: self.is_narrowed,
            earlier: first_shown.checked_sub(LENGTH),
            later: Some(first_shown + LENGTH).filter(|&later| later < listed),
            has_sound_puzzles: (0..total).any(|row| {
                self.count
                    .of(row)
                    .is_some_and(|counted| matches!(counted.worth, Worth::One(_)))
            }),
            can_count: !self.count.is_wanted && uncounted > 0,
            counted: (self.count.is_wanted && uncounted > 0)
                .then(|| 100 * self.count.done() / total),
            is_saved: true,
        }
    }

    fn line(&self, place: usize) -> Line {
        let row = &self.document.rows[place];
        let (entry, status, is_open) = (
            self.document.entry(row),
            row.outcome.status,
            Some(row.key) == self.open,
        );
        let mark = match (status, self.count.of(place).map(|counted| counted.worth)) {
            (Status::Puzzle, _) => Mark::Puzzle,
            (Status::Unfinished, None) => Mark::Open,
            _ if !self.needs_a_look(place) => Mark::Good,
            (Status::Unreadable | Status::ToConfirm | Status::Ok, None | Some(Worth::One(_))) => {
                Mark::Unknown
            }
            (Status::Bad, _) | (_, Some(Worth::None | Worth::Several)) => Mark::Bad,
            _ => Mark::Open,
        };
        let is_refused_picture = self.document.source(row.key).is_some_and(|read| {
            matches!(read.source.content, Content::Refused { is_open: true, .. })
        });
        let remedies = [
            (
                Remedy::Correct,
                !self.document.is_picture(row)
                    && (is_open || status == Status::Unreadable && self.is_text(row)),
            ),
            (
                Remedy::UseAsPuzzle,
                is_open
                    && status != Status::Puzzle
                    && !self.document.marking.is_of_puzzles()
                    && entry
                        .link()
                        .clues()
                        .is_some_and(|clues| clues.digits() < 81),
            ),
            (
                Remedy::PlaceCorners,
                is_refused_picture && status == Status::Unreadable,
            ),
        ];
        let (verdict, detail) = self.describe(place);
        let remedies = remedies
            .into_iter()
            .filter(|(_, applies)| *applies)
            .map(|(remedy, _)| remedy)
            .collect();
        Line {
            key: row.key,
            name: self.document.name(row),
            status,
            verdict,
            detail,
            mark,
            remedies,
        }
    }
}
