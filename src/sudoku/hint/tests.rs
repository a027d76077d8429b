//! The rules against positions that no board alone can describe.

use super::*;
use crate::{Cell, Digit};

/// Each as its digit, row and column.
fn candidates(list: &str) -> Marks {
    let candidate = |name: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| name.as_bytes()[at] - b'0');
        Some(Candidate {
            cell: Cell::new(row.into(), column.into())?,
            digit: Digit::new(digit)?,
        })
    };
    list.split_whitespace()
        .map(|name| candidate(name).unwrap())
        .collect()
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn each_level_finds_the_removals_of_hodokus_steps() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../shared/puzzles/hodoku-steps.txt"
    );
    let text = std::fs::read_to_string(path).unwrap();
    let lines: Vec<_> = text.lines().filter(|line| !line.starts_with('#')).collect();
    assert!(!lines.is_empty());
    for line in lines {
        let [level, _, board, gone, expected] = line.split(':').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let position = position_of(&board.parse().unwrap()).without(&candidates(gone));
        let found = match LEVELS_WITH_STEPS
            .into_iter()
            .find(|each| each.to_string() == level)
        {
            Some(level) => steps_up_to(&position, level)
                .iter()
                .flat_map(|step| step.removed.iter())
                .collect(),
            None => singles(&position)
                .map(|(_, single)| single)
                .collect::<Marks>(),
        };
        assert!(candidates(expected).without(&found).is_empty(), "{line}");
    }
}
