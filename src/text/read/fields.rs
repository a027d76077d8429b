//! Step 2: cuts a segment into fields, each of which may be a cell.

use crate::text::cells::{Value, is_cell_sign, value};
use crate::text::plain::{characters, count, has_digit, split};

/// Fewer delimiters than this only part a row's three squares, or indent it.
const FEWEST_DELIMITERS: usize = 6;
/// With this many pieces in a row, each is one cell. With fewer, each character is.
const FEWEST_SPACED_CELLS: usize = 7;

#[derive(Debug, Default)]
pub struct Fields<'a> {
    pub cells: Vec<&'a [u8]>,
    /// Whether delimiters part the fields, so that a field may be empty.
    pub is_table: bool,
    /// Whether a remark beside the cells holds digits.
    pub skips_digits: bool,
}

impl Fields<'_> {
    /// How far the last field stands from the first.
    pub fn width(&self) -> usize {
        let place = |field: Option<&&[u8]>| field.map_or(0, |field| field.as_ptr().addr());
        place(self.cells.last()).saturating_sub(place(self.cells.first()))
    }
}

#[inline(always)]
pub fn is_wall(byte: &u8) -> bool {
    matches!(byte, b'|' | b'!' | b':')
}

pub fn fields(text: &[u8], in_list: bool) -> Fields<'_> {
    let (text, remark) = text.split_at(remark_start(text));
    let mut skips_digits = has_digit(remark);
    let table = if in_list { None } else { delimited(text) };
    let is_table = table.is_some();
    let mut cells = table.unwrap_or_else(|| loose(text));
    if !is_table && !in_list {
        skips_digits |= drop_words(&mut cells);
    }
    Fields {
        cells,
        is_table,
        skips_digits,
    }
}

/// Drops a name before nine cells, and a remark after them. True if either holds a digit.
fn drop_words(fields: &mut Vec<&[u8]>) -> bool {
    // After more words than this, the cells are quoted in a sentence.
    const LONGEST_NAME: usize = 2;
    let start = fields
        .iter()
        .take(LONGEST_NAME)
        .take_while(|field| is_word(field))
        .count();
    let mut length = fields[start..]
        .iter()
        .take_while(|field| !is_word(field))
        .count();
    if length < 9 {
        return false;
    }
    // A remark may begin with "a" or "I".
    if let [[b'a' | b'A' | b'I'], _, ..] = fields[start + length - 1..] {
        length = 9.max(length - 1);
    }
    let (before, after) = (&fields[..start], &fields[start + length..]);
    let has_digits = before.iter().chain(after).any(|field| has_digit(field));
    fields.copy_within(start..start + length, 0);
    fields.truncate(length);
    has_digits
}

/// Text rather than a cell gone wrong, as `10` and `a` would be.
pub fn is_word(field: &[u8]) -> bool {
    matches!(field, [first @ (b'(' | b':'..=0xff), _, ..] if !is_cell_sign(first))
        && value(field) == Value::Other
}

fn remark_start(text: &[u8]) -> usize {
    let mut rest = text;
    loop {
        match rest {
            [] | [b' ' | b'\t', b'#' | b'%', ..] | [b'/', b'/', ..] | [b'<', b'-' | b'=', ..] => {
                return text.len() - rest.len();
            }
            [_, after @ ..] => rest = after,
        }
    }
}

/// Of two kinds that are as frequent, the later is the delimiter.
#[inline(always)]
fn delimiter_kind(byte: u8) -> Option<usize> {
    match byte {
        b'\t' => Some(0),
        _ if is_wall(&byte) => Some(1),
        b';' => Some(2),
        b',' => Some(3),
        _ => None,
    }
}

/// The fields of a table's row, parted by whichever delimiter is most frequent.
fn delimited(text: &[u8]) -> Option<Vec<&[u8]>> {
    let mut counts = [0; 4];
    for &byte in text {
        if let Some(kind) = delimiter_kind(byte) {
            counts[kind] += 1;
        }
    }
    let delimiter = (0..4).max_by_key(|&kind| counts[kind])?;
    // The commas in R's column labels, such as `[,1]`, part nothing.
    if counts[delimiter] < FEWEST_DELIMITERS || text.trim_ascii().starts_with(b"[,") {
        return None;
    }
    let mut fields = split(text, &|&byte| delimiter_kind(byte) == Some(delimiter));
    if Some(delimiter) == delimiter_kind(b'|') {
        drop_frame(&mut fields);
    }
    for field in &mut fields {
        *field = unwrapped(field);
    }
    let holds_several = |field: &&[u8]| match field {
        [first, b' ', second, ..] => is_cell_sign(first) && is_cell_sign(second),
        _ => false,
    };
    (!fields.iter().any(holds_several)).then_some(fields)
}

/// Drops what lies outside the outer walls, and between the halves of a double wall.
fn drop_frame(fields: &mut Vec<&[u8]>) {
    // With just eight walls, the padding outside them is the first and the last cell.
    if fields.len() > 9 || fields.first().is_some_and(|first| first.is_empty()) {
        fields.pop_if(|last| last.trim_ascii().is_empty());
        if fields
            .first()
            .is_some_and(|first| first.trim_ascii().is_empty())
        {
            fields.remove(0);
        }
    }
    if fields.len() > 10 && fields.iter().any(|field| field.contains(&b' ')) {
        fields.retain(|field| !field.is_empty());
    }
}

/// The fields of a row parted by spaces, walls or nothing at all.
fn loose(text: &[u8]) -> Vec<&[u8]> {
    let words = words(text);
    let is_run = |word: &[u8]| word.len() >= 3 && 3 * count(word, is_cell_sign) >= 2 * word.len();
    // Nine runs of nine, or 27 of three, are a whole board, unless each lists every pencil mark.
    let are_rows = words
        .iter()
        .all(|word| word.len() * words.len() == 81 && word.iter().all(is_cell_sign))
        && words.iter().any(|word| word != b"123456789");
    let numbers = words.iter().filter(|word| !is_word(word)).count();
    if numbers >= FEWEST_SPACED_CELLS && !are_rows {
        return words;
    }
    let mut fields = Vec::with_capacity(12);
    for word in words {
        if is_run(word) {
            fields.extend(characters(word));
        } else {
            fields.push(word);
        }
    }
    fields
}

fn words(text: &[u8]) -> Vec<&[u8]> {
    let mut words = Vec::with_capacity(12);
    let mut at = 0;
    while at < text.len() {
        let rest = &text[at..];
        let length = match rest {
            // By far the most common, so they go the shortest way.
            [b' ' | b',' | b'|', ..] => 0,
            [b'.' | b'-' | b'0'..=b'9', b' ' | b',', ..] => {
                words.push(&rest[..1]);
                at += 2;
                continue;
            }
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => {
                at += 3;
                continue;
            }
            [b'\\', b'n', ..] => {
                at += 2;
                continue;
            }
            // A quoted nothing or space is a cell.
            [b'"', b'"', ..] | [b'\'', b'\'', ..] => 2,
            [b'"', b' ', b'"', ..] | [b'\'', b' ', b'\'', ..] => 3,
            [b'"' | b'\'', sign, b'"' | b'\'', ..] if is_cell_sign(sign) => 3,
            _ => word_length(rest),
        };
        if length > 0 {
            words.push(unwrapped(&rest[..length]));
        }
        at += length.max(1);
    }
    words
}

fn word_length(text: &[u8]) -> usize {
    let mut in_call = false;
    for (at, byte) in text.iter().enumerate() {
        match byte {
            // A tag, such as `<br>` or `[code]`, is a word of its own.
            b'<' | b'[' if at > 0 && is_cell_sign(&text[0]) => return at,
            b'>' | b']' if matches!(text[0], b'<' | b'[') => return at + 1,
            b'(' | b'[' => in_call = true,
            b')' | b']' if in_call => in_call = false,
            _ if in_call => {}
            // The mark of a quoted mail.
            b'>' if at == 0 => return at,
            b'+' if at > 0 && matches!(text[at - 1], b'e' | b'E') => {}
            ..=b' ' | b',' | b';' | b'|' | b'!' | b':' | b'"' | b'\'' | b'`' => return at,
            b'+' | b'=' | b'/' | b'&' | b'\\' | b')' => return at,
            _ => {}
        }
    }
    text.len()
}

/// The field without padding, quotes, emphasis, or a call around it as in `np.int64(5)`.
fn unwrapped(mut field: &[u8]) -> &[u8] {
    loop {
        field = match field.trim_ascii() {
            [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] | [b'`', inner @ .., b'`'] => {
                inner
            }
            [b'*', b'*', digit @ b'1'..=b'9', b'*', b'*'] => return std::slice::from_ref(digit),
            call @ [b'A'..=b'z', .., b')'] => {
                match call.iter().position(|byte| b"( ".contains(byte)) {
                    Some(opening) if call[opening] == b'(' => &call[opening + 1..call.len() - 1],
                    _ => return call,
                }
            }
            bare => return bare,
        };
    }
}
