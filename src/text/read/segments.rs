//! Step 1: cuts the text into segments, which are lines and the insides of bracketed lists.

use crate::ReadError;
use crate::text::plain::{has_any, plain};
use std::ops::Range;

/// No board needs more bytes than this in one line or one list.
const LONGEST_SEGMENT: usize = 4096;
/// A line may be longer, as compact JSON is, while boards keep coming from it.
const LONGEST_STRETCH: usize = 16 * LONGEST_SEGMENT;
const DEEPEST_NESTING: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Line,
    Comment,
    /// On a line with a list, but outside it.
    BesideList,
    InList,
}

#[derive(Clone, Debug)]
pub struct Segment {
    pub span: Range<usize>,
    pub line: usize,
    pub place: Place,
}

impl Segment {
    pub fn plain(&self, text: &str) -> Vec<u8> {
        // Segments end at ASCII signs, so this never fails. Indexing would bring Unicode tables
        // into the page, for the message of its panic.
        plain(text.get(self.span.clone()).unwrap_or_default())
    }
}

pub enum Event {
    Text(Segment),
    /// A list of lists starts, and with it a new board.
    ArrayStart,
    ArrayEnd,
    Fault(usize, ReadError),
}

/// The innermost list being read: where it closes, and the signs that part its rows.
#[derive(Clone, Copy, Debug)]
struct List {
    end: usize,
    row_ends: &'static [u8],
}

#[derive(Clone, Debug, Default)]
pub struct Scanner {
    pub position: usize,
    line_breaks: usize,
    line_start: usize,
    stretch_start: usize,
    list: Option<List>,
    /// The brackets opened since the last one closed.
    nesting: usize,
    last_closing: u8,
}

impl Scanner {
    pub fn next(&mut self, text: &[u8]) -> Option<Event> {
        if let Some(list) = self.list {
            return Some(self.next_in_list(text, list));
        }
        let start = self.position;
        let &first = text.get(start)?;
        if start - self.stretch_start > LONGEST_STRETCH {
            return Some(self.skip_endless_line(text));
        }
        if start == self.line_start && is_comment(&text[start..]) {
            let end = line_end(text, start);
            return Some(match end - start {
                ..LONGEST_SEGMENT => self.take(text, start..end, Place::Comment),
                _ => self.skip_endless_line(text),
            });
        }
        let Some(end) = next_stop(text, start, true) else {
            return Some(
                match last_record_end(&text[start..start + LONGEST_SEGMENT]) {
                    Some(length) => self.take(text, start..start + length, Place::BesideList),
                    None => self.skip_endless_line(text),
                },
            );
        };
        if end == start && is_opening(first) {
            return self.open(text, first);
        }
        if end == start && is_closing(first) {
            self.position += 1;
            self.nesting = 0;
            // Round brackets also wrap calls, as in `array([...])`, and end smileys.
            let ends_array = first != b')' || self.last_closing == b')';
            self.last_closing = 0;
            return Some(if ends_array {
                Event::ArrayEnd
            } else {
                self.nothing()
            });
        }
        let is_whole_line = start == self.line_start && text.get(end).is_none_or(is_line_break);
        let place = if is_whole_line {
            Place::Line
        } else {
            Place::BesideList
        };
        if is_whole_line && !text[start..end].trim_ascii().is_empty() {
            self.nesting = 0;
        }
        Some(self.take(text, start..end, place))
    }

    /// Allows the current line to go on for another stretch.
    pub fn note_board(&mut self) {
        self.stretch_start = self.position;
    }

    fn open(&mut self, text: &[u8], bracket: u8) -> Option<Event> {
        self.position += 1;
        self.nesting += 1;
        if self.nesting > DEEPEST_NESTING {
            self.position = text.len();
            let cause = "brackets are nested too deeply to be a board. The rest was not read";
            return Some(Event::Fault(self.line_breaks + 1, ReadError::new(cause)));
        }
        let end = next_stop(text, self.position, false);
        let Some(end) = end.filter(|&end| text.get(end).is_some_and(|&byte| is_closing(byte)))
        else {
            return Some(if bracket == b'(' {
                self.nothing()
            } else {
                Event::ArrayStart
            });
        };
        let row_ends = row_ends(&text[self.position..end]);
        self.list = Some(List { end, row_ends });
        self.next(text)
    }

    fn next_in_list(&mut self, text: &[u8], list: List) -> Event {
        let (start, line) = (self.position, self.line_breaks + 1);
        let length = text[start..list.end]
            .iter()
            .position(|byte| list.row_ends.contains(byte));
        let end = length.map_or(list.end, |length| start + length);
        if end == list.end {
            (self.list, self.nesting, self.last_closing) = (None, 0, text[end]);
        }
        self.move_to(text, end + 1);
        let (span, place) = (start..end, Place::InList);
        Event::Text(Segment { span, line, place })
    }

    fn nothing(&self) -> Event {
        let (span, line) = (self.position..self.position, self.line_breaks + 1);
        let place = Place::BesideList;
        Event::Text(Segment { span, line, place })
    }

    /// Makes a segment of the span, and moves past it and its line break.
    fn take(&mut self, text: &[u8], span: Range<usize>, place: Place) -> Event {
        let line = self.line_breaks + 1;
        let line_break = match &text[span.end..] {
            [b'\r', b'\n', ..] | [b'\\', b'n', ..] => 2,
            [b'\r' | b'\n', ..] => 1,
            _ => 0,
        };
        self.position = span.end;
        self.move_to(text, span.end + line_break);
        Event::Text(Segment { span, line, place })
    }

    fn move_to(&mut self, text: &[u8], end: usize) {
        for at in self.position..end {
            if is_line_break(&text[at]) && !text[at..].starts_with(b"\r\n") {
                self.line_breaks += 1;
                (self.line_start, self.stretch_start) = (at + 1, at + 1);
            }
        }
        self.position = end;
    }

    fn skip_endless_line(&mut self, text: &[u8]) -> Event {
        self.position = line_end(text, self.position);
        self.note_board();
        Event::Fault(
            self.line_breaks + 1,
            ReadError::new("the line is too long to be a board"),
        )
    }
}

fn is_opening(byte: u8) -> bool {
    matches!(byte, b'[' | b'{' | b'(')
}

fn is_closing(byte: u8) -> bool {
    matches!(byte, b']' | b'}' | b')')
}

fn is_line_break(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn line_end(text: &[u8], start: usize) -> usize {
    let length = text[start..].iter().position(is_line_break);
    length.map_or(text.len(), |length| start + length)
}

/// `#12` is no comment: it numbers the board beside it. Nor is a table's first field, as `#REF!`.
fn is_comment(line: &[u8]) -> bool {
    let indent = line
        .iter()
        .take(80)
        .take_while(|&&byte| byte == b' ')
        .count();
    match &line[indent..] {
        [b'/', b'/', ..] => true,
        [b'#', rest @ ..] => {
            let digits = rest
                .iter()
                .take(9)
                .take_while(|byte| byte.is_ascii_digit())
                .count();
            let first_end = rest.iter().take(8).find(|byte| b" ,;\t".contains(byte));
            let is_field = first_end.is_some_and(|&end| end != b' ') && rest[0] != b'\t';
            !is_field && (digits == 0 || !matches!(rest.get(digits), Some(b' ' | b':')))
        }
        _ => false,
    }
}

/// The next bracket, the end of the text, or if asked a line break, within a segment's length.
fn next_stop(text: &[u8], start: usize, at_line_break: bool) -> Option<usize> {
    let mut at = start;
    while at - start < LONGEST_SEGMENT {
        match &text[at..] {
            [] => return Some(at),
            // The second is a line break as a quoted string spells it.
            [b'\n' | b'\r', ..] | [b'\\', b'n', ..] if at_line_break => return Some(at),
            // As after the label in "1) 5 3 4".
            [b')', ..] if at_line_break && at > start && text[at - 1].is_ascii_alphanumeric() => {}
            [bracket, rest @ ..] if is_opening(*bracket) => match aside_length(rest) {
                Some(length) => at += length + 1,
                None => return Some(at),
            },
            [bracket, ..] if is_closing(*bracket) => return Some(at),
            _ => {}
        }
        at += 1;
    }
    None
}

/// The length of a content too short for a list, as in `grid[9]` and `Some(5)`.
fn aside_length(content: &[u8]) -> Option<usize> {
    let stops = |byte: &u8| is_opening(*byte) || is_closing(*byte) || is_line_break(byte);
    let length = content.iter().take(5).position(stops)?;
    is_closing(content[length]).then_some(length)
}

/// Where a long line of JSON strings or XML elements can be cut.
fn last_record_end(text: &[u8]) -> Option<usize> {
    let ends_record = |&at: &usize| matches!(&text[at - 2..at], [b'"' | b'\'', b','] | [_, b'>']);
    (2..text.len()).rfind(ends_record)
}

/// What parts the rows inside a list. Nothing does in a flat one, however it is wrapped.
fn row_ends(content: &[u8]) -> &'static [u8] {
    const QUOTES: &[u8] = b"\"'";
    let first_string = content.split(|byte| QUOTES.contains(byte)).nth(1);
    let holds_rows =
        first_string.is_some_and(|string| string.len() >= 7 && !has_any(string, b",e"));
    if holds_rows && !content.contains(&b':') {
        QUOTES
    } else if has_any(content, b";#/|%") {
        b";\n\r"
    } else {
        b""
    }
}
