//! The link grammar: our own links, and any address with 81 cells in it.

use super::run;
use crate::ReadErrorKind::NoBoard;
use crate::text::cells::{is_blank_sign, is_cell_sign};
use crate::text::error::Place;
use crate::text::link::percent_decoded;
use crate::text::plain::plain;
use crate::text::read::found::Found;
use crate::text::read::lines::tokens::Line;
use crate::text::read::notes::Kind;
use crate::{Link, ReadError};

/// The addresses on the line.
pub fn addresses<'a>(line: &Line<'a>) -> Vec<(Place, &'a str)> {
    if !line.tokens.iter().any(|token| token.is(b"=/")) {
        return Vec::new();
    }
    let mut start = line.place.start;
    let placed = line
        .text()
        .split(|sign: char| sign <= ' ' || "\"'<>,".contains(sign))
        .map(|word| {
            let place = Place {
                start,
                end: start + word.len() as u32,
                ..line.place
            };
            start = place.end + 1;
            (place, word)
        });
    placed.filter(|(_, word)| is_address(word)).collect()
}

fn is_address(word: &str) -> bool {
    let has_query = word.contains('=')
        && (word.contains('?') || word.starts_with("board=") && word.contains('&'));
    has_query || word.contains("://") || word.starts_with("www.") && word.contains('/')
}

pub fn without_board() -> ReadError {
    ReadError::new(
        NoBoard,
        "the link does not hold a board of 81 cells. Open it, and copy the board or take a \
         screenshot",
    )
}

pub fn boards(place: Place, address: &str) -> Vec<Found> {
    match address.parse() {
        Ok(
            link @ Link {
                puzzle: Some(_), ..
            },
        ) => vec![Found::of_link(Kind::Link, place, link)],
        Err(error) if address.contains("givens=") || address.contains("marks=") => {
            vec![Found::new(Kind::Link, place, Err(error))]
        }
        // On another site our names may mean something else, such as a forum's board.
        _ => {
            let address = percent_decoded(&plain(address));
            let runs = address
                .split(|sign| sign.is_ascii_punctuation() && !is_blank_sign(sign) && *sign != b'+');
            runs.filter_map(|run| run::run(&cells_of(run), true))
                .map(|board| Found::new(Kind::Link, place, board))
                .collect()
        }
    }
}

/// Without HoDoKu's plus signs, and without a name or an extension that touches the board.
fn cells_of(run: &[u8]) -> Vec<u8> {
    let whole = run
        .split(|sign| !sign.is_ascii_digit())
        .find(|digits| digits.len() == 81 && run.len() > 83 && !run.iter().all(is_cell_sign));
    whole
        .unwrap_or(run)
        .iter()
        .copied()
        .filter(|&sign| sign != b'+')
        .collect()
}
