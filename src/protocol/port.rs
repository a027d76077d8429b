//! A message on its way: its number and itself in `postcard`, and perhaps a file beside it.

use super::Id;
use futures_util::StreamExt;
use js_sys::{Array, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DedicatedWorkerGlobalScope, MessageEvent};

/// A worker's first message. Until then, it would miss what is sent to it.
pub const READY: JsValue = JsValue::TRUE;

pub fn pack(number: Id, message: &impl Serialize, file: Option<&Blob>) -> JsValue {
    let bytes = postcard::to_allocvec(&(number, message)).unwrap_or_default();
    Array::of2(
        &Uint8Array::from(&bytes[..]),
        file.map_or(&JsValue::NULL, AsRef::as_ref),
    )
    .into()
}

pub fn unpack<Message: DeserializeOwned>(data: &JsValue) -> Option<(Id, Message, Option<Blob>)> {
    let parts = data.dyn_ref::<Array>()?;
    let (number, message) =
        postcard::from_bytes(&parts.get(0).dyn_ref::<Uint8Array>()?.to_vec()).ok()?;
    Some((number, message, parts.get(1).dyn_into().ok()))
}

pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// A worker's whole life: it answers each request in turn.
pub fn serve<Request: DeserializeOwned + 'static, Reply: Serialize>(
    mut answer: impl AsyncFnMut(Id, Request, Option<Blob>) -> (Reply, Option<Blob>) + 'static,
) {
    if !cfg!(target_arch = "wasm32") {
        return eprintln!("This is a worker of the page. Build it with scripts/build.");
    }
    let (sender, mut requests) = futures_channel::mpsc::unbounded();
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        sender.unbounded_send(event.data()).unwrap_throw()
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    // What is thrown here reaches the page as the worker's failure.
    wasm_bindgen_futures::spawn_local(async move {
        scope().post_message(&READY).unwrap_throw();
        while let Some(data) = requests.next().await {
            let (number, request, file) = unpack(&data).unwrap_throw();
            let (reply, file) = answer(number, request, file).await;
            scope()
                .post_message(&pack(number, &reply, file.as_ref()))
                .unwrap_throw();
        }
    });
}

/// At most so many of the file's first bytes. `None` if the browser cannot open it.
pub async fn bytes_of(file: &Blob, most: u64) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, most as f64).ok()?;
    Some(
        Uint8Array::new(
            &wasm_bindgen_futures::JsFuture::from(start.array_buffer())
                .await
                .ok()?,
        )
        .to_vec(),
    )
}

pub fn blob_of(bytes: &[u8]) -> Option<Blob> {
    Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).ok()
}
