//! Cuts a text into lines.

use crate::text::error::Place;

/// Code and XML may come as one endless line. It is cut between items once it is this long.
const LONG_LINE: usize = 4096;

/// The place of each line of this stretch of the text.
pub fn cut(source: &str, stretch: Place) -> Vec<Place> {
    let (mut places, mut line) = (Vec::new(), stretch.line);
    let (mut start, end) = (stretch.start as usize, stretch.end as usize);
    while start < end {
        let rest = &source.as_bytes()[start..end];
        let ends_here = |&at: &usize| match rest[at] {
            b'\n' | b'\r' => true,
            b'<' => at > 0 && rest[at..].starts_with(b"<game "),
            b',' => at > LONG_LINE && b"]})\"".contains(&rest[at - 1]),
            _ => false,
        };
        let length = (0..rest.len()).find(ends_here).unwrap_or(rest.len());
        places.push(Place::new(line, start..start + length));
        let line_break = match rest[length..] {
            [b'\r', b'\n', ..] => 2,
            [b'\r' | b'\n', ..] => 1,
            _ => 0,
        };
        (start, line) = (
            start + length + line_break,
            line + u64::from(line_break > 0),
        );
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_ending_counts_once_and_a_game_is_cut_on_its_line() {
        let text = "a\r\nb\r\rc<game d\n";
        let lines: Vec<_> = cut(text, Place::whole(text))
            .iter()
            .map(|place| (place.line, &text[place.span()]))
            .collect();
        assert_eq!(
            lines,
            [(1, "a"), (2, "b"), (3, ""), (4, "c"), (4, "<game d")]
        );
    }
}
