//! What an entry is called: a pupil's name, a title or an id.

const LONGEST: usize = 60;
const LONGEST_TYPED: usize = 200;

/// The name in the text beside or above a board, without the punctuation around it.
pub fn name_in(text: &str) -> Option<String> {
    // The names in JSON are its objects'.
    if text.contains("\":") || text.trim_start().starts_with('<') {
        return None;
    }
    let text = printable(text)
        .replace(['\u{202e}', '\u{202d}'], "")
        .replace("\"\"", "\"");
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

/// Without a terminal's escape codes, and with a space for any other control.
fn printable(text: &str) -> String {
    let mut pieces = text.split(['\u{1b}', '\u{9b}']);
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let end = match piece.starts_with(']') {
            true => piece.find('\u{7}'),
            false => piece.find(|sign: char| sign.is_ascii_alphabetic() || sign == '\\'),
        };
        plain += end.map_or("", |end| &piece[end + 1..]);
    }
    plain
        .replace("\r\n", " ")
        .replace(|sign: char| sign.is_control() && sign != '\t', " ")
}

/// A field's name as it was typed, less control and direction characters.
pub fn as_typed(field: &str) -> String {
    let turns_text = |sign: char| {
        matches!(
            sign,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
                | '\u{2066}'..='\u{2069}' | '\u{feff}'
        )
    };
    let plain = match field.contains(|sign: char| sign.is_control() || turns_text(sign)) {
        true => &printable(field).replace(turns_text, "").replace('\t', " "),
        false => field,
    };
    plain.trim().chars().take(LONGEST_TYPED).collect()
}
