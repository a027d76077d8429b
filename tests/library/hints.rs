//! Hints, checked by replaying their steps on plain sets of candidates.

use crate::strategies::*;
use crate::support::*;
use proptest::prelude::*;
use std::collections::BTreeSet;
use sudoku_checker::{
    Board, Candidate, Cell, Constraint, Digit, Level, Solutions, Step, Technique, Unit,
};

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

/// The position after the steps, if each follows from its own constraints alone.
fn replay<'a>(mut position: Position, steps: impl Iterator<Item = &'a Step>) -> Option<Position> {
    for step in steps {
        let is_broken = step.technique() == Technique::Chain
            && step
                .constraints()
                .iter()
                .any(|&link| left_in(link, &position).len() > 2);
        if is_broken
            || step
                .removed()
                .iter()
                .any(|removed| can_satisfy(step.constraints(), &position, &[removed]))
        {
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
fn a_route_is_sound_leads_to_a_single_and_needs_every_step() {
    let chains = std::cell::Cell::new(0);
    for_all(60, minimal_puzzle(), |(mut board, solution)| {
        let is_true = |candidate: Candidate| solution.get(candidate.cell) == Some(candidate.digit);
        while let Some(hint) = board.hint() {
            assert!(is_true(hint.single()));
            if hint.level() > Level::Singles {
                let (start, steps) = (position(&board), hint.steps());
                let leaves_single = |end: Option<Position>| {
                    end.is_some_and(|end| left_in(hint.constraint(), &end) == [hint.single()])
                };
                assert!(
                    leaves_single(replay(start.clone(), steps.iter())),
                    "{board}"
                );
                for (index, step) in steps.iter().enumerate() {
                    assert!(!step.removed().iter().any(is_true), "{board}");
                    assert!(
                        !leaves_single(replay(
                            start.clone(),
                            steps[..index].iter().chain(&steps[index + 1..])
                        )),
                        "{board}"
                    );
                    chains.set(chains.get() + usize::from(step.technique() == Technique::Chain));
                }
            }
            board.set(hint.single().cell, Some(hint.single().digit));
        }
    });
    assert!(chains.get() > 10);
}

#[test]
fn the_grade_is_the_hardest_hint_on_the_way() {
    for_all(60, minimal_puzzle(), |(puzzle, solution)| {
        let (mut board, mut hardest) = (puzzle, Level::Singles);
        while let Some(hint) = board.hint() {
            hardest = hardest.max(hint.level());
            board.set(hint.single().cell, Some(hint.single().digit));
        }
        assert_eq!(
            puzzle.grade(),
            if board == solution {
                hardest
            } else {
                Level::Harder
            },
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
