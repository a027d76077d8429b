//! Holds the state, passes events to it, and runs the effects that it asks for.

mod address;
mod clipboard;
mod dom;
mod files;
mod focus;
mod listeners;
mod messages;
mod storage;
mod worker;

pub use dom::{cell_id, cell_of, find};
pub use files::{files_of, take_files};

use crate::editor::saving::Start;
use crate::editor::{AppState, Effect, Event};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use messages::Request;
use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::{File, MessageChannel};
use worker::PictureWorker;
use yew::Callback;

/// Browsers drop or refuse more frequent changes of the address.
const SAVE_PAUSE_MS: u32 = 400;
/// Storage that was full may have room by then.
const SAVE_RETRY_MS: u32 = 2000;
/// Long work runs in slices, because a worker would need a second copy of the wasm.
const SLICE_MS: f64 = 12.0;

pub struct Runtime {
    state: RefCell<AppState>,
    pub redraw: RefCell<Callback<()>>,
    /// The effects that need the new DOM.
    waiting: RefCell<Vec<Effect>>,
    needs_saving: Cell<bool>,
    is_pausing: Cell<bool>,
    is_retrying: Cell<bool>,
    is_working: Cell<bool>,
    focus: focus::Focus,
    download: files::Download,
    worker: Rc<PictureWorker>,
}

impl PartialEq for Runtime {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Runtime {
    pub fn start() -> Rc<Self> {
        let (address, tab) = (address::current(), storage::tab());
        let start = Start {
            address: &address,
            tab: tab.as_deref(),
            is_reload: address::is_reload(),
            writer: (js_sys::Math::random() * f64::from(u32::MAX)) as u32,
        };
        let (state, effects) = AppState::open(address::site(), &start, Rc::new(storage::Browser));
        let runtime = Rc::new_cyclic(|runtime: &Weak<Self>| Self {
            state: state.into(),
            redraw: Default::default(),
            waiting: Default::default(),
            needs_saving: Default::default(),
            is_pausing: Default::default(),
            is_retrying: Default::default(),
            is_working: Default::default(),
            focus: Default::default(),
            download: Default::default(),
            worker: PictureWorker::new({
                let runtime = runtime.clone();
                Callback::from(move |event| {
                    if let Some(runtime) = runtime.upgrade() {
                        runtime.send(event);
                    }
                })
            }),
        });
        runtime.run(effects);
        listeners::listen(&runtime);
        // A link may name a step of the diagnosis.
        runtime.work();
        runtime
    }

    pub fn state(&self) -> Ref<'_, AppState> {
        self.state.borrow()
    }

    pub fn send(self: &Rc<Self>, event: Event) {
        self.update(event);
        self.work();
    }

    /// For an event whose making may have used up this task's time, as copying a large file does.
    /// The event gets a task of its own, and any work that it starts another.
    fn send_and_yield(self: Rc<Self>, event: Event) {
        let send = move || {
            self.update(event);
            if !self.is_working.replace(true) {
                self.next_slice();
            }
        };
        Timeout::new(0, send).forget();
    }

    fn update(self: &Rc<Self>, event: Event) {
        let effects = self.state.borrow_mut().update(event);
        self.run(effects);
    }

    /// Does a slice of any long work, and draws.
    fn work(self: &Rc<Self>) {
        let now = || {
            window()
                .performance()
                .map_or(f64::INFINITY, |clock| clock.now())
        };
        let has_work = || self.state().has_work();
        if has_work() && !self.is_working.get() {
            let end = now() + SLICE_MS;
            self.update(Event::Work);
            while has_work() && now() < end {
                self.update(Event::Work);
            }
            self.state.borrow_mut().settle();
            self.is_working.set(has_work());
            if has_work() {
                self.next_slice();
            }
        }
        self.draw();
    }

    fn draw(&self) {
        focus::move_tab_stop(self.state().draft().cursor);
        let redraw = self.redraw.borrow().clone();
        redraw.emit(());
    }

    /// By a message, because a timer that sets itself again is held back.
    fn next_slice(self: &Rc<Self>) {
        let Ok(channel) = MessageChannel::new() else {
            return;
        };
        let (runtime, port) = (self.clone(), channel.port1());
        let resume = Closure::once_into_js(move || {
            port.close();
            runtime.is_working.set(false);
            runtime.work();
        });
        channel.port1().set_onmessage(Some(resume.unchecked_ref()));
        channel
            .port2()
            .post_message(&JsValue::NULL)
            .unwrap_or_default();
    }

    fn later(self: &Rc<Self>, milliseconds: u32, task: impl FnOnce(&Rc<Self>) + 'static) {
        let runtime = self.clone();
        let task: Box<dyn FnOnce()> = Box::new(move || task(&runtime));
        Timeout::new(milliseconds, task).forget();
    }

    fn run(self: &Rc<Self>, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::SaveSoon => self.save_soon(),
                Effect::RetrySave => self.retry_save(),
                Effect::SetAddress(query) => self.needs_saving.set(address::set(&query).is_err()),
                Effect::StoreTab(text) => storage::store_tab(&text),
                Effect::ExpireNotice(number, milliseconds) => self
                    .later(milliseconds, move |runtime| {
                        runtime.send(Event::NoticeExpired(number))
                    }),
                Effect::Copy(text) => clipboard::copy(self, text),
                Effect::Download { name, text } => files::download(name, &text),
                Effect::DownloadPiece {
                    text,
                    is_first,
                    name,
                } => self.download.add(&text, is_first, name),
                Effect::OpenPicker { camera } => {
                    files::open_picker(camera);
                    self.worker.prepare();
                }
                Effect::ReadPicture {
                    number,
                    file,
                    corners,
                } => {
                    if let Some(file) = file.get::<File>() {
                        self.worker.read(Request {
                            number,
                            file: file.clone().into(),
                            corners,
                        });
                    }
                }
                Effect::StopReadingPicture => drop(self.worker.stop()),
                Effect::Reload => window().location().reload().unwrap_or_default(),
                Effect::FocusGrid | Effect::SelectText(_) | Effect::Reveal(_) => {
                    self.waiting.borrow_mut().push(effect)
                }
            }
        }
    }

    fn retry_save(self: &Rc<Self>) {
        if !self.is_retrying.replace(true) {
            self.later(SAVE_RETRY_MS, |runtime| {
                runtime.is_retrying.set(false);
                runtime.save_soon();
            });
        }
    }

    /// Saving has its own timer, so that a panic while drawing does not stop the last write.
    fn save_soon(self: &Rc<Self>) {
        self.needs_saving.set(true);
        if !self.is_pausing.replace(true) {
            self.later(0, Self::save);
        }
    }

    fn save(self: &Rc<Self>) {
        self.is_pausing.set(self.needs_saving.get());
        if self.needs_saving.get() {
            self.later(SAVE_PAUSE_MS, Self::save);
            self.store(true);
        }
    }

    /// When the page may be about to go, this is done at once, and the address keeps its pace.
    fn store(self: &Rc<Self>, sets_address: bool) {
        let warns = || self.state().notices().warns_of_unsaved();
        let warned = warns();
        let mut effects = self.state.borrow_mut().update(Event::Save);
        effects.retain(|effect| sets_address || !matches!(effect, Effect::SetAddress(_)));
        self.run(effects);
        if warns() != warned {
            self.draw();
        }
    }

    pub fn after_drawing(&self) {
        let (effects, cursor) = (self.waiting.take(), self.state().draft().cursor);
        self.focus.settle(cursor, &effects);
        // After the focus, which may have scrolled.
        for effect in effects {
            if let Effect::Reveal(part) = effect {
                focus::reveal(part);
            }
        }
    }
}
