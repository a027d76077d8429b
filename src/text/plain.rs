//! Folds look-alike characters into ASCII, so that all later steps can work on bytes.

use crate::Digit;

/// The text with its digits, blanks, spaces, quotes and frames in ASCII. Other letters stay.
pub fn plain(text: &str) -> Vec<u8> {
    if text.is_ascii() {
        return text.as_bytes().to_vec();
    }
    let mut folded = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            // Invisible: byte order marks, zero-width spaces, direction marks, keycap modifiers.
            '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            '\u{fe0f}' | '\u{20e3}' => {}
            // Word processors make this of three blanks.
            '…' => folded += "...",
            _ => folded.push(fold(character)),
        }
    }
    folded.into_bytes()
}

fn fold(character: char) -> char {
    let in_step =
        |first: char, ascii: u8| char::from(ascii + (character as u32 - first as u32) as u8);
    match character {
        '！'..='～' => in_step('！', b'!'),
        '٠'..='٩' => in_step('٠', b'0'),
        '۰'..='۹' => in_step('۰', b'0'),
        '०'..='९' => in_step('०', b'0'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '·' | '•' | '∙' | '⋅' | '・' | '□' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        // The rest of box drawing: a sign that is never a blank.
        '─'..='╿' => '=',
        _ => character,
    }
}

/// Whether `word` stands anywhere in `text`.
pub fn contains(text: &[u8], word: &[u8]) -> bool {
    (0..text.len()).any(|start| text[start..].starts_with(word))
}

/// Whether any byte of `text` is one of `signs`.
pub fn has_any(text: &[u8], signs: &[u8]) -> bool {
    text.iter().any(|byte| signs.contains(byte))
}

/// How many bytes of `text` pass the test.
pub fn count(text: &[u8], test: fn(&u8) -> bool) -> usize {
    text.iter().filter(|byte| test(byte)).count()
}

pub fn has_digit(text: &[u8]) -> bool {
    text.iter().any(u8::is_ascii_digit)
}

/// The pieces between the bytes that pass the test, empty ones included.
pub fn split<'a>(text: &'a [u8], is_separator: &dyn Fn(&u8) -> bool) -> Vec<&'a [u8]> {
    text.split(is_separator).collect()
}

/// Each character, as its bytes.
pub fn characters(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.chunk_by(|_, next| next & 0xc0 == 0x80)
}

impl Digit {
    /// The digit for a character from 1 to 9: ASCII, full-width, Arabic-Indic or Devanagari.
    pub fn from_char(character: char) -> Option<Self> {
        Self::new(fold(character).to_digit(10)? as u8)
    }
}
