//! The cases with independent answers.

use crate::support::*;
use serde_json::{Value, json};
use sudoku_checker::{
    Cell, Diagnosis, Entry, Hint, Level, Link, Puzzle, Solutions, Verdict, check_sdk, read,
};

fn cases(name: &str) -> Vec<Value> {
    let cases: Vec<Value> = serde_json::from_str(&shared(&format!("cases/{name}.json"))).unwrap();
    assert!(!cases.is_empty());
    cases
}

fn places(cells: impl Iterator<Item = Cell>) -> Value {
    cells
        .map(|cell| json!([cell.row(), cell.column()]))
        .collect()
}

fn puzzle(case: &Value) -> Puzzle {
    with_clues(board(text(case, "board")), &board(text(case, "givens")))
}

fn text<'a>(case: &'a Value, field: &str) -> &'a str {
    case[field].as_str().unwrap()
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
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
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn fixes_give_the_count_the_cells_and_the_ties() {
    for case in cases("fixes") {
        let (fewest, cells) = match puzzle(&case).diagnose(BUDGET) {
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

/// What is wrong with the reading of a text case.
fn fault_in(case: &Value) -> Option<String> {
    let reading = match (text(case, "expect"), read(text(case, "text"))) {
        ("read", Err(error)) => return Some(error.to_string()),
        (_, Err(error)) => {
            let mut causes = case["says"].as_str().unwrap_or_default().split('|');
            // The patterns only offer a capital, or escape a sign.
            let literal = |cause: &str| cause.rsplit([']', '\\']).next().unwrap().to_owned();
            return (!causes.any(|cause| error.to_string().contains(&literal(cause))))
                .then(|| error.to_string());
        }
        (_, Ok(reading)) => reading,
    };
    let entries = reading.entries();
    let puzzles: Vec<_> = entries.iter().flat_map(Entry::puzzle).collect();
    let all = entries.iter().flat_map(|entry| {
        puzzle_beside(entry)
            .into_iter()
            .chain(entry.puzzle().map(Puzzle::board))
    });
    let boards: Vec<_> = all.map(|board| json!(line(board))).collect();
    let listed = |field: &str| case[field].as_array().cloned().unwrap_or_default();
    let are_boards_right = match text(case, "expect") {
        "read" => {
            boards == listed("boards")
                && (entries.len() - puzzles.len()) as u64
                    == case["unreadable"].as_u64().unwrap_or(0)
        }
        _ => boards.iter().all(|board| listed("boards").contains(board)),
    };
    let are_names_right = listed("names").iter().zip(entries).all(|(name, entry)| {
        entry
            .name()
            .is_some_and(|found| found.contains(name.as_str().unwrap()))
    });
    let are_clues_right = listed("givens")
        .iter()
        .zip(&puzzles)
        .all(|(givens, puzzle)| *givens == line(&puzzle.givens()));
    let are_marks_right = case["marks"].as_str().is_none_or(|marks| {
        format!("?marks={marks}").parse::<Link>().unwrap().marks == entries[0].link().marks
    });
    let shown = || {
        entries
            .iter()
            .map(|entry| {
                (
                    entry.name(),
                    entry
                        .puzzle()
                        .map(|puzzle| line(puzzle.board()))
                        .map_err(ToString::to_string),
                )
            })
            .collect::<Vec<_>>()
    };
    (!(are_boards_right && are_names_right && are_clues_right && are_marks_right))
        .then(|| format!("{:?}", shown()))
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn texts_are_read_or_refused_as_expected() {
    let all = [
        "imports",
        "more-imports",
        "texts",
        "reported",
        "more-reported",
        "slips",
        "programs",
    ]
    .into_iter()
    .flat_map(cases);
    let failures: Vec<_> = all
        .filter_map(|case| Some(format!("{}: {}", case["name"], fault_in(&case)?)))
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn a_miscopied_clue_is_found_beside_wrong_answers() {
    for case in cases("miscopies")
        .iter()
        .filter(|case| text(case, "name").starts_with("miscopied"))
    {
        let suspects = puzzle(case).suspects(BUDGET).unwrap().cells;
        assert!(
            places(suspects.iter())
                .as_array()
                .unwrap()
                .contains(&case["clue"]),
            "{}",
            case["name"]
        );
    }
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn the_suspects_are_the_clues_that_could_be_miscopied() {
    for case in cases("clues") {
        let suspects = Cell::all().filter(|&cell| puzzle(&case).is_suspect(cell, BUDGET).unwrap());
        assert_eq!(places(suspects), case["suspects"], "{}", case["name"]);
    }
}

/// Past subsets, a hint is chosen by its name and size, and not by its level.
fn assert_level(hint: &Hint, case: &Value) {
    let needs =
        Some(text(case, "needs")).filter(|needs| ["singles", "locked", "subsets"].contains(needs));
    assert_eq!(
        hint.level().min(Level::Fish).to_string(),
        needs.unwrap_or("fish"),
        "{}",
        case["name"]
    );
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn a_hint_has_the_lowest_level_and_a_true_digit() {
    for case in cases("hints") {
        let hint = board(text(&case, "board")).hint();
        assert_level(hint.as_ref().unwrap(), &case);
        let solution = board(text(&case, "solution"));
        assert!(
            hint.map(|hint| hint.single())
                .is_none_or(|single| solution.get(single.cell) == Some(single.digit))
        );
    }
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn a_hint_from_full_marks_has_the_level_that_they_leave() {
    let cases = cases("onward");
    let full = cases
        .iter()
        .filter(|case| !text(case, "name").starts_with("few"));
    for case in full {
        let link: Link = format!(
            "?board={}&marks={}",
            text(case, "board"),
            text(case, "marks")
        )
        .parse()
        .unwrap();
        let hint = board(text(case, "board")).hint_from(&link.marks);
        assert_level(hint.as_ref().unwrap(), case);
    }
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn marks_that_lack_their_digit_are_found() {
    for case in cases("marks") {
        let link: Link = format!(
            "?board={}&marks={}",
            text(&case, "board"),
            text(&case, "marks")
        )
        .parse()
        .unwrap();
        let digits = *link.puzzle.unwrap().board();
        let Solutions::One(solution) = digits.solve(BUDGET) else {
            panic!("{}", case["name"])
        };
        assert_eq!(
            places(link.marks.lacking(&digits, &solution).iter()),
            case["lost"],
            "{}",
            case["name"]
        );
    }
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn every_graded_puzzle_gets_its_level() {
    let graded = shared("puzzles/graded.txt");
    assert_eq!(graded.lines().count(), 1200);
    for (puzzle, level) in graded.lines().map(|entry| entry.split_once(' ').unwrap()) {
        assert_eq!(board(puzzle).grade().to_string(), level, "{puzzle}");
    }
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn every_proper_puzzle_has_one_solution() {
    for name in ["17-clue", "hardest-375", "exchange-diabolical", "top95"] {
        let text = shared(&format!("puzzles/{name}.txt"));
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
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn published_solution_counts_hold() {
    for entry in shared("puzzles/tdoku-counts.txt").lines() {
        let parts: Vec<_> = entry.split(':').collect();
        let expected = match parts[1] {
            "0" => Solutions::None,
            "1" => Solutions::One(board(parts[2])),
            _ => Solutions::Several,
        };
        assert_eq!(board(parts[0]).solve(BUDGET), expected, "{entry}");
    }
}
