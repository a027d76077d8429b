//! The page's own CSV of verdicts, which opens as the list that it was made from.

use crate::ReadErrorKind::Unsupported;
use crate::text::error::Place;
use crate::text::read::entry::{Entry, no_answer};
use crate::text::read::found::Found;
use crate::text::read::names::as_typed;
use crate::text::read::notes::Kind;
use crate::text::read::records::Record;
use crate::text::verdicts::{TITLES, rearmed};
use crate::{Link, ReadError};

/// Every release has begun the file with so many of today's titles.
const LASTING_TITLES: usize = 5;

pub fn is_own(titles: &[String]) -> bool {
    titles
        .get(..LASTING_TITLES)
        .is_some_and(|titles| titles == &TITLES[..LASTING_TITLES])
}

pub fn entry(record: &Record) -> Option<Entry> {
    let text = |title: &str| {
        TITLES
            .iter()
            .position(|known| *known == title)
            .map_or("", |column| record.text(column))
    };
    let mut place = record.place;
    place.line = text("line")
        .parse()
        .ok()
        .filter(|&line: &u32| line > 0)?
        .into();
    let link = text("link")
        .parse::<Link>()
        .and_then(|link| match (link.puzzle, text("verdict")) {
            (Some(_), _) => Ok(link),
            (None, "no answer") => Err(no_answer("")),
            (None, _) => {
                let report = rearmed(text("report"));
                Err(ReadError::new(
                    Unsupported,
                    report
                        .strip_prefix(&format!("line {}: ", place.line))
                        .unwrap_or(&report),
                ))
            }
        });
    let mut found = match link {
        Ok(link) => Found::of_link(Kind::Link, place, link),
        Err(error) => Found::new(
            Kind::Link,
            Place {
                end: place.start,
                ..place
            },
            Err(error),
        ),
    };
    let puzzle = text("puzzle")
        .parse::<Link>()
        .ok()
        .and_then(|link| link.puzzle);
    found.own_puzzle = found
        .own_puzzle
        .or(puzzle.map(|puzzle| (*puzzle.board()).into()));
    let found = found.named(Some(as_typed(&rearmed(text("name")))).filter(|name| !name.is_empty()));
    Some(if text("verdict") == "puzzle" {
        Entry::set_apart(found)
    } else {
        Entry::of(found)
    })
}
