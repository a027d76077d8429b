//! Holds the state, passes events to it, and runs the effects that it asks for.

mod address;
mod clipboard;
mod dom;
mod files;
mod focus;
mod listeners;
mod picture;
mod storage;

pub use dom::{cell_id, cell_of, find};
pub use files::take_file;
pub use picture::Pictures;

use crate::editor::{AppState, Effect, Event, Start};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::MessageChannel;
use yew::Callback;

/// Browsers drop or refuse more frequent changes of the address.
const SAVE_PAUSE_MS: u32 = 400;
/// Long work runs in slices, because a worker would need a second copy of the wasm.
const SLICE_MS: f64 = 16.0;

pub struct Runtime {
    state: RefCell<AppState>,
    pub redraw: RefCell<Callback<()>>,
    /// The effects that need the new DOM.
    waiting: RefCell<Vec<Effect>>,
    needs_saving: Cell<bool>,
    is_pausing: Cell<bool>,
    is_working: Cell<bool>,
    focus: focus::Focus,
    download: files::Download,
    picture_reader: picture::Reader,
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
            site: address::site(),
            address: &address,
            tab: tab.as_deref(),
            is_reload: address::is_reload(),
            writer: (js_sys::Math::random() * f64::from(u32::MAX)) as u32,
        };
        let (state, effects) = AppState::open(start, Rc::new(storage::Browser));
        let runtime = Rc::new(Self {
            state: state.into(),
            redraw: Default::default(),
            waiting: Default::default(),
            needs_saving: Default::default(),
            is_pausing: Default::default(),
            is_working: Default::default(),
            focus: Default::default(),
            download: Default::default(),
            picture_reader: Default::default(),
        });
        runtime.run(effects);
        listeners::listen(&runtime);
        runtime
    }

    pub fn state(&self) -> Ref<'_, AppState> {
        self.state.borrow()
    }

    pub fn pictures(&self) -> Pictures {
        self.picture_reader.pictures.borrow().clone()
    }

    pub fn send(self: &Rc<Self>, event: Event) {
        self.update(event);
        self.work();
    }

    /// For an event whose making may have used up this task's time, as copying a large file does.
    fn send_and_yield(self: &Rc<Self>, event: Event) {
        self.update(event);
        if !self.is_working.replace(true) {
            self.next_slice();
        }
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
        let has_work = || self.state().own_work().is_some();
        if has_work() && !self.is_working.get() {
            let end = now() + SLICE_MS;
            let task = || self.state().own_work().map(|(task, _)| task);
            let begun = task();
            self.update(Event::Work);
            while task() == begun && now() < end {
                self.update(Event::Work);
            }
            self.state.borrow_mut().settle();
            self.is_working.set(has_work());
            if has_work() {
                self.next_slice();
            }
        }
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
        let mut is_stored = true;
        for effect in effects {
            match effect {
                Effect::SaveSoon => self.save_soon(),
                Effect::SetAddress(query) => self.needs_saving.set(address::set(&query).is_err()),
                // After a failure the rest must not be written, since it may record that write as done.
                Effect::Store { key, value } => {
                    is_stored = is_stored && storage::store(&key, &value).is_some()
                }
                Effect::Unstore(key) => storage::unstore(&key),
                Effect::StoreTab(text) => storage::store_tab(&text),
                Effect::ExpireNotice(number, milliseconds) => self
                    .later(milliseconds, move |runtime| {
                        runtime.send(Event::NoticeExpired(number))
                    }),
                Effect::Copy(text) => clipboard::copy(self, text),
                Effect::Download { part, name } => self.download.add(&part, name),
                Effect::DropDownload => self.download.clear(),
                Effect::OpenPicker { camera } => {
                    files::open_picker(camera);
                    picture::prepare(self);
                }
                Effect::ReadPicture(corners) => picture::read(self, corners),
                Effect::StopReadingPicture => self.picture_reader.stop(),
                Effect::FocusGrid | Effect::SelectText(_) => self.waiting.borrow_mut().push(effect),
            }
        }
        if !is_stored {
            self.send(Event::SaveFailed);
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
            self.update(Event::Save);
            self.later(SAVE_PAUSE_MS, Self::save);
        }
    }

    /// For when the page may be about to go, or another tab has written. The address keeps its pace.
    fn save_now(self: &Rc<Self>) {
        let mut effects = self.state.borrow_mut().update(Event::Save);
        effects.retain(|effect| !matches!(effect, Effect::SetAddress(_)));
        self.run(effects);
    }

    pub fn after_drawing(&self) {
        let (effects, cursor) = (self.waiting.take(), self.state().draft().cursor);
        self.focus.settle(cursor, &effects);
    }
}
