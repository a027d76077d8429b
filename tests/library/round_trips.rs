//! Properties of reading: what is written reads back, and what is damaged is never another board.

use crate::layouts::*;
use crate::slips::{Case, SLIPS};
use crate::strategies::*;
use crate::support::*;
use proptest::prelude::*;
use sudoku_checker::{Board, Format};

fn for_each_layout<S: Strategy>(
    cases: u32,
    strategy: fn() -> S,
    property: impl Fn(&Layout, S::Value),
) {
    LAYOUTS
        .iter()
        .for_each(|layout| for_all(cases, strategy(), |value| property(layout, value)));
}

fn written(layout: &Layout, digits: &str) -> String {
    (layout.write)(&rows_of(digits, layout.blank))
}

#[track_caller]
fn assert_reads(text: &str, boards: &[String]) {
    assert_eq!(entries(text).as_deref(), Ok(boards), "\n{text}");
}

/// Every readable entry is one of these boards.
#[track_caller]
fn assert_no_other(text: &str, boards: &[String]) {
    let found = entries(text).unwrap_or_default();
    assert!(
        found
            .iter()
            .all(|entry| entry.starts_with("line") || boards.contains(entry)),
        "\n{text}\n{found:?}"
    );
}

fn case(slips: std::ops::Range<usize>) -> impl Strategy<Value = Case> {
    (any::<[u16; 5]>(), slips).prop_map(|(numbers, slip)| {
        let [layout, title, remark, row, column] = numbers.map(usize::from);
        Case {
            layout,
            title,
            remark,
            slip,
            row,
            column,
        }
    })
}

#[test]
fn every_export_reads_back() {
    let reads_back = |board: Board| {
        for format in [
            Format::Line,
            Format::Printout,
            Format::Csv,
            Format::NestedList,
        ] {
            assert_eq!(
                board.to_text(format).parse(),
                Ok(board),
                "{}",
                board.to_text(format)
            );
        }
    };
    let counting_column: String = (1..=9).map(|digit| format!("{digit}00000000")).collect();
    for digits in [
        "0".repeat(81),
        "5".repeat(81),
        "123456789".repeat(9),
        "012345678".repeat(9),
        format!("012345678{}", &SOLUTION[9..]),
        format!("123456789{}", &PUZZLE[9..]),
        counting_column,
    ] {
        reads_back(board(&digits));
    }
    for_all(500, any_board(), reads_back);
}

#[test]
fn every_layout_reads_back() {
    for_each_layout(40, ordinary_board, |layout, digits| {
        assert_reads(&written(layout, &digits), &[digits])
    });
}

#[test]
fn titles_dates_and_remarks_change_nothing() {
    for_all(6000, (ordinary_board(), case(0..1)), |(digits, case)| {
        assert_reads(&case.text(&digits), &[digits])
    });
}

#[test]
fn a_dropped_or_doubled_cell_row_or_column_is_never_another_board() {
    for_all(
        20_000,
        (ordinary_board(), case(1..SLIPS)),
        |(digits, case)| assert_no_other(&case.text(&digits), &[digits]),
    );
}

#[test]
fn any_board_in_any_layout_is_itself_or_refused() {
    for_each_layout(60, any_board, |layout, board| {
        assert_no_other(&written(layout, &line(&board)), &[line(&board)])
    });
}

#[test]
fn several_boards_in_one_layout_read_in_order() {
    for_each_layout(
        10,
        || prop::collection::vec(ordinary_board(), 2..12),
        |layout, boards| {
            let texts: Vec<_> = boards
                .iter()
                .map(|digits| written(layout, digits))
                .collect();
            assert_reads(&texts.join("\n\n\n"), &boards);
        },
    );
}

#[test]
fn an_extra_digit_or_a_foreign_row_is_never_a_board() {
    for_each_layout(
        40,
        || {
            (
                ordinary_board(),
                0..9_usize,
                0..=9_usize,
                digit_order(),
                any::<bool>(),
            )
        },
        |layout, (digits, row, at, extra, is_row)| {
            let mut rows = rows_of(&digits, layout.blank);
            if is_row {
                rows.insert(at, extra.iter().map(u8::to_string).collect());
            } else {
                rows[row].insert(at, extra[0].to_string());
            }
            assert_no_other(&(layout.write)(&rows), &[digits]);
        },
    );
}

#[test]
fn a_short_grid_among_many_shifts_no_other() {
    for_each_layout(
        10,
        || prop::collection::vec(ordinary_board(), 5),
        |layout, boards| {
            let mut all_rows: Vec<_> = boards
                .iter()
                .map(|digits| rows_of(digits, layout.blank))
                .collect();
            let moved = all_rows[1].remove(8);
            all_rows[3].push(moved);
            assert_no_other(
                &all_rows
                    .iter()
                    .map(layout.write)
                    .collect::<Vec<_>>()
                    .join("\n\n\n"),
                &boards,
            );
        },
    );
}

#[test]
fn spaces_are_blanks_where_their_places_are_certain() {
    for write in SPACED_LAYOUTS {
        assert_reads(&write(&rows_of(PUZZLE, " ")), &[PUZZLE.to_owned()]);
        for_all(200, ordinary_board(), |digits| {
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
        });
    }
}
