//! What the reader makes of pencil marks, files of many boards and encodings, and what it tells.

use crate::layouts::rows_of;
use crate::support::*;
use sudoku_checker::{Board, Cell, Format, decode, read};

fn note(text: &str) -> String {
    read(text).unwrap().note()
}

fn grid(digits: &str, blank: &str, delimiter: &str) -> String {
    rows_of(digits, blank)
        .iter()
        .map(|row| row.join(delimiter) + "\n")
        .collect()
}

#[test]
fn pencil_marks_are_kept_in_empty_cells_and_the_note_says_so() {
    for text in [
        grid(PUZZLE, "1249", "  "),
        grid(PUZZLE, "123456789", " ").replacen('5', "u5", 1),
        grid(PUZZLE, "28", "\t"),
    ] {
        assert_eq!(entries(&text).unwrap(), [PUZZLE]);
        let marks = read(&text).unwrap().entries()[0].link().marks;
        assert!(
            marks
                .cells()
                .iter()
                .eq(Cell::all().filter(|&cell| board(PUZZLE).get(cell).is_none()))
        );
        assert!(note(&text).contains("One-digit cells count as placed"));
    }
    let unsolved = "0".repeat(81);
    assert_eq!(
        entries(&grid(&unsolved, "123456789", " ")).unwrap(),
        [unsolved]
    );
}

#[test]
fn an_unreadable_entry_keeps_its_place_among_the_others() {
    let text = format!(
        "{PUZZLE}\n{}\n{SOLUTION}\n12345\n{PUZZLE}\n{}\r\nnonsense\n{SOLUTION}",
        &PUZZLE[1..],
        PUZZLE.replacen('7', "?", 1)
    );
    let faults = [
        "line 2: 80 cells, not 81",
        "line 4: 5 cells, not 81",
        "line 6: row 1, column 5 holds ?, not a digit from 1 to 9",
    ];
    assert_eq!(
        entries(&text).unwrap(),
        [
            PUZZLE, faults[0], SOLUTION, faults[1], PUZZLE, faults[2], SOLUTION
        ]
    );
    assert_eq!(
        note(&text),
        "Read 4 lines of 81 cells. Skipped the text on line 7."
    );
}

#[test]
fn grids_need_nothing_between_them() {
    let both = grid(PUZZLE, "0", "") + &grid(SOLUTION, "", "");
    assert_eq!(entries(&both).unwrap(), [PUZZLE, SOLUTION]);
    let (puzzle, solution) = (grid(PUZZLE, "", ","), grid(SOLUTION, "", ","));
    for sheet in [
        format!("{puzzle},,,,,,,,\n{solution}"),
        format!("Puzzle,,,,,,,,\n{puzzle}Solution,,,,,,,,\n{solution}"),
    ] {
        assert_eq!(entries(&sheet).unwrap(), [PUZZLE, SOLUTION]);
    }
    let with_headers = format!("0,1,2,3,4,5,6,7,8\n{}", grid(PUZZLE, "0", ",")).repeat(9);
    assert_eq!(entries(&with_headers).unwrap(), [PUZZLE; 9]);
}

#[test]
fn long_lines_of_json_and_xml_are_read_whole() {
    let list = board(PUZZLE).to_text(Format::NestedList).replace('\n', "");
    for record in [
        format!("\"{PUZZLE}\","),
        format!("{{\"p\":\"{PUZZLE}\"}},"),
        format!("<game data=\"{PUZZLE}\"/>"),
        list + ",",
    ] {
        assert_eq!(
            entries(&format!("[{}]", record.repeat(2000))).unwrap(),
            [PUZZLE; 2000]
        );
    }
}

#[test]
fn a_puzzle_and_its_answer_are_one_entry() {
    let other = PUZZLE.replacen('5', "1", 1);
    for text in [
        format!("{other},{SOLUTION}"),
        format!("{SOLUTION} {other}"),
        format!("{other}\n{SOLUTION}"),
        format!(
            "Puzzle:\n{}Solution:\n{}",
            grid(&other, ".", " "),
            grid(SOLUTION, "", " ")
        ),
        format!("{{\n\"solution\": \"{SOLUTION}\",\n\"puzzle\": \"{other}\"\n}}"),
    ] {
        let reading = read(&text).unwrap();
        let pairs: Vec<_> = reading
            .entries()
            .iter()
            .map(|entry| {
                (
                    entry.own_puzzle().map(line),
                    line(entry.puzzle().unwrap().board()),
                )
            })
            .collect();
        assert_eq!(pairs, [(Some(other.clone()), SOLUTION.into())], "{text}");
    }
}

#[test]
fn the_note_accounts_for_skipped_digits() {
    assert!(note(&format!("{PUZZLE}\n# {SOLUTION}")).ends_with("the text on line 2."));
    assert_eq!(note(PUZZLE), "Read 1 line of 81 cells.");
    assert!(
        note(&format!("{PUZZLE} 7.2")).contains("Skipped digits in comments and beside the cells")
    );
    assert!(note(&format!("1,2,3,4,5,6,7,8,9\n{}", grid(PUZZLE, "", ","))).contains("labels"));
    assert!(
        note(&format!("{}{PUZZLE}", "Take 5\n".repeat(8))).ends_with("line 6 and 2 other lines.")
    );
}

#[test]
fn files_decode_however_they_were_saved() {
    let text = format!("Café — n° 1\r\n{}", grid(PUZZLE, "·", "\u{a0}"));
    let utf16 = |start: &str, bytes: fn(u16) -> [u8; 2]| {
        (start.to_owned() + &text)
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let files: [Vec<u8>; 7] = [
        text.clone().into(),
        format!("\u{feff}{text}").into(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        utf16("", u16::to_be_bytes),
        text.chars()
            .map(|sign| if sign == '—' { 0x97 } else { sign as u8 })
            .collect(),
    ];
    for file in files {
        assert_eq!(entries(&decode(&file).unwrap()).unwrap(), [PUZZLE]);
    }
}

#[test]
fn digits_of_other_scripts_are_digits() {
    for zero in ['０', '٠', '۰', '०'] {
        let text: String = PUZZLE
            .bytes()
            .filter_map(|digit| char::from_u32(zero as u32 + u32::from(digit - b'0')))
            .collect();
        assert_eq!(text.parse(), Ok(board(PUZZLE)));
    }
}

#[test]
fn parsing_a_board_wants_exactly_one() {
    assert_eq!(
        format!("{PUZZLE}\n{PUZZLE}")
            .parse::<Board>()
            .unwrap_err()
            .to_string(),
        "2 boards, not 1"
    );
}

#[test]
fn stray_empty_rows_and_titles_change_nothing() {
    for stray in ["\n", "  \n", ",,,,,,,,\n"] {
        let text = format!(
            "A,B,C,D,E,F,G,H,I\n{}",
            grid(PUZZLE, "0", ",").replacen("\n0,9", &format!("\n{stray}0,9"), 1)
        );
        assert_eq!(entries(&text).unwrap(), [PUZZLE], "{text}");
    }
}
