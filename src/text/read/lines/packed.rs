//! Positions that other programs pack into one word, with their clues, answers and marks.

use super::tokens::Line;
use crate::ReadErrorKind::{Unsupported, Variant};
use crate::text::cells::{board_of_characters, is_blank_sign, is_cell_sign};
use crate::text::read::found::Found;
use crate::text::read::notes::Kind;
use crate::{Board, Candidate, Cell, CellSet, Digit, Link, Marks, Puzzle, ReadError};
use data_encoding::BASE32HEX_NOPAD;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Deserialize;
use serde::de::IgnoredAny;

/// A game of sudoku.coach unpacks to a few kilobytes.
const MOST_UNPACKED_BYTES: usize = 1 << 20;

type Position = Result<Link, ReadError>;

pub fn position(line: &Line) -> Option<Found> {
    let text = line.text().trim();
    let mut words = text.split(|sign: char| !sign.is_ascii_alphanumeric() && !"_.".contains(sign));
    let position = refusal(text).map(Err).or_else(|| {
        words.find_map(|word| {
            sudoku_wiki(word.trim_end_matches('.'))
                .or_else(|| sudoku_coach(word))
                .or_else(|| explainer(word.as_bytes()))
        })
    })?;
    Some(match position {
        Ok(link) => Found::of_link(Kind::SavedGame, line.place, link),
        Err(error) => Found::new(Kind::SavedGame, line.place, Err(error)),
    })
}

fn variant(program: &str) -> ReadError {
    ReadError::new(
        Variant,
        format!(
            "this {program} puzzle is a variant with other rules, and only classic Sudoku can be \
             checked"
        ),
    )
}

fn damaged(program: &str) -> ReadError {
    ReadError::new(
        Unsupported,
        format!("this {program} code is damaged or cut short"),
    )
}

/// The forms that are known, and hold no classic position that can be read.
fn refusal(text: &str) -> Option<ReadError> {
    let is_address = !text.contains(' ') && text.contains('/');
    if is_address
        && ["sudokupad.", "f-puzzles.", "crackingthecryptic."]
            .iter()
            .any(|host| text.contains(host))
    {
        return Some(ReadError::new(
            Unsupported,
            "this site's links hold no progress. Take a screenshot of the board, and use that",
        ));
    }
    match text.as_bytes() {
        [b'3', b'x', b'3', b':', ..] => Some(ReadError::new(
            Unsupported,
            "Solo's game IDs cannot be read. Take a screenshot of the board, and use that",
        )),
        [b'3', b'x', b'3', b'k' | b'x', b':' | b'k' | b'x', ..]
        | [b'9', b'j', b':' | b'k' | b'x', ..] => Some(variant("Solo")),
        [cells @ .., b'|', b'|', b'A'..=b'Z']
            if cells.len() >= 81 && cells[..81].iter().all(is_cell_sign) =>
        {
            Some(variant("saved"))
        }
        _ => None,
    }
}

fn link(board: Board, clues: CellSet, marks: Marks) -> Link {
    let mut puzzle = Puzzle::from(board);
    puzzle.set_clues(clues);
    let marks = marks
        .iter()
        .filter(|mark| board.get(mark.cell).is_none())
        .collect();
    Link {
        marks,
        ..Link::new(puzzle, false)
    }
}

/// Bit 0 of the mask is the mark 1.
fn masked(cell: Cell, mask: u32) -> impl Iterator<Item = Candidate> {
    Digit::all()
        .filter(move |digit| mask >> digit.index() & 1 == 1)
        .map(move |digit| Candidate { cell, digit })
}

/// `S9B` and 81 pairs in base 36: a clue, an answer plus 9, or a mask of marks plus 18.
fn sudoku_wiki(word: &str) -> Option<Position> {
    const PROGRAM: &str = "SudokuWiki";
    let ([kind @ b'A'..=b'Z', b'9', b'B'], pairs) = word
        .as_bytes()
        .split_at_checked(3)
        .filter(|_| word.len() > 81)?
    else {
        return None;
    };
    if *kind != b'S' {
        return Some(Err(variant(PROGRAM)));
    }
    let number = |pair: &[u8]| {
        u32::from_str_radix(str::from_utf8(pair).ok()?, 36)
            .ok()
            .filter(|&number| number < 18 + 512)
    };
    let Some(numbers) = pairs
        .chunks(2)
        .map(number)
        .collect::<Option<Vec<_>>>()
        .filter(|_| pairs.len() == 2 * 81)
    else {
        return Some(Err(damaged(PROGRAM)));
    };
    let mut board = Board::default();
    let mut clues = CellSet::default();
    let mut marks = Marks::default();
    for (cell, number) in Cell::all().zip(numbers) {
        match number {
            ..=9 => {
                board.set(cell, Digit::new(number as u8));
                clues.0 |= cell.bit();
            }
            10..=18 => board.set(cell, Digit::new(number as u8 - 9)),
            _ => masked(cell, number - 18).for_each(|mark| marks.insert(mark)),
        }
    }
    Some(Ok(link(board, clues, marks)))
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct CoachGame {
    grid_size: Option<u8>,
    given_digits: String,
    user_digits: Option<String>,
    user_cell_candidates: String,
    given_constraints: Vec<IgnoredAny>,
    regions: Option<IgnoredAny>,
}

/// `SCv7_32_` and base 32 of zlib of JSON.
fn sudoku_coach(word: &str) -> Option<Position> {
    const PROGRAM: &str = "sudoku.coach";
    let code = word.strip_prefix("SCv7_32_")?.trim_end_matches('.');
    let unpack = || {
        let packed = BASE32HEX_NOPAD
            .decode(code.to_ascii_uppercase().as_bytes())
            .ok()?;
        serde_json::from_slice::<CoachGame>(
            &decompress_to_vec_zlib_with_limit(&packed, MOST_UNPACKED_BYTES).ok()?,
        )
        .ok()
    };
    let position = |game: CoachGame| {
        if game.grid_size.is_some_and(|size| size != 9)
            || !game.given_constraints.is_empty()
            || game.regions.is_some()
        {
            return Err(variant(PROGRAM));
        }
        let givens = board_of_characters(game.given_digits.as_bytes())?;
        let mut board = game
            .user_digits
            .map_or(Ok(givens), |digits| board_of_characters(digits.as_bytes()))?;
        for cell in givens.filled().iter() {
            board.set(cell, givens.get(cell));
        }
        let masks = game
            .user_cell_candidates
            .split_terminator('-')
            .map(str::parse::<u32>);
        let masks: Vec<_> = masks
            .collect::<Result<_, _>>()
            .map_err(|_| damaged(PROGRAM))?;
        let marks = Cell::all()
            .zip(masks)
            .flat_map(|(cell, mask)| masked(cell, mask >> 1));
        Ok(link(board, givens.filled(), marks.collect()))
    };
    Some(unpack().ok_or_else(|| damaged(PROGRAM)).and_then(position))
}

/// Nine characters for a cell, each a blank or the digit of its place.
fn explainer(word: &[u8]) -> Option<Position> {
    let is_in_place = |(sign, digit): (&u8, u8)| *sign == digit || is_blank_sign(sign);
    if word.len() != 729 || !word.iter().zip((b'1'..=b'9').cycle()).all(is_in_place) {
        return None;
    }
    let (mut board, mut marks) = (Board::default(), Marks::default());
    for (cell, signs) in Cell::all().zip(word.chunks(9)) {
        let digits: Vec<_> = signs
            .iter()
            .filter_map(|&sign| Digit::from_char(sign.into()))
            .collect();
        match digits[..] {
            [digit] => board.set(cell, Some(digit)),
            _ => digits
                .into_iter()
                .for_each(|digit| marks.insert(Candidate { cell, digit })),
        }
    }
    Some(match board.digits() {
        // No classic puzzle has fewer clues.
        ..17 => Err(ReadError::new(
            Unsupported,
            "these 729 characters are the candidates of one board, and it has too few digits to \
             check",
        )),
        _ => Ok(link(board, CellSet::default(), marks)),
    })
}
