//! The grid grammar: cells between spaces or packed together, with walls, labels and remarks.

use super::row::{FEWEST_FIELDS, Row, Shape, spelled_out};
use crate::text::cells::{Value, is_cell_sign, value};
use crate::text::plain::has_digit;
use crate::text::read::lines::tokens::{Line, Token};

/// With fewer cells than this, a line is a number.
const FEWEST_CELLS: usize = 4;

/// `expected_width` is that of the row above, if the board still lacks rows: a word of that width
/// is then a row gone wrong, however many of its characters are.
pub fn row(line: &Line, expected_width: Option<usize>) -> Option<Row> {
    let items = items(line);
    let is_text = |item: &Token| is_text(item, line.source, expected_width);
    let mut stretches = items.split(is_text).filter(|stretch| !stretch.is_empty());
    let stretch = stretches
        .find(|stretch| size(stretch) >= FEWEST_FIELDS)
        .or_else(|| (!items.iter().any(is_text)).then_some(&items[..]))?;
    let start = stretch.first()?.place.start;
    let follows_words = follows_words(line, &items, start);

    let has_label = is_label(stretch, line);
    let mut cells = &stretch[usize::from(has_label)..];
    // A remark may begin with "a" or "I", and a letter may label the right side.
    if let Some(letter) = cells
        .iter()
        .rposition(|item| matches!(item.value, Value::Letter(_)))
        .filter(|&at| size(&cells[..at]) >= 9)
    {
        cells = &cells[..letter];
    }
    let is_packed = cells.len() < FEWEST_FIELDS;
    let fields: Vec<_> = if is_packed {
        cells
            .iter()
            .flat_map(|word| spelled_out(word, line.source))
            .collect()
    } else {
        cells.to_vec()
    };
    let readable = fields
        .iter()
        .filter(|field| field.value.is_cell() || field.value.is_number())
        .count();
    let is_nine_apart = !is_packed && readable > 0 && fields.len() + usize::from(has_label) == 9;
    if !is_nine_apart && (readable < FEWEST_CELLS || 3 * readable < fields.len()) {
        return None;
    }
    let span = cells.first()?.place.start..cells.last()?.place.end;
    let wall = line
        .tokens
        .iter()
        .find(|token| (token.is_wall() || token.sign == b'/') && span.contains(&token.place.start));
    let shape = match fields.len() {
        ..FEWEST_FIELDS => Shape::Short,
        _ => Shape::Grid {
            is_packed,
            wall: wall.map(|wall| if wall.is_wall() { b'|' } else { b'/' }),
            follows_words,
        },
    };
    let has_remark = has_digit(&line.source.as_bytes()[span.end as usize..line.place.end as usize]);
    Some(Row {
        has_label,
        has_remark,
        ..Row::new(line.place, shape, fields)
    })
}

/// A row whose walls are brackets: `[9 2 5] [1 8 6] [4 3 7]`.
pub fn bracketed_row(line: &Line) -> Option<Row> {
    let is_square = |tokens: &[Token]| {
        tokens[0].is(b"[(") && tokens[4].is(b"])") && tokens[1..4].iter().all(Token::is_word)
    };
    let shape = Shape::Grid {
        is_packed: false,
        wall: Some(b'['),
        follows_words: false,
    };
    (line.tokens.len() == 15 && line.tokens.chunks(5).all(is_square))
        .then(|| Row::new(line.place, shape, line.words().copied().collect()))
}

/// Whether the line only draws a frame. A remark may follow it.
pub fn is_rule(line: &Line) -> bool {
    let drawn = line.tokens.iter().take_while(|token| {
        !token.is_word() || token.text(line.source).iter().all(u8::is_ascii_punctuation)
    });
    let (mut length, mut has_stroke, mut is_whole) = (0, false, line.tokens.len());
    for token in drawn {
        let text = token.text(line.source);
        (length, is_whole) = (length + text.len(), is_whole - 1);
        has_stroke |= text.iter().any(|sign| b"-=+_*~#".contains(sign));
    }
    let rest = &line.tokens[line.tokens.len() - is_whole..];
    let has_remark = length >= 9
        && rest.first().is_some_and(|token| {
            matches!(token.value, Value::Word | Value::Letter(_) | Value::Other) || !token.is_word()
        });
    let is_remark_last = !rest
        .last()
        .is_some_and(|token| token.text(line.source).ends_with(b"-") || token.sign == b'=');
    rest.is_empty() && (has_stroke || line.words().next().is_none())
        || has_stroke && has_remark && is_remark_last
}

/// The words before any remark, without tags, and with any bracket that stands where a cell would.
fn items(line: &Line) -> Vec<Token> {
    let mut items = Vec::with_capacity(12);
    let mut rest = &line.tokens[..];
    while let [token, after @ ..] = rest {
        // By far the most common, so they go the shortest way.
        if token.value.is_cell() || token.is_wall() {
            items.extend(token.is_word().then_some(*token));
            rest = after;
            continue;
        }
        let (before, text) = line.source.split_at(token.place.start as usize);
        let stands_alone =
            before.ends_with(' ') && text.get(1..).is_some_and(|after| after.starts_with(' '));
        let tag_length = after
            .iter()
            .take(4)
            .position(|token| token.is(b"]>"))
            .filter(|_| token.is(b"[<"));
        rest = after;
        match token.sign {
            _ if text.starts_with("#>") && items.is_empty() => {}
            _ if text.starts_with("<NA>") => {
                items.push(Token::word(Value::Blank(b'n'), token.place));
                rest = &after[2..];
            }
            _ if ["#", "%", "//", "<-", "<="]
                .iter()
                .any(|start| text.starts_with(start))
                && !text.starts_with("#D") =>
            {
                break;
            }
            b'[' | b'<'
                if tag_length.is_some_and(|length| length > 1 || after[0].value == Value::Word) =>
            {
                rest = &after[tag_length.unwrap_or(0) + 1..]
            }
            b'(' if !stands_alone && size(&items) >= FEWEST_FIELDS => break,
            b'(' | b')' if stands_alone => items.push(*token),
            _ if token.is_word()
                && (token.value != Value::Other || *token.text(line.source) != *b"+") =>
            {
                items.push(*token)
            }
            _ => {}
        }
    }
    items
}

/// How many cells these would be, if each number were packed cells.
fn size(items: &[Token]) -> usize {
    let is_packed = |item: &Token| {
        item.value.is_number()
            || item.value == Value::Other
            || item.value == Value::Word
            || items.len() < FEWEST_FIELDS
    };
    items
        .iter()
        .map(|item| {
            if is_packed(item) {
                item.place.span().len()
            } else {
                1
            }
        })
        .sum()
}

fn is_text(item: &Token, source: &str, expected_width: Option<usize>) -> bool {
    match item.value {
        Value::Run => is_date(&item.text(source)),
        Value::Word | Value::Other if item.is_word() => {
            let text = item.text(source);
            let signs = text.iter().filter(|sign| is_cell_sign(sign)).count();
            let is_damaged_row = text.len() >= 8 && 4 * signs >= 3 * text.len()
                || Some(text.len()) == expected_width && signs >= 3;
            // A letter before pencil marks names a link of a chain.
            let is_annotated = matches!(
                &*text,
                [b'a'..=b'z', marks @ ..] if matches!(
                    value(marks), Value::Marks(_)
                ) && marks.is_sorted()
            );
            !is_damaged_row && !is_annotated && (item.value == Value::Word || text.len() > 4)
        }
        _ => false,
    }
}

/// A date's year holds a zero, so as a row it would spell its blanks in two ways.
fn is_date(text: &[u8]) -> bool {
    let parts: Vec<_> = text.split(|sign| b"-.".contains(sign)).collect();
    let is_year = |part: &[u8]| part.len() == 4 && part.starts_with(b"20");
    let is_day = |part: &[u8]| (1..=2).contains(&part.len());
    matches!(
        parts[..],
        [first, middle, last] | [first, middle, last, []] if is_day(middle) && (
            is_year(first) && is_day(last) || is_day(first) && is_year(last)
        )
    )
}

/// Whether words stand before the cells, other than code that opens a string.
fn follows_words(line: &Line, items: &[Token], start: u32) -> bool {
    let before = line.tokens.iter().rfind(|token| token.place.start < start);
    items[0].place.start < start && !before.is_some_and(|token| token.is(b"\"'`]>"))
}

/// Whether the first item is a letter, or a number that its punctuation sets apart from the cells.
fn is_label(items: &[Token], line: &Line) -> bool {
    let [first, second, ..] = items else {
        return false;
    };
    let between = line.tokens.iter().find(|token| {
        token.place.start >= first.place.end && token.place.end <= second.place.start
    });
    let is_short =
        first.place.span().len() <= 2 && (first.value.is_cell() || first.value.is_number());
    let ends_in_dot = |item: &Token| {
        item.place.span().len() == 2 && line.source[item.place.span()].ends_with('.')
    };
    match between {
        _ if matches!(first.value, Value::Letter(_)) => true,
        _ if items.len() == 2
            && is_short
            && first.value.is_number()
            && second.place.span().len() == 9 =>
        {
            true
        }
        Some(sign) if sign.is_wall() || sign.sign == b')' => {
            is_short && first.place.span().len() + size(&items[1..]) > 9
                || first.place.span().len() == 1 && sign.is(b":)")
                || first.place.span().len() == 1 && walls_follow_three(items, line)
        }
        _ => {
            ends_in_dot(first)
                && first.value.digit().is_some()
                && !items[1..].iter().any(ends_in_dot)
                && !items[1..]
                    .iter()
                    .any(|item| item.value == Value::Blank(b'n'))
        }
    }
}

/// Whether a wall follows the three cells after the first item, as it would after a label.
fn walls_follow_three(items: &[Token], line: &Line) -> bool {
    let next_wall = line
        .tokens
        .iter()
        .find(|token| token.is_wall() && token.place.start > items[1].place.start);
    let square: Vec<_> = items[1..]
        .iter()
        .copied()
        .take_while(|item| next_wall.is_some_and(|wall| item.place.start < wall.place.start))
        .collect();
    size(&square) == 3
}
