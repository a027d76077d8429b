//! The grammar of saved games, which keep a puzzle's clues apart from the solver's progress.

use super::notes::Kind;
use super::reading::Found;
use super::tokens::Line;
use crate::ReadErrorKind::Unsupported;
use crate::text::cells::is_cell_sign;
use crate::{Board, Candidate, Cell, CellSet, Digit, Marks, Puzzle, ReadError};

/// HoDoKu puts a plus before each digit that is no clue, and a code before the board.
pub fn is_hodoku(run: &[u8], line: &Line) -> bool {
    let has_code = matches!(
        line.text().as_bytes(),
        [b':', b'0'..=b'9', _, _, _, b':' | b'-', ..]
    );
    run.len() >= 72
        && (has_code || run.contains(&b'+'))
        && run.iter().all(|sign| is_cell_sign(sign) || *sign == b'+')
}

pub fn mark_hodoku_clues(found: &mut Found, run: &[u8]) {
    let cells = run.split_inclusive(|&sign| sign != b'+');
    if let Ok(puzzle) = &mut found.puzzle {
        puzzle.set_clues(
            Cell::all()
                .zip(cells)
                .filter(|(_, signs)| signs.len() == 1)
                .map(|(cell, _)| cell)
                .collect(),
        );
        found.kind = Kind::SavedGame;
    }
}

/// OpenSudoku writes each cell as `digit|notes|editable|`, after a version.
pub fn open_sudoku(line: &Line) -> Option<Found> {
    let (_, data) = line
        .text()
        .strip_prefix("<game ")?
        .split_once("data=\"version: ")?;
    let (version, cells) = data.split('"').next()?.split_once("&#10;")?;
    let fields: Vec<_> = cells.split('|').filter(|field| !field.is_empty()).collect();
    let (mut board, mut clues, mut marks) = (Board::default(), Vec::new(), Marks::default());
    let mut is_sound = fields.len() == 3 * 81;
    for (cell, fields) in Cell::all().zip(fields.chunks_exact(3)) {
        is_sound &= matches!(fields[0].as_bytes(), [b'0'..=b'9']) && matches!(fields[2], "0" | "1");
        board.set(cell, fields[0].chars().next().and_then(Digit::from_char));
        clues.extend((fields[2] == "0").then_some(cell));
        // Version 1 lists the notes, and later ones have a bit for each.
        let bits: u16 = fields[1].parse().unwrap_or(0);
        let is_noted = |digit: &Digit| {
            if version == "1" {
                fields[1].contains(char::from(b'0' + digit.get()))
            } else {
                bits >> digit.index() & 1 == 1
            }
        };
        Digit::all()
            .filter(is_noted)
            .for_each(|digit| marks.insert(Candidate { cell, digit }));
    }
    let mut puzzle = Puzzle::from(board);
    puzzle.set_clues(clues.into_iter().collect());
    let damage = ReadError::new(Unsupported, "this OpenSudoku game is damaged").at(line.place);
    Some(Found {
        kind: Kind::SavedGame,
        place: line.place,
        puzzle: if is_sound { Ok(puzzle) } else { Err(damage) },
        marks,
    })
}

/// A part of SadMan's `.sdk` file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Puzzle,
    State,
    /// With the number of its rows read so far.
    PencilMarks(usize),
    Colours,
}

impl Section {
    pub fn named_by(line: &Line) -> Option<Self> {
        match line.text().trim_matches([' ', '\u{feff}']) {
            "[Puzzle]" => Some(Self::Puzzle),
            "[State]" => Some(Self::State),
            "[PencilMarks]" => Some(Self::PencilMarks(0)),
            "[Colours]" | "[Colors]" => Some(Self::Colours),
            _ => None,
        }
    }
}

/// One row of the `[PencilMarks]` section, counted from 0.
pub fn sdk_marks(line: &Line, row: usize) -> Marks {
    let cells = (1..)
        .map_while(|column| Cell::new(row + 1, column))
        .zip(line.text().split(','));
    cells
        .flat_map(|(cell, digits)| {
            digits
                .chars()
                .filter_map(Digit::from_char)
                .map(move |digit| Candidate { cell, digit })
        })
        .collect()
}

/// Simple Sudoku lists its moves under the puzzle. `I509` puts a 9 in cell 50, counted from 0.
pub fn simple_sudoku_move(line: &Line) -> Option<(Cell, Option<Digit>)> {
    let [
        b'I',
        tens @ b'0'..=b'8',
        ones @ b'0'..=b'9',
        digit @ b'0'..=b'9',
    ] = *line.text().trim().as_bytes()
    else {
        return None;
    };
    Some((
        Cell::from_index(usize::from((tens - b'0') * 10 + ones - b'0'))?,
        Digit::new(digit - b'0'),
    ))
}

/// The progress as a puzzle with these clues, and the clues that it changes.
pub fn resumed(givens: &Board, progress: &Board) -> (Puzzle, CellSet) {
    let changed = givens.changed_in(progress);
    let mut puzzle = Puzzle::from(*progress);
    puzzle.set_clues(CellSet(givens.filled().0 & !changed.0));
    (puzzle, changed)
}
