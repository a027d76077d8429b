//! The three workers, and their messages as the editor knows them.

use super::Runtime;
use super::files::named;
use super::worker::Port;
use crate::editor::board::{File, Handle};
use crate::editor::{Answer, Helper};
use gloo::utils::window;
use serde::Serialize;
use std::rc::{Rc, Weak};
use sudoku_checker::Content;
use sudoku_checker::protocol::port::{blob_of, pack, unpack};
use sudoku_checker::protocol::{Id, Incoming, Reply};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ImageBitmap};
use yew::Callback;

pub struct Helpers([Rc<Port>; 3]);

impl Helpers {
    pub fn new(runtime: &Weak<Runtime>) -> Self {
        Self(
            [Helper::Main, Helper::Files, Helper::Picture].map(|helper| {
                let runtime = runtime.clone();
                Port::new(
                    helper,
                    Callback::from(move |data| {
                        if let Some(runtime) = runtime.upgrade() {
                            hear(runtime, helper, &data);
                        }
                    }),
                )
            }),
        )
    }

    pub fn port(&self, helper: Helper) -> &Rc<Port> {
        &self.0[helper as usize]
    }

    pub fn send(
        &self,
        helper: Helper,
        number: Id,
        request: &impl Serialize,
        file: Option<&Handle>,
    ) {
        self.port(helper)
            .send(pack(number, request, file.and_then(Handle::get::<Blob>)));
    }
}

fn hear(runtime: Rc<Runtime>, helper: Helper, data: &Result<JsValue, Option<String>>) {
    let answer = match (data, helper) {
        (Err(cause), _) => Some(Answer::Failed(helper, cause.clone())),
        (Ok(data), Helper::Main) => unpack(data)
            .map(|(number, reply, file)| Answer::Reply(number, reply, file.map(Handle::new))),
        (Ok(data), _) => unpack(data).map(|(number, mut read, _)| {
            let pictures = take_pictures(&mut read);
            Answer::Read(number, read, pictures)
        }),
    };
    match answer {
        Some(Answer::Reply(number, Reply::Photo(Some(photo)), _)) => {
            yew::platform::spawn_local(async move {
                let pixels = decoded(&photo.straightened).await.map(Handle::new);
                runtime.receive(Answer::Reply(number, Reply::Photo(Some(photo)), pixels));
            })
        }
        answer => runtime.receive(
            answer.unwrap_or(Answer::Failed(helper, Some("its answer is damaged".into()))),
        ),
    }
}

/// Those of a zip, which go to the picture reader like any others.
fn take_pictures(read: &mut Incoming) -> Vec<File> {
    let mut pictures = Vec::new();
    if let Incoming::Parts(parts) = read {
        parts.retain(|part| match &part.content {
            Content::Picture(bytes) => blob_of(bytes)
                .map(|file| pictures.push(named(&part.file, file)))
                .is_none(),
            _ => true,
        });
    }
    pictures
}

async fn decoded(jpeg: &[u8]) -> Option<ImageBitmap> {
    let decoding = window()
        .create_image_bitmap_with_blob(&blob_of(jpeg)?)
        .ok()?;
    Some(JsFuture::from(decoding).await.ok()?.unchecked_into())
}
