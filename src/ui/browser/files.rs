//! Files, in and out.

use super::{Runtime, find};
use crate::editor::Event;
use gloo::file::callbacks::{FileReader, read_as_bytes};
use gloo::file::{Blob, ObjectUrl};
use gloo::utils::document;
use std::cell::RefCell;
use std::rc::Rc;
use sudoku_checker::{check_size, decode};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{File, HtmlElement};

thread_local! {
    /// Dropping a reader stops it, so a newer file wins over an older one.
    static READER: RefCell<Option<FileReader>> = const { RefCell::new(None) };
}

/// A PDF counts too, so that it gets the advice meant for it.
pub fn is_picture(file: &File) -> bool {
    const ENDINGS: [&str; 7] = [".heic", ".heif", ".jpeg", ".jpg", ".pdf", ".png", ".webp"];
    let (kind, name) = (file.type_(), file.name().to_ascii_lowercase());
    kind.starts_with("image/")
        || kind == "application/pdf"
        || ENDINGS.iter().any(|ending| name.ends_with(ending))
}

pub fn take_file(runtime: &Rc<Runtime>, file: File) {
    let name = file.name();
    READER.take();
    if is_picture(&file) {
        runtime.picture_reader.hold(file);
        return runtime.send(Event::PictureArrived(name));
    }
    if let Err(error) = check_size(file.size() as u64) {
        return runtime.send(Event::FileRead {
            name,
            text: Err(error.to_string()),
        });
    }
    let runtime = runtime.clone();
    READER.set(Some(read_as_bytes(
        &Blob::from(web_sys::Blob::from(file)),
        move |bytes| {
            let bytes = bytes.map_err(|_| "the browser could not open it as a file".to_owned());
            let text = bytes.and_then(|bytes| decode(&bytes).map_err(|error| error.to_string()));
            runtime.send_and_yield(Event::FileRead { name, text });
        },
    )));
}

pub fn open_picker(camera: bool) {
    if let Some(picker) = find::<HtmlElement>(if camera { "#camera" } else { "#gallery" }) {
        picker.click();
    }
}

/// A file being put together. The browser holds its parts, so a large one is never copied at once.
#[derive(Default)]
pub struct Download {
    parts: RefCell<js_sys::Array>,
    /// Each part costs the browser a message, so short ones are joined first.
    unsent: RefCell<String>,
    /// The last file's address, which must outlast the click.
    address: RefCell<Option<ObjectUrl>>,
}

impl Download {
    pub fn add(&self, part: &str, name: Option<&str>) {
        const PART_BYTES: usize = 500_000;
        self.unsent.borrow_mut().push_str(part);
        if name.is_some() || self.unsent.borrow().len() > PART_BYTES {
            self.parts
                .borrow()
                .push(Blob::new(self.unsent.take().as_bytes()).as_ref());
        }
        if let Some(name) = name {
            let _ = self.finish(name);
        }
    }

    pub fn clear(&self) {
        self.parts.take();
        self.unsent.take();
    }

    fn finish(&self, name: &str) -> Result<(), JsValue> {
        let address = ObjectUrl::from(web_sys::Blob::new_with_blob_sequence(&self.parts.take())?);
        let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
        anchor.set_attribute("href", &address)?;
        anchor.set_attribute("download", name)?;
        anchor.click();
        self.address.replace(Some(address));
        Ok(())
    }
}
