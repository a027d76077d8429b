//! From a file's bytes to text.

use crate::ReadError;
use crate::ReadErrorKind::{TooLarge, Unsupported};

const SIZE_LIMIT: u64 = 16 * 1024 * 1024;

/// Refuses a text of over 16 MB. Call it with a file's length, before reading the file.
///
/// ```
/// assert!(sudoku_checker::check_size(5_000_000).is_ok());
/// assert!(sudoku_checker::check_size(20_000_000).is_err());
/// ```
pub fn check_size(bytes: u64) -> Result<(), ReadError> {
    if bytes > SIZE_LIMIT {
        return Err(ReadError::new(
            TooLarge,
            "it is over the limit of 16 MB. Split it into smaller files",
        ));
    }
    Ok(())
}

/// The text of a file in UTF-8, UTF-16 or Windows-1252. Refuses pictures and other binary files.
///
/// ```
/// assert_eq!(sudoku_checker::decode(b"\xff\xfe5\x003\x00")?, "53");
/// assert!(sudoku_checker::decode(b"\x89PNG\r\n").is_err());
/// # Ok::<(), sudoku_checker::ReadError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    check_size(bytes.len() as u64)?;
    let text = match bytes {
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', ..]
        | [b'%', b'P', b'D', b'F', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, ..]
        | [_, _, _, _, b'f', b't', b'y', b'p', ..]
        | [_, _, _, _, _, _, _, _, b'W', b'E', b'B', b'P', ..] => Err(
            "it is a picture or a PDF, not text",
        ),
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(
            "it is a workbook or an archive. Select the 9x9 cells in your spreadsheet, copy them and paste them here, or save them as CSV",
        ),
        [0xff, 0xfe, rest @ ..] => Ok(from_utf16(rest, u16::from_le_bytes)),
        [0xfe, 0xff, rest @ ..] => Ok(from_utf16(rest, u16::from_be_bytes)),
        [1..=0xff, 0, 1..=0xff, 0, ..] => Ok(from_utf16(bytes, u16::from_le_bytes)),
        [0, 1..=0xff, 0, 1..=0xff, ..] => Ok(from_utf16(bytes, u16::from_be_bytes)),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => Ok(match str::from_utf8(rest) {
            Ok(text) => text.to_owned(),
            Err(_) => from_windows_1252(rest),
        }),
    }
    .map_err(|cause| ReadError::new(Unsupported, cause))?;
    if text.bytes().take(4096).any(|byte| byte == 0) {
        return Err(ReadError::new(Unsupported, "it is not a text file"));
    }
    Ok(text)
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, half) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        text.push(character.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    if !half.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    text
}

/// Latin-1, but for the code page's own signs from 0x80 to 0x9f.
fn from_windows_1252(bytes: &[u8]) -> String {
    const OWN: &str = "€\u{fffd}‚ƒ„…†‡ˆ‰Š‹Œ\u{fffd}Ž\u{fffd}\u{fffd}‘’“”•–—˜™š›œ\u{fffd}žŸ";
    let own = |byte: u8| OWN.chars().nth(usize::from(byte.checked_sub(0x80)?));
    bytes
        .iter()
        .map(|&byte| own(byte).unwrap_or(byte.into()))
        .collect()
}
