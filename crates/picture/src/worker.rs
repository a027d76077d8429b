//! The page's web worker. It takes a file, and answers with its grids or a cause.

#[path = "../../../src/ui/browser/messages.rs"]
mod messages;

use js_sys::{Uint8Array, Uint8ClampedArray};
use messages::{Grid, Message, Request, VERSION};
use sudoku_checker::{Cell, Link};
use sudoku_checker_picture::{Picture, PictureError, Scan, check_file, check_size};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, DedicatedWorkerGlobalScope, ImageBitmap, ImageBitmapOptions, ImageData, MessageEvent,
    OffscreenCanvas, OffscreenCanvasRenderingContext2d, ResizeQuality,
};

const SCRAMBLED: &str = "this browser scrambles a picture's pixels, to resist fingerprinting. Allow this site to read canvas data, or use another browser";
/// Decoding takes about this share of the time.
const PERCENT_DECODED: u32 = 50;

fn main() {
    if !cfg!(target_arch = "wasm32") {
        return eprintln!("This is the page's web worker. Build it with scripts/build.");
    }
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        if let Some(request) = Request::from_js(&event.data()) {
            spawn_local(async move { send(&answer(&request).await) });
        }
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    // The page holds its request back until this arrives.
    send(&Message::Ready { version: VERSION });
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(message: &Message) {
    if let Err(error) = scope().post_message(&message.to_js()) {
        wasm_bindgen::throw_val(error);
    }
}

async fn answer(request: &Request) -> Message {
    let number = request.number;
    let refused = |cause: &dyn ToString, is_open| Message::Refused {
        number,
        cause: cause.to_string(),
        is_open,
    };
    if scrambles_pixels().unwrap_or(false) {
        return refused(&SCRAMBLED, false);
    }
    let picture = match open(&request.file).await {
        Ok(picture) => picture,
        Err(error) => return refused(&error, false),
    };
    send(&Message::Progress {
        number,
        percent: PERCENT_DECODED,
    });
    match read(&picture, request) {
        Ok(grids) => Message::Read { number, grids },
        Err(error) => refused(&error, true),
    }
}

fn canvas(width: u32, height: u32) -> Result<OffscreenCanvasRenderingContext2d, JsValue> {
    Ok(OffscreenCanvas::new(width, height)?
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into())
}

/// Firefox can be set to give noise for a canvas's pixels. Slighter noise, as Safari adds, does no harm.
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
    let bytes = JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| PictureError::Damaged)?;
    let bytes = Uint8Array::new(&bytes).to_vec();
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

fn read(picture: &Picture, request: &Request) -> Result<Vec<Grid>, PictureError> {
    let [width, height] = <[u32; 2]>::from(picture.size()).map(|side| side as f32);
    let scans = match request.corners {
        Some(corners) => vec![picture.read_between(corners.map(|[x, y]| [x * width, y * height]))?],
        None => picture.read_all()?,
    };
    let grid = |scan: &Scan| {
        Ok(Grid {
            link: link(scan),
            corners: scan.corners().map(|[x, y]| [x / width, y / height]),
            straightened: copy_of(scan.straightened()).map_err(|_| PictureError::Failed)?,
            noted: scan.noted(),
            other_grids: scan.other_grids() as u32,
        })
    };
    scans.iter().map(grid).collect()
}

fn link(scan: &Scan) -> Link {
    let mut link = Link::new(*scan.puzzle(), false);
    (link.marks, link.doubtful) = (scan.marks(), scan.doubtful());
    Cell::all().for_each(|cell| link.next_likeliest.set(cell, scan.next_likeliest(cell)));
    link
}

/// In the browser's own memory. An `ImageData` over a slice would outlive it.
fn copy_of(picture: &Picture) -> Result<ImageData, JsValue> {
    ImageData::new_with_js_u8_clamped_array(
        &Uint8ClampedArray::from(&picture.to_rgba()[..]),
        picture.size().0,
    )
}
