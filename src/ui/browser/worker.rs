//! The worker that reads pictures. `crates/picture/src/worker.rs` is the other end.

use super::dom::find;
use super::messages::{self, Message, Request};
use crate::editor::Event;
use crate::editor::board::Handle;
use crate::editor::import::{Grid, Reply};
use gloo::events::EventListener;
use gloo::utils::window;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, MessageEvent, Worker};
use yew::Callback;

/// After an update the host no longer has this release's worker. This file starts the newest.
const LATEST: &str = "picture-latest.js";
/// `web/boot.js` hears this, and has the reader stored for use offline.
const STARTED: &str = "picture-reader-started";
const PERCENT_STARTED: usize = 15;

pub struct PictureWorker {
    send: Callback<Event>,
    worker: RefCell<Option<Worker>>,
    is_ready: Cell<bool>,
    /// The one that is not answered yet. A new worker gets it once it listens.
    request: RefCell<Option<Request>>,
}

impl PictureWorker {
    pub fn new(send: Callback<Event>) -> Rc<Self> {
        Rc::new(Self {
            send,
            worker: RefCell::default(),
            is_ready: Cell::default(),
            request: RefCell::default(),
        })
    }

    pub fn read(self: &Rc<Self>, request: Request) {
        self.request.replace(Some(request));
        if self.is_ready.get() {
            self.post()
        } else {
            self.prepare()
        }
    }

    /// Starts the worker, which can download while the user takes the picture.
    pub fn prepare(self: &Rc<Self>) {
        if self.worker.borrow().is_none() {
            let name = find::<Element>("meta[name=picture-worker]")
                .and_then(|meta| meta.get_attribute("content"));
            self.spawn(name.as_deref().unwrap_or(LATEST));
        }
    }

    pub fn stop(&self) -> Option<Request> {
        self.worker.take().inspect(Worker::terminate);
        self.is_ready.set(false);
        self.request.take()
    }

    fn spawn(self: &Rc<Self>, file: &str) {
        let Ok(worker) = Worker::new(file) else {
            return self.give_up(Reply::Unavailable);
        };
        let is_latest = file == LATEST;
        for name in ["message", "error"] {
            let this = self.clone();
            let listener = EventListener::new(&worker, name, move |event| {
                match event
                    .dyn_ref::<MessageEvent>()
                    .and_then(|event| Message::from_js(&event.data()))
                {
                    Some(message) => this.hear(message),
                    None if is_latest || this.is_ready.get() => this.give_up(Reply::Unavailable),
                    None => {
                        this.request.replace(this.stop());
                        this.spawn(LATEST);
                    }
                }
            });
            listener.forget();
        }
        self.worker.replace(Some(worker));
    }

    fn give_up(&self, reply: Reply) {
        if let Some(request) = self.stop() {
            self.send.emit(Event::Picture(request.number, reply));
        }
    }

    fn post(&self) {
        if let (Some(worker), Some(request)) = (&*self.worker.borrow(), &*self.request.borrow()) {
            worker.post_message(&request.to_js()).unwrap_or_default();
        }
    }

    fn hear(&self, message: Message) {
        let (number, reply) = match message {
            Message::Ready { version } if version != messages::VERSION => {
                return self.give_up(Reply::Outdated);
            }
            Message::Ready { .. } => {
                self.is_ready.set(true);
                self.post();
                let _ = web_sys::Event::new(STARTED)
                    .and_then(|started| window().dispatch_event(&started));
                let Some(number) = self.request.borrow().as_ref().map(|request| request.number)
                else {
                    return;
                };
                (number, Reply::Progress(PERCENT_STARTED))
            }
            Message::Progress { number, percent } => (number, Reply::Progress(percent as usize)),
            Message::Read { number, grids } => {
                (number, Reply::Read(grids.into_iter().map(grid).collect()))
            }
            Message::Refused {
                number,
                cause,
                is_open,
            } => (number, Reply::Refused { cause, is_open }),
        };
        self.request
            .borrow_mut()
            .take_if(|request| request.number == number && !matches!(reply, Reply::Progress(_)));
        self.send.emit(Event::Picture(number, reply));
    }
}

fn grid(grid: messages::Grid) -> Grid {
    Grid {
        sheet: grid.link.into(),
        corners: grid.corners,
        straightened: Handle::new(grid.straightened),
        noted: grid.noted,
        other_grids: grid.other_grids as usize,
    }
}
