//! The page's web worker. It takes a file, and answers with a board or a message.
//!
//! A request is `[file, corners]`, where `corners` is eight numbers or none. Each reply is an object
//! with some of `percent`, `error`, `link`, `doubtful`, `corners`, `picture` and `straightened`.

use js_sys::{Array, Float32Array, Object, Reflect, Uint8Array};
use sudoku_checker::Link;
use sudoku_checker_picture::{Picture, PictureError, Scan, check_file, check_size};
use wasm_bindgen::{Clamped, prelude::*};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, DedicatedWorkerGlobalScope, ImageBitmap, ImageData, MessageEvent, OffscreenCanvas,
    OffscreenCanvasRenderingContext2d,
};

type Reply = Vec<(&'static str, JsValue)>;

fn main() {
    if !cfg!(target_arch = "wasm32") {
        return eprintln!("This is the page's web worker. Build it with scripts/build.");
    }
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        spawn_local(answer(event.data().unchecked_into()))
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    // The page holds its request back until this arrives.
    send(vec![("percent", 20.into())]);
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(reply: Reply) {
    let object = Object::new();
    // Handed over, because a copy would block the page.
    let bitmaps: Array = reply
        .iter()
        .map(|(_, value)| value)
        .filter(|value| value.is_instance_of::<ImageBitmap>())
        .collect();
    let sent = reply
        .iter()
        .try_for_each(|(name, value)| Reflect::set(&object, &(*name).into(), value).map(drop));
    if let Err(error) = sent.and_then(|()| scope().post_message_with_transfer(&object, &bitmaps)) {
        wasm_bindgen::throw_val(error);
    }
}

async fn answer(request: Array) {
    let mut reply = Reply::new();
    if let Err(error) = read(&request, &mut reply).await {
        reply.push(("error", error.to_string().into()));
    }
    send(reply);
}

async fn read(request: &Array, reply: &mut Reply) -> Result<(), PictureError> {
    let file: Blob = request.get(0).unchecked_into();
    check_size(file.size() as u64)?;
    let bytes = JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| PictureError::Damaged)?;
    let bytes = Uint8Array::new(&bytes).to_vec();
    check_file(&bytes)?;
    let failure = PictureError::undecodable(&bytes);
    let (bitmap, pixels) = decode(&file).await.map_err(|_| failure)?;
    let picture =
        Picture::from_rgba(pixels.width(), pixels.height(), &pixels.data()).ok_or(failure)?;
    reply.push(("picture", bitmap.into()));
    send(vec![("percent", 55.into())]);

    let numbers = Float32Array::new(&request.get(1)).to_vec();
    let scan = match numbers.as_chunks().0.try_into() {
        Ok(corners) => picture.read_between(corners),
        Err(_) => picture.read(),
    }?;
    reply.extend(describe(&scan).map_err(|_| PictureError::Failed)?);
    Ok(())
}

/// The picture, shrunk to a useful size.
async fn decode(file: &Blob) -> Result<(ImageBitmap, ImageData), JsValue> {
    let whole: ImageBitmap = JsFuture::from(scope().create_image_bitmap_with_blob(file)?)
        .await?
        .unchecked_into();
    let scale =
        (f64::from(Picture::USEFUL_SIDE) / f64::from(whole.width().max(whole.height()))).min(1.0);
    let [width, height] =
        [whole.width(), whole.height()].map(|side| (f64::from(side) * scale).round().max(1.0));
    let canvas = OffscreenCanvas::new(width as u32, height as u32)?;
    let context: OffscreenCanvasRenderingContext2d = canvas
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into();
    Reflect::set(&context, &"imageSmoothingQuality".into(), &"medium".into())?;
    context.draw_image_with_image_bitmap_and_dw_and_dh(&whole, 0.0, 0.0, width, height)?;
    whole.close();
    let pixels = context.get_image_data(0.0, 0.0, width, height)?;
    Ok((canvas.transfer_to_image_bitmap()?, pixels))
}

fn describe(scan: &Scan) -> Result<Reply, JsValue> {
    let doubtful: Vec<_> = scan
        .doubtful()
        .iter()
        .map(|cell| cell.index() as u8)
        .collect();
    let straightened = scan.straightened();
    let pixels = ImageData::new_with_u8_clamped_array(
        Clamped(&straightened.to_rgba()),
        straightened.size().0,
    )?;
    Ok(vec![
        ("link", Link::new(*scan.puzzle(), false).to_string().into()),
        ("doubtful", Uint8Array::from(&doubtful[..]).into()),
        (
            "corners",
            Float32Array::from(scan.corners().as_flattened()).into(),
        ),
        ("straightened", pixels.into()),
    ])
}
