//! The clipboard and files, in and out.

use super::message::{Message, Notice};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Promise, Uint8Array};
use sudoku_checker::{check_size, decode};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Blob, DataTransfer, File, HtmlElement, Url};
use yew::Callback;

/// A spreadsheet copies a picture along with its text, so a paste prefers the text. A dropped file
/// brings its path as text, so a drop prefers the file.
pub fn from_transfer(transfer: &DataTransfer, prefer_file: bool) -> Message {
    let data = |kind| transfer.get_data(kind).unwrap_or_default();
    let (text, html) = (data("text/plain"), data("text/html"));
    match transfer.files().and_then(|files| files.get(0)) {
        Some(file) if prefer_file || text.is_empty() || text == file.name() => Message::File(file),
        _ => Message::Text { text, html },
    }
}

/// Sends the message made of the promise's value, or of `None` if it fails.
fn when_settled(
    promise: &Promise,
    send: &Callback<Message>,
    message: Box<dyn Fn(Option<JsValue>) -> Message>,
) {
    let settled = send.reform(message);
    let handler = |has_value: bool| {
        let settled = settled.clone();
        Closure::<dyn FnMut(JsValue)>::new(move |value| settled.emit(has_value.then_some(value)))
    };
    let (success, failure) = (handler(true), handler(false));
    let _ = promise.then2(&success, &failure);
    success.forget();
    failure.forget();
}

pub fn read_file(file: &File, send: &Callback<Message>) {
    let name = file.name();
    if let Err(error) = check_size(file.size() as u64) {
        return send.emit(Message::FileRead {
            name,
            text: Err(format!("{error}")),
        });
    }
    let message = move |buffer: Option<JsValue>| {
        let text = match buffer {
            Some(buffer) => {
                decode(&Uint8Array::new(&buffer).to_vec()).map_err(|error| format!("{error}"))
            }
            None => Err("the browser could not open it as a file".into()),
        };
        Message::FileRead {
            name: name.clone(),
            text,
        }
    };
    when_settled(&file.array_buffer(), send, Box::new(message));
}

pub fn copy(text: String, confirmation: &'static str, send: &Callback<Message>) {
    let clipboard = window().navigator().clipboard();
    // It is absent on plain http.
    if !clipboard.is_object() {
        return send.emit(Message::Tell(Notice::CopyByHand(text)));
    }
    let written = clipboard.write_text(&text);
    let message = move |done: Option<JsValue>| {
        Message::Tell(match done {
            Some(_) => Notice::Info(confirmation.into()),
            None => Notice::CopyByHand(text.clone()),
        })
    };
    when_settled(&written, send, Box::new(message));
}

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    const TIME_TO_SAVE_MS: u32 = 60_000;
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let anchor = document().create_element("a")?;
    anchor.set_attribute("href", &address)?;
    anchor.set_attribute("download", name)?;
    anchor.unchecked_into::<HtmlElement>().click();
    Timeout::new(TIME_TO_SAVE_MS, move || {
        drop(Url::revoke_object_url(&address))
    })
    .forget();
    Ok(())
}
