//! What an entry is called: a pupil's name, a title or an id.

const LONGEST: usize = 60;

/// The name in the text beside or above a board, without the punctuation around it.
pub fn name_in(text: &str) -> Option<String> {
    // The names in JSON are its objects'.
    if text.contains("\":") || text.trim_start().starts_with('<') {
        return None;
    }
    let text = printable(text).replace("\"\"", "\"");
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

/// A string of JSON as its text.
pub fn unescaped(string: &str) -> String {
    let (mut units, mut signs) = (Vec::new(), string.chars());
    while let Some(sign) = signs.next() {
        let escaped = if sign == '\\' { signs.next() } else { None };
        match (
            escaped,
            signs
                .as_str()
                .get(..4)
                .and_then(|code| u16::from_str_radix(code, 16).ok()),
        ) {
            (Some('u'), Some(unit)) => {
                units.push(unit);
                signs.nth(3);
            }
            (Some('n' | 'r' | 't'), _) => units.push(b' '.into()),
            _ => units.extend_from_slice(escaped.unwrap_or(sign).encode_utf16(&mut [0; 2])),
        }
    }
    String::from_utf16_lossy(&units)
}
