//! Names, absent pupils and saved games.

use crate::layouts::rows_of;
use crate::support::*;
use sudoku_checker::{Cell, Digit, ReadErrorKind, read};

pub fn grid(digits: &str, delimiter: &str) -> String {
    rows_of(digits, "0")
        .iter()
        .map(|row| row.join(delimiter) + "\n")
        .collect()
}

/// Each entry's name, with a question mark if it is unreadable.
pub fn roll(text: &str) -> Vec<String> {
    let reading = read(text).unwrap_or_else(|error| panic!("{text}\n{error}"));
    let shown = reading.entries().iter().map(|entry| {
        format!(
            "{}{}",
            entry.name().unwrap_or_default(),
            entry.puzzle().map_or("?", |_| "")
        )
    });
    shown.collect()
}

#[test]
fn a_name_is_found_wherever_a_list_puts_it() {
    let layouts: [fn(&str) -> String; 11] = [
        |name| format!("{name},{SOLUTION}\n"),
        |name| format!("\"{name}\";\"{SOLUTION}\"\r\n"),
        |name| format!("{SOLUTION} # {name}\n"),
        |name| format!("{name}\n{SOLUTION}\n\n"),
        |name| format!("{{\"board\": \"{SOLUTION}\", \"name\": \"{name}\"}}\n"),
        |name| format!("{{\n \"name\": \"{name}\",\n \"board\": \"{SOLUTION}\"\n}},\n"),
        |name| format!("{name}:\n{}", grid(SOLUTION, " ")),
        |name| format!("# {name}\n{}", grid(SOLUTION, "")),
        |name| format!("{name},,,,,,,,\n{}", grid(SOLUTION, ",")),
        |name| {
            format!(
                "{name}\n{}\n",
                board(SOLUTION).to_text(sudoku_checker::Format::NestedList)
            )
        },
        |name| {
            grid(SOLUTION, "\t")
                .lines()
                .map(|row| format!("{name}\t{row}\n"))
                .collect()
        },
    ];
    let names = ["Xavier", "Jo Cage", "Zoë", "10. Jon", "415", "Nan"];
    for layout in layouts {
        let text = names.map(layout).concat();
        assert_eq!(roll(&text), names, "{text}");
    }
}

#[test]
fn a_pupil_without_a_whole_answer_is_listed() {
    assert_eq!(
        roll(&format!("Ada,{SOLUTION}\nBo,\nCy,absent\nDi,{SOLUTION}")),
        ["Ada", "Bo?", "Cy?", "Di"]
    );
    assert_eq!(
        roll(&format!("Class 4b,\nname,answer\nAda,\nBo,{SOLUTION}\n,\n")),
        ["Ada?", "Bo"]
    );
    let whole = grid(SOLUTION, " ");
    for rows in [1, 2, 8] {
        assert_eq!(
            roll(&format!(
                "Ada\n{whole}\nBo\n{}\nCy\n{whole}",
                &whole[..18 * rows]
            )),
            ["Ada", "Bo?", "Cy"]
        );
    }
}

#[test]
fn a_saved_game_is_one_board_with_its_clues() {
    let progress = PUZZLE.replacen('0', "4", 1);
    let cell = |(now, given): (char, char)| format!("{now}|0|{}|", u8::from(given == '0'));
    for text in [
        format!(
            ":0000:x:{}:::",
            PUZZLE.replace('0', ".").replacen('.', "+4", 1)
        ),
        format!(
            "[Puzzle]\n{}[State]\n{}[Colours]\n{}",
            grid(PUZZLE, ""),
            grid(&progress, ""),
            grid(SOLUTION, "")
        ),
        format!("{}\nI024\n", grid(PUZZLE, "")),
        grid(PUZZLE, " ")
            .replacen('0', "u4", 1)
            .replace('0', "123456789"),
        format!(
            "<game data=\"version: 3&#10;{}\" />",
            progress
                .chars()
                .zip(PUZZLE.chars())
                .map(cell)
                .collect::<String>()
        ),
    ] {
        let reading = read(&text).unwrap();
        let puzzles: Vec<_> = reading
            .entries()
            .iter()
            .map(|entry| entry.puzzle().copied())
            .collect();
        assert_eq!(
            puzzles,
            [Ok(with_clues(board(&progress), &board(PUZZLE)))],
            "{text}"
        );
    }
    let noted = read(&format!(
        "[Puzzle]\n{}[PencilMarks]\n,,14,,,,,,\n",
        grid(PUZZLE, "")
    ))
    .unwrap();
    assert!(
        noted.entries()[0]
            .link()
            .marks
            .digits(Cell::new(1, 3).unwrap())
            .map(Digit::get)
            .eq([1, 4])
    );
}

#[test]
fn an_error_points_at_the_fault() {
    let text = format!("Zoë\n{}", grid(SOLUTION, ",").replace("7,6,1", "7,10,1"));
    let error = read(&text).unwrap_err();
    assert_eq!(
        (error.kind(), error.line(), &text[error.span().unwrap()]),
        (ReadErrorKind::WrongCell, Some(5), "10")
    );
    let text = grid(SOLUTION, " ").replace("7 6 1", "7 1");
    assert_eq!(
        &text[read(&text).unwrap_err().span().unwrap()],
        "8 5 9 7 1 4 2 3"
    );
}
