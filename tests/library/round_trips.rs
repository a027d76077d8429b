//! Seeded properties of reading: what is written reads back, and what is damaged does not.

use crate::layouts::*;
use crate::support::*;
use fastrand::Rng;
use sudoku_checker::{Board, Format};

/// A puzzle as people set them, or a full board.
fn ordinary_board(rng: &mut Rng) -> String {
    let mut board = random_solution(rng);
    let blanks = [0, rng.usize(20..=64)][rng.usize(..4).min(1)];
    for cell in random_cells(rng, blanks) {
        board.set(cell, None);
    }
    line(&board)
}

/// Runs the check on each layout, and reports all that fail.
fn for_each_layout(rounds: usize, check: impl Fn(&Layout, &mut Rng) -> Result<(), String>) {
    let failures: Vec<_> = (LAYOUTS.iter())
        .filter_map(|layout| {
            let mut rng = Rng::with_seed(9);
            let failure = (0..rounds).find_map(|_| check(layout, &mut rng).err())?;
            Some(format!("=== {}\n{failure}", layout.name))
        })
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn expect(text: &str, boards: &[String]) -> Result<(), String> {
    let found = entries(text);
    if found.as_deref() == Ok(boards) {
        Ok(())
    } else {
        Err(format!("{text}\n{found:?}"))
    }
}

#[test]
fn every_export_reads_back() {
    let mut rng = Rng::with_seed(1);
    let lookalikes = [
        "0".repeat(81),
        "5".repeat(81),
        "123456789".repeat(9),
        "012345678".repeat(9),
        format!("012345678{}", &SOLUTION[9..]),
    ];
    let boards = lookalikes
        .iter()
        .map(|digits| board(digits))
        .chain((0..500).map(|_| random_board(&mut rng)));
    for board in boards {
        for format in [
            Format::Line,
            Format::Printout,
            Format::Csv,
            Format::NestedList,
        ] {
            assert_eq!(
                board.to_text(format).parse::<Board>(),
                Ok(board),
                "{}",
                board.to_text(format)
            );
        }
    }
}

#[test]
fn every_layout_reads_back() {
    for_each_layout(60, |layout, rng| {
        let digits = ordinary_board(rng);
        expect(&(layout.write)(&rows_of(&digits, layout.blank)), &[digits])
    });
}

#[test]
fn any_board_in_any_layout_is_itself_or_refused() {
    for_each_layout(100, |layout, rng| {
        let digits = line(&random_board(rng));
        let text = (layout.write)(&rows_of(&digits, layout.blank));
        if entries(&text).is_err() {
            Ok(())
        } else {
            expect(&text, &[digits])
        }
    });
}

#[test]
fn several_boards_in_one_layout_read_in_order() {
    for_each_layout(10, |layout, rng| {
        let boards: Vec<_> = (0..rng.usize(2..12)).map(|_| ordinary_board(rng)).collect();
        let texts: Vec<_> = boards
            .iter()
            .map(|digits| (layout.write)(&rows_of(digits, layout.blank)))
            .collect();
        expect(&texts.join("\n\n\n"), &boards)
    });
}

#[test]
fn a_missing_or_extra_cell_is_never_a_board() {
    for_each_layout(150, |layout, rng| {
        let mut rows = rows_of(&ordinary_board(rng), layout.blank);
        let row = &mut rows[rng.usize(..9)];
        match rng.usize(..3) {
            0 => drop(row.remove(rng.usize(..9))),
            1 => row.insert(rng.usize(..=9), rng.u8(1..=9).to_string()),
            _ => row.insert(rng.usize(..9), layout.blank.to_owned()),
        }
        let text = (layout.write)(&rows);
        entries(&text).map_or(Ok(()), |found| Err(format!("{text}\n{found:?}")))
    });
}

#[test]
fn a_missing_or_extra_row_is_never_a_board() {
    for_each_layout(60, |layout, rng| {
        let mut rows = rows_of(&ordinary_board(rng), layout.blank);
        if rng.bool() {
            rows.remove(rng.usize(..9));
        } else {
            rows.insert(
                rng.usize(..=9),
                rows_of(&line(&random_solution(rng)), "").remove(0),
            );
        }
        let text = (layout.write)(&rows);
        entries(&text).map_or(Ok(()), |found| Err(format!("{text}\n{found:?}")))
    });
}

#[test]
fn a_short_grid_among_many_shifts_no_other() {
    for_each_layout(10, |layout, rng| {
        let boards: Vec<_> = (0..5).map(|_| ordinary_board(rng)).collect();
        let mut all_rows: Vec<_> = boards
            .iter()
            .map(|digits| rows_of(digits, layout.blank))
            .collect();
        let moved = all_rows[1].remove(8);
        all_rows[3].push(moved);
        let text = all_rows
            .iter()
            .map(layout.write)
            .collect::<Vec<_>>()
            .join("\n\n\n");
        let found = entries(&text).unwrap_or_default();
        let is_misread = |entry: &String| !entry.starts_with("line") && !boards.contains(entry);
        if found.iter().any(is_misread) {
            Err(format!("{text}\n{found:?}"))
        } else {
            Ok(())
        }
    });
}

#[test]
fn spaces_are_blanks_where_their_places_are_certain() {
    let mut rng = Rng::with_seed(2);
    for write in SPACED_LAYOUTS {
        expect(&write(&rows_of(PUZZLE, " ")), &[PUZZLE.to_owned()]).unwrap();
        for _ in 0..200 {
            let digits = ordinary_board(&mut rng);
            let text = write(&rows_of(&digits, " "));
            let has_empty_column = (0..9).any(|column| {
                digits
                    .bytes()
                    .skip(column)
                    .step_by(9)
                    .all(|sign| sign == b'0')
            });
            let has_lost_row = text.split('\n').take(9).any(|row| row.len() < 2);
            match entries(&text) {
                Ok(found) => assert_eq!(found, [digits], "{text}"),
                Err(error) => assert!(has_empty_column || has_lost_row, "{text}\n{error}"),
            }
        }
    }
}
