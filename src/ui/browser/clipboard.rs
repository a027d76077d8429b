//! The clipboard, in and out, and the system's share sheet.

use super::{Runtime, files, snapshot};
use crate::editor::Event;
use crate::editor::sharing::Snapshot;
use gloo::utils::window;
use js_sys::{Array, Object, Reflect};
use std::rc::Rc;
use sudoku_checker::protocol::port::blob_of;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardItem, DataTransfer, File, FilePropertyBag, ShareData};
use yew::platform::spawn_local;

pub fn take(runtime: &Rc<Runtime>, transfer: &DataTransfer) {
    let data = |kind| transfer.get_data(kind).unwrap_or_default();
    let (text, html, files) = (
        data("text/plain"),
        data("text/html"),
        files::files_of(transfer.files()),
    );
    // LibreOffice keeps empty outer rows and columns in the HTML alone. A copied picture or digit
    // comes with HTML too, which adds nothing.
    let has_cells = html.to_ascii_lowercase().matches("<td").nth(1).is_some();
    let has_html =
        has_cells || !html.is_empty() && files.is_empty() && text.trim().chars().count() != 1;
    // A file manager adds the files' names as text.
    if !has_html
        && !files.is_empty()
        && (text.is_empty() || text.lines().eq(files.iter().map(File::name)))
    {
        return files::take_files(runtime, files);
    }
    let html = has_html
        .then(|| blob_of(format!("<!doctype html>{html}").as_bytes()))
        .flatten();
    let picture = files
        .into_iter()
        .next()
        .filter(files::seems_a_picture)
        .map(files::held);
    runtime.send(Event::Pasted {
        text,
        html: html.map(|html| files::named("", html)),
        picture,
    });
}

pub fn copy(runtime: &Rc<Runtime>, text: String) {
    let clipboard = window().navigator().clipboard();
    // It is absent on plain http.
    if !clipboard.is_object() {
        return runtime.send(Event::CopyFailed(text));
    }
    let (written, runtime) = (JsFuture::from(clipboard.write_text(&text)), runtime.clone());
    spawn_local(async move {
        runtime.send(if written.await.is_ok() {
            Event::Copied
        } else {
            Event::CopyFailed(text)
        })
    });
}

/// Where the clipboard takes no picture, it is downloaded.
pub fn copy_picture(runtime: &Rc<Runtime>, snapshot: &Snapshot) {
    let (Some(png), runtime) = (snapshot::png(snapshot), runtime.clone()) else {
        return;
    };
    // Safari takes it only during the click, and so as a promise.
    let write = || -> Result<JsFuture, JsValue> {
        let kinds = Object::new();
        Reflect::set(&kinds, &"image/png".into(), &png)?;
        let item = ClipboardItem::new_with_record_from_str_to_blob_promise(&kinds)?;
        Ok(window()
            .navigator()
            .clipboard()
            .write(&Array::of1(&item))
            .into())
    };
    let written = write();
    spawn_local(async move {
        if let Ok(written) = written
            && written.await.is_ok()
        {
            runtime.send(Event::Copied);
        } else if let Ok(file) = JsFuture::from(png).await {
            files::save_as("sudoku.png", file.unchecked_ref());
        }
    });
}

pub fn has_share_sheet() -> bool {
    Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

/// With the picture, where the share sheet takes one.
pub fn share(text: String, snapshot: &Snapshot) {
    let png = snapshot::png(snapshot).map(JsFuture::from);
    spawn_local(async move {
        let navigator = window().navigator();
        let data = ShareData::new();
        let options = FilePropertyBag::new();
        options.set_type("image/png");
        if let Some(png) = png
            && let Ok(png) = png.await
            && let Ok(file) =
                File::new_with_blob_sequence_and_options(&Array::of1(&png), "sudoku.png", &options)
        {
            let _ = Reflect::set(&data, &"files".into(), &Array::of1(&file));
        }
        let can_ask = Reflect::has(&navigator, &"canShare".into()).unwrap_or(false);
        let data = if can_ask && navigator.can_share_with_data(&data) {
            data
        } else {
            ShareData::new()
        };
        data.set_text(&text);
        // It fails when the user closes the sheet.
        drop(JsFuture::from(navigator.share_with_data(&data)).await);
    });
}
