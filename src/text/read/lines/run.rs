//! The line grammar: a whole board on one line, as a run, in groups or as 81 fields.

use super::saved;
use super::table;
use crate::ReadErrorKind::{Unsupported, WrongSize};
use crate::text::cells::{
    Value, board_of_characters, is_blank_sign, is_cell_sign, value, without_joints,
    without_punctuation, wrong_count,
};
use crate::text::error::Place;
use crate::text::plain::{has_digit, plain};
use crate::text::read::found::Found;
use crate::text::read::lines::row::board_of;
use crate::text::read::lines::row::spelled_out;
use crate::text::read::lines::tokens::{Line, Token};
use crate::text::read::notes::Kind;
use crate::text::wording::Count;
use crate::{Board, ReadError};

/// From this many cells on, a run or a row is meant as a whole board, not as a number or a row.
const SHORTEST_ATTEMPT: usize = 20;
/// The same in characters, where something stands between the cells.
pub const SHORTEST_IN_FIELDS: usize = 2 * SHORTEST_ATTEMPT;

/// The board, if the stretch is 81 cells and nothing else. That is by far the most common.
pub fn bare(source: &str, place: Place) -> Option<Found> {
    let text = source[place.span()].as_bytes();
    (text.len() == 81 && text.iter().all(is_cell_sign) && has_digit(text))
        .then(|| Found::new(Kind::Line, place, board_of_characters(text)))
}

/// The boards that are each one unbroken word, or 81 characters with spaces for blanks.
pub fn runs(line: &Line) -> Vec<Found> {
    let mut found: Vec<_> = with_spaces_for_blanks(line).into_iter().collect();
    let taken = found.first().map_or(0, |found| found.place.end);
    let in_sentence = || {
        line.words()
            .any(|word| word.value == Value::Word && word.place.span().len() < SHORTEST_ATTEMPT)
    };
    // The shortest word that counts is a rounded number.
    for word in line
        .words()
        .filter(|word| word.place.span().len() >= 7 && word.place.start >= taken)
    {
        let text = word.text(line.source);
        let is_saved = saved::is_hodoku(&text, line);
        let cells: Vec<_> = text
            .iter()
            .copied()
            .filter(|&sign| !is_saved || sign != b'+')
            .collect();
        let in_sentence = text.len() >= SHORTEST_ATTEMPT && in_sentence();
        // A stop ends the sentence where it would be the only blank, unless it is in quotes.
        let is_open = !line.source[word.place.end as usize..].starts_with(['"', '\'', '`']);
        let cells = match &cells[..] {
            [digits @ .., b'.'] if in_sentence && is_open && !digits.iter().any(is_blank_sign) => {
                digits
            }
            all => all,
        };
        if let Some(board) = run(cells, in_sentence) {
            // The fault is the one character that is no cell.
            let stray = line.source[word.place.span()]
                .bytes()
                .position(|sign| !is_cell_sign(&sign));
            let typo = stray
                .filter(|_| line.source[word.place.span()].is_ascii() && !is_saved)
                .map(|at| word.place.start + at as u32);
            let fault = typo.map_or(word.place, |start| Place {
                start,
                end: start + 1,
                ..word.place
            });
            let mut board = Found::new(
                Kind::Line,
                word.place,
                board.map_err(|error| error.at(fault)),
            );
            if is_saved {
                saved::add_hodoku_details(
                    &mut board,
                    &text,
                    &line.source[word.place.end as usize..line.place.end as usize],
                );
            }
            found.push(board);
        }
    }
    found
}

/// What stands between double quotes, where that is long enough for a board and is not one word.
pub fn long_strings<'a>(line: &'a Line) -> impl Iterator<Item = Place> + 'a {
    let quotes: Vec<_> = line
        .tokens
        .iter()
        .filter(|token| token.sign == b'"')
        .map(|token| token.place)
        .collect();
    let strings = (1..quotes.len()).step_by(2).map(move |at| Place {
        start: quotes[at - 1].end,
        end: quotes[at].start,
        ..line.place
    });
    strings.filter(|string| {
        string.span().len() >= 81 && line.source[string.span()].contains([' ', ',', '\\'])
    })
}

/// As in `5.34679E+80` and `5,35E+80`.
pub fn is_rounded(text: &[u8]) -> bool {
    matches!(
        text,
        [
            b'1'..=b'9', digits @ .., b'e' | b'E', b'+', b'6'..=b'8', b'0'..=b'9'
        ] if digits.iter().all(|sign| sign.is_ascii_digit() || b".,".contains(sign))
    )
}

pub fn rounded() -> ReadError {
    ReadError::new(
        Unsupported,
        "a program has rounded this board to a number, and its digits are lost",
    )
}

/// The board in a run of characters, or why it is none. `None` if it is not meant as one.
pub fn run(run: &[u8], in_sentence: bool) -> Option<Result<Board, ReadError>> {
    if is_rounded(run) {
        return Some(Err(rounded()));
    }
    let is_fraction = run.len() < 40 && run.iter().filter(|sign| !sign.is_ascii_digit()).eq(b".");
    let is_empty_board = run.len() == 81 && run[0] == b'.';
    if run.len() < SHORTEST_ATTEMPT
        || is_fraction
        || !has_digit(run) && !is_empty_board
        || value(run).is_cell()
    {
        return None;
    }
    let cells = match run {
        [b'*', b'*', bold @ .., b'*', b'*'] if bold.len() == 81 => bold,
        _ if in_sentence || run.contains(&b'0') && run.len() != 81 => without_punctuation(run),
        _ => run,
    };
    let strays = cells.iter().filter(|sign| !is_cell_sign(sign)).count();
    let is_attempt = strays == 0 || cells.len() >= 72 && 8 * strays <= cells.len();
    is_attempt.then(|| board_of_characters(&without_joints(cells)))
}

/// A board in nine groups of nine, 27 of three, or 81 fields.
pub fn fields(line: &Line) -> Option<Found> {
    let words: Vec<_> = line.words().copied().collect();
    let (place, cells) = groups(&words, 9, line.source)
        .or_else(|| groups(&words, 3, line.source))
        .or_else(|| singles(&table::row(line).map_or(words, |row| row.fields), line))?;
    Some(Found::new(
        Kind::Line,
        place,
        cells.and_then(|cells| board_of(&cells, line.source)),
    ))
}

type Cells = (Place, Result<Vec<Token>, ReadError>);

fn groups(words: &[Token], size: usize, source: &str) -> Option<Cells> {
    let is_group = |word: &Token| {
        let is_packed =
            word.value.is_number() || word.value.is_cell() && word.place.span().len() == size;
        is_packed && word.text(source).len().abs_diff(size) <= size / 3
    };
    let groups = &words[words.iter().position(is_group)?..=words.iter().rposition(is_group)?];
    let are_marks = groups
        .iter()
        .all(|group| !matches!(group.value, Value::Run) && group.text(source).is_sorted());
    let count = groups.iter().filter(|group| is_group(group)).count();
    if count * size < 45 || 4 * count < 3 * groups.len() || are_marks {
        return None;
    }
    let rows: Vec<_> = groups
        .iter()
        .map(|group| spelled_out(group, source))
        .collect();
    let cells = match rows.iter().position(|row| row.len() != size) {
        Some(misfit) if rows.concat().len() == 81 => {
            let cause = format!(
                "group {} has {}, not {size}",
                misfit + 1,
                Count(rows[misfit].len(), "cell")
            );
            Err(ReadError::new(WrongSize, cause).at(groups[misfit].place))
        }
        _ => Ok(rows.concat()),
    };
    Some((
        groups[0].place.through(groups[groups.len() - 1].place),
        cells,
    ))
}

fn singles(fields: &[Token], line: &Line) -> Option<Cells> {
    // What is no cell, at either end, is a name or a remark. So is a number that ends in a dot.
    let start = fields
        .iter()
        .take(8)
        .rposition(|field| field.value == Value::Word)
        .filter(|&name| fields.len() - name > 81)
        .map_or(0, |name| name + 1);
    let mut cells = &fields[start..];
    while let [first, rest @ ..] = cells
        && (!first.value.is_cell() && (cells.len() > 81 || first.value == Value::Word)
            || cells.len() == 82 && first.place.span().len() == 2)
    {
        cells = rest;
    }
    // An empty last field is a spare column, if the cells are named or spell their blanks.
    let has = |test: fn(Value) -> bool| cells.iter().take(81).any(|cell| test(cell.value));
    let spells_blanks = !has(|value| value == Value::Empty)
        && (cells.len() < fields.len() || has(|value| matches!(value, Value::Blank(_))));
    while let [rest @ .., last] = cells
        && cells.len() > 81
        && (!last.value.is_cell() || spells_blanks && last.value == Value::Empty)
    {
        cells = rest;
    }
    let filled: Vec<_> = cells
        .iter()
        .filter(|cell| cell.value != Value::Empty)
        .collect();
    let readable = cells.iter().filter(|cell| cell.value.is_cell()).count();
    let is_long = filled.len() >= SHORTEST_ATTEMPT || cells.len() >= 72;
    if !is_long || 10 * readable < 9 * cells.len() || !has_digit(&plain(line.text())) {
        return None;
    }
    let place = filled.first()?.place.through(filled.last()?.place);
    Some((
        place,
        if cells.len() == 81 {
            Ok(cells.to_vec())
        } else {
            Err(wrong_count(cells.len()))
        },
    ))
}

/// A line that starts with 81 digits and spaces, and is not a row that happens to be that long.
pub fn with_spaces_for_blanks(line: &Line) -> Option<Found> {
    let (cells, rest) = line.text().as_bytes().split_at_checked(81)?;
    let stands_apart = match rest {
        [] | [b'\t' | b';' | b',', ..] | [b' ', b'#' | b'/' | b'A'..=b'z', ..] => true,
        // A solution or a rating.
        [b' ', b'0'..=b'9', tail @ ..] => {
            tail.len() == 80 && !tail.contains(&b' ') || tail.contains(&b'.')
        }
        _ => false,
    };
    if !stands_apart || !cells.iter().all(|byte| matches!(byte, b'1'..=b'9' | b' ')) {
        return None;
    }
    let pieces: Vec<_> = cells.trim_ascii().split(|&byte| byte == b' ').collect();
    let groups = || pieces.iter().filter(|piece| !piece.is_empty());
    let is_even = pieces.len() > 2 && pieces.iter().all(|piece| piece.len() == pieces[0].len());
    let is_pencil_row = groups().count() == 9 && groups().all(|group| group.is_sorted());
    // Spaces only at the ends would more likely pad a line that has lost cells.
    let is_board = pieces.len() > 1 && pieces.concat().len() > 11 && !is_even && !is_pencil_row;
    let place = Place {
        end: line.place.start + 81,
        ..line.place
    };
    is_board.then(|| Found::new(Kind::Line, place, board_of_characters(cells)))
}
