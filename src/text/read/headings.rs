//! Which lines of a plain text are headings, where that takes more than one board to see.

use super::found::Found;
use super::lines::cut::cut;
use super::names::name_in;
use super::table::{BOARD, Field, Row};
use crate::text::error::Place;

/// `qqwing --stats` writes its lines under each board, where they would head the next.
pub fn forget_trailers(found: &mut [Found], source: &str) {
    let [first, second, ..] = found else { return };
    let first_word = |text: &str| text.split([' ', ':']).next().map(str::to_owned);
    let last_line = source.trim_end().lines().next_back().unwrap_or_default();
    let heading = second.name.as_deref().and_then(first_word);
    let is_trailer = first.name.is_none() && heading == first_word(last_line);
    let ends_in_text = |last: &Found| (last.place.end as usize) + last_line.len() < source.len();
    if is_trailer && found.last().is_some_and(ends_in_text) {
        found.iter_mut().for_each(|found| found.name = None);
    }
}

/// A row for each heading that is numbered like the others and has no board, as `Grid 02` over
/// "No solution found".
pub fn unanswered(found: &[Found], source: &str, whole: Place) -> Vec<Row> {
    let gap = |at: usize| {
        let above = at.checked_sub(1).map(|above| found[above].place);
        let start = above.map_or(0, |above| above.end);
        let end = found
            .get(at)
            .map_or(whole.end, |below| below.place.start)
            .max(start);
        let lines = above
            .and_then(|above| source.get(above.span()))
            .unwrap_or_default();
        let line = above.map_or(whole.line, |above| {
            above.line + lines.matches('\n').count() as u64
        });
        let heading = move |place: Place| Heading::of(&source[place.span()], place.line, at);
        cut(source, Place { line, start, end })
            .into_iter()
            .filter_map(heading)
    };
    let mut stems: Vec<_> = gap(0).map(|heading| heading.stem).take(3).collect();
    stems.dedup();
    let numbered = |stem: String| {
        let all: Vec<_> = (0..=found.len())
            .flat_map(gap)
            .filter(|heading| heading.stem == stem)
            .collect();
        let answered = all
            .chunk_by(|one, next| one.gap == next.gap)
            .filter(|gap| gap[0].gap < found.len());
        let heads_boards = match answered.count() {
            1 => {
                all.iter()
                    .any(|heading| found[0].name.as_deref() == Some(&heading.name))
                    && all.len() <= 3
            }
            answered => 2 * answered >= found.len(),
        };
        (heads_boards && all.is_sorted_by(|one, next| one.number + 1 == next.number)).then_some(all)
    };
    let all = stems
        .into_iter()
        .filter(|_| !found.is_empty())
        .find_map(numbered)
        .unwrap_or_default();
    let is_unanswered = |&(at, heading): &(usize, &Heading)| {
        heading.gap == found.len() || all.get(at + 1).is_some_and(|next| next.gap == heading.gap)
    };
    let row = |(_, heading): (_, &Heading)| {
        Row::headed(heading.line, Some(&heading.name), Field::of_text(BOARD, ""))
    };
    all.iter()
        .enumerate()
        .filter(is_unanswered)
        .map(row)
        .collect()
}

struct Heading {
    name: String,
    /// The name without its number.
    stem: String,
    number: u64,
    line: u64,
    /// How many boards stand above it.
    gap: usize,
}

impl Heading {
    fn of(text: &str, line: u64, gap: usize) -> Option<Self> {
        let name = name_in(text)?;
        let stem = name
            .trim_end_matches(|sign: char| sign.is_ascii_digit())
            .to_owned();
        let number = name[stem.len()..].parse::<u32>().ok()?.into();
        stem.contains(char::is_alphabetic).then_some(Self {
            name,
            stem,
            number,
            line,
            gap,
        })
    }
}
