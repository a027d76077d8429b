//! The page without a browser: tabs over one storage, with their effects run by hand.

mod advice;
mod imports;
mod lists;
mod saving;
mod tabs;

use super::*;
use crate::editor::board::{Edit, Sheet};
use crate::editor::list::Change;
use crate::editor::saving::{NotStored, RecentBoard};
use crate::editor::{EXAMPLES, PUZZLE, sheet};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use sudoku_checker::Digit;

const SOLUTION: &str = EXAMPLES[0].1;
const SITE: &str = "https://example.org/";

#[derive(Default)]
struct Browser {
    storage: RefCell<BTreeMap<String, String>>,
    clock: Cell<u64>,
    loads: Cell<u32>,
    is_full: Cell<bool>,
}

impl World for Browser {
    fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 10)
    }

    fn keys(&self) -> Vec<String> {
        self.storage.borrow().keys().cloned().collect()
    }

    fn stored(&self, key: &str) -> Option<String> {
        self.storage.borrow().get(key).cloned()
    }

    fn store(&self, key: &str, value: &str) -> Result<(), NotStored> {
        if self.is_full.get() {
            return Err(NotStored);
        }
        self.storage.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.storage.borrow_mut().remove(key);
    }
}

struct Page {
    browser: Rc<Browser>,
    state: AppState,
    session: Option<String>,
    address: String,
    selection: Option<std::ops::Range<u32>>,
    clipboard: String,
    /// The last is unfinished while it has no name.
    files: Vec<(Option<&'static str>, String)>,
    /// The number of the last request to the worker.
    request: u32,
    is_retrying: bool,
}

impl Page {
    fn load(
        browser: &Rc<Browser>,
        address: &str,
        session: Option<String>,
        is_reload: bool,
    ) -> Self {
        let start = Start {
            address,
            tab: session.as_deref(),
            is_reload,
            writer: browser.loads.replace(browser.loads.get() + 1) + 1,
        };
        let (state, effects) = AppState::open(SITE.into(), &start, browser.clone());
        let mut page = Self {
            browser: browser.clone(),
            state,
            session,
            address: address.into(),
            selection: None,
            clipboard: String::new(),
            files: Vec::new(),
            request: 0,
            is_retrying: false,
        };
        page.run(effects);
        page.work();
        page
    }

    fn open(browser: &Rc<Browser>, address: &str) -> Self {
        Self::load(browser, address, None, false)
    }

    fn go_to(mut self, address: &str) -> Self {
        self.send([Event::Save]);
        Self::load(&self.browser, address, self.session, false)
    }

    fn reload(mut self) -> Self {
        self.send([Event::Save]);
        Self::load(&self.browser, &self.address, self.session, true)
    }

    fn run(&mut self, effects: Vec<Effect>) {
        let needs_saving = effects.contains(&Effect::SaveSoon);
        for effect in effects {
            match effect {
                Effect::StoreTab(text) => self.session = Some(text),
                Effect::SetAddress(address) => self.address = address,
                Effect::RetrySave => self.is_retrying = true,
                Effect::SelectText(range) => self.selection = Some(range),
                Effect::Copy(text) => self.clipboard = text,
                Effect::ReadPicture { number, .. } => self.request = number,
                Effect::DownloadPiece {
                    text,
                    is_first,
                    name,
                } => {
                    let begun = self
                        .files
                        .pop_if(|(name, _)| name.is_none())
                        .filter(|_| !is_first);
                    self.files.push((name, begun.unwrap_or_default().1 + &text));
                }
                _ => {}
            }
        }
        if needs_saving {
            self.post(Event::Save);
        }
    }

    /// Leaves any long work undone.
    fn post(&mut self, event: Event) {
        let effects = self.state.update(event);
        self.run(effects);
    }

    fn work(&mut self) {
        while self.state.has_work() {
            self.post(Event::Work);
        }
        self.state.settle();
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.post(event);
            self.work();
        }
    }

    fn type_in(&mut self, digits: &str) {
        self.send(
            digits
                .chars()
                .map(|digit| Event::Edit(Edit::Type(Digit::from_char(digit)))),
        );
    }

    fn paste(&mut self, text: &str) {
        self.send([Event::Pasted {
            text: text.into(),
            table: None,
            picture: None,
        }]);
    }

    /// Without the empty cells at its end.
    fn board(&self) -> String {
        short(self.state.draft().sheet())
    }

    fn report(&self) -> String {
        self.state.outlook().to_string()
    }

    /// Those of the open dialog.
    fn recent_boards(&self) -> &[RecentBoard] {
        match self.state.overlay() {
            Some(Overlay::Recent(recent)) => &recent.boards,
            _ => panic!("the dialog is closed"),
        }
    }

    fn recent(&mut self) -> Vec<String> {
        self.send([Event::Open(Dialog::Recent)]);
        let boards = self
            .recent_boards()
            .iter()
            .map(|line| short(&line.sheet))
            .collect();
        self.send([Event::CloseOverlay]);
        boards
    }

    fn list(&self) -> &crate::editor::list::Page {
        self.state.list().unwrap().page().unwrap()
    }

    fn lines(&self) -> Vec<String> {
        self.list()
            .lines
            .iter()
            .map(|line| format!("{}: {}", line.name, line.verdict))
            .collect()
    }

    fn notice(&self) -> &str {
        self.state
            .notices()
            .shown()
            .map_or("", |notice| &notice.text)
    }
}

fn short(sheet: &Sheet) -> String {
    sheet
        .board()
        .to_text(Format::Line)
        .trim_end_matches('0')
        .into()
}

fn link(start: &str) -> String {
    format!("?board={start:0<81}")
}

fn shared_cases(name: &str) -> Vec<serde_json::Value> {
    let path = format!("{}/../shared/cases/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}
