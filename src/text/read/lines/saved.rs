//! The grammar of saved games, which keep a puzzle's clues apart from the solver's progress.

use crate::ReadErrorKind::Unsupported;
use crate::text::cells::is_cell_sign;
use crate::text::read::found::Found;
use crate::text::read::lines::tokens::Line;
use crate::text::read::notes::Kind;
use crate::{Board, Candidate, Cell, Digit, Marks, ReadError};

/// HoDoKu puts a plus before each digit that is no clue, and a code before the board.
pub fn is_hodoku(run: &[u8], line: &Line) -> bool {
    let has_code = line.text().strip_prefix(':').is_some_and(|rest| {
        let end = rest
            .bytes()
            .take(72)
            .position(|sign| !sign.is_ascii_digit());
        end.is_some_and(|end| end > 0 && rest[end..].starts_with([':', '-']))
    });
    run.len() >= 72
        && (has_code || run.contains(&b'+'))
        && run.iter().all(|sign| is_cell_sign(sign) || *sign == b'+')
}

/// `after` may begin with the candidates that were crossed out, each as its digit, row and column.
pub fn add_hodoku_details(found: &mut Found, run: &[u8], after: &str) {
    let Ok(puzzle) = &mut found.puzzle else {
        return;
    };
    let cells = Cell::all().zip(run.split_inclusive(|&sign| sign != b'+'));
    puzzle.set_clues(
        cells
            .filter(|(_, signs)| signs.len() == 1)
            .map(|(cell, _)| cell)
            .collect(),
    );
    let candidate = |name: &str| {
        let &[digit, row, column] = name.as_bytes() else {
            return None;
        };
        let [row, column] = [row, column].map(|figure| usize::from(figure.wrapping_sub(b'0')));
        Some(Candidate {
            cell: Cell::new(row, column)?,
            digit: Digit::from_char(digit.into())?,
        })
    };
    let crossed_out: Marks = after
        .split(':')
        .nth(1)
        .unwrap_or_default()
        .split(' ')
        .filter_map(candidate)
        .collect();
    let left = puzzle.board().candidates().without(&crossed_out);
    found.kind = Kind::SavedGame;
    if !crossed_out.is_empty() {
        found.add_marks(&left);
    }
}

/// After its version, OpenSudoku writes each cell as `digit|notes|editable|`. Version 4 adds a
/// second kind of notes before the last field, and version 5 a colour too.
pub fn open_sudoku(line: &Line) -> Option<Found> {
    let (_, data) = line.text().split_once("=\"version: ")?;
    let (version, cells) = data.split('"').next()?.split_once("&#10;")?;
    let fields: Vec<_> = cells.split('|').filter(|field| !field.is_empty()).collect();
    let width = version.parse().unwrap_or(0).max(3);
    let (mut board, mut clues, mut marks) = (Board::default(), Vec::new(), Marks::default());
    let mut is_sound = width <= 5 && fields.len() == width * 81;
    for (cell, fields) in Cell::all().zip(fields.chunks_exact(width)) {
        is_sound &=
            matches!(fields[0].as_bytes(), [b'0'..=b'9']) && matches!(fields[width - 1], "0" | "1");
        board.set(cell, fields[0].chars().next().and_then(Digit::from_char));
        clues.extend((fields[width - 1] == "0").then_some(cell));
        // Version 1 lists the notes, and later ones have a bit for each.
        let bits = fields[1..(width - 1).min(3)]
            .iter()
            .fold(0, |bits, notes| bits | notes.parse().unwrap_or(0_u16));
        let is_noted = |digit: &Digit| match version {
            "1" => fields[1].contains(char::from(b'0' + digit.get())),
            _ => bits >> digit.index() & 1 == 1,
        };
        for digit in Digit::all().filter(is_noted) {
            marks.insert(Candidate { cell, digit });
        }
    }
    let damage = ReadError::new(
        Unsupported,
        "this OpenSudoku game is damaged, or of an unknown version",
    );
    let mut found = Found::new(
        Kind::SavedGame,
        line.place,
        if is_sound { Ok(board) } else { Err(damage) },
    );
    found.add_marks(&marks);
    if let Ok(puzzle) = &mut found.puzzle {
        puzzle.set_clues(clues.iter().copied().collect());
    }
    Some(found)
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

/// One row of the `[PencilMarks]` section.
pub fn sdk_marks(line: &Line, row: usize) -> Marks {
    let cells = (1..)
        .map_while(|column| Cell::new(row, column))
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
