//! The cases with independent answers.

use crate::support::*;
use serde_json::{Value, json};
use sudoku_checker::{Diagnosis, Solutions, Verdict, check_sdk};

fn cases(name: &str) -> Vec<Value> {
    let cases = shared(&format!("cases/{name}.json"))
        .map(|text| serde_json::from_str::<Vec<Value>>(&text).unwrap());
    assert!(cases.as_ref().is_none_or(|cases| !cases.is_empty()));
    cases.unwrap_or_default()
}

fn text<'a>(case: &'a Value, field: &str) -> &'a str {
    case[field].as_str().unwrap()
}

#[test]
fn reports_give_the_expected_lines_in_both_modes() {
    for case in cases("reports") {
        let digits = text(&case, "board");
        let rows = std::array::from_fn(|row| {
            std::array::from_fn(|column| i32::from(digits.as_bytes()[row * 9 + column] - b'0'))
        });
        let board = board(digits);
        for (report, field) in [
            (board.check(), "lines"),
            (board.check_strict(), "strict_lines"),
            (check_sdk(&rows), "strict_lines"),
        ] {
            let mut shown = report.to_string();
            if report.verdict() == Verdict::Unfinished {
                assert!(!shown.starts_with("OK") && !shown.starts_with("Bad"));
                shown.clear();
            }
            assert_eq!(
                json!(shown.lines().collect::<Vec<_>>()),
                case[field],
                "{}",
                case["name"]
            );
        }
    }
}

#[test]
fn fixes_give_the_count_the_cells_and_the_ties() {
    for case in cases("fixes") {
        let puzzle = with_clues(board(text(&case, "board")), &board(text(&case, "givens")));
        let (fewest, cells) = match puzzle.diagnose(BUDGET) {
            Diagnosis::OnTrack { .. } => (0, json!([])),
            Diagnosis::OffTrack(repair) => {
                let cells: Vec<_> = repair
                    .cells()
                    .iter()
                    .map(|cell| [cell.row(), cell.column()])
                    .collect();
                (
                    cells.len(),
                    if repair.is_tied().unwrap() {
                        Value::Null
                    } else {
                        json!(cells)
                    },
                )
            }
            other => panic!("{}: {other:?}", case["name"]),
        };
        assert_eq!(
            (&json!(fewest), &cells),
            (&case["fewest"], &case["cells"]),
            "{}",
            case["name"]
        );
    }
}

#[test]
fn imports_are_read_or_refused_as_expected() {
    let mut failures = Vec::new();
    for case in cases("imports") {
        let found = entries(text(&case, "text"));
        let is_listed = |board: &String| case["boards"].as_array().unwrap().contains(&json!(board));
        let is_right = match (text(&case, "expect"), &found) {
            ("read", Ok(boards)) => json!(boards) == case["boards"],
            ("read-or-refuse", Ok(boards)) => boards.iter().all(is_listed),
            (expect, Err(_)) => expect != "read",
            _ => false,
        };
        if !is_right {
            failures.push(format!("{}: {found:?}", case["name"]));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_proper_puzzle_has_one_solution() {
    for name in ["17-clue", "hardest-375", "exchange-diabolical"] {
        let Some(text) = shared(&format!("puzzles/{name}.txt")) else {
            continue;
        };
        let puzzles = entries(&text).unwrap();
        assert_eq!(puzzles.len(), text.lines().count());
        for puzzle in puzzles.iter().map(|digits| board(digits)) {
            let Solutions::One(solution) = puzzle.solve(BUDGET) else {
                panic!("{puzzle}")
            };
            assert_eq!(solution.check().verdict(), Verdict::Ok);
            assert!(
                puzzle
                    .filled()
                    .iter()
                    .all(|cell| solution.get(cell) == puzzle.get(cell))
            );
        }
    }
}

#[test]
fn published_solution_counts_hold() {
    for entry in shared("puzzles/tdoku-counts.txt")
        .unwrap_or_default()
        .lines()
    {
        let parts: Vec<_> = entry.split(':').collect();
        let expected = match parts[1] {
            "0" => Solutions::None,
            "1" => Solutions::One(board(parts[2])),
            _ => Solutions::Several,
        };
        assert_eq!(board(parts[0]).solve(BUDGET), expected, "{entry}");
    }
}
