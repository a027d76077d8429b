//! From a file to its pixels. The page leaves this to the browser.

use crate::{Picture, PictureError, check_file};
use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult};
use std::io::Cursor;

impl Picture {
    /// From a JPEG, PNG, WebP, GIF or BMP file, turned and flipped as its EXIF data says.
    pub fn decode(file: &[u8]) -> Result<Self, PictureError> {
        check_file(file)?;
        let failure = PictureError::undecodable(file);
        let (whole, shrunk) = images(file).map_err(|_| failure)?;
        let on_paper = |image: DynamicImage| {
            Self::from_rgba(image.width(), image.height(), &image.into_rgba8())
        };
        Ok(Self {
            original: whole.and_then(on_paper).map(|whole| whole.pixels),
            is_truncated: is_truncated_jpeg(file),
            ..on_paper(shrunk).ok_or(failure)?
        })
    }
}

/// The whole of what may be a large screenshot, and the picture at its useful size.
fn images(file: &[u8]) -> ImageResult<(Option<DynamicImage>, DynamicImage)> {
    let mut decoder = ImageReader::new(Cursor::new(file))
        .with_guessed_format()?
        .into_decoder()?;
    let orientation = decoder.orientation()?;
    let upright = |mut image: DynamicImage| {
        image.apply_orientation(orientation);
        image
    };
    let whole = DynamicImage::from_decoder(decoder)?;
    if whole.width().max(whole.height()) <= Picture::USEFUL_SIDE {
        return Ok((None, upright(whole)));
    }
    let shrunk = upright(whole.thumbnail(Picture::USEFUL_SIDE, Picture::USEFUL_SIDE));
    let may_be_screen =
        u64::from(whole.width()) * u64::from(whole.height()) <= Picture::LARGEST_SCREEN;
    Ok((may_be_screen.then(|| upright(whole)), shrunk))
}

/// The decoder fills what is missing with grey, and reports nothing.
fn is_truncated_jpeg(file: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let Some(mut rest) = file.strip_prefix(&[0xff, 0xd8]) else {
        return false;
    };
    // Past the headers, whose thumbnail has an end of its own.
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let is_fill_byte = marker == 0xff;
        let length = if is_fill_byte {
            1
        } else {
            2 + usize::from(u16::from_be_bytes([high, low]))
        };
        rest = rest.get(length..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}
