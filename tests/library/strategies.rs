//! Random boards for the property tests, which run from a fixed seed.

use crate::support::*;
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::ops::RangeInclusive;
use sudoku_checker::{Board, Cell, Digit, Puzzle};

/// Panics with the smallest value for which the property does.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&strategy, |value| {
        property(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

pub fn cells(count: RangeInclusive<usize>) -> impl Strategy<Value = Vec<Cell>> {
    subsequence(Cell::all().collect::<Vec<_>>(), count)
}

pub fn digit_order() -> impl Strategy<Value = [u8; 9]> {
    Just([1, 2, 3, 4, 5, 6, 7, 8, 9]).prop_shuffle()
}

/// A solution with its digits, bands, stacks, rows and columns shuffled.
pub fn solution() -> impl Strategy<Value = Board> {
    let three = || Just([0, 1, 2]).prop_shuffle();
    let lines = || {
        (three(), [three(), three(), three()]).prop_map(|(bands, within)| {
            bands
                .map(|band: usize| within[band].map(|line| 3 * band + line))
                .concat()
        })
    };
    (lines(), lines(), digit_order()).prop_map(|(rows, columns, digits)| {
        let original = |index: usize| SOLUTION.as_bytes()[rows[index / 9] * 9 + columns[index % 9]];
        board(
            &(0..81)
                .map(|index| digits[usize::from(original(index) - b'1')].to_string())
                .collect::<String>(),
        )
    })
}

pub fn without(mut board: Board, cells: &[Cell]) -> Board {
    cells.iter().for_each(|&cell| board.set(cell, None));
    board
}

fn solution_less(blanks: RangeInclusive<usize>) -> impl Strategy<Value = Board> {
    (
        solution(),
        prop_oneof![1 => cells(0..=0), 3 => cells(blanks)],
    )
        .prop_map(|(board, blanks)| without(board, &blanks))
}

/// A puzzle as people set them, or a full board, as 81 digits.
pub fn ordinary_board() -> impl Strategy<Value = String> {
    solution_less(20..=64).prop_map(|board| line(&board))
}

fn overwritten(
    puzzle: impl Strategy<Value = Puzzle>,
    cells: impl Strategy<Value = Vec<Cell>>,
) -> impl Strategy<Value = (Puzzle, usize)> {
    (puzzle, cells, prop::collection::vec(1..=9_u8, 81)).prop_map(|(mut puzzle, cells, digits)| {
        cells
            .iter()
            .for_each(|&cell| puzzle.enter(cell, Digit::new(digits[cell.index()])));
        (puzzle, cells.len())
    })
}

/// A solution with some cells overwritten and some emptied, from none to all.
pub fn any_board() -> impl Strategy<Value = Board> {
    let some = || prop_oneof![cells(0..=0), cells(0..=4), cells(0..=81)];
    (
        overwritten(solution().prop_map(Puzzle::from), some()),
        some(),
    )
        .prop_map(|((puzzle, _), blanks)| without(*puzzle.board(), &blanks))
}

pub fn with_some_clues(board: impl Strategy<Value = Board>) -> impl Strategy<Value = Puzzle> {
    (board, prop_oneof![cells(0..=0), cells(0..=40)]).prop_map(|(board, clues)| {
        let mut puzzle = Puzzle::from(board);
        puzzle.set_clues(clues.into_iter().collect());
        puzzle
    })
}

/// Part of a solution with some clues locked, and how many of its answers were then spoiled.
pub fn spoiled_puzzle(most_spoiled: usize) -> impl Strategy<Value = (Puzzle, usize)> {
    overwritten(
        with_some_clues(solution_less(0..=57)),
        cells(0..=most_spoiled),
    )
}
