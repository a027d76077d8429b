//! The page's end of a worker. It starts the worker when it is first needed, and again after a
//! failure.

use super::dom::find;
use crate::editor::Helper;
use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Function, Reflect};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use sudoku_checker::protocol::port::READY;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, MessageEvent, Worker};
use yew::Callback;

pub struct Port {
    name: &'static str,
    /// It hears each reply, and a failure that leaves any unanswered: its cause, or `None` if the
    /// worker never started.
    hear: Callback<Result<JsValue, Option<String>>>,
    worker: RefCell<Option<(Worker, [EventListener; 2])>>,
    /// The messages that wait for the worker to listen. `None` once it does.
    held: RefCell<Option<Vec<JsValue>>>,
    unanswered: Cell<usize>,
}

impl Port {
    pub fn new(helper: Helper, hear: Callback<Result<JsValue, Option<String>>>) -> Rc<Self> {
        let name = match helper {
            Helper::Main => "main",
            Helper::Files => "files",
            Helper::Picture => "picture",
        };
        Rc::new(Self {
            name,
            hear,
            worker: RefCell::default(),
            held: Some(Vec::new()).into(),
            unanswered: Cell::default(),
        })
    }

    pub fn send(self: &Rc<Self>, message: JsValue) {
        self.unanswered.update(|count| count + 1);
        self.prepare();
        self.post(message);
    }

    fn post(&self, message: JsValue) {
        match (&mut *self.held.borrow_mut(), &*self.worker.borrow()) {
            (None, Some((worker, _))) => worker.post_message(&message).unwrap_or_default(),
            (Some(held), Some(_)) => held.push(message),
            (_, None) => {}
        }
    }

    pub fn prepare(self: &Rc<Self>) {
        if self.worker.borrow().is_some() {
            return;
        }
        let file = find::<Element>(&format!("meta[name={}-worker]", self.name))
            .and_then(|meta| meta.get_attribute("content"));
        let Some(worker) = file.and_then(|file| Worker::new(&file).ok()) else {
            return self.fail("");
        };
        let listeners = ["message", "error"].map(|kind| {
            let port = self.clone();
            EventListener::new(&worker, kind, move |event| {
                port.take(
                    event
                        .dyn_ref()
                        .map_or_else(|| event.clone().into(), MessageEvent::data),
                )
            })
        });
        self.worker.replace(Some((worker, listeners)));
    }

    fn take(self: &Rc<Self>, data: JsValue) {
        if data == READY {
            for message in self.held.take().into_iter().flatten() {
                self.post(message);
            }
            // `web/boot.js` hears this, and has a reader stored for use offline.
            let _ = web_sys::Event::new(&format!("{}-worker-started", self.name))
                .and_then(|started| window().dispatch_event(&started));
        } else if data.is_array() {
            self.unanswered.update(|count| count.saturating_sub(1));
            self.hear.emit(Ok(data));
        } else if data.is_string() {
            self.watch(&data);
        } else {
            self.fail(
                &Reflect::get(&data, &"message".into())
                    .ok()
                    .and_then(|cause| cause.as_string())
                    .unwrap_or_default(),
            );
        }
    }

    /// A worker that the browser ends says nothing, but it lets go of the lock that it holds.
    fn watch(self: &Rc<Self>, lock: &JsValue) -> Option<JsValue> {
        let (port, watched) = (self.clone(), self.worker.borrow().as_ref()?.0.clone());
        let has_ended = Closure::once_into_js(move || {
            if port
                .worker
                .borrow()
                .as_ref()
                .is_some_and(|(worker, _)| *worker == watched)
            {
                port.fail("the browser ended it, perhaps for lack of memory");
            }
        });
        let locks = Reflect::get(&window().navigator(), &"locks".into()).ok()?;
        Reflect::get(&locks, &"request".into())
            .ok()?
            .unchecked_into::<Function>()
            .call2(&locks, lock, &has_ended)
            .ok()
    }

    fn fail(&self, cause: &str) {
        let has_started = self.held.borrow().is_none();
        if self.end() {
            self.hear.emit(Err(has_started.then(|| cause.into())));
        }
    }

    /// An idle worker stays, since it is slow to start.
    pub fn interrupt(&self) {
        if self.unanswered.get() > 0 {
            self.end();
        }
    }

    /// Gives whether it leaves anything unanswered.
    fn end(&self) -> bool {
        self.worker.take().inspect(|(worker, _)| worker.terminate());
        self.held.replace(Some(Vec::new()));
        self.unanswered.take() > 0
    }
}
