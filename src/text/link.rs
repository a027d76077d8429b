//! A board as the query of a link.

use super::cells::{board_of_characters, is_cell_sign, without_punctuation};
use super::plain::{characters, plain, split};
use crate::{Board, Format, Puzzle, ReadError};
use std::{fmt, str::FromStr};

/// What a link carries: `?board=<81 digits>[&givens=<81 digits>][&strict=1]`.
///
/// It parses leniently from an address or its query, and prints as the canonical query.
///
/// ```
/// use sudoku_checker::Link;
///
/// let link: Link = format!("https://example.org/?givens=5{}&utm=chat", ".".repeat(80)).parse()?;
/// assert_eq!(link.puzzle.unwrap().clues().len(), 1);
/// assert!(link.to_string().starts_with("?board=5000"));
/// # Ok::<(), sudoku_checker::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The board and its clues, if the link has any.
    pub puzzle: Option<Puzzle>,
    /// Whether empty cells count as mistakes.
    pub strict: bool,
}

impl Link {
    /// The link to this puzzle.
    pub fn new(puzzle: Puzzle, strict: bool) -> Self {
        let puzzle = Some(puzzle);
        Self { puzzle, strict }
    }

    pub(crate) fn read(address: &[u8]) -> Result<Self, ReadError> {
        let address = percent_decoded(address);
        let (mut board, mut givens, mut strict) = (None, None, false);
        let mut alias: Option<(&[u8], &[u8])> = None;
        for parameter in split(&address, &|byte| matches!(byte, b'?' | b'&' | b';' | b'#')) {
            let Some(equals) = parameter.iter().position(|&byte| byte == b'=') else {
                continue;
            };
            let (name, value) = (&parameter[..equals], &parameter[equals + 1..]);
            match name {
                b"board" => set_once(&mut board, value, "the link's board has ")?,
                b"givens" => set_once(&mut givens, value, "the link's givens have ")?,
                b"strict" => strict = value.starts_with(b"1") || value.starts_with(b"true"),
                // Trackers use these names too, for short values.
                b"s" | b"bd" | b"puzzle"
                    if alias.is_none_or(|(_, kept)| kept.len() < value.len()) =>
                {
                    alias = Some((name, value));
                }
                _ => {}
            }
        }
        if let (None, Some((name, value))) = (board, alias)
            && (givens.is_none() || value.len() > 12)
        {
            let expanded = (name == b"s").then(|| expand_short_form(value)).flatten();
            set_once(
                &mut board,
                expanded.as_deref().unwrap_or(value),
                "the link's board has ",
            )?;
        }
        let puzzle = match board.or(givens) {
            Some(board) => Some(with_givens(board, &givens.unwrap_or_default())?),
            None => None,
        };
        Ok(Self { puzzle, strict })
    }
}

fn set_once(slot: &mut Option<Board>, value: &[u8], subject: &str) -> Result<(), ReadError> {
    let cells = without_punctuation(value);
    let board = board_of_characters(cells).map_err(|error| {
        let is_miscounted = characters(cells).count() != 81;
        error.within(if is_miscounted {
            subject
        } else {
            "in the link, "
        })
    })?;
    if slot.replace(board).is_some_and(|earlier| earlier != board) {
        return Err(ReadError::new("the link holds two different boards"));
    }
    Ok(())
}

fn with_givens(board: Board, givens: &Board) -> Result<Puzzle, ReadError> {
    if let Some(cell) = givens.changed_in(&board).iter().next() {
        return Err(ReadError::formatted(format_args!(
            "the link's givens disagree with its board at {cell}"
        )));
    }
    let mut puzzle = Puzzle::from(board);
    puzzle.set_clues(givens.filled());
    Ok(puzzle)
}

/// Sudoku Exchange's short form, where the character at place n of `0-9A-Za-x` stands for the digit
/// n % 10 and then n / 10 blanks.
fn expand_short_form(value: &[u8]) -> Option<Vec<u8>> {
    // Any longer, and it is more likely a plain board with a slip in it.
    const LONGEST: usize = 64;
    let mut cells = Vec::new();
    for &character in value.iter().take_while(|byte| byte.is_ascii_alphanumeric()) {
        let place = match character {
            b'0'..=b'9' => character - b'0',
            b'A'..=b'Z' => character - b'A' + 10,
            _ => character - b'a' + 36,
        };
        cells.push(b'0' + place % 10);
        cells.resize(cells.len() + usize::from(place / 10), b'0');
    }
    // Digits and `x` alone are a plain board that was cut short.
    let is_plain = without_punctuation(value).iter().all(is_cell_sign);
    (value.len() <= LONGEST && cells.len() == 81 && !is_plain).then_some(cells)
}

pub fn percent_decoded(mut text: &[u8]) -> Vec<u8> {
    let hex = |byte: &u8| char::from(*byte).to_digit(16);
    let mut decoded = Vec::with_capacity(text.len());
    while let [first, rest @ ..] = text {
        if let (b'%', [high, low, after @ ..]) = (first, rest)
            && let (Some(high), Some(low)) = (hex(high), hex(low))
        {
            decoded.push((high * 16 + low) as u8);
            text = after;
        } else {
            decoded.push(*first);
            text = rest;
        }
    }
    decoded
}

impl FromStr for Link {
    type Err = ReadError;

    fn from_str(address: &str) -> Result<Self, ReadError> {
        Self::read(&plain(address))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut joint = "?";
        let mut add = |name: &str, value: &str| {
            write!(out, "{}{name}={value}", std::mem::replace(&mut joint, "&"))
        };
        if let Some(puzzle) = &self.puzzle {
            add("board", &puzzle.board().to_text(Format::Line))?;
            if !puzzle.clues().is_empty() {
                add("givens", &puzzle.givens().to_text(Format::Line))?;
            }
        }
        if self.strict {
            add("strict", "1")?;
        }
        Ok(())
    }
}
