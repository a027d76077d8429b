//! "Am I on track?": the search, and how much of its answer has been asked for.

use super::counted;
use sudoku_checker::{CellSet, Diagnoser, Diagnosis, Digit, Puzzle, Repair};

/// About a second of the costliest steps. An ordinary board takes a few hundred.
const BUDGET: u64 = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Verdict,
    Where,
    Digits,
}

#[derive(Debug)]
pub struct Advice {
    puzzle: Puzzle,
    search: Diagnoser,
    /// `None` while the search goes on.
    answer: Option<Diagnosis>,
    step: Step,
}

impl Advice {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            search: Diagnoser::new(&puzzle),
            answer: None,
            step: Step::Verdict,
        }
    }

    /// Searches for a millisecond or so. True once there is an answer.
    pub fn advance(&mut self) -> bool {
        let known = self
            .search
            .advance(BUDGET.saturating_sub(self.search.steps()).min(50));
        if self.search.is_finished() || self.search.steps() >= BUDGET {
            self.answer = Some(known);
        }
        self.answer.is_some()
    }

    /// The percentage of the budget used, while the search goes on.
    pub fn progress(&self) -> Option<usize> {
        self.answer
            .is_none()
            .then(|| (self.search.steps() * 100 / BUDGET) as usize)
    }

    fn repair(&self) -> Option<&Repair> {
        match &self.answer {
            Some(Diagnosis::OffTrack(repair)) => Some(repair),
            _ => None,
        }
    }

    /// The step now shown, if there is a repair to go on with.
    pub fn step(&self) -> Option<Step> {
        self.repair().map(|_| self.step)
    }

    /// Goes one step further. After the last, gives the repaired puzzle.
    pub fn go_on(&mut self) -> Option<Puzzle> {
        self.step = match self.step()? {
            Step::Verdict => Step::Where,
            Step::Where => Step::Digits,
            Step::Digits => return self.repair().map(Repair::repaired),
        };
        None
    }

    pub fn marked_cells(&self) -> CellSet {
        let shown = self.repair().filter(|_| self.step >= Step::Where);
        shown.map(Repair::cells).unwrap_or_default()
    }

    /// The verdict, then whatever else has been asked for.
    pub fn paragraphs(&self) -> Vec<String> {
        let is_full = self.puzzle.board().filled().len() == 81;
        let must_change = |count| counted(count, "digit must change.", "digits must change.");
        let (verdict, detail): (String, &str) = match self.answer {
            None => return Vec::new(),
            Some(Diagnosis::OnTrack { .. }) if is_full => {
                ("On track.".into(), "The board is complete and correct.")
            }
            Some(Diagnosis::OnTrack { unique: true }) => {
                ("On track.".into(), "The board has exactly one solution.")
            }
            Some(Diagnosis::OnTrack { .. }) => {
                ("On track.".into(), "The board has more than one solution.")
            }
            Some(Diagnosis::OffTrack(repair)) => {
                let verdict = format!("Not on track: {}", must_change(repair.cells().len()));
                return self.with_details(verdict, &repair);
            }
            Some(Diagnosis::ImpossibleClues) => (
                "The clues have no solution.".into(),
                "One of them may be miscopied. Unlock them to look for it.",
            ),
            Some(Diagnosis::Undecided {
                at_least: at_least @ 1..,
            }) => (
                format!("Not on track: at least {}", must_change(at_least)),
                "The search reached its limit before it found the exact number.",
            ),
            Some(_) => ("Could not decide.".into(), "The search reached its limit."),
        };
        vec![verdict, detail.into()]
    }

    fn with_details(&self, verdict: String, repair: &Repair) -> Vec<String> {
        let mut paragraphs = vec![verdict];
        if self.step >= Step::Where {
            paragraphs.push(self.cell_list(repair));
            match repair.is_tied() {
                Some(true) => paragraphs
                    .push("There is more than one way to fix it with as few changes.".into()),
                Some(false) => {}
                None => paragraphs
                    .push("The search could not tell whether other cells would do as well.".into()),
            }
        }
        if self.puzzle.clues().is_empty() {
            paragraphs.push(
                "No clue is marked, so this may blame a printed digit. To mark one, select it and press Mark clue or C.".into(),
            );
        }
        paragraphs
    }

    /// A line for each cell.
    fn cell_list(&self, repair: &Repair) -> String {
        let mut list = String::new();
        for cell in repair.cells().iter() {
            list += &format!("{cell}");
            if self.step == Step::Digits {
                let digit = repair.repaired().board().get(cell).map_or(0, Digit::get);
                let is_flexible = repair.flexible_cells().contains(cell);
                list += &format!(" should hold {}", usize::from(digit));
                list += if is_flexible {
                    " (several digits would do)"
                } else {
                    ""
                };
            }
            list += "\n";
        }
        list
    }
}

#[cfg(test)]
mod tests {
    use super::super::{EXAMPLES, puzzle};
    use super::*;

    fn answered(puzzle: Puzzle) -> Advice {
        let mut advice = Advice::new(puzzle);
        assert!(advice.paragraphs().is_empty() && advice.step().is_none());
        while !advice.advance() {}
        advice
    }

    #[test]
    fn each_step_gives_away_one_thing() {
        let mut advice = answered(puzzle(EXAMPLES[1].1));
        assert_eq!(advice.paragraphs()[0], "Not on track: 1 digit must change.");
        assert!(!advice.paragraphs().concat().contains("row") && advice.marked_cells().is_empty());
        assert_eq!(advice.go_on(), None);
        assert_eq!(
            (&*advice.paragraphs()[1], advice.marked_cells().len()),
            ("row 7, column 1\n", 1)
        );
        assert_eq!(advice.go_on(), None);
        assert_eq!(advice.paragraphs()[1], "row 7, column 1 should hold 9\n");
        assert_eq!(advice.go_on(), Some(puzzle(EXAMPLES[0].1)));
    }

    #[test]
    fn ties_and_free_digits_are_told_at_their_step() {
        let mut advice = answered(puzzle("55"));
        for (is_tie_told, is_freedom_told) in [(false, false), (true, false), (true, true)] {
            let text = advice.paragraphs().concat();
            assert_eq!(
                (
                    text.contains("more than one way to fix"),
                    text.contains("several digits")
                ),
                (is_tie_told, is_freedom_told)
            );
            advice.go_on();
        }
    }

    #[test]
    fn the_warning_about_clues_goes_once_one_is_marked() {
        let mut marked = puzzle("55");
        assert!(
            answered(marked)
                .paragraphs()
                .concat()
                .contains("No clue is marked")
        );
        marked.set_clues(puzzle("5").board().filled());
        assert_eq!(answered(marked).paragraphs().len(), 1);
    }
}
