//! No file makes the reader panic, whatever it reads can be written and read again, and no slip of
//! the hand turns a board into another.

#![no_main]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/library/layouts.rs"]
mod layouts;
#[path = "../tests/library/slips.rs"]
mod slips;

use sudoku_checker::{Board, Format, Link, decode, read};

const SOLUTION: &[u8] =
    b"534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const FEWEST_CLUES: usize = 17;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    as_a_file(bytes);
    as_a_slip(bytes);
    as_a_repetition(bytes);
});

fn boards(text: &str) -> Vec<Board> {
    let Ok(reading) = read(text) else {
        return Vec::new();
    };
    assert!(reading.note().starts_with("Read "));
    reading
        .entries()
        .iter()
        .flat_map(|entry| entry.puzzle())
        .map(|puzzle| *puzzle.board())
        .collect()
}

fn as_a_file(bytes: &[u8]) {
    let Ok(text) = decode(bytes) else { return };
    let _ = text.parse::<Link>();
    assert!(
        read(&text)
            .err()
            .and_then(|error| error.span())
            .is_none_or(|span| text.get(span).is_some())
    );
    for board in boards(&text) {
        assert_eq!(board.to_text(Format::Printout).parse(), Ok(board));
    }
}

/// A start, and then one short piece many times over, as in `[ab(ab(…` and lines of `matrix(c(`.
/// Recursion overflows on these, and a search from each piece to the end runs out of time.
fn as_a_repetition(bytes: &[u8]) {
    let Some((start, piece)) = bytes
        .strip_prefix(b"*")
        .and_then(|rest| rest.split_at_checked(1))
    else {
        return;
    };
    if (1..=16).contains(&piece.len()) {
        let size = if piece.contains(&b'\n') {
            200_000
        } else {
            60_000
        };
        let times = size / piece.len();
        let _ = decode(&[start, &piece.repeat(times)].concat()).map(|text| read(&text));
    }
}

/// Six bytes choose the layout, the text around it and the slip, and the rest which cells are empty.
fn as_a_slip(bytes: &[u8]) {
    let Some((choices, holes)) = bytes
        .split_first_chunk::<6>()
        .filter(|(_, holes)| holes.len() >= 11)
    else {
        return;
    };
    let [layout, title, remark, slip, row, column] = choices.map(usize::from);
    let digit = |index: usize| {
        if holes[index / 8] >> (index % 8) & 1 == 1 {
            '0'
        } else {
            char::from(SOLUTION[index])
        }
    };
    let digits: String = (0..81).map(digit).collect();
    // Empty rows and columns are left to the property tests: some of them cannot be told from margins.
    let is_used = |first: usize, step: usize| {
        digits
            .bytes()
            .skip(first)
            .step_by(step)
            .take(9)
            .any(|digit| digit != b'0')
    };
    if digits.replace('0', "").len() < FEWEST_CLUES
        || !(0..9).all(|line| is_used(9 * line, 1) && is_used(line, 9))
    {
        return;
    }
    // With a doubled cell, such a line is the very same text as a full board and a full stop.
    if digits
        .trim_end_matches('0')
        .bytes()
        .all(|digit| digit != b'0')
        && digits.ends_with('0')
    {
        return;
    }
    let text = slips::Case {
        layout,
        title,
        remark,
        slip,
        row,
        column,
    }
    .text(&digits);
    assert!(
        boards(&text)
            .iter()
            .all(|board| board.to_text(Format::Line) == digits),
        "{text}"
    );
}
