//! The worker that reads pictures. `crates/picture/src/worker.rs` is the other end.

use super::{Runtime, find};
use crate::editor::photo::{Corners, Reply};
use crate::editor::{Event, Sheet};
use gloo::events::EventListener;
use js_sys::{Array, Float32Array};
use std::cell::RefCell;
use std::rc::Rc;
use sudoku_checker::{Cell, Link};
use wasm_bindgen::prelude::*;
use web_sys::{Element, File, ImageBitmap, ImageData, MessageEvent, Worker};

#[wasm_bindgen]
extern "C" {
    type Message;

    #[wasm_bindgen(method, getter)]
    fn percent(this: &Message) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    fn error(this: &Message) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn link(this: &Message) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn doubtful(this: &Message) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn corners(this: &Message) -> Vec<f32>;
    #[wasm_bindgen(method, getter)]
    fn picture(this: &Message) -> Option<ImageBitmap>;
    #[wasm_bindgen(method, getter)]
    fn straightened(this: &Message) -> Option<ImageData>;
}

/// The pixels that the review draws. They are never stored.
#[derive(Clone, Default, PartialEq)]
pub struct Pictures {
    pub whole: Option<ImageBitmap>,
    pub straightened: Option<ImageData>,
}

#[derive(Default)]
pub struct Reader {
    file: RefCell<Option<File>>,
    worker: RefCell<Option<Worker>>,
    is_ready: std::cell::Cell<bool>,
    /// It waits here until a new worker says that it listens.
    request: RefCell<Option<Array>>,
    pub pictures: RefCell<Pictures>,
}

impl Reader {
    pub fn hold(&self, file: File) {
        self.file.replace(Some(file));
    }

    pub fn stop(&self) {
        self.worker.take().inspect(Worker::terminate);
        self.request.take();
        self.is_ready.set(false);
    }

    fn size(&self) -> [f32; 2] {
        self.pictures
            .borrow()
            .whole
            .as_ref()
            .map_or([1.0; 2], |picture| {
                [picture.width() as f32, picture.height() as f32]
            })
    }

    fn post(&self) {
        if let (Some(worker), Some(request)) = (&*self.worker.borrow(), self.request.take()) {
            let _ = worker.post_message(&request);
        }
    }

    fn reply(&self, message: &Message) -> Option<Reply> {
        if let Some(percent) = message.percent() {
            self.is_ready.set(true);
            self.post();
            return Some(Reply::Progress(percent as usize));
        }
        self.pictures.borrow_mut().whole = message.picture();
        if let Some(cause) = message.error() {
            return Some(Reply::Refused(cause, message.picture().is_some()));
        }
        let mut sheet = Sheet::from(message.link()?.parse::<Link>().ok()?);
        message
            .doubtful()
            .into_iter()
            .filter_map(|index| Cell::from_index(index.into()))
            .for_each(|cell| sheet[cell].is_doubtful = true);
        self.pictures.borrow_mut().straightened = message.straightened();
        let ([width, height], corners): (_, Corners) = (
            self.size(),
            message.corners().as_chunks().0.try_into().ok()?,
        );
        Some(Reply::Read(
            sheet.into(),
            corners.map(|[x, y]| [x / width, y / height]),
        ))
    }
}

pub fn read(runtime: &Rc<Runtime>, corners: Option<Corners>) {
    let reader = &runtime.picture_reader;
    let [width, height] = reader.size();
    let numbers: Vec<_> = corners
        .iter()
        .flatten()
        .flat_map(|[x, y]| [x * width, y * height])
        .collect();
    reader.request.replace(
        reader
            .file
            .borrow()
            .as_ref()
            .map(|file| Array::of2(file, &Float32Array::from(&numbers[..]))),
    );
    if reader.is_ready.get() {
        reader.post();
    } else if !prepare(runtime) {
        runtime.send(Event::Picture(Reply::Unavailable));
    }
}

/// Starts the worker, which can download while the user takes the picture. False if it cannot start.
pub fn prepare(runtime: &Rc<Runtime>) -> bool {
    let mut worker = runtime.picture_reader.worker.borrow_mut();
    *worker = worker.take().or_else(|| spawn(runtime));
    worker.is_some()
}

fn spawn(runtime: &Rc<Runtime>) -> Option<Worker> {
    let worker =
        Worker::new(&find::<Element>("meta[name=picture-worker]")?.get_attribute("content")?)
            .ok()?;
    for name in ["message", "error"] {
        let runtime = runtime.clone();
        let listener = EventListener::new(&worker, name, move |event| {
            let reply = event
                .dyn_ref::<MessageEvent>()
                .and_then(|event| runtime.picture_reader.reply(event.data().unchecked_ref()));
            if reply.is_none() {
                runtime.picture_reader.stop();
            }
            runtime.send(Event::Picture(reply.unwrap_or(Reply::Unavailable)));
        });
        listener.forget();
    }
    Some(worker)
}
