//! Times the check, the solver, the repair and the reader. Each time is the best of several rounds.

use std::hint::black_box;
use std::time::{Duration, Instant};
use sudoku_checker::{Board, Diagnosis, Format, Puzzle, Solutions, read};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn main() -> Outcome {
    check()?;
    for name in [
        "17-clue",
        "hardest-375",
        "exchange-diabolical",
        "tdoku-counts",
    ] {
        solve(name)?;
    }
    repair()?;
    hints()?;
    reader()
}

fn best_time(mut run: impl FnMut()) -> Duration {
    let timed = |_| {
        let start = Instant::now();
        run();
        start.elapsed()
    };
    (0..7).map(timed).min().unwrap_or_default()
}

/// The steps that a search takes.
fn least_budget(suffices: impl Fn(u64) -> bool) -> u64 {
    let (mut short, mut enough) = (0, 1 << 20);
    while short + 1 < enough {
        let middle = (short + enough) / 2;
        *(if suffices(middle) {
            &mut enough
        } else {
            &mut short
        }) = middle;
    }
    enough
}

fn shared(name: &str) -> Option<String> {
    let text = std::fs::read_to_string(format!("{}/../shared/{name}", env!("CARGO_MANIFEST_DIR")));
    text.inspect_err(|_| println!("skipped: ../shared/{name} is missing"))
        .ok()
}

fn check() -> Outcome {
    const CHECKS: u32 = 200_000;
    for (name, digits) in [("a correct board", SOLUTION), ("81 fives", &"5".repeat(81))] {
        let board: Board = digits.parse()?;
        let time = best_time(|| {
            for _ in 0..CHECKS {
                black_box(black_box(&board).check());
            }
        });
        println!("check, {name}: {:?}", time / CHECKS);
    }
    Ok(())
}

fn solve(name: &str) -> Outcome {
    let Some(text) = shared(&format!("puzzles/{name}.txt")) else {
        return Ok(());
    };
    let entries = read(&text)?.into_entries();
    let boards: Vec<Board> = entries
        .iter()
        .filter_map(|entry| entry.countable().copied())
        .collect();
    let time = best_time(|| {
        boards
            .iter()
            .for_each(|board| _ = black_box(board.solve(u64::MAX)))
    });
    let steps: u64 = boards
        .iter()
        .map(|board| least_budget(|budget| board.solve(budget) != Solutions::Undecided))
        .sum();
    let count = boards.len() as u32;
    let guesses = (steps as f64 / f64::from(count) - 1.0) / 2.0;
    println!(
        "uniqueness, {name}: {:.1?} and {guesses:.1} guesses a puzzle",
        time / count
    );
    Ok(())
}

fn repair() -> Outcome {
    let Some(text) = shared("cases/fixes.json") else {
        return Ok(());
    };
    let (mut slowest, mut most_steps) = (Duration::ZERO, 0);
    for case in serde_json::from_str::<Vec<serde_json::Value>>(&text)? {
        let board = |field: &str| case[field].as_str().unwrap_or_default().parse::<Board>();
        let mut puzzle = Puzzle::from(board("board")?);
        puzzle.set_clues(board("givens")?.filled());
        slowest = slowest.max(best_time(|| _ = black_box(puzzle.diagnose(u64::MAX))));
        let whole: Diagnosis = puzzle.diagnose(u64::MAX);
        most_steps = most_steps.max(least_budget(|budget| puzzle.diagnose(budget) == whole));
    }
    println!("repair, fixes.json: at most {slowest:.1?} and {most_steps} steps a case");
    Ok(())
}

fn hints() -> Outcome {
    let Some(text) = shared("puzzles/graded.txt") else {
        return Ok(());
    };
    let puzzles: Vec<Board> = text.lines().map(str::parse).collect::<Result<_, _>>()?;
    let time = best_time(|| {
        puzzles
            .iter()
            .for_each(|puzzle| _ = black_box(puzzle.grade()))
    });
    println!(
        "grading, graded.txt: {:.1?} a puzzle",
        time / puzzles.len() as u32
    );
    let mut slowest = (Duration::ZERO, Board::default());
    for mut board in puzzles {
        loop {
            let start = Instant::now();
            let hint = board.hint();
            // Timed again, in case something else had the core.
            if start.elapsed() > slowest.0 {
                slowest = std::cmp::max_by_key(
                    slowest,
                    (best_time(|| drop(black_box(board.hint()))), board),
                    |(time, _)| *time,
                );
            }
            let Some(single) = hint.map(|hint| hint.single()) else {
                break;
            };
            board.set(single.cell, Some(single.digit));
        }
    }
    println!(
        "hints, every position of graded.txt: at most {:.1?}, for {}",
        slowest.0,
        slowest.1.to_text(Format::Line)
    );
    Ok(())
}

fn reader() -> Outcome {
    let board: Board = SOLUTION.parse()?;
    for format in [Format::Line, Format::Printout, Format::NestedList] {
        for count in [5_000, 50_000] {
            let text = (board.to_text(format) + "\n\n").repeat(count);
            let time = best_time(|| drop(black_box(read(&text))));
            let peak = allocation_counter::measure(|| drop(read(&text))).bytes_max;
            println!(
                "read, {count} as {format:?}: {time:.1?} and {:.1} MB at the peak",
                peak as f64 / 1e6
            );
        }
    }
    Ok(())
}
