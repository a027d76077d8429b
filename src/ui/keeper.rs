//! Keeps the board in the address and in storage. It runs on its own timer, so a panic elsewhere
//! does not stop the last write.

use crate::editor::{Editor, saved};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use sudoku_checker::Puzzle;
use wasm_bindgen::JsValue;

const SAVED: &str = "sudoku-checker";
const DAMAGED: &str = "sudoku-checker.damaged";
/// In session storage: an address that was out of date when the page was left, and the right one.
const UNWRITTEN: &str = "sudoku-checker.unwritten";
/// Browsers drop or refuse more frequent changes of the address.
const PAUSE_MS: u32 = 400;

#[derive(Default)]
pub struct Keeper {
    pub editor: RefCell<Editor>,
    needs_address: Cell<bool>,
    needs_saving: Cell<bool>,
    is_waiting: Cell<bool>,
    /// The stored text as this tab last saw it, if it was sound.
    last_stored: Cell<Option<String>>,
    other_tab: Cell<Option<Puzzle>>,
}

impl Keeper {
    /// Opens the link or the saved board, and says what was wrong with either.
    pub fn open() -> (Rc<Self>, Option<String>) {
        let stored = storage().and_then(|storage| storage.get_item(SAVED).ok()?);
        let query = query_before_reload().unwrap_or_else(address_query);
        let (editor, problem) = saved::open(&query, stored.as_deref());
        let has_board = editor.puzzle() != &Puzzle::default();
        let keeper = Rc::new(Self {
            editor: RefCell::new(editor),
            ..Self::default()
        });
        keeper.last_stored.set(stored.filter(|_| problem.is_none()));
        if has_board && problem.is_none() && keeper.query() != address_query() {
            keeper.needs_address.set(true);
            keeper.schedule(0);
        }
        for event in ["pagehide", "visibilitychange"] {
            let keeper = keeper.clone();
            EventListener::new(&window(), event, move |_| keeper.before_leaving()).forget();
        }
        (keeper, problem)
    }

    pub fn note_edit(self: &Rc<Self>) {
        self.needs_address.set(true);
        self.needs_saving.set(true);
        self.schedule(0);
    }

    fn schedule(self: &Rc<Self>, delay_ms: u32) {
        if !self.is_waiting.replace(true) {
            let keeper = self.clone();
            Timeout::new(delay_ms, move || keeper.write()).forget();
        }
    }

    fn write(self: &Rc<Self>) {
        self.is_waiting.set(false);
        if self.needs_address.get() {
            let query = self.query();
            let written = window().history().and_then(|history| {
                history.replace_state_with_url(&JsValue::NULL, "", Some(&query))
            });
            self.needs_address.set(written.is_err());
            self.save();
            self.schedule(PAUSE_MS);
        }
    }

    /// The link to the board as it is now, which the address may not show yet.
    pub fn link(&self) -> String {
        let location = window().location();
        let part = |part: Result<String, JsValue>| part.unwrap_or_default();
        part(location.origin()) + &part(location.pathname()) + &self.query()
    }

    fn query(&self) -> String {
        format!("{}", self.editor.borrow().link())
    }

    /// Storage is optional: without it, or when it is full, the address still has the board.
    fn save(&self) -> Option<()> {
        let storage = storage().filter(|_| self.needs_saving.take())?;
        let last_stored = self.last_stored.take();
        if let Some(stored) = storage
            .get_item(SAVED)
            .ok()?
            .filter(|stored| Some(stored) != last_stored.as_ref())
        {
            match saved::read(&stored) {
                (other, None) => self.other_tab.set(Some(*other.puzzle())),
                _ => storage.set_item(DAMAGED, &stored).ok()?,
            }
        }
        let text = saved::write(&self.editor.borrow(), self.other_tab.get().as_ref());
        let is_stored = storage.set_item(SAVED, &text).is_ok();
        self.last_stored
            .set(if is_stored { Some(text) } else { last_stored });
        Some(())
    }

    /// A reload keeps the address as it was when it began, however it is changed now.
    fn before_leaving(&self) {
        self.save();
        if let Ok(Some(session)) = window().session_storage() {
            let _ = match self.needs_address.get() {
                true => session.set_item(UNWRITTEN, &(address_query() + " " + &self.query())),
                false => session.remove_item(UNWRITTEN),
            };
        }
    }
}

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

fn address_query() -> String {
    window().location().search().unwrap_or_default()
}

fn query_before_reload() -> Option<String> {
    let session = window().session_storage().ok()??;
    let unwritten = session.get_item(UNWRITTEN).ok()??;
    session.remove_item(UNWRITTEN).ok()?;
    Some(unwritten.strip_prefix(&*(address_query() + " "))?.into())
}
