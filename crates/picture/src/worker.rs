//! The page's web worker. It takes a file, and answers with its grids or a cause.

use js_sys::Uint8ClampedArray;
use sudoku_checker::protocol::port::{bytes_of, scope, serve};
use sudoku_checker::protocol::{Corners, Incoming, Photo};
use sudoku_checker_picture::{Picture, PictureError, Scan, check_file, check_size};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, ImageBitmap, ImageBitmapOptions, ImageData, ImageEncodeOptions, OffscreenCanvas,
    OffscreenCanvasRenderingContext2d, ResizeQuality,
};

const SCRAMBLED: &str = "this browser scrambles a picture's pixels, to resist fingerprinting. \
                         Allow this site to read canvas data, or use another browser";

fn main() {
    serve(async |_, corners, file| (answer(file, corners).await, None));
}

async fn answer(file: Option<Blob>, corners: Option<Corners>) -> Incoming {
    let refused = |cause: &dyn ToString, is_open| Incoming::Refused {
        cause: cause.to_string(),
        is_open,
    };
    let picture = match file {
        _ if scrambles_pixels().unwrap_or(false) => return refused(&SCRAMBLED, false),
        Some(file) => open(&file).await,
        None => Err(PictureError::Damaged),
    };
    match picture {
        Ok(picture) => read(&picture, corners)
            .await
            .map_or_else(|error| refused(&error, true), Incoming::Photos),
        Err(error) => refused(&error, false),
    }
}

fn canvas(width: u32, height: u32) -> Result<OffscreenCanvasRenderingContext2d, JsValue> {
    Ok(OffscreenCanvas::new(width, height)?
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into())
}

/// Firefox can be set to give noise for a canvas's pixels. Slighter noise, as Safari adds, does no
/// harm.
fn scrambles_pixels() -> Result<bool, JsValue> {
    const HARMLESS_NOISE: u8 = 8;
    let canvas = canvas(4, 4)?;
    canvas.fill_rect(0.0, 0.0, 4.0, 4.0);
    let pixels = canvas.get_image_data(0.0, 0.0, 4.0, 4.0)?.data();
    Ok(pixels
        .iter()
        .zip([0, 0, 0, 255].into_iter().cycle())
        .any(|(seen, black)| seen.abs_diff(black) > HARMLESS_NOISE))
}

async fn open(file: &Blob) -> Result<Picture, PictureError> {
    check_size(file.size() as u64)?;
    let bytes = bytes_of(file, file.size() as u64)
        .await
        .ok_or(PictureError::Damaged)?;
    check_file(&bytes)?;
    let failure = PictureError::undecodable(&bytes);
    drop(bytes);
    let pixels = decode(file).await.map_err(|_| failure)?;
    Picture::from_rgba(pixels.width(), pixels.height(), &pixels.data()).ok_or(failure)
}

/// A photo is shrunk to a useful size, and what may be a screenshot keeps every pixel.
async fn decode(file: &Blob) -> Result<ImageData, JsValue> {
    let mut bitmap: ImageBitmap = JsFuture::from(scope().create_image_bitmap_with_blob(file)?)
        .await?
        .unchecked_into();
    let (width, height) = (bitmap.width(), bitmap.height());
    if u64::from(width) * u64::from(height) > Picture::LARGEST_SCREEN {
        let shrunk = |side: u32| {
            (u64::from(side) * u64::from(Picture::USEFUL_SIDE) / u64::from(width.max(height)))
                .max(1) as u32
        };
        let options = ImageBitmapOptions::new();
        options.set_resize_width(shrunk(width));
        options.set_resize_height(shrunk(height));
        options.set_resize_quality(ResizeQuality::Medium);
        let smaller = JsFuture::from(
            scope().create_image_bitmap_with_image_bitmap_and_image_bitmap_options(
                &bitmap, &options,
            )?,
        )
        .await?;
        std::mem::replace(&mut bitmap, smaller.unchecked_into()).close();
    }
    let (width, height) = (bitmap.width(), bitmap.height());
    let canvas = canvas(width, height)?;
    canvas.draw_image_with_image_bitmap(&bitmap, 0.0, 0.0)?;
    // Both are freed now, or a run of photos would pile up until the next collection.
    bitmap.close();
    let pixels = canvas.get_image_data(0.0, 0.0, width.into(), height.into());
    canvas.canvas().set_width(0);
    pixels
}

async fn read(picture: &Picture, corners: Option<Corners>) -> Result<Vec<Photo>, PictureError> {
    let [width, height] = <[u32; 2]>::from(picture.size()).map(|side| side as f32);
    let scans: Vec<Scan> = match corners {
        Some(corners) => vec![picture.read_between(corners.map(|[x, y]| [x * width, y * height]))?],
        None => picture.read_all()?,
    };
    let mut photos = Vec::new();
    for scan in scans {
        photos.push(Photo {
            board: scan.link().into(),
            corners: scan.corners().map(|[x, y]| [x / width, y / height]),
            straightened: jpeg(scan.straightened())
                .await
                .map_err(|_| PictureError::Failed)?,
            noted: scan.noted(),
            other_grids: scan.other_grids(),
        });
    }
    Ok(photos)
}

async fn jpeg(picture: &Picture) -> Result<Vec<u8>, JsValue> {
    let (width, height) = picture.size();
    let pixels = ImageData::new_with_js_u8_clamped_array(
        &Uint8ClampedArray::from(&picture.to_rgba()[..]),
        width,
    )?;
    let (canvas, options) = (canvas(width, height)?, ImageEncodeOptions::new());
    canvas.put_image_data(&pixels, 0.0, 0.0)?;
    options.set_type("image/jpeg");
    options.set_quality(0.85);
    let file: Blob = JsFuture::from(canvas.canvas().convert_to_blob_with_options(&options)?)
        .await?
        .unchecked_into();
    bytes_of(&file, file.size() as u64)
        .await
        .ok_or(JsValue::NULL)
}
