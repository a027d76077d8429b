//! Boards for tests, and the shared reference files.

use sudoku_checker::{Board, Cell, Digit, Entry, Format, Puzzle, Role, Status, read};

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

/// The puzzle that stands beside the entry as a board of its own, and is not just its marked clues.
pub fn puzzle_beside(entry: &Entry) -> Option<&Board> {
    entry.own_puzzle().filter(|_| {
        entry.role() == Role::Answer && entry.puzzle().is_ok_and(|puzzle| puzzle.clues().is_empty())
    })
}

/// Each board as its 81 digits or its error, or the refusal of the whole text.
pub fn entries(text: &str) -> Result<Vec<String>, String> {
    let reading = read(text).map_err(|error| error.to_string())?;
    let shown = |entry: &Entry| {
        entry
            .puzzle()
            .map_or_else(ToString::to_string, |puzzle| line(puzzle.board()))
    };
    Ok(reading
        .entries()
        .iter()
        .flat_map(|entry| {
            puzzle_beside(entry)
                .map(line)
                .into_iter()
                .chain([shown(entry)])
        })
        .collect())
}

/// Each result's name and verdict.
pub fn verdicts(text: &str) -> Vec<(String, Status)> {
    let entries = read(text)
        .unwrap_or_else(|error| panic!("{text}\n{error}"))
        .into_entries();
    entries
        .iter()
        .map(|entry| {
            (
                entry.full_name().unwrap_or_default(),
                entry.outcome().status,
            )
        })
        .collect()
}

/// A file of `../shared`. A test that calls this is ignored without the folder: see `build.rs`.
pub fn shared(name: &str) -> String {
    let path = format!("{}/../shared/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap_or_else(|error| panic!("../shared/{name}: {error}"))
}
