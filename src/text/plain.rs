//! Folds look-alike characters into ASCII.

use crate::Digit;
use std::borrow::Cow;

/// The text with its digits, blanks, spaces, quotes and frames in ASCII. Other letters stay.
pub fn plain(text: &str) -> Cow<'_, [u8]> {
    if text.is_ascii() {
        return text.as_bytes().into();
    }
    let mut folded = String::with_capacity(text.len());
    for character in text.chars().filter(|&character| !is_invisible(character)) {
        match character {
            // Word processors make this of three blanks.
            '…' => folded += "...",
            _ => folded.push(fold(character)),
        }
    }
    folded.into_bytes().into()
}

/// Byte order marks, zero-width spaces, direction marks and keycap modifiers.
pub fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{20e3}'
    )
}

pub fn fold(character: char) -> char {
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

pub fn has_digit(text: &[u8]) -> bool {
    text.iter().any(u8::is_ascii_digit)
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
