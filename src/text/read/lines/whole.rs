//! The boards that each stand whole on one line, by whichever grammar finds them.

use super::array::Arrays;
use super::tokens::Line;
use super::{Kind, link, packed, run, saved};
use crate::text::error::Place;
use crate::text::read::found::Found;

/// `None` leaves the line to the grammars of rows.
pub fn boards(line: &Line, arrays: &Arrays) -> Option<Kind> {
    if let Some(game) = saved::open_sudoku(line).or_else(|| packed::position(line)) {
        return Some(Kind::Boards(vec![game]));
    }
    let mut boards = run::runs(line);
    let mut replace = |place: Place, found: Vec<Found>| {
        boards.retain(|run| !place.span().contains(&run.place.span().start));
        let at = boards.partition_point(|run| run.place.start < place.start);
        boards.splice(at..at, found);
    };
    for string in run::long_strings(line) {
        let inner = Line::new(line.source, string);
        let found = run::with_spaces_for_blanks(&inner).or_else(|| run::fields(&inner));
        if let Some(found) =
            found.filter(|found| found.puzzle.is_ok() || inner.text().contains("\\n"))
        {
            replace(string, vec![found]);
        }
    }
    let addresses = link::addresses(line);
    for &(place, address) in &addresses {
        replace(place, link::boards(place, address));
    }
    if boards.is_empty() && line.text().len() >= run::SHORTEST_IN_FIELDS && !arrays.would_take(line)
    {
        boards.extend(run::fields(line));
    }
    match addresses.first() {
        _ if !boards.is_empty() => Some(Kind::Boards(boards)),
        Some(&(place, address)) if address.len() + 2 > line.text().trim().len() / 2 => {
            Some(Kind::EmptyLink(link::without_board().at(place)))
        }
        _ => None,
    }
}
