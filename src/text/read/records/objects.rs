//! The objects of JSON, each read to its end when it opens, so that its name may follow its board.

use crate::text::error::Place;
use crate::text::read::names::{name_in, unescaped};
use crate::text::read::tokens::Line;

/// The keys that name an object, the surest first. The first three name a person.
const NAME_KEYS: [&str; 6] = ["name", "student", "pupil", "title", "id", "user"];
/// A longer or deeper object holds many records, and is none itself.
const LONGEST: usize = 8192;
const DEEPEST: usize = 4;
/// No board is written with fewer digits and dots.
const FEWEST_SIGNS: usize = 40;
/// Rows wait for their entry no longer than so many objects take.
const MOST_KEPT: usize = 16;

#[derive(Clone, Debug)]
pub struct Object {
    pub place: Place,
    pub name: Option<String>,
    /// Whether it names a person, and has no room for a board.
    pub is_absentee: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Objects(Vec<Object>);

impl Objects {
    /// Keeps those that open on this line, and gives them.
    pub fn open(&mut self, line: &Line) -> &[Object] {
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
        let known = self.0.len();
        let braces = line
            .tokens
            .iter()
            .filter(|token| token.sign == b'{')
            .take(DEEPEST);
        self.0
            .extend(braces.filter_map(|brace| object_at(line.source, brace.place)));
        &self.0[known..]
    }

    /// Those around this place, the innermost first.
    pub fn around(&self, place: Place) -> impl Iterator<Item = &Object> {
        self.0
            .iter()
            .rev()
            .filter(move |object| object.place.span().contains(&place.span().start))
    }
}

fn object_at(source: &str, brace: Place) -> Option<Object> {
    let (before, text) = source.split_at(brace.start as usize);
    let (mut depth, mut quote, mut is_escaped, mut member) = (0, None, false, 1);
    let mut named: Option<(usize, &str)> = None;
    for (at, sign) in text.bytes().enumerate().take(LONGEST) {
        match (quote, sign) {
            _ if std::mem::take(&mut is_escaped) => {}
            (Some(_), b'\\') => is_escaped = true,
            (Some(open), _) => quote = quote.filter(|_| sign != open),
            (None, b'"' | b'\'') => quote = Some(sign),
            (None, b'{' | b'[') if depth == DEEPEST => return None,
            (None, b'{' | b'[') => depth += 1,
            (None, b',' | b'}') if depth == 1 => {
                named = named
                    .into_iter()
                    .chain(name_of(&text[member..at]))
                    .min_by_key(|(rank, _)| *rank);
                member = at + 1;
                if sign == b'}' {
                    let signs = text[..at]
                        .bytes()
                        .filter(|sign| sign.is_ascii_digit() || *sign == b'.')
                        .count();
                    let is_member = before.trim_end().ends_with(':')
                        || text[1..at].contains(['{', '[']) && !text[..at].contains("[]");
                    return text[..at].contains(':').then(|| Object {
                        place: Place {
                            end: brace.start + member as u32,
                            ..brace
                        },
                        name: named.and_then(|(_, value)| name_in(&unescaped(value))),
                        is_absentee: named.is_some_and(|(rank, _)| rank < 3)
                            && signs < FEWEST_SIGNS
                            && at < 4 * 81
                            && !is_member,
                    });
                }
            }
            (None, b'}' | b']') if depth > 1 => depth -= 1,
            _ => {}
        }
    }
    None
}

/// The rank of the member's key, and its value.
fn name_of(member: &str) -> Option<(usize, &str)> {
    let (key, value) = member.split_once(':')?;
    let key = key.trim().trim_matches(['"', '\'']);
    let rank = NAME_KEYS
        .iter()
        .position(|known| key.eq_ignore_ascii_case(known))?;
    let value = value.trim();
    (!value.starts_with(['{', '[']) && value != "null").then_some((rank, value))
}
