//! What is to be said of one board.

use crate::input::Item;
use serde::Serialize;
use sudoku_checker::{CellSet, Format, Puzzle, Solutions, Verdict, judge};

/// Thousands of times what the hardest known puzzles take.
const BUDGET: u64 = 10_000_000;

/// The exit status. The worst board decides it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    #[default]
    Unreadable = 2,
}

pub struct Rules {
    pub strict: bool,
    pub unique: bool,
}

/// One line of `--json`. Its fields are promised: `docs/command.md` describes them.
#[derive(Default, Serialize)]
pub struct Judgement<'a> {
    pub file: &'a str,
    pub line: Option<usize>,
    pub name: Option<&'a str>,
    board: Option<String>,
    givens: Option<String>,
    verdict: &'static str,
    pub report: Option<String>,
    /// The bad units.
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    squares: Option<Vec<(usize, usize)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changed_clues: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubtful: Option<Vec<[usize; 2]>>,
    /// 0, 1, or 2 for more than one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needs: Option<String>,
    /// Whether the report alone would pass a board that changes a clue.
    #[serde(skip)]
    pub is_report_misleading: bool,
    #[serde(skip)]
    pub is_undecided: bool,
    #[serde(skip)]
    pub status: Status,
}

fn places(cells: CellSet) -> Vec<[usize; 2]> {
    cells
        .iter()
        .map(|cell| [cell.row(), cell.column()])
        .collect()
}

impl Rules {
    pub fn judge<'a>(&self, file: &'a str, item: &'a Item) -> Judgement<'a> {
        let named = Judgement {
            file,
            line: item.line,
            name: item.name.as_deref(),
            ..Judgement::default()
        };
        match &item.puzzle {
            Ok(puzzle) => self.judge_board(puzzle, item, named),
            Err(cause) => Judgement {
                verdict: "unreadable",
                error: Some(cause),
                ..named
            },
        }
    }

    fn judge_board<'a>(
        &self,
        puzzle: &Puzzle,
        item: &'a Item,
        named: Judgement<'a>,
    ) -> Judgement<'a> {
        let board = puzzle.board();
        let judgements = [item.given, item.own_puzzle]
            .map(|clues| judge(board, &clues.unwrap_or_default(), self.strict));
        let changed = judgements
            .iter()
            .flat_map(|judgement| judgement.changed_clues().iter())
            .collect();
        let worse = judgements[usize::from(judgements[1].verdict() == Verdict::Bad)];
        let (report, verdict) = (worse.report(), worse.verdict());
        let solutions = self.unique.then(|| board.solve(BUDGET));
        let is_sound = matches!(solutions, Some(Solutions::One(_)));
        let passes = verdict == Verdict::Ok || is_sound && verdict != Verdict::Bad;
        Judgement {
            board: Some(board.to_text(Format::Line)),
            givens: Some(
                item.given
                    .unwrap_or_else(|| puzzle.givens())
                    .to_text(Format::Line),
            ),
            verdict: match verdict {
                Verdict::Ok => "ok",
                Verdict::Bad => "bad",
                Verdict::Unfinished => "unfinished",
            },
            report: Some(report.to_string()),
            is_report_misleading: report.verdict() == Verdict::Ok && verdict != Verdict::Ok,
            rows: Some(report.bad_rows().collect()),
            columns: Some(report.bad_columns().collect()),
            squares: Some(report.bad_squares().collect()),
            marks: (item.doubtful.is_some() || !item.marks.is_empty()).then_some(&item.marks),
            changed_clues: places(changed),
            doubtful: item.doubtful.map(places),
            solutions: match solutions {
                Some(Solutions::None) => Some(0),
                Some(Solutions::One(_)) => Some(1),
                Some(Solutions::Several) => Some(2),
                Some(Solutions::Undecided) | None => None,
            },
            needs: is_sound.then(|| board.grade().to_string()),
            is_undecided: solutions == Some(Solutions::Undecided),
            status: if passes {
                Status::Passed
            } else {
                Status::Failed
            },
            ..named
        }
    }
}
