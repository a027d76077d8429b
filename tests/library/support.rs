//! Boards for tests, and the shared reference files.

use fastrand::Rng;
use std::io::Write;
use sudoku_checker::{Board, Cell, Digit, Format, Puzzle, read};

pub const PUZZLE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
pub const BUDGET: u64 = 1_000_000;

/// Without the reader, which is under test. Anything but a digit is a blank.
pub fn board(line: &str) -> Board {
    assert_eq!(line.len(), 81);
    let mut board = Board::default();
    for (cell, sign) in Cell::all().zip(line.bytes()) {
        board.set(cell, Digit::new(sign.wrapping_sub(b'0')));
    }
    board
}

pub fn line(board: &Board) -> String {
    board.to_text(Format::Line)
}

pub fn with_clues(board: Board, givens: &Board) -> Puzzle {
    let mut puzzle = Puzzle::from(board);
    puzzle.set_clues(givens.filled());
    puzzle
}

/// Each entry as its 81 digits or its error, or the refusal of the whole text.
pub fn entries(text: &str) -> Result<Vec<String>, String> {
    let reading = read(text).map_err(|error| error.to_string())?;
    let shown = reading.entries().iter().map(|entry| match entry.puzzle() {
        Ok(puzzle) => line(puzzle.board()),
        Err(error) => error.to_string(),
    });
    Ok(shown.collect())
}

/// A solution with its digits, bands, stacks, rows and columns shuffled.
pub fn random_solution(rng: &mut Rng) -> Board {
    let shuffled_lines = |rng: &mut Rng| {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut bands);
        bands.iter_mut().for_each(|band| rng.shuffle(band));
        bands.concat()
    };
    let (rows, columns) = (shuffled_lines(rng), shuffled_lines(rng));
    let mut digits = *b"123456789";
    rng.shuffle(&mut digits);
    let original = |index: usize| SOLUTION.as_bytes()[rows[index / 9] * 9 + columns[index % 9]];
    let text: String = (0..81)
        .map(|index| char::from(digits[usize::from(original(index) - b'1')]))
        .collect();
    board(&text)
}

pub fn random_cells(rng: &mut Rng, count: usize) -> Vec<Cell> {
    rng.choose_multiple(Cell::all(), count)
}

/// A solution with some cells emptied and some overwritten, from none to all.
pub fn random_board(rng: &mut Rng) -> Board {
    let mut board = random_solution(rng);
    for overwrites in [true, false] {
        let count = [0, rng.usize(..5), rng.usize(..=81)][rng.usize(..3)];
        for cell in random_cells(rng, count) {
            board.set(cell, Digit::new(rng.u8(1..=9)).filter(|_| overwrites));
        }
    }
    board
}

/// A file of `../shared`. Without it the test is skipped, except in CI.
pub fn shared(name: &str) -> Option<String> {
    let text =
        std::fs::read_to_string(format!("{}/../shared/{name}", env!("CARGO_MANIFEST_DIR"))).ok();
    if text.is_none() {
        assert!(
            std::env::var_os("CI").is_none(),
            "../shared/{name} is missing"
        );
        // Past the test harness, which would hide `eprintln!`.
        let _ = writeln!(std::io::stderr(), "SKIPPED: ../shared/{name} is missing");
    }
    text
}
