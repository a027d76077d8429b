//! Files, in and out.

use super::{Runtime, find};
use crate::editor::Event;
use crate::editor::board::{Handle, PictureFile};
use gloo::file::callbacks::{FileReader, read_as_bytes};
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use std::cell::RefCell;
use std::rc::Rc;
use sudoku_checker::{check_size, decode};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{File, FileList, HtmlElement};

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

pub fn picture_file(file: File) -> PictureFile {
    PictureFile {
        name: file.name().into(),
        file: Handle::new(file),
    }
}

pub fn files_of(list: Option<FileList>) -> Vec<File> {
    (0..).map_while(|index| list.as_ref()?.get(index)).collect()
}

/// Any number of pictures, or one text.
pub fn take_files(runtime: &Rc<Runtime>, files: Vec<File>) {
    READER.take();
    match &files[..] {
        [] => {}
        _ if files.iter().all(is_picture) => runtime.send(Event::ReadPictures(
            files.into_iter().map(picture_file).collect(),
        )),
        [text] => take_text(runtime, text.clone()),
        _ => runtime.send(Event::SeveralTexts),
    }
}

fn take_text(runtime: &Rc<Runtime>, file: File) {
    let name = file.name();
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

pub fn download(name: &str, text: &str) {
    let _ = save_as(
        name,
        &js_sys::Array::of1(Blob::new(text.as_bytes()).as_ref()),
    );
}

/// A long file being put together. The browser holds its parts, so it is never copied at once.
#[derive(Default)]
pub struct Download {
    parts: RefCell<js_sys::Array>,
    /// Each part costs the browser a message, so short ones are joined first.
    unsent: RefCell<String>,
}

impl Download {
    pub fn add(&self, text: &str, is_first: bool, name: Option<&str>) {
        const PART_BYTES: usize = 500_000;
        if is_first {
            self.parts.take();
            self.unsent.take();
        }
        self.unsent.borrow_mut().push_str(text);
        if name.is_some() || self.unsent.borrow().len() > PART_BYTES {
            self.parts
                .borrow()
                .push(Blob::new(self.unsent.take().as_bytes()).as_ref());
        }
        if let Some(name) = name {
            let _ = save_as(name, &self.parts.take());
        }
    }
}

fn save_as(name: &str, parts: &js_sys::Array) -> Result<(), JsValue> {
    /// The address must outlast the start of the download.
    const ADDRESS_LIFE_MS: u32 = 60_000;
    let address = ObjectUrl::from(web_sys::Blob::new_with_blob_sequence(parts)?);
    let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
    anchor.set_attribute("href", &address)?;
    anchor.set_attribute("download", name)?;
    anchor.click();
    Timeout::new(ADDRESS_LIFE_MS, move || drop(address)).forget();
    Ok(())
}
