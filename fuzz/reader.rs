//! No file makes the reader panic, and whatever it reads can be written and read again.

#![no_main]

use sudoku_checker::{Format, Link, decode, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let _ = text.parse::<Link>();
    let Ok(reading) = read(&text) else { return };
    assert!(reading.note().starts_with("Read "));
    for puzzle in reading.entries().iter().flat_map(|entry| entry.puzzle()) {
        let board = *puzzle.board();
        assert_eq!(board.to_text(Format::Printout).parse(), Ok(board));
    }
});
