//! Files, in and out.

use super::{Runtime, find};
use crate::editor::board::{self, Handle};
use crate::editor::{Event, Helper};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use std::rc::Rc;
use sudoku_checker::protocol::port::blob_of;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, File, FileList, HtmlElement, Url};

/// By what the browser says. The worker goes by a file's content.
pub fn seems_a_picture(file: &File) -> bool {
    file.type_().starts_with("image/")
}

pub fn named(name: &str, file: Blob) -> board::File {
    board::File {
        name: name.into(),
        handle: Handle::new(file),
    }
}

pub fn held(file: File) -> board::File {
    named(&file.name(), file.into())
}

pub fn files_of(list: Option<FileList>) -> Vec<File> {
    (0..).map_while(|index| list.as_ref()?.get(index)).collect()
}

pub fn take_files(runtime: &Rc<Runtime>, files: Vec<File>) {
    if files.iter().any(seems_a_picture) {
        runtime.helpers.port(Helper::Picture).prepare();
    }
    if !files.is_empty() {
        runtime.send(Event::Files(files.into_iter().map(held).collect()));
    }
}

pub fn open_picker(camera: bool) {
    if let Some(picker) = find::<HtmlElement>(if camera { "#camera" } else { "#gallery" }) {
        picker.click();
    }
}

pub fn download(name: &str, text: &str) {
    if let Some(file) = blob_of(text.as_bytes()) {
        save_as(name, &file);
    }
}

pub fn save_as(name: &str, file: &Blob) {
    /// The address must outlast the start of the download.
    const ADDRESS_LIFE_MS: u32 = 60_000;
    let click = || -> Result<(), JsValue> {
        let address = Url::create_object_url_with_blob(file)?;
        let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
        anchor.set_attribute("href", &address)?;
        anchor.set_attribute("download", name)?;
        anchor.click();
        Timeout::new(ADDRESS_LIFE_MS, move || {
            drop(Url::revoke_object_url(&address))
        })
        .forget();
        Ok(())
    };
    click().unwrap_or_default();
}
