//! Picture files: their limits, their formats, and why one cannot be read.

use image::ImageDecoder;
use image::codecs::{bmp::BmpDecoder, jpeg::JpegDecoder};
use imagesize::ImageType;
use std::fmt;
use std::io::Cursor;
use sudoku_checker::FileKind;

const MOST_BYTES: u64 = 50 * 1024 * 1024;
const MOST_PIXELS: u64 = 120_000_000;

/// Why a picture gave no board. It prints as the cause and what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureError {
    /// The file is over 50 MB.
    TooManyBytes,
    /// The picture is over 120 megapixels.
    TooManyPixels,
    /// The file is a PDF.
    Pdf,
    /// The file is damaged, or is no picture.
    Damaged,
    /// There is no decoder for this format.
    Unsupported(&'static str),
    /// The picture shows no 9x9 grid.
    NoGrid,
    /// The corners given do not enclose a grid.
    BadCorners,
    /// The network could not run.
    Failed,
    /// A side of the grid lies outside the picture.
    CutOff,
    /// The grid has more or fewer than nine rows and columns.
    OtherSize,
    /// The grid has no digits, as in a crossword or a blank form.
    NoDigits,
    /// Between corners placed by hand, the digits lie on their side or upside down.
    Turned,
}

impl fmt::Display for PictureError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::TooManyBytes => {
                "it is over the limit of 50 MB. Use a smaller photo or a screenshot"
            }
            Self::TooManyPixels => {
                "it is over the limit of 120 megapixels. Use a smaller photo or a screenshot"
            }
            Self::Pdf => "it is a PDF. Take a screenshot of the board, and use that",
            Self::Damaged => "the picture is damaged. Take or save it again",
            Self::Unsupported(format) => {
                return write!(
                    out,
                    "{format} pictures cannot be opened here. Save it as JPEG or PNG, or take a \
                     screenshot of it"
                );
            }
            Self::NoGrid => "no 9x9 grid was found. Take it again with the whole grid in view",
            Self::CutOff => "the grid is cut off. Take it again with all four sides in view",
            Self::OtherSize => "the grid is of another size. Only 9x9 Sudoku can be checked",
            Self::NoDigits => "the grid has no digits. It may be a crossword, or a blank grid",
            Self::Turned => "the digits are not upright. Turn the grid until row 1 is at their top",
            Self::BadCorners => {
                "the corners cross or lie too close. Put one on each corner of the grid"
            }
            Self::Failed => "the picture reader failed. Try again, or type the board",
        })
    }
}

impl std::error::Error for PictureError {}

/// Refuses a file of over 50 MB. Call it with the file's length, before reading the file.
pub fn check_size(bytes: u64) -> Result<(), PictureError> {
    if bytes > MOST_BYTES {
        Err(PictureError::TooManyBytes)
    } else {
        Ok(())
    }
}

/// The usual name of the file's format, if its first bytes are those of a picture or a PDF.
pub fn format_name(file: &[u8]) -> Option<&'static str> {
    if file.starts_with(b"%PDF") {
        return Some("PDF");
    }
    if file.trim_ascii_start().starts_with(b"<") && FileKind::of(file) == FileKind::Picture {
        return Some("SVG");
    }
    // A text may begin with the two letters that a bitmap does.
    Some(match imagesize::image_type(file).ok()? {
        ImageType::Bmp if file.get(6..8) != Some(&[0, 0]) => return None,
        ImageType::Bmp => "BMP",
        ImageType::Gif => "GIF",
        ImageType::Heif(imagesize::Compression::Av1) => "AVIF",
        ImageType::Heif(_) => "HEIC",
        ImageType::Jpeg => "JPEG",
        ImageType::Jxl => "JPEG XL",
        ImageType::Png => "PNG",
        ImageType::Tiff => "TIFF",
        ImageType::Webp => "WebP",
        _ => return None,
    })
}

/// Refuses a PDF, and what is past a limit, from the file's header alone.
pub fn check_file(file: &[u8]) -> Result<(), PictureError> {
    check_size(file.len() as u64)?;
    if pixels(file).is_some_and(|pixels| pixels > MOST_PIXELS) {
        return Err(PictureError::TooManyPixels);
    }
    if format_name(file) == Some("PDF") {
        Err(PictureError::Pdf)
    } else {
        Ok(())
    }
}

/// `imagesize` misreads a bitmap's signed height and a JPEG's fill bytes, so their decoders are
/// asked.
fn pixels(file: &[u8]) -> Option<u64> {
    let (width, height) = match format_name(file)? {
        "BMP" => BmpDecoder::new(Cursor::new(file)).ok()?.dimensions(),
        "JPEG" => JpegDecoder::new(Cursor::new(file)).ok()?.dimensions(),
        _ => imagesize::blob_size(file)
            .ok()
            .map(|size| (size.width as u32, size.height as u32))?,
    };
    Some(u64::from(width) * u64::from(height))
}

impl PictureError {
    /// Why a decoder failed on this file. Every decoder knows the common formats.
    pub fn undecodable(file: &[u8]) -> Self {
        match format_name(file) {
            None | Some("BMP" | "GIF" | "JPEG" | "PNG" | "WebP") => Self::Damaged,
            Some(format) => Self::Unsupported(format),
        }
    }
}
