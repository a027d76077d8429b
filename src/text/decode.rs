//! From a file's bytes to text.

use crate::ReadError;
use crate::ReadErrorKind::{TooLarge, Unsupported};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde::{Deserialize, Serialize};

/// In bytes: of a text, or of one piece of a longer one.
pub const SIZE_LIMIT: u64 = 16 * 1024 * 1024;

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

/// What a file is, by its first bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FileKind {
    /// Anything else.
    Text,
    /// A picture or a PDF.
    Picture,
    /// A workbook, or another archive.
    Workbook,
    /// NumPy's `.npy`.
    Array,
    /// A Jupyter notebook.
    Notebook,
    /// A web page.
    Html,
}

impl FileKind {
    /// The first few hundred bytes are enough.
    pub fn of(start: &[u8]) -> Self {
        let first = start
            .strip_prefix(b"\xef\xbb\xbf")
            .unwrap_or(start)
            .trim_ascii_start()
            .first();
        let has = |sign: u8, word: &[u8]| {
            first == Some(&sign)
                && start
                    .windows(word.len())
                    .take(1024)
                    .any(|own| own.eq_ignore_ascii_case(word))
        };
        match start {
            [0x89, b'P', b'N', b'G', ..]
            | [0xff, 0xd8, 0xff, ..]
            | [0xff, 0x0a, ..]
            | [b'G', b'I', b'F', b'8', ..]
            | [b'%', b'P', b'D', b'F', ..]
            | [b'I', b'I', b'*', 0, ..]
            | [b'M', b'M', 0, b'*', ..]
            | [b'B', b'M', _, _, _, _, 0, 0, ..]
            | [_, _, _, _, b'f', b't', b'y', b'p', ..]
            | [_, _, _, _, b'J', b'X', b'L', b' ', ..]
            | [_, _, _, _, _, _, _, _, b'W', b'E', b'B', b'P', ..] => Self::Picture,
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                Self::Workbook
            }
            [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => Self::Array,
            _ if has(b'<', b"<html") || has(b'<', b"<!doctype html") => Self::Html,
            _ if has(b'<', b"<svg") => Self::Picture,
            _ if has(b'{', b"\"cell_type\"") || has(b'{', b"\"nbformat\"") => Self::Notebook,
            _ => Self::Text,
        }
    }

    /// The same, where its name can tell a part of a web page from a text.
    pub fn of_file(name: &str, start: &[u8]) -> Self {
        let is_page = [".html", ".htm"]
            .iter()
            .any(|ending| name.to_ascii_lowercase().ends_with(ending));
        Some(Self::of(start))
            .filter(|&kind| kind != Self::Text || !is_page)
            .unwrap_or(Self::Html)
    }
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
    Ok(text_of(bytes, encoding_of(bytes)?))
}

#[cfg(not(all(target_arch = "wasm32", feature = "port")))]
fn text_of(bytes: &[u8], encoding: &'static Encoding) -> String {
    encoding.decode_with_bom_removal(bytes).0.into_owned()
}

/// A browser has a decoder of the same standard. The crate's would add 120 KB of tables to the
/// worker.
#[cfg(all(target_arch = "wasm32", feature = "port"))]
fn text_of(bytes: &[u8], encoding: &'static Encoding) -> String {
    let text = web_sys::TextDecoder::new_with_label(encoding.name())
        .and_then(|decoder| decoder.decode_with_u8_array(bytes));
    text.unwrap_or_default()
}

/// That of a text that starts with these bytes, for a caller that decodes it as it comes.
pub fn encoding_of(start: &[u8]) -> Result<&'static Encoding, ReadError> {
    let refusal = |cause| Err(ReadError::new(Unsupported, cause));
    match (FileKind::of(start), start) {
        (FileKind::Picture, _) => refusal("it is a picture or a PDF, not text"),
        (FileKind::Workbook, _) => refusal("it is a workbook or an archive, not text"),
        (_, [0x1f, 0x8b, ..]) => refusal("it is compressed with gzip. Unpack it first"),
        (_, [0xff, 0xfe, ..] | [1..=0xff, 0, 1..=0xff, 0, ..]) => Ok(UTF_16LE),
        (_, [0xfe, 0xff, ..] | [0, 1..=0xff, 0, 1..=0xff, ..]) => Ok(UTF_16BE),
        _ if start.iter().take(4096).any(|&byte| byte == 0) => {
            refusal("it is a binary file, not text. Copy the board from its program, and paste it")
        }
        (_, [0xef, 0xbb, 0xbf, ..]) => Ok(UTF_8),
        _ if str::from_utf8(start).is_err_and(|error| error.error_len().is_some()) => {
            Ok(WINDOWS_1252)
        }
        _ => Ok(UTF_8),
    }
}
