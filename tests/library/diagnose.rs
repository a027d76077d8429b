//! Seeded properties of the solver and the repair.

use crate::strategies::*;
use crate::support::*;
use std::cell::RefCell;
use sudoku_checker::{Board, Cell, CellSet, Diagnosis, Digit, Puzzle, Solutions};

fn is_completable(board: &Board) -> bool {
    matches!(board.solve(BUDGET), Solutions::One(_) | Solutions::Several)
}

/// Plain backtracking, which shares nothing with the solver but the check.
fn naive_solutions(board: Board, limit: usize) -> usize {
    let fillings = |cell| {
        let filled = (1..=9).map(move |digit| {
            let mut next = board;
            next.set(cell, Digit::new(digit));
            next
        });
        filled
            .filter(|next| next.check().repeated_cells().is_empty())
            .collect::<Vec<_>>()
    };
    let empty = Cell::all().filter(|&cell| board.get(cell).is_none());
    match empty.map(fillings).min_by_key(Vec::len) {
        None => usize::from(board.check().repeated_cells().is_empty()),
        Some(options) => options.into_iter().fold(0, |found, next| {
            if found < limit {
                found + naive_solutions(next, limit - found)
            } else {
                found
            }
        }),
    }
}

#[test]
fn the_solver_counts_as_plain_backtracking_does() {
    let seen = RefCell::new([0; 3]);
    for_all(150, spoiled_puzzle(1), |(puzzle, _)| {
        let board = *puzzle.board();
        let count = match board.solve(BUDGET) {
            Solutions::None => 0,
            Solutions::One(_) => 1,
            Solutions::Several => 2,
            Solutions::Undecided => panic!("{board}"),
        };
        assert_eq!(count, naive_solutions(board, 2), "{board}");
        seen.borrow_mut()[count] += 1;
    });
    assert!(seen.borrow().iter().all(|&times| times > 10), "{seen:?}");
}

#[test]
fn a_repair_is_small_works_and_keeps_the_clues() {
    for_all(400, spoiled_puzzle(8), |(puzzle, spoiled)| {
        let repair = match puzzle.diagnose(BUDGET) {
            Diagnosis::OffTrack(repair) => repair,
            Diagnosis::OnTrack { .. } if is_completable(puzzle.board()) => return,
            other => panic!("{other:?} for\n{}", puzzle.board()),
        };
        let repaired = repair.repaired();
        let differences: CellSet = Cell::all()
            .filter(|&cell| repaired.board().get(cell) != puzzle.board().get(cell))
            .collect();
        assert!(is_completable(repaired.board()));
        assert_eq!(differences, repair.cells());
        assert!((1..=spoiled).contains(&differences.len()));
        assert!(!differences.iter().any(|cell| puzzle.clues().contains(cell)));
        assert_eq!(
            (repaired.clues(), repaired.board().filled()),
            (puzzle.clues(), puzzle.board().filled())
        );
    });
}

#[test]
fn count_ties_and_other_digits_match_trying_every_set() {
    let ties = RefCell::new(0);
    for_all(120, spoiled_puzzle(2), |(puzzle, _)| {
        let Diagnosis::OffTrack(repair) = puzzle.diagnose(BUDGET) else {
            return;
        };
        let board = *puzzle.board();
        let entries: Vec<_> = board
            .filled()
            .iter()
            .filter(|&cell| !puzzle.clues().contains(cell))
            .collect();
        let pairs = entries.iter().flat_map(|&a| {
            entries
                .iter()
                .filter(move |&&b| a < b)
                .map(move |&b| vec![a, b])
        });
        let works = |set: &Vec<Cell>| is_completable(&without(board, set));
        let mut smallest: Vec<_> = entries
            .iter()
            .map(|&cell| vec![cell])
            .filter(works)
            .collect();
        if smallest.is_empty() {
            smallest = pairs.filter(works).collect();
        }
        let cells: Vec<_> = repair.cells().iter().collect();
        assert!(smallest.contains(&cells), "{board}");
        assert_eq!(repair.is_tied(), Some(smallest.len() > 1), "{board}");
        *ties.borrow_mut() += usize::from(smallest.len() > 1);
        for &cell in &cells {
            let fits = |&digit: &u8| {
                let mut tried = without(board, &cells);
                tried.set(cell, Digit::new(digit));
                is_completable(&tried)
            };
            assert_eq!(
                repair.flexible_cells().contains(cell),
                (1..=9).filter(fits).count() > 1,
                "{board}"
            );
        }
    });
    assert!(ties.take() > 0);
}

#[test]
fn a_tiny_budget_is_undecided_or_right() {
    for_all(200, spoiled_puzzle(5), |(puzzle, _)| {
        let (solutions, diagnosis) = (puzzle.board().solve(BUDGET), puzzle.diagnose(BUDGET));
        for budget in [0, 1, 2, 5, 13, 40] {
            assert!([Solutions::Undecided, solutions].contains(&puzzle.board().solve(budget)));
            match (puzzle.diagnose(budget), diagnosis) {
                (Diagnosis::Undecided { at_least }, Diagnosis::OffTrack(repair)) => {
                    assert!(at_least <= repair.cells().len())
                }
                (Diagnosis::Undecided { at_least }, _) => assert_eq!(at_least, 0),
                (Diagnosis::OffTrack(early), Diagnosis::OffTrack(repair)) => {
                    assert_eq!(
                        (early.repaired(), early.flexible_cells()),
                        (repair.repaired(), repair.flexible_cells())
                    );
                    assert!([None, repair.is_tied()].contains(&early.is_tied()));
                }
                (early, _) => assert_eq!(early, diagnosis),
            }
        }
    });
}

#[test]
fn wrong_clues_are_blamed_and_never_changed() {
    let wrong = board(&PUZZLE.replacen('0', "1", 1));
    assert_eq!(
        with_clues(wrong, &wrong).diagnose(BUDGET),
        Diagnosis::ImpossibleClues
    );
}

#[test]
fn nine_of_81_fives_can_stay() {
    let Diagnosis::OffTrack(repair) = Puzzle::from(board(&"5".repeat(81))).diagnose(BUDGET) else {
        panic!()
    };
    assert_eq!((repair.cells().len(), repair.is_tied()), (72, Some(true)));
}
