//! The three workers, and their messages as the editor knows them.

use super::Runtime;
use super::worker::Port;
use crate::editor::board::Handle;
use crate::editor::{Answer, Helper};
use gloo::utils::window;
use serde::Serialize;
use std::rc::{Rc, Weak};
use sudoku_checker::protocol::port::{blob_of, pack, unpack};
use sudoku_checker::protocol::{Id, Reply};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ImageBitmap};
use yew::Callback;

pub struct Helpers([Rc<Port>; 3]);

impl Helpers {
    pub fn new(runtime: &Weak<Runtime>) -> Self {
        Self(
            [Helper::Main, Helper::Workbook, Helper::Picture].map(|helper| {
                let runtime = runtime.clone();
                Port::new(
                    helper,
                    Callback::from(move |data| {
                        runtime
                            .upgrade()
                            .into_iter()
                            .for_each(|runtime| hear(runtime, helper, &data))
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

fn hear(runtime: Rc<Runtime>, helper: Helper, data: &Option<JsValue>) {
    let answer = data.as_ref().and_then(|data| match helper {
        Helper::Main => unpack(data)
            .map(|(number, reply, file)| Answer::Reply(number, reply, file.map(Handle::new))),
        Helper::Workbook | Helper::Picture => {
            unpack(data).map(|(number, read, _)| Answer::Read(number, read))
        }
    });
    match answer {
        Some(Answer::Reply(number, Reply::Photo(Some(photo)), _)) => {
            yew::platform::spawn_local(async move {
                let pixels = decoded(&photo.straightened).await.map(Handle::new);
                runtime.receive(Answer::Reply(number, Reply::Photo(Some(photo)), pixels));
            })
        }
        answer => runtime.receive(answer.unwrap_or(Answer::Failed(helper))),
    }
}

async fn decoded(jpeg: &[u8]) -> Option<ImageBitmap> {
    let decoding = window()
        .create_image_bitmap_with_blob(&blob_of(jpeg)?)
        .ok()?;
    Some(JsFuture::from(decoding).await.ok()?.unchecked_into())
}
