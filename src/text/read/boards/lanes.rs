//! Gives a role to each row and each column of a block, and proposes which nine are the board's.
//!
//! Rows and columns follow the same rules, so both are called *lanes* here.

use crate::text::cells::Value;
use crate::text::read::lines::row::{FEWEST_FIELDS, filler};
use crate::text::read::lines::tokens::Token;
use std::ops::Range;

/// A header over eight rows of a solution repeats a digit in nearly every column. A real first row
/// of 1 to 9 does so only where the solver erred.
const MOST_CLASHES_OF_A_ROW: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It must be part of the board.
    Cells,
    /// It may be part of the board, or a margin, a spacer or a rule.
    Either,
    /// It counts 1 to 9, but more likely as labels than as cells.
    Count,
    /// Labels, a title, totals or remarks.
    Text,
}

/// How many of the fields count upwards or downwards, if all but an empty corner do.
pub fn count_of(fields: &[Token], source: &str) -> Option<usize> {
    let start = fields
        .iter()
        .position(|field| !matches!(field.value, Value::Empty | Value::Word | Value::Other))?;
    let end = fields
        .iter()
        .rposition(|field| !matches!(field.value, Value::Empty | Value::Word))?
        + 1;
    let ordinal = |field: &Token| match field.value {
        Value::Digit(digit) => Some(i32::from(digit.get())),
        Value::Blank(b'0') => Some(0),
        // Letters lie apart from numbers, and often leave out I, which looks like 1.
        Value::Letter(letter) => Some(-200 + i32::from(letter)),
        Value::Marks(_) | Value::Run => source[field.place.span()].parse().ok(),
        _ => None,
    };
    let run = fields
        .get(start..end)
        .filter(|run| run.len() >= FEWEST_FIELDS)?;
    // Text in the first of just nine places is a cell gone wrong, and no corner.
    if fields.len() == 9 && fields[0].value == Value::Other {
        return None;
    }
    let steps_by = |step: i32| {
        run.windows(2).all(|pair| {
            let skips_i =
                [pair[0].value, pair[1].value] == [Value::Letter(b'h'), Value::Letter(b'j')];
            skips_i
                || ordinal(&pair[0])
                    .zip(ordinal(&pair[1]))
                    .is_some_and(|(before, after)| after.checked_sub(before) == Some(step))
        })
    };
    (steps_by(1) || steps_by(-1)).then_some(run.len())
}

/// `is_pencilled` lets several digits be one cell. `may_count` lets the outer lanes be labels.
pub fn roles(lanes: &[Vec<Token>], source: &str, is_pencilled: bool, may_count: bool) -> Vec<Role> {
    let is_cell = |field: &Token| {
        field.value.is_cell() && field.value != Value::Empty
            || is_pencilled && matches!(field.value, Value::Marks(_))
    };
    let is_filled = |lane: &&Vec<Token>| has_digit(lane) && count_of(lane, source).is_none();
    let is_in_use = |blank: Value| {
        let is_among_digits = lanes
            .iter()
            .filter(is_filled)
            .any(|lane| inner(lane, lanes).iter().any(|field| field.value == blank));
        let spells_blanks = lanes
            .iter()
            .filter(is_filled)
            .flatten()
            .any(|field| matches!(field.value, Value::Blank(_)));
        let is_used = |lane: &Vec<Token>| lane.iter().any(is_cell);
        let span = lanes
            .iter()
            .position(is_used)
            .zip(lanes.iter().rposition(is_used))
            .map_or(0, |(first, last)| last - first + 1);
        let used = lanes.iter().filter(|lane| is_used(lane)).count();
        is_among_digits
            || blank == Value::Empty && !spells_blanks && (lanes.len() == 9 || used < span.min(9))
    };
    let role = |lane: &Vec<Token>| {
        let words = lane
            .iter()
            .filter(|field| field.value == Value::Word)
            .count();
        match filler(lane) {
            Some(blank) if is_in_use(blank) => Role::Either,
            Some(_) => Role::Text,
            None if lane.iter().filter(|field| is_cell(field)).count() > words => Role::Cells,
            None => Role::Text,
        }
    };
    let mut roles: Vec<_> = lanes.iter().map(role).collect();
    let ends = [
        roles.iter().position(|&role| role == Role::Cells),
        roles.iter().rposition(|&role| role == Role::Cells),
    ];
    if may_count {
        for end in ends.into_iter().flatten() {
            if roles[end] == Role::Cells && count_of(&lanes[end], source).is_some() {
                let others: Vec<_> = (0..lanes.len())
                    .filter(|&at| at != end && roles[at] == Role::Cells)
                    .map(|at| &lanes[at][..])
                    .collect();
                roles[end] = role_of_count(&lanes[end], &others, Some(end) == ends[0], source);
            }
        }
    }
    roles
}

/// The lane's fields between the first and the last place where any lane has a cell.
fn inner<'a>(lane: &'a [Token], lanes: &[Vec<Token>]) -> &'a [Token] {
    let is_used = |at: &usize| {
        lanes.iter().any(|lane| {
            lane.get(*at)
                .is_some_and(|field| field.value.is_cell() && field.value != Value::Empty)
        })
    };
    let first = (0..lane.len()).find(is_used);
    let last = (0..lane.len()).rfind(is_used);
    if lane.len() == 9 {
        lane
    } else {
        first
            .zip(last)
            .map_or(lane, |(first, last)| &lane[first..=last])
    }
}

/// Whether an outer lane that counts is a part of the board, judged by the others.
fn role_of_count(lane: &[Token], others: &[&[Token]], is_first: bool, source: &str) -> Role {
    let Some(neighbour) = (if is_first {
        others.first()
    } else {
        others.last()
    }) else {
        return Role::Count;
    };
    let filled = |lane: &[Token]| {
        lane.iter()
            .filter(|field| field.value.digit().is_some())
            .count()
    };
    if are_alike(lane, neighbour) {
        return Role::Either;
    }
    if lane.len() != neighbour.len() || count_of(lane, source) != Some(9) {
        return Role::Text;
    }
    let repeats = |at: &usize| {
        lane[*at].value.digit().is_some()
            && others.iter().any(|other| {
                other
                    .get(*at)
                    .is_some_and(|field| field.value == lane[*at].value)
            })
    };
    let fits =
        filled(lane) == 9 && (0..lane.len()).filter(repeats).count() <= MOST_CLASHES_OF_A_ROW;
    let is_ninth = others.len() <= 8 && others.iter().all(|other| filled(other) >= 9);
    let has_twins = doubled(others).is_some();
    match fits && (is_ninth || has_twins) || !is_first && others.len() < 9 {
        true => Role::Cells,
        false => Role::Count,
    }
}

fn are_alike(one: &[Token], other: &[Token]) -> bool {
    one.iter()
        .map(|field| field.value)
        .eq(other.iter().map(|field| field.value))
}

/// The one lane with digits that is followed by its copy, as after a slip. Many such are a pattern.
pub fn doubled(lanes: &[impl AsRef<[Token]>]) -> Option<usize> {
    let mut copied = (1..lanes.len()).filter(|&at| {
        are_alike(lanes[at - 1].as_ref(), lanes[at].as_ref()) && has_digit(lanes[at].as_ref())
    });
    copied
        .next()
        .filter(|_| copied.next().is_none())
        .map(|copy| copy - 1)
}

/// The first of two empty lanes that lie side by side between lanes with digits.
pub fn doubled_empty(lanes: &[Vec<Token>]) -> Option<usize> {
    let inner = lanes.iter().position(|lane| has_digit(lane))?
        ..lanes.iter().rposition(|lane| has_digit(lane))?;
    inner
        .into_iter()
        .find(|&at| lanes[at..at + 2].iter().all(|lane| filler(lane).is_some()))
}

fn has_digit(lane: &[Token]) -> bool {
    lane.iter().any(|field| field.value.digit().is_some())
}

/// Each choice of nine lanes that leaves no cells out: side by side, or with a spacer after each
/// third.
pub fn windows(lanes: &[Vec<Token>], roles: &[Role]) -> Vec<[usize; 9]> {
    let is_spacer = |at: usize| roles[at] != Role::Cells && filler(&lanes[at]).is_some();
    let mut windows = Vec::new();
    // Where no cell is spelled as they are, empty lanes may stand anywhere.
    let cells: Vec<_> = (0..roles.len())
        .filter(|&at| roles[at] == Role::Cells)
        .collect();
    if let Ok(cells @ [first, .., last]) = <[usize; 9]>::try_from(cells)
        && (first..last).all(|at| {
            roles[at] == Role::Cells || roles[at] == Role::Text && filler(&lanes[at]).is_some()
        })
    {
        return vec![cells];
    }
    for (spacers, start) in [0, 1].into_iter().flat_map(|spacers| {
        (0..roles.len().saturating_sub(8 + 2 * spacers)).map(move |start| (spacers, start))
    }) {
        let window: [usize; 9] = std::array::from_fn(|index| start + index + index / 3 * spacers);
        let fits = |at: usize| match roles[at] {
            Role::Cells => window.contains(&at),
            Role::Either => true,
            Role::Count | Role::Text => !window.contains(&at),
        };
        // Dashes that are no cells are a frame, which has two sides.
        let strokes = |outside: Range<usize>| {
            outside
                .filter(|&at| {
                    roles[at] == Role::Either && matches!(filler(&lanes[at]), Some(Value::Blank(_)))
                })
                .count()
        };
        let is_framed_evenly = strokes(0..start) == strokes(window[8] + 1..roles.len());
        if (0..roles.len()).all(fits)
            && is_framed_evenly
            && (spacers == 0 || is_spacer(start + 3) && is_spacer(start + 7))
        {
            windows.push(window);
        }
    }
    windows
}
