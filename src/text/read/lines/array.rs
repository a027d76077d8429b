//! The array grammar: cells in brackets, as programs write them. A list may run over many lines.

use super::row::{FEWEST_FIELDS, Row, Shape, spelled_out};
use crate::ReadError;
use crate::ReadErrorKind::{Ambiguous, TooLarge, Unsupported};
use crate::text::cells::{Value, wrong_count};
use crate::text::error::Place;
use crate::text::read::lines::tokens::{Line, Token};

const OPENING: &[u8] = b"[({";
const CLOSING: &[u8] = b"])}";
const DEEPEST: usize = 32;
/// From this many cells on, a list is meant as a whole board.
const FEWEST_IN_A_BOARD: usize = 20;
/// The rest of a longer list is counted, and not kept.
const MOST_KEPT: usize = 200;

pub enum Event {
    Row(Row),
    /// A bracket has closed around rows, which may end a board.
    Closed,
    /// A whole board in one list has ended.
    Boundary,
    /// The rows that follow lie in one outer list, and so are one board at most.
    Nested,
    Fault(ReadError),
}

/// The innermost list that is open.
#[derive(Clone, Debug)]
struct List {
    place: Place,
    items: Vec<Token>,
    count: usize,
    /// How many items stand before each semicolon.
    row_ends: Vec<usize>,
    /// Whether a comma or the bracket came last, so that another comma leaves a hole.
    awaits_item: bool,
    /// Why its order may not be row by row.
    doubt: Option<&'static str>,
}

#[derive(Clone, Debug, Default)]
pub struct Arrays {
    open: Option<List>,
    /// How many brackets are open.
    depth: usize,
}

impl Arrays {
    /// What the line adds to the arrays. `None` if it has no part in one.
    pub fn read(&mut self, line: &Line) -> Option<Vec<Event>> {
        if self.open.is_none()
            && !line
                .tokens
                .iter()
                .any(|token| token.is(OPENING) || token.is(CLOSING))
        {
            // Prose leaves brackets open.
            self.depth = 0;
            return None;
        }
        let mut events = Vec::new();
        let mut at = 0;
        while let Some(token) = line.tokens.get(at) {
            let text = &line.source.as_bytes()[token.place.start as usize..];
            if matches!(text, [b'/', b'/', ..] | [b'#', ..]) && !text.starts_with(b"#>") {
                break;
            }
            at += self.take(line, at, &mut events);
        }
        self.open
            .take_if(|list| list.count > 0 && !list.holds_cells());
        let has_rows = events
            .iter()
            .any(|event| matches!(event, Event::Row(_) | Event::Fault(_)));
        let is_in_list = self.open.as_ref().is_some_and(|list| list.count > 0);
        let is_punctuation = line.words().next().is_none() && !line.tokens.is_empty();
        (has_rows || is_in_list || is_punctuation).then_some(events)
    }

    /// Whether the line's cells would stand in a list.
    pub fn would_take(&self, line: &Line) -> bool {
        let opens_list = |pair: &[Token]| {
            pair[0].is(OPENING)
                && (pair[1].is(b"\"'") || pair[1].value.is_cell() || pair[1].value.is_number())
        };
        self.open.is_some()
            || line
                .tokens
                .windows(2)
                .take(line.tokens.len() / 2)
                .any(opens_list)
    }

    /// Ends a list that was left open.
    pub fn finish(&mut self) -> Option<ReadError> {
        let list = self
            .open
            .take()
            .filter(|list| list.count >= FEWEST_FIELDS && list.holds_cells())?;
        Some(ReadError::new(Unsupported, "this list lacks its closing bracket").at(list.place))
    }

    /// Gives the number of tokens taken.
    fn take(&mut self, line: &Line, at: usize, events: &mut Vec<Event>) -> usize {
        let (before, rest) = line.tokens.split_at(at);
        let token = &rest[0];
        if token.is(OPENING) {
            let is_smiley = token.sign == b'('
                && before
                    .last()
                    .is_some_and(|eyes| eyes.sign == b':' && eyes.touches(token));
            if self.open.as_ref().is_some_and(|outer| {
                outer.count == 0 && line.source.as_bytes()[outer.place.span().start] == token.sign
            }) {
                events.push(Event::Nested);
            }
            events.extend(self.finish().map(Event::Fault));
            self.depth += usize::from(!is_smiley);
            if self.depth == DEEPEST + 1 && !is_smiley {
                events.push(Event::Fault(
                    ReadError::new(
                        TooLarge,
                        "the brackets are nested too deeply: the limit is 32",
                    )
                    .at(token.place),
                ));
            }
            let list = List {
                place: token.place,
                items: Vec::with_capacity(9),
                count: 0,
                row_ends: Vec::new(),
                awaits_item: true,
                doubt: doubt(before, line),
            };
            self.open = (!is_smiley).then_some(list);
            return 1;
        }
        self.depth = self.depth.saturating_sub(token.is(CLOSING).into());
        let Some(list) = &mut self.open else {
            events.extend(token.is(CLOSING).then_some(Event::Closed));
            return 1;
        };
        list.place.end = token.place.end;
        let is_comma = token.sign == b',';
        let leaves_hole = std::mem::replace(&mut list.awaits_item, is_comma) && is_comma;
        if is_comma && !leaves_hole {
            return 1;
        }
        let (item, length) = if leaves_hole {
            (
                Some(Token {
                    value: Value::Empty,
                    ..*token
                }),
                1,
            )
        } else {
            item(rest)
        };
        match token.sign {
            b':' | b'=' => self.open = None,
            b';' if list.row_ends.len() < MOST_KEPT => list.row_ends.push(list.count),
            _ if token.is(CLOSING) => events.extend(
                self.open
                    .take()
                    .into_iter()
                    .flat_map(|list| list.close(line.source)),
            ),
            _ => {
                list.count += usize::from(item.is_some());
                list.items.extend(item.filter(|_| list.count <= MOST_KEPT));
            }
        }
        length
    }
}

/// The item that these tokens begin with, and how many of them it takes.
fn item(tokens: &[Token]) -> (Option<Token>, usize) {
    let is_quote = |token: &Token| token.is(b"\"'");
    match tokens {
        [opening, closing, ..] if is_quote(opening) && is_quote(closing) => {
            (Some(Token::word(Value::Empty, opening.place)), 2)
        }
        [opening, word, closing, ..]
            if is_quote(opening) && word.is_word() && is_quote(closing) =>
        {
            (Some(*word), 3)
        }
        // A call, as in `np.int64(5)`.
        [name, opening, word, closing, ..]
            if name.value == Value::Word
                && opening.sign == b'('
                && word.is_word()
                && closing.sign == b')' =>
        {
            (Some(*word), 4)
        }
        [name, opening, quote, word, _, closing, ..]
            if name.value == Value::Word
                && opening.sign == b'('
                && is_quote(quote)
                && closing.sign == b')' =>
        {
            (Some(*word), 6)
        }
        [name, opening, ..] if name.value == Value::Word && opening.sign == b'(' => (None, 1),
        [word, ..] => (word.is_word().then_some(*word), 1),
        [] => (None, 0),
    }
}

/// Why a list after these tokens may hold a column, or be filled column by column.
fn doubt(before: &[Token], line: &Line) -> Option<&'static str> {
    let is = |token: &Token, word: &str| {
        token
            .text(line.source)
            .eq_ignore_ascii_case(word.as_bytes())
    };
    let is_row = |key: &Token| {
        key.text(line.source)
            .first()
            .is_some_and(|first| b"rR".contains(first))
    };
    let keyed =
        "these lists have keys, so they may be rows or columns. Write the board as a list of rows";
    match before {
        [.., key, quote, colon] if colon.sign == b':' && quote.is(b"\"'") => {
            (!is_row(key)).then_some(keyed)
        }
        [.., brace, _, colon] if colon.sign == b':' && brace.is(b"{,") => Some(keyed),
        [.., matrix, _, c] if is(matrix, "matrix") && is(c, "c") => {
            // Up to the next bracket that opens, so that no text is searched twice.
            let call = line.source[c.place.start as usize..]
                .split('(')
                .nth(1)
                .unwrap_or_default();
            (!call.replace(' ', "").contains("byrow=T")).then_some(
                "R fills this matrix column by column, but it is laid out in rows. Print it, and \
                 paste that",
            )
        }
        _ => None,
    }
}

impl List {
    fn holds_cells(&self) -> bool {
        let is_cells = |item: &&Token| {
            item.value.is_cell()
                || item.value.is_number() && item.place.span().len() < FEWEST_IN_A_BOARD
        };
        3 * self.items.iter().filter(is_cells).count() >= 2 * self.items.len()
    }

    fn close(mut self, source: &str) -> Vec<Event> {
        // Where blanks are spelled out, a doubled comma is a slip.
        if self.row_ends.is_empty()
            && self
                .items
                .iter()
                .any(|item| matches!(item.value, Value::Blank(_)))
        {
            self.count -= self.items.extract_if(.., |item| !item.is_word()).count();
        }
        let is_string =
            |item: &Token| item.value.is_number() && item.place.span().len() >= FEWEST_FIELDS;
        let are_strings =
            2 * self.items.iter().filter(|item| is_string(item)).count() > self.items.len();
        let singles = self
            .items
            .iter()
            .filter(|item| item.value.is_cell())
            .count();
        let is_packed_row = are_strings && self.count == 1 && self.items[0].place.span().len() == 9;
        if !self.holds_cells()
            || !is_packed_row && (self.count < 3 || !are_strings && 2 * singles < self.items.len())
        {
            return Vec::new();
        }
        let row = |fields: &[Token]| {
            let place = fields
                .first()
                .zip(fields.last())
                .map_or(self.place, |(first, last)| first.place.through(last.place));
            Event::Row(Row::new(place, Shape::Array, fields.to_vec()))
        };
        let fault = |error: ReadError| vec![Event::Fault(error.at(self.place))];
        let is_flat = self.count >= FEWEST_IN_A_BOARD && self.row_ends.is_empty();
        let rows: Vec<_> = match self.doubt {
            _ if self.count > MOST_KEPT || is_flat && !are_strings && self.count != 81 => {
                return fault(wrong_count(self.count));
            }
            Some(doubt) if self.count == 9 && !are_strings || doubt.starts_with('R') => {
                return fault(ReadError::new(Ambiguous, doubt));
            }
            _ if is_packed_row => return vec![row(&spelled_out(&self.items[0], source))],
            _ if are_strings => self
                .items
                .iter()
                .map(|string| row(&spelled_out(string, source)))
                .collect(),
            _ if is_flat => self.items.chunks(9).map(row).collect(),
            _ if self.row_ends.is_empty() => return vec![row(&self.items)],
            _ => {
                let ends: Vec<_> = [0]
                    .into_iter()
                    .chain(self.row_ends.iter().copied())
                    .chain([self.count])
                    .collect();
                ends.windows(2)
                    .filter(|ends| ends[0] < ends[1])
                    .map(|ends| row(&self.items[ends[0]..ends[1]]))
                    .collect()
            }
        };
        [Event::Nested]
            .into_iter()
            .chain(rows)
            .chain([Event::Boundary])
            .collect()
    }
}
