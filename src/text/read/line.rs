//! Step 3: finds the boards that stand whole on one line.

use super::fields::Fields;
use super::notes::Kind;
use crate::text::cells::{
    board_of, board_of_characters, is_blank_sign, is_cell_sign, value, without_punctuation,
};
use crate::text::link::percent_decoded;
use crate::text::plain::{contains, count, has_digit, split};
use crate::{Board, Link, Puzzle, ReadError};

/// From this many cells on, a run or a row is meant as a whole board, not as a number or a row.
const SHORTEST_ATTEMPT: usize = 20;

#[derive(Debug, Default)]
pub struct LineBoards {
    pub boards: Vec<(Kind, Result<Puzzle, ReadError>)>,
    /// Whether digits stand beside the boards, such as a rating or a hash.
    pub skips_digits: bool,
    pub has_link: bool,
}

impl LineBoards {
    fn add(&mut self, kind: Kind, board: Result<Board, ReadError>) {
        self.boards.push((kind, board.map(Puzzle::from)));
    }

    /// Finds the links and the unbroken runs of cells.
    pub fn in_runs(mut text: &[u8]) -> Self {
        let mut found = Self::default();
        if let Some((cells, rest)) = text.split_at_checked(81)
            && stands_apart(rest)
            && has_spaces_for_blanks(cells)
        {
            found.add(Kind::Line, board_of_characters(cells));
            found.skips_digits = has_digit(rest);
            text = rest;
        }
        if !has_long_word(text) {
            return found;
        }
        let in_sentence = text
            .iter()
            .any(|byte| byte.is_ascii_alphabetic() && !is_blank_sign(byte));
        for word in split(text, &|byte| {
            matches!(byte, 0..=b' ' | b'"' | b'\'' | b'<' | b'>' | b',')
        }) {
            if is_link(word) {
                found.add_link(word);
            } else {
                found.add_runs(word, Kind::Line, in_sentence);
            }
        }
        found
    }

    /// Takes the fields as a board's cells, if they are far too many for a row.
    pub fn add_fields(&mut self, fields: &Fields) {
        let cells = &fields.cells;
        if cells.len() < SHORTEST_ATTEMPT {
            return;
        }
        let readable = cells.iter().filter(|field| value(field).is_cell()).count();
        if 10 * readable >= 9 * cells.len() && cells.iter().any(|field| has_digit(field)) {
            self.add(Kind::Line, board_of(cells, false));
            self.skips_digits = fields.skips_digits;
        }
    }

    fn add_link(&mut self, address: &[u8]) {
        self.has_link = true;
        match Link::read(address) {
            Ok(Link {
                puzzle: Some(puzzle),
                ..
            }) => self.boards.push((Kind::Link, Ok(puzzle))),
            Err(error) if contains(address, b"givens=") => {
                self.boards.push((Kind::Link, Err(error)))
            }
            // On another site our names may mean something else, such as a forum's board.
            _ => self.add_runs(&percent_decoded(address), Kind::Link, true),
        }
    }

    fn add_runs(&mut self, word: &[u8], kind: Kind, in_sentence: bool) {
        let parts_runs =
            |byte: &u8| byte.is_ascii_punctuation() && !is_blank_sign(byte) && *byte != b'+';
        // In a word of just the right length, a stray sign is a wrong cell.
        for run in split(word, &|byte| word.len() != 81 && parts_runs(byte)) {
            // In an address, a name or an extension may touch the board.
            let digit_runs = if matches!(kind, Kind::Link) {
                split(run, &|byte| !byte.is_ascii_digit())
            } else {
                Vec::new()
            };
            let whole = digit_runs
                .into_iter()
                .find(|digits| digits.len() == 81 && run.len() > 83);
            match read_run(whole.unwrap_or(run), in_sentence) {
                Some(board) => self.add(kind, board),
                None => self.skips_digits |= has_digit(run),
            }
        }
    }
}

/// A quick way out for the rows of a grid. The shortest word that counts is a rounded number.
fn has_long_word(text: &[u8]) -> bool {
    let mut length = 0;
    for &byte in text {
        length = if byte <= b' ' || byte == b',' {
            0
        } else {
            length + 1
        };
        if length >= SHORTEST_ATTEMPT || length > 3 && byte == b'+' {
            return true;
        }
    }
    false
}

fn is_link(word: &[u8]) -> bool {
    word.contains(&b'=')
        && (word.contains(&b'?') || word.starts_with(b"board=") && word.contains(&b'&'))
        || word.contains(&b'/') && (contains(word, b"://") || word.starts_with(b"www."))
}

/// The board in a run of characters, or why it is none. `None` if it is not meant as one.
fn read_run(run: &[u8], in_sentence: bool) -> Option<Result<Board, ReadError>> {
    if let [b'1'..=b'9', b'.', .., b'e' | b'E', b'+', b'6'..=b'8', _] = run {
        let cause = "a program has rounded this board to a number, and its digits are lost";
        return Some(Err(ReadError::new(cause)));
    }
    if run.len() < SHORTEST_ATTEMPT || value(run).is_cell() {
        return None;
    }
    if !has_digit(run) && !matches!(run, [b'.', ..] if run.len() == 81) {
        return None;
    }
    // HoDoKu puts a plus before each digit that is no clue.
    let mut cells = run.to_vec();
    cells.retain(|&byte| byte != b'+');
    let cells = match &cells[..] {
        [b'*', b'*', bold @ .., b'*', b'*'] if bold.len() == 81 => bold,
        all if in_sentence || all.contains(&b'0') && all.len() != 81 => without_punctuation(all),
        all => all,
    };
    let strays = count(cells, |byte| !is_cell_sign(byte));
    let is_attempt = strays == 0 || cells.len() >= 72 && 8 * strays <= cells.len();
    is_attempt.then(|| board_of_characters(cells))
}

/// Whether what follows 81 characters is a remark, a rating or a solution, rather than more cells.
fn stands_apart(rest: &[u8]) -> bool {
    match rest {
        [] | [b'\t' | b';' | b',', ..] | [b' ', b'#' | b'/' | b'A'..=b'z', ..] => true,
        [b' ', b'0'..=b'9', tail @ ..] => {
            tail.len() == 80 && !tail.contains(&b' ') || tail.contains(&b'.')
        }
        _ => false,
    }
}

/// Whether 81 characters have spaces for blanks, and are not a row that happens to be that long.
fn has_spaces_for_blanks(text: &[u8]) -> bool {
    if !text.iter().all(|byte| matches!(byte, b'1'..=b'9' | b' ')) {
        return false;
    }
    let pieces = split(text.trim_ascii(), &|&byte| byte == b' ');
    let groups = || pieces.iter().filter(|piece| !piece.is_empty());
    let is_evenly_spaced =
        pieces.len() > 2 && pieces.iter().all(|piece| piece.len() == pieces[0].len());
    let is_pencil_row = groups().count() == 9 && groups().all(|group| group.is_sorted());
    // Spaces only at the ends would more likely pad a line that has lost cells.
    pieces.len() > 1 && count(text, u8::is_ascii_digit) > 11 && !is_evenly_spaced && !is_pencil_row
}
