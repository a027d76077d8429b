//! What the reader refuses, and the cause it gives.

use crate::support::*;
use sudoku_checker::{Format, decode};

fn assert_refused(text: &str, cause: &str) {
    let start: String = text.chars().take(400).collect();
    let error = entries(text).expect_err(&start);
    assert!(
        error.contains(cause),
        "{start}\nwanted {cause:?}, got {error:?}"
    );
}

#[test]
fn a_cell_that_is_no_digit_is_named() {
    for format in [Format::Printout, Format::Csv, Format::NestedList] {
        let text = board(&format!("{}7{}", "0".repeat(31), "0".repeat(49))).to_text(format);
        for wrong in ["10", "12", "-2", "5.5", "a", "1a", "é", "?"] {
            assert_refused(
                &text.replace('7', wrong),
                &format!("row 4, column 5 holds {wrong},"),
            );
        }
    }
}

#[test]
fn several_numbers_are_pencil_marks_only_without_brackets_commas_or_zeros() {
    let spoil = |format| board(SOLUTION).to_text(format).replacen('5', "15", 4);
    assert_refused(&spoil(Format::Csv), "line 1: row 1, column 1 holds 15");
    assert_refused(&spoil(Format::NestedList).replace(',', ""), "holds 15");
    assert_refused(&spoil(Format::Printout).replacen('9', "0", 1), "holds 15");
    assert_refused(&spoil(Format::Printout).replace("15", "55"), "holds 55");
}

#[test]
fn a_wrong_size_is_counted() {
    let square =
        |size: usize, delimiter: &str| (vec!["1"; size].join(delimiter) + "\n").repeat(size);
    assert_refused(&square(4, " "), "a 4x4 board");
    assert_refused(&square(6, ""), "a 6x6 board");
    assert_refused(&square(10, ","), "10 rows of 10 cells");
    assert_refused(&square(16, " "), "a 16x16 board");
    assert_refused(&"5 3 0 0 7 0 0 0 0\n".repeat(8), "8 rows, not 9");
    assert_refused(
        &format!("[{}]", "[5,3,0,0,7,0,0,0,0],".repeat(18)),
        "18 rows, not 9",
    );
    assert_refused(
        &board(PUZZLE).to_text(Format::Csv).replacen("9,8,", "9,", 1),
        "line 3: row 3 has 8 cells, not 9",
    );
    assert_refused(&PUZZLE.repeat(2), "162 cells, not 81");
    assert_refused(&PUZZLE[..36], "36 cells, not 81");
    assert_refused(&format!("{} ", &SOLUTION[..80]), "80 cells, not 81");
}

#[test]
fn labels_never_stand_in_for_a_missing_row_or_column() {
    let numbered = |rows: usize, cells: &str| {
        (0..rows)
            .map(|row| format!("{row}{cells}\n"))
            .collect::<String>()
    };
    assert_refused(
        &format!("  0 1 2 3 4 5 6 7\n{}", numbered(9, " 5 3 0 0 7 0 0 0")),
        "8 columns, not 9",
    );
    assert_refused(
        &format!(",A,B,C,D,E,F,G,H\n{}", numbered(9, ",5,3,0,0,7,0,0,0")),
        "8 columns, not 9",
    );
    assert_refused(
        &format!(",0,1,2,3,4,5,6,7,8\n{}", numbered(8, ",5,3,0,0,7,0,0,0,0")),
        "8 rows, not 9",
    );
    assert_refused(
        &format!("1 2 3 4 5 6 7 8 9\n{}", "5 3 . | . 7 . | . . .\n".repeat(8)),
        "8 rows, not 9",
    );
}

#[test]
fn a_spreadsheet_error_is_a_cell_and_no_comment() {
    let rows = "5,3,,,7,,,,\n".repeat(8);
    assert_refused(
        &format!("1,2,3,4,5,6,7,8,9\n#DIV/0!,3,,,7,,,,\n{rows}"),
        "row 1, column 1 holds #DIV/0!",
    );
    assert_refused(&format!("A,B,C,D,E,F,G,H,I\n{rows}"), "8 rows, not 9");
}

#[test]
fn a_board_whose_place_in_its_margins_is_unknown_is_refused() {
    let empty = ",,,,,,,,\n";
    assert_refused(
        &format!("{empty}{}{empty}", "5,3,,,7,,,,\n".repeat(8)),
        "10 rows, not 9",
    );
    assert_refused(&",5,3,,,7,,,1,\n".repeat(9), "9 rows of 10 cells");
}

#[test]
fn variants_are_refused_and_techniques_are_not() {
    for title in [
        "Killer Sudoku 12\n",
        "# Sudoku-X\n",
        "JIGSAW: ",
        "https://example.org/sudokux.htm?bd=",
    ] {
        assert_refused(&format!("{title}{PUZZLE}"), "variant");
    }
    for title in ["This one is a killer!", "Sudoku X-Wing practice"] {
        assert_eq!(entries(&format!("{title}\n{PUZZLE}")).unwrap(), [PUZZLE]);
    }
}

#[test]
fn a_text_without_a_board_says_so() {
    for text in ["", " \n", "hello", "<b>5</b>", &"-".repeat(81)] {
        assert_refused(text, "no board was found");
    }
    assert_refused(
        "https://example.org/sudoku/ABC123",
        "the link does not hold a board",
    );
    assert_refused(
        &format!("https://example.org/?board={}", &PUZZLE[1..]),
        "80 cells, not 81",
    );
    assert_refused(
        &format!("https://example.org/?board={PUZZLE}&givens={SOLUTION}"),
        "disagree",
    );
    assert_refused("5.34679E+80", "rounded");
    assert_refused("5.346789126721953e+80", "rounded");
}

#[test]
fn endless_texts_are_cut_short() {
    assert_refused(&"[".repeat(50_000), "nested too deeply");
    assert_refused(&"[\n".repeat(100_000), "nested too deeply");
    for piece in ["1", "1 ", "[1,2,3]", "{\"a\":[1]}", "\"a\","] {
        assert!(entries(&piece.repeat(200_000)).is_err());
    }
    assert_refused(&"# a".repeat(100_000), "line 1: the line is too long");
    assert_refused(&"7".repeat(1_000_000), "line 1: the line is too long");
    assert_refused(&" ".repeat(17_000_000), "16 MB");
    let junk = entries(&format!(
        "{PUZZLE}\n{}",
        format!("{}\n", &PUZZLE[..30]).repeat(5000)
    ))
    .unwrap();
    assert!(junk.last().unwrap().ends_with("The rest was not read"));
}

#[test]
fn pictures_workbooks_and_binaries_are_refused() {
    for (start, cause) in [
        (&b"\x89PNG\r\n\x1a\n"[..], "picture"),
        (b"\xff\xd8\xff\xe0", "picture"),
        (b"RIFF\x10\0\0\0WEBPVP8 ", "picture"),
        (b"PK\x03\x04", "workbook"),
        (b"\xd0\xcf\x11\xe0", "workbook"),
        (b"\x7fELF\x02\0\0\0", "binary file"),
    ] {
        let error = decode(&[start, PUZZLE.as_bytes()].concat())
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_damaged_empty_row_lets_no_rule_or_header_stand_in() {
    let dashes = "534|678|912\n".repeat(3) + "---|---|---\n";
    assert_refused(
        &format!("{dashes}{dashes}96-|537|--4\n---|---|--\n---|---|--9"),
        "7 rows",
    );
    let row = "| 5 | 3 |   |   | 7 |   |   |   | 2 |\n";
    assert_refused(
        &format!(
            "| | | | | | | | | |\n|---|---|\n{row}| | | | | | | | |\n{}",
            row.repeat(7)
        ),
        "row 2 has 8 cells",
    );
}
