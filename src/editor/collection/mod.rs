//! The boards of one file: their verdicts, a page of them to list, and the count of solutions.

mod finding;
mod wording;

pub use finding::Finding;

use std::rc::Rc;
use sudoku_checker::{Puzzle, Reading, Solutions, Solver};
use wording::describe;

pub const PAGE_LENGTH: usize = 50;
/// Many times what the hardest known puzzles take.
const STEPS_PER_BOARD: u64 = 100_000;

/// What the list shows now.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Page {
    pub summary: Vec<String>,
    pub items: Vec<Item>,
    /// How many listed entries come before and after these.
    pub before: usize,
    pub after: usize,
    pub is_narrowed: bool,
    pub can_count: bool,
    /// The percentage done, while solutions are being counted.
    pub counting: Option<usize>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Item {
    /// The entry's index, if it is a board that can be loaded.
    pub board: Option<usize>,
    pub text: String,
    pub is_bad: bool,
    pub is_chosen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Choose(usize),
    ToggleNarrowed,
    NextPage,
    PreviousPage,
    CountSolutions,
    StopCounting,
}

#[derive(Debug)]
pub struct Collection {
    reading: Reading,
    findings: Vec<Finding>,
    chosen: Option<usize>,
    is_narrowed: bool,
    first_shown: usize,
    /// The entry whose solutions are being counted, and its search once that has begun.
    counting: Option<(usize, Option<Solver>)>,
    /// Kept, because typing must not walk through every entry.
    page: Rc<Page>,
}

impl Collection {
    pub fn new(reading: Reading, findings: Vec<Finding>, chosen: Option<usize>) -> Self {
        let page = Rc::default();
        let mut collection = Self {
            reading,
            findings,
            chosen,
            is_narrowed: false,
            first_shown: 0,
            counting: None,
            page,
        };
        collection.refresh();
        collection
    }

    pub fn page(&self) -> Rc<Page> {
        self.page.clone()
    }

    pub fn puzzle(&self, index: usize) -> Option<Puzzle> {
        self.reading.entries().get(index)?.puzzle().ok().copied()
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Choose(index) => self.chosen = Some(index),
            Change::ToggleNarrowed => (self.is_narrowed, self.first_shown) = (!self.is_narrowed, 0),
            Change::NextPage if self.page.after == 0 => {}
            Change::NextPage => self.first_shown += PAGE_LENGTH,
            Change::PreviousPage => self.first_shown = self.first_shown.saturating_sub(PAGE_LENGTH),
            Change::CountSolutions => self.counting = Some((0, None)),
            Change::StopCounting => self.counting = None,
        }
        self.refresh();
    }

    pub fn is_counting(&self) -> bool {
        self.counting.is_some()
    }

    /// Counts solutions for a millisecond or so. True once there is no more to do.
    pub fn advance(&mut self) -> bool {
        let Some((from, solver)) = self.counting.take() else {
            return true;
        };
        let is_open = |&index: &usize| self.findings[index] == Finding::Unfinished;
        let Some((index, puzzle)) = (from..self.findings.len())
            .find(is_open)
            .and_then(|index| Some((index, self.puzzle(index)?)))
        else {
            return true;
        };
        let mut solver = solver.unwrap_or_else(|| Solver::new(puzzle.board()));
        let finding = match solver.advance(200) {
            Solutions::None => Finding::NoSolution,
            Solutions::One(_) => Finding::OneSolution,
            Solutions::Several => Finding::SeveralSolutions,
            Solutions::Undecided if solver.steps() >= STEPS_PER_BOARD => Finding::Undecided,
            Solutions::Undecided => Finding::Unfinished,
        };
        self.findings[index] = finding;
        self.counting = Some((index, (finding == Finding::Unfinished).then_some(solver)));
        false
    }

    pub fn refresh(&mut self) {
        let mut page = Page {
            before: self.first_shown,
            is_narrowed: self.is_narrowed,
            ..Page::default()
        };
        let (mut counts, mut changed_clues, mut listed) = ([0; 8], 0, 0);
        for (index, (entry, &finding)) in self
            .reading
            .entries()
            .iter()
            .zip(&self.findings)
            .enumerate()
        {
            let changes_clue = !entry.changed_clues().is_empty();
            let is_bad = changes_clue
                || !matches!(
                    finding,
                    Finding::Ok | Finding::Unfinished | Finding::OneSolution
                );
            counts[finding as usize] += 1;
            changed_clues += usize::from(changes_clue);
            if self.is_narrowed && !is_bad {
                continue;
            }
            listed += 1;
            if listed > self.first_shown + PAGE_LENGTH {
                page.after += 1;
            } else if listed > self.first_shown {
                let board = (finding != Finding::Unreadable).then_some(index);
                let is_chosen = self.chosen == Some(index);
                page.items.push(Item {
                    board,
                    text: describe(entry, finding),
                    is_bad,
                    is_chosen,
                });
            }
        }
        page.summary = self.summary(counts, changed_clues);
        page.can_count = counts[Finding::Unfinished as usize] > 0;
        page.counting = self
            .counting
            .as_ref()
            .map(|(index, _)| index * 100 / self.findings.len());
        self.page = Rc::new(page);
    }
}

#[cfg(test)]
mod tests {
    use super::super::{EXAMPLES, import::Import};
    use super::*;

    fn collection(lines: &[&str]) -> Collection {
        let mut import = Import::new(lines.join("\n")).unwrap();
        while !import.advance() {}
        import.finish().unwrap().1.unwrap()
    }

    fn texts(collection: &Collection) -> Vec<String> {
        collection
            .page()
            .items
            .iter()
            .map(|item| item.text.clone())
            .collect()
    }

    #[test]
    fn sums_up_pages_and_narrows() {
        let mut lines = vec![EXAMPLES[0].1; 120];
        (lines[11], lines[99]) = (&EXAMPLES[0].1[1..], EXAMPLES[1].1);
        let mut boards = collection(&lines);
        assert_eq!(
            boards.page().summary,
            [
                "119 boards: 118 OK, 1 bad, 0 unfinished",
                "1 entry is unreadable, on line 12: 80 cells, not 81."
            ]
        );
        [Change::NextPage; 3]
            .into_iter()
            .for_each(|change| boards.apply(change));
        assert_eq!(
            (
                boards.page().before,
                boards.page().items.len(),
                boards.page().after
            ),
            (100, 20, 0)
        );
        boards.apply(Change::ToggleNarrowed);
        assert_eq!(
            texts(&boards),
            ["line 12: 80 cells, not 81", "line 100: bad"]
        );
    }

    #[test]
    fn counting_finds_the_boards_with_no_solution_or_several() {
        let (unique, dead_end) = (
            EXAMPLES[0].1.replace('5', "0"),
            format!("{:0<81}", "123456780000000009"),
        );
        let mut boards = collection(&[&unique, &dead_end, EXAMPLES[0].1, &"0".repeat(81)]);
        boards.apply(Change::CountSolutions);
        while !boards.advance() {}
        boards.apply(Change::ToggleNarrowed);
        assert_eq!(
            texts(&boards),
            [
                "line 2: unfinished, no solution",
                "line 4: unfinished, more than one solution"
            ]
        );
        assert!(!boards.page().can_count && !boards.is_counting());
    }

    #[test]
    fn the_csv_quotes_reports_and_starts_no_field_with_the_users_text() {
        let pair = format!("{:0<81},{}", "1", EXAMPLES[0].1);
        let formula = format!("=\"x\"{}", ",1,2,3,4,5,6,7,8\n1".repeat(8)) + ",1,2,3,4,5,6,7,8";
        let csv = collection(&[EXAMPLES[1].1, &pair, &formula]).to_csv();
        let rows: Vec<_> = csv.lines().skip(1).collect();
        assert_eq!(
            rows[0],
            format!(
                "1,bad,,\"Bad row(s): 7 / Bad column(s): 1 / Bad square(s): (7, 1)\",?board={}",
                EXAMPLES[1].1
            )
        );
        assert!(rows[2].starts_with("2,OK,,\"OK!, but changes 1 clue, in row 1, column 1\""));
        assert_eq!(
            rows[3],
            "3,unreadable,,\"line 3: row 1, column 1 holds =\"\"x\"\", not a digit from 1 to 9\","
        );
    }
}
