//! A list in a few lines.

use super::{Marking, Outcome, Status, Worth};
use crate::text::wording::{Count, counted};

/// How many entries have each verdict, and what their puzzles are worth.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    by_status: [usize; Status::Puzzle as usize + 1],
    differing: usize,
    /// With one solution, none, several, and undecided.
    by_worth: [usize; 4],
}

impl Summary {
    /// Counts one entry.
    pub fn add(&mut self, outcome: &Outcome) {
        self.by_status[outcome.status as usize] += 1;
        self.differing += usize::from(outcome.differs);
    }

    /// Counts one puzzle.
    pub fn add_worth(&mut self, worth: Worth) {
        self.by_worth[match worth {
            Worth::One(_) => 0,
            Worth::None => 1,
            Worth::Several => 2,
            Worth::Undecided => 3,
        }] += 1;
    }

    /// How many entries have this verdict.
    pub fn count(&self, status: Status) -> usize {
        self.by_status[status as usize]
    }

    /// As in `500 boards: 497 OK, 2 bad, 1 unfinished`, and then whatever else is not right.
    pub fn boards(&self) -> String {
        let [ok, bad, unfinished, to_confirm] = [
            Status::Ok,
            Status::Bad,
            Status::Unfinished,
            Status::ToConfirm,
        ]
        .map(|status| self.count(status));
        let boards = Count(ok + bad + unfinished + to_confirm, "board");
        format!(
            "{boards}: {ok} OK, {bad} bad, {unfinished} unfinished{}",
            and(to_confirm, "to confirm")
        )
    }

    /// As in `5 puzzles: 3 with one solution, 1 with none, 1 with several`. `uncounted` more are to come.
    pub fn puzzles(&self, uncounted: usize) -> String {
        let [one, none, several, undecided] = self.by_worth;
        let puzzles = Count(one + none + several + undecided + uncounted, "puzzle");
        format!(
            "{puzzles}: {one} with one solution, {none} with none, {several} with several{}{}",
            and(undecided, "undecided"),
            and(uncounted, "not yet counted")
        )
    }

    /// A line each for the entries without a board, and for those that differ from the others.
    pub fn remarks(&self) -> Vec<String> {
        let lines = [
            (
                self.count(Status::NoAnswer),
                "entry has no answer",
                "entries have no answer",
            ),
            (
                self.count(Status::Unreadable),
                "entry is unreadable",
                "entries are unreadable",
            ),
            (
                self.differing,
                "right board differs from most",
                "right boards differ from most",
            ),
        ];
        let line = |(count, one, many)| (count > 0).then(|| counted(count, one, many));
        lines.into_iter().filter_map(line).collect()
    }
}

impl Marking {
    /// What the summary says of the answer keys, if there are any.
    pub fn note_on_keys(&self) -> Option<String> {
        let titles: Vec<_> = self
            .keys()
            .iter()
            .map(|title| format!("“{title}”"))
            .collect();
        (!titles.is_empty()).then(|| {
            format!(
                "Set aside as the key, being right in every record: {}",
                titles.join(", ")
            )
        })
    }
}

/// The next part of a list of numbers, unless this one is 0.
fn and(number: usize, what: &str) -> String {
    if number == 0 {
        String::new()
    } else {
        format!(", {number} {what}")
    }
}
