//! Holds the state, passes events to it, and runs the effects that it asks for.

mod address;
mod clipboard;
mod dom;
mod files;
mod focus;
mod folders;
mod helpers;
mod listeners;
mod snapshot;
mod storage;
mod worker;

pub use address::site;
pub use clipboard::has_share_sheet;
pub use dom::{cell_id, cell_of, find};
pub use files::{files_of, take_files};

use crate::editor::saving::Start;
use crate::editor::{Answer, AppState, Effect, Event, Helper};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use helpers::Helpers;
use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};
use web_sys::BroadcastChannel;
use yew::Callback;

/// Browsers drop or refuse more frequent changes of the address.
const SAVE_PAUSE_MS: u32 = 400;
/// Storage that was full may have room by then.
const SAVE_RETRY_MS: u32 = 2000;
/// The main worker loads once the board works, unless it is needed sooner.
const WORKER_DELAY_MS: u32 = 100;

pub struct Runtime {
    state: RefCell<AppState>,
    pub redraw: RefCell<Callback<()>>,
    /// The effects that need the new DOM.
    waiting: RefCell<Vec<Effect>>,
    needs_saving: Cell<bool>,
    is_pausing: Cell<bool>,
    is_retrying: Cell<bool>,

    focus: focus::Focus,
    helpers: Helpers,
    /// To the other tabs of this site.
    tabs: Option<BroadcastChannel>,
    has_asked_to_persist: Cell<bool>,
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

            focus: Default::default(),
            helpers: Helpers::new(runtime),
            tabs: BroadcastChannel::new("sudoku-checker").ok(),
            has_asked_to_persist: Default::default(),
        });
        runtime.run(effects);
        listeners::listen(&runtime);
        runtime.later(WORKER_DELAY_MS, |runtime| {
            runtime.helpers.port(Helper::Main).prepare()
        });
        runtime
    }

    pub fn state(&self) -> Ref<'_, AppState> {
        self.state.borrow()
    }

    pub fn send(self: &Rc<Self>, event: Event) {
        let effects = self.state.borrow_mut().update(event);
        self.run(effects);
        self.draw();
    }

    fn receive(self: &Rc<Self>, answer: Answer) {
        let effects = self.state.borrow_mut().receive(answer);
        self.run(effects);
        self.draw();
    }

    fn draw(&self) {
        focus::move_tab_stop(self.state().draft().cursor);
        let redraw = self.redraw.borrow().clone();
        redraw.emit(());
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
                Effect::Later(milliseconds, event) => {
                    self.later(milliseconds, move |runtime| runtime.send(event))
                }
                Effect::Copy(text) => clipboard::copy(self, text),
                Effect::CopyPicture(snapshot) => clipboard::copy_picture(self, &snapshot),
                Effect::Share(text, snapshot) => clipboard::share(text, &snapshot),
                Effect::Download { name, text } => files::download(name, &text),
                Effect::SaveFile { name, file } => {
                    if let Some(file) = file.get() {
                        files::save_as(&name, file);
                    }
                }
                Effect::OpenPicker { camera } => {
                    files::open_picker(camera);
                    self.helpers.port(Helper::Picture).prepare();
                }
                Effect::Ask(number, request, file) => {
                    self.helpers
                        .send(Helper::Main, number, &request, file.as_ref())
                }
                Effect::ReadFile(number, file) => {
                    self.helpers
                        .send(Helper::Files, number, &&*file.name, Some(&file.handle))
                }
                Effect::ReadPicture(number, file, corners) => {
                    self.helpers
                        .send(Helper::Picture, number, &corners, Some(&file))
                }
                Effect::StopReaders => [Helper::Files, Helper::Picture]
                    .into_iter()
                    .for_each(|reader| self.helpers.port(reader).interrupt()),
                Effect::TellTabs => {
                    if let Some(tabs) = &self.tabs {
                        tabs.post_message(&true.into()).unwrap_or_default();
                    }
                }
                Effect::Persist if self.has_asked_to_persist.replace(true) => {}
                Effect::Persist => storage::persist(),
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
        let warns = || {
            (
                self.state().notices().warns_of_unsaved(),
                self.state().notice().is_some(),
            )
        };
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
        if self.focus.must_keep_still() {
            return focus::move_tab_stop(cursor);
        }
        self.focus.settle(cursor, &effects);
        // After the focus, which may have scrolled.
        for effect in effects {
            if let Effect::Reveal(part) = effect {
                focus::reveal(part);
            }
        }
    }
}
