//! The rules against positions that no board alone can describe.

use super::repertoire::Reach;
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

fn shared_lines(name: &str) -> Vec<[String; 5]> {
    let text = std::fs::read_to_string(format!(
        "{}/../shared/puzzles/{name}.txt",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap();
    let fields = |line: &str| {
        line.split(':')
            .map(String::from)
            .collect::<Vec<_>>()
            .try_into()
            .unwrap()
    };
    let lines: Vec<_> = text
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(fields)
        .collect();
    assert!(!lines.is_empty());
    lines
}

fn removed_by(steps: impl IntoIterator<Item = Step>) -> Marks {
    steps
        .into_iter()
        .fold(Marks::default(), |all, step| all.or(&step.removed()))
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn each_level_finds_the_removals_of_hodokus_steps() {
    for [level, _, board, gone, expected] in shared_lines("hodoku-steps") {
        let position = board
            .parse::<Board>()
            .unwrap()
            .candidates()
            .without(&candidates(&gone));
        let found = match &*level {
            "singles" => position.singles(),
            "locked" => removed_by(cover::locked(&position)),
            "subsets" => removed_by(Reach::Subsets.steps(&position, false)),
            "fish" => removed_by([cover::locked(&position), cover::fish(&position)].concat()),
            _ => removed_by(
                [
                    Reach::Sizes(4, 0).steps(&position, false),
                    chain::chains(&position, 30),
                ]
                .concat(),
            ),
        };
        assert!(candidates(&expected).is_within(&found), "{level} {board}");
    }
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn each_of_hodokus_patterns_is_found_under_its_name() {
    // One position often holds two of these with the same removal, and the search keeps one.
    const OF_TWO_LINKS: [Technique; 3] = [
        Technique::Skyscraper,
        Technique::TwoStringKite,
        Technique::EmptyRectangle,
    ];
    let mut missed = Vec::new();
    for [name, _, board, gone, expected] in shared_lines("hodoku-patterns") {
        let position = board
            .parse::<Board>()
            .unwrap()
            .candidates()
            .without(&candidates(&gone));
        let (technique, steps) = match &*name {
            "skyscraper" => (Technique::Skyscraper, chain::chains(&position, 2)),
            "two-string kite" => (Technique::TwoStringKite, chain::chains(&position, 2)),
            "empty rectangle" => (Technique::EmptyRectangle, chain::chains(&position, 2)),
            "xy-wing" => (Technique::XyWing, chain::chains(&position, 3)),
            "w-wing" => (Technique::WWing, chain::chains(&position, 3)),
            "xyz-wing" => (Technique::XyzWing, sets::pairs(&position, 3)),
            "bug+1" => (Technique::Bug, unique::bug(&position).into_iter().collect()),
            "almost locked sets" | "grouped chain" => continue,
            name if name.contains("rectangle") => {
                (Technique::UniqueRectangle, unique::rectangles(&position))
            }
            _ => (Technique::FinnedFish, cover::finned_fish(&position)),
        };
        if removed_by(steps.into_iter().filter(|step| {
            step.technique() == technique
                || [step.technique(), technique]
                    .iter()
                    .all(|own| OF_TWO_LINKS.contains(own))
        }))
        .and(&candidates(&expected))
        .is_empty()
        {
            missed.push(format!("{name} {board}"));
        }
    }
    assert_eq!(missed, [""; 0]);
}
