//! What a solver asks for outright.

use super::advice::{diagnosed, of};
use super::*;
use sudoku_checker::protocol::Ask;

/// The solution, less four cells whose digits can be swapped.
fn two_ways() -> String {
    let swapped = [32, 35, 41, 44];
    let digit = |(index, digit)| if swapped.contains(&index) { '0' } else { digit };
    SOLUTION.chars().enumerate().map(digit).collect()
}

fn asked(board: &str, givens: &str, ask: Ask) -> Page {
    let mut page = Page::open(
        &Rc::default(),
        &format!("?board={board}&givens={givens:0<81}"),
    );
    match ask {
        Ask::Cell(cell) => page.send([Event::Tap(cell, false), Event::ShowCell]),
        _ => page.send([Event::ShowSolution]),
    }
    page
}

fn cell(row: usize, column: usize) -> Ask {
    Ask::Cell(sudoku_checker::Cell::new(row, column).unwrap())
}

#[test]
fn one_cell_is_told_and_no_other_and_only_apply_writes_it() {
    let mut page = asked(PUZZLE, PUZZLE, cell(1, 3));
    assert!(page.text().contains("row 1, column 3 must be 4"));
    assert_eq!(
        (page.pointed(), page.board()),
        (vec![[1, 3]], PUZZLE.into())
    );
    page.press(&["Apply"]);
    assert_eq!(page.board(), format!("534{}", &PUZZLE[3..]));
}

#[test]
fn an_answer_is_told_right_or_wrong_by_the_clues_whatever_else_is_wrong() {
    let heading = |ask| asked(ONE_WRONG, PUZZLE, ask).card().heading;
    assert_eq!(heading(cell(1, 3)), "Your 4 is right.");
    assert!(heading(cell(7, 1)).ends_with("is wrong."));
}

#[test]
fn the_solution_draws_the_missing_and_the_wrong_digits() {
    let board = format!("539{}", &PUZZLE[3..]);
    let mut page = asked(&board, PUZZLE, Ask::Solution);
    assert_eq!((page.pointed().len(), page.board()), (51, board));
    page.press(&["Apply"]);
    assert_eq!(*page.state.draft().sheet(), sheet(SOLUTION, PUZZLE));
}

#[test]
fn several_solutions_are_counted_and_only_what_they_share_is_told() {
    let board = format!("0{}", &two_ways()[1..]);
    let mut page = of(&board, "");
    assert!(page.text().contains("more than one solution") && page.text().contains("2 in all"));

    page.press(&["Show two solutions"]);
    assert_eq!(page.pointed(), [[4, 6], [4, 9], [5, 6], [5, 9]]);
    assert_eq!(asked(&board, "", Ask::Solution).pointed(), [[1, 1]]);
    assert!(asked(&board, "", cell(4, 6)).pointed().is_empty());
    assert!(diagnosed(&link("1")).text().contains("over 1,000"));
}

#[test]
fn a_board_without_a_solution_gets_no_digit() {
    for ask in [Ask::Solution, cell(9, 9)] {
        let page = asked(&format!("{:0<81}", "55"), "", ask);
        assert!(page.text().contains("no solution") && page.pointed().is_empty());
    }
}
