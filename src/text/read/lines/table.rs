//! The table grammar: fields between delimiters, as in CSV, a spreadsheet's cells or Markdown.

use super::row::{Row, Shape};
use crate::text::cells::{Value, value};
use crate::text::error::Place;
use crate::text::plain::plain;
use crate::text::read::lines::tokens::{Line, Token};

/// In the order in which they win, since a decimal comma may stand between semicolons. With fewer
/// than its number, a sign only parts a row's squares or indents it.
const DELIMITERS: [(u8, usize); 5] = [(b'\t', 6), (b';', 6), (b'|', 7), (b'&', 6), (b',', 6)];

pub fn row(line: &Line) -> Option<Row> {
    let delimits = |delimiter: u8, token: &Token| {
        token.sign == delimiter || delimiter == b'|' && token.is_wall()
    };
    let signs = line.tokens.len() - line.words().count();
    let count = |delimiter| {
        line.tokens
            .iter()
            .filter(|token| delimits(delimiter, token))
            .count()
    };
    let (delimiter, _) = DELIMITERS
        .into_iter()
        .find(|&(delimiter, fewest)| signs >= fewest && count(delimiter) >= fewest)?;
    let tokens = without_remark(line);

    let mut in_quotes = false;
    let has_quotes = tokens.iter().filter(|token| token.sign == b'"').count() % 2 == 0;
    let mut pieces: Vec<_> = (tokens.split(|token| {
        in_quotes ^= has_quotes && token.sign == b'"';
        !in_quotes && delimits(delimiter, token)
    }))
    .collect();
    let holds_cells = |piece: &&[Token]| {
        piece.windows(2).any(|pair| {
            pair.iter()
                .all(|token| token.is_word() && token.value.is_cell())
        })
    };
    if pieces.len() < 7 || pieces.iter().any(holds_cells) {
        return None;
    }
    if delimiter == b'|' {
        pieces = inside_walls(pieces, tokens)?;
    }
    let mut row = Row::new(
        line.place,
        Shape::Table(delimiter),
        pieces.iter().map(|piece| field(piece, line)).collect(),
    );
    row.has_remark = tokens.len() < line.tokens.len();
    Some(row)
}

fn without_remark<'a>(line: &'a Line) -> &'a [Token] {
    let starts_remark = |pair: &[Token]| pair[0].is(b"/\\") && pair[0].sign == pair[1].sign;
    let is_comment = |token: &Token| {
        let start = token.place.start as usize;
        token.is_word()
            && token.value == Value::Other
            && line.source[..start].ends_with(' ')
            && line.source[start..].starts_with("# ")
    };
    let end = line
        .tokens
        .windows(2)
        .position(starts_remark)
        .or_else(|| line.tokens.iter().position(is_comment));
    &line.tokens[..end.unwrap_or(line.tokens.len())]
}

/// Drops what lies outside the outer walls, and between the halves of a double wall. `None` if the
/// walls are those of a grid's squares.
fn inside_walls<'a>(pieces: Vec<&'a [Token]>, tokens: &[Token]) -> Option<Vec<&'a [Token]>> {
    let walls: Vec<_> = tokens.iter().filter(|token| token.is_wall()).collect();
    let is_doubled = |index: usize| {
        index > 0
            && walls
                .get(index)
                .is_some_and(|wall| walls[index - 1].touches(wall))
    };
    let has_double_walls =
        pieces.len() > 12 && tokens.windows(2).any(|pair| !pair[0].touches(&pair[1]));
    // With just eight walls, what lies outside them is the first and the last cell.
    let is_framed = pieces.len() > 9;
    let last = pieces.len() - 1;
    let is_frame = |index: usize| {
        is_framed && (index == 0 || index == last) || has_double_walls && is_doubled(index)
    };
    let kept = pieces
        .iter()
        .enumerate()
        .filter(|&(index, piece)| !(piece.is_empty() && is_frame(index)));
    let kept: Vec<_> = kept.map(|(_, &piece)| piece).collect();
    let filled: Vec<_> = kept.iter().filter_map(|piece| piece.first()).collect();
    let are_squares = filled.len() == 3 && filled.iter().all(|token| token.place.span().len() == 3);
    (!are_squares).then_some(kept)
}

fn field(tokens: &[Token], line: &Line) -> Token {
    match tokens {
        [] => Token::word(Value::Empty, line.place),
        [word] if word.is_word() => *word,
        [first, inner @ .., last] if first.is(b"\"'`") && first.sign == last.sign => {
            field(inner, line)
        }
        [first, ..] => {
            let place = Place {
                end: tokens[tokens.len() - 1].place.end,
                ..first.place
            };
            Token::word(value(&plain(&line.source[place.span()])), place)
        }
    }
}
