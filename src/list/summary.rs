//! A list in a few lines.

use super::{Outcome, Score, Status, Worth};
use crate::text::wording::{Count, counted};

/// How many entries have each verdict, and what their puzzles are worth.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    by_status: [usize; Status::Key as usize + 1],
    differing: usize,
    /// The right ones, and all that were scored.
    cells: [usize; 2],
    /// With one solution, none, several, and undecided.
    by_worth: [usize; 4],
}

impl Summary {
    /// Counts one entry.
    pub fn add(&mut self, outcome: &Outcome) {
        self.by_status[outcome.status as usize] += 1;
        self.differing += usize::from(outcome.differs);
    }

    /// Counts the cells of one entry.
    pub fn add_score(&mut self, score: &Score) {
        self.cells = [self.cells[0] + score.right, self.cells[1] + score.total];
    }

    /// The right cells, and all that were scored. `None` without any score.
    pub fn cells(&self) -> Option<[usize; 2]> {
        Some(self.cells).filter(|[_, total]| *total > 0)
    }

    /// How many answers there are, or are due.
    pub fn entries(&self) -> usize {
        self.by_status[..Status::Puzzle as usize].iter().sum()
    }

    /// As in `97.5%`. It rounds down, so that only all is 100%.
    pub fn share(part: usize, whole: usize) -> String {
        match (1000 * part as u64)
            .checked_div(whole as u64)
            .unwrap_or_default()
        {
            tenths if tenths % 10 == 0 => format!("{}%", tenths / 10),
            tenths => format!("{}.{}%", tenths / 10, tenths % 10),
        }
    }

    /// As in `Right: 50% of the boards and 97.5% of the cells`. `None` without any score.
    pub fn shares(&self) -> Option<String> {
        let ([right, total], boards) = (
            self.cells()?,
            Self::share(self.count(Status::Ok), self.entries()),
        );
        Some(format!(
            "Right: {boards} of the boards and {} of the cells",
            Self::share(right, total)
        ))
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

    /// As in `5 puzzles: 3 with one solution, 1 with none, 1 with several`. `uncounted` more are to
    /// come.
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
    /// `place` is the line of the first that is unreadable.
    pub fn remarks(&self, place: Option<usize>) -> Vec<String> {
        let line = |count, one, many| (count > 0).then(|| counted(count, one, many));
        let unreadable = self.count(Status::Unreadable);
        let place = match place {
            Some(line) if unreadable == 1 => format!(": line {line}"),
            Some(line) => format!(", from line {line} on"),
            None => String::new(),
        };
        let lines = [
            line(
                self.count(Status::NoAnswer),
                "entry has no answer",
                "entries have no answer",
            ),
            line(unreadable, "entry is unreadable", "entries are unreadable")
                .map(|line| line + &place),
            line(
                self.differing,
                "right board differs from most",
                "right boards differ from most",
            ),
        ];
        lines.into_iter().flatten().collect()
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
