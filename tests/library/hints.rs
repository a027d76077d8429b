//! Hints, checked by replaying their steps on plain sets of candidates.

use crate::strategies::*;
use crate::support::*;
use proptest::prelude::*;
use std::collections::BTreeSet;
use sudoku_checker::{Board, Candidate, Cell, Constraint, Digit, Level, Solutions, Step, Unit};

type Position = BTreeSet<Candidate>;

fn clash(one: Candidate, other: Candidate) -> bool {
    let share_unit = Unit::of(one.cell)
        .iter()
        .any(|unit| unit.cells().contains(other.cell));
    one != other && (one.cell == other.cell || one.digit == other.digit && share_unit)
}

fn position(board: &Board) -> Position {
    let placed: Vec<_> = Cell::all()
        .filter_map(|cell| {
            Some(Candidate {
                cell,
                digit: board.get(cell)?,
            })
        })
        .collect();
    let all = Cell::all().flat_map(|cell| Digit::all().map(move |digit| Candidate { cell, digit }));
    all.filter(|&open| {
        placed
            .iter()
            .all(|&placed| placed != open && !clash(placed, open))
    })
    .collect()
}

fn left_in(constraint: Constraint, position: &Position) -> Vec<Candidate> {
    let is_in = |candidate: &Candidate| match constraint {
        Constraint::Digits(cell) => candidate.cell == cell,
        Constraint::Places(digit, unit) => {
            candidate.digit == digit && unit.cells().contains(candidate.cell)
        }
    };
    position.iter().copied().filter(is_in).collect()
}

/// Whether each constraint can take a candidate that clashes with none of those chosen.
fn can_satisfy(constraints: &[Constraint], position: &Position, chosen: &[Candidate]) -> bool {
    let Some((&first, rest)) = constraints.split_first() else {
        return true;
    };
    let mut options = left_in(first, position)
        .into_iter()
        .filter(|&option| !chosen.iter().any(|&other| clash(option, other)));
    options.any(|option| can_satisfy(rest, position, &[chosen, &[option]].concat()))
}

/// The position after the steps, if each follows from its own constraints alone or rests on
/// uniqueness.
fn replay<'a>(mut position: Position, steps: impl Iterator<Item = &'a Step>) -> Option<Position> {
    for step in steps {
        let is_open = |removed: Candidate| {
            !position.contains(&removed) || can_satisfy(step.constraints(), &position, &[removed])
        };
        if !step.is_by_uniqueness() && step.removed().iter().any(is_open) {
            return None;
        }
        position.retain(|&candidate| !step.removed().contains(candidate));
    }
    Some(position)
}

/// A puzzle from which no clue can go, and its solution.
fn minimal_puzzle() -> impl Strategy<Value = (Board, Board)> {
    (
        solution(),
        Just(Cell::all().collect::<Vec<_>>()).prop_shuffle(),
    )
        .prop_map(|(solution, order)| {
            let thin = |board: Board, cell| {
                Some(without(board, &[cell]))
                    .filter(|thinner| matches!(thinner.solve(BUDGET), Solutions::One(_)))
                    .unwrap_or(board)
            };
            (order.into_iter().fold(solution, thin), solution)
        })
}

#[test]
fn every_step_removes_only_what_its_constraints_refute_and_the_route_ends_in_a_single() {
    let hard_steps = std::cell::Cell::new(0);
    for_all(60, minimal_puzzle(), |(mut board, solution)| {
        let is_true = |candidate: Candidate| solution.get(candidate.cell) == Some(candidate.digit);
        while let Some(hint) = board.hint() {
            let end = replay(position(&board), hint.steps().iter());
            assert!(
                is_true(hint.single())
                    && end.is_some_and(|end| left_in(hint.constraint(), &end) == [hint.single()]),
                "{board}"
            );
            for step in hint.steps() {
                assert!(!step.removed().iter().any(is_true), "{board}");
                hard_steps
                    .update(|count| count + usize::from(step.technique().level() > Level::Subsets));
            }
            board.set(hint.single().cell, Some(hint.single().digit));
        }
        assert_eq!(board, solution);
    });
    assert!(hard_steps.get() > 10);
}

#[test]
fn up_to_subsets_the_grade_is_the_hardest_hint_on_the_way() {
    for_all(60, minimal_puzzle(), |(puzzle, _)| {
        let (mut board, mut hardest) = (puzzle, Level::Singles);
        while let Some(hint) = board.hint() {
            hardest = hardest.max(hint.level());
            board.set(hint.single().cell, Some(hint.single().digit));
        }
        assert_eq!(
            puzzle.grade().min(Level::Fish),
            hardest.min(Level::Fish),
            "{puzzle}"
        );
    });
}

#[test]
fn a_board_without_one_solution_is_never_finished_by_the_rules() {
    for_all(300, any_board(), |board| {
        board.hint();
        assert!(
            board.grade() == Level::Harder || matches!(board.solve(BUDGET), Solutions::One(_)),
            "{board}"
        );
    });
}
