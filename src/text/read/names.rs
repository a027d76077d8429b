//! What an entry is called: a pupil's name, a title or an id.

use crate::text::error::Place;

const LONGEST: usize = 60;
const KEYS: [&str; 6] = ["name", "student", "pupil", "title", "id", "user"];

/// The name in the text beside or above a board, without the punctuation around it.
pub fn name_in(text: &str) -> Option<String> {
    let text = match text.contains("\":") {
        true => KEYS.iter().find_map(|key| json_value(text, key))?,
        false if text.trim_start().starts_with('<') => return None,
        false => text,
    };
    let is_punctuation =
        |sign: char| sign.is_whitespace() || ",;:|#\"'`*=>[]{}\u{feff}".contains(sign);
    let words: Vec<_> = text
        .split([',', ';', '\t'])
        .map(|field| field.trim_matches(is_punctuation))
        .filter(|field| !field.is_empty())
        .collect();
    let name: String = words.join(", ").chars().take(LONGEST).collect();
    name.contains(|sign: char| sign.is_ascii_alphanumeric() || !sign.is_ascii())
        .then_some(name)
}

fn json_value<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let value = text.split_once(&format!("\"{key}\":"))?.1.trim_start();
    match value.strip_prefix('"') {
        Some(string) => string.split('"').next(),
        None => value.split([',', '}']).next(),
    }
}

/// Of the lines above a list's first board, those under its header that have a name and no answer.
/// `sign` is what follows a name in that list.
pub fn absentees(source: &str, lines: &[Place], sign: Option<char>) -> Vec<(Place, String)> {
    let split = |&place: &Place| {
        Some((
            place,
            source[place.span()].split_once(sign.filter(|&sign| sign != ':')?)?,
        ))
    };
    let is_no_answer = |rest: &str| {
        let letters = rest.trim_matches(|sign: char| !sign.is_ascii_alphabetic());
        ["", "absent", "missing", "n/a", "nan", "none"]
            .iter()
            .any(|word| letters.eq_ignore_ascii_case(word))
    };
    let under_header = lines
        .iter()
        .filter_map(split)
        .skip_while(|(_, (_, rest))| is_no_answer(rest))
        .skip(1);
    under_header
        .filter(|(_, (_, rest))| is_no_answer(rest))
        .filter_map(|(place, (name, _))| Some((place, name_in(name)?)))
        .collect()
}
