//! The page without a browser: tabs over one storage, each with its worker, and their effects run
//! by hand.

mod advice;
mod answers;
mod exports;
mod imports;
mod kept_lists;
mod lists;
mod saving;
mod tabs;

use super::*;
use crate::editor::board::{Edit, File, Handle, Sheet};
use crate::editor::saving::{NotStored, RecentBoard};
use crate::editor::{Dialog, EXAMPLES, Helper, PUZZLE, Purpose, sheet};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use sudoku_checker::protocol::{Command, Request};
use sudoku_checker::{Digit, Format};
use sudoku_checker_worker::{Desk, Store, StoreError};

const SOLUTION: &str = EXAMPLES[0].1.split_at("?board=".len()).1;
const ONE_WRONG: &str = EXAMPLES[1].1.split_at("?board=".len()).1;
const SITE: &str = "https://example.org/";

#[derive(Default)]
struct Browser {
    storage: RefCell<BTreeMap<String, String>>,
    database: RefCell<BTreeMap<String, Vec<u8>>>,
    clock: Cell<u64>,
    loads: Cell<u32>,
    is_full: Cell<bool>,
    /// How many of the next reads of the database fail.
    failing_reads: Cell<usize>,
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

struct Database(Rc<Browser>);

impl Store for Database {
    fn now(&self) -> u64 {
        self.0.now()
    }

    async fn write(
        &self,
        deleted: &[String],
        values: &[(String, Vec<u8>)],
    ) -> Result<(), StoreError> {
        if self.0.is_full.get() && !values.is_empty() {
            return Err(StoreError("it is full".into()));
        }
        let mut database = self.0.database.borrow_mut();
        database.retain(|key, _| !deleted.iter().any(|prefix| key.starts_with(prefix)));
        database.extend(values.iter().cloned());
        Ok(())
    }

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, StoreError> {
        Ok(self
            .entries(prefix)
            .await?
            .into_iter()
            .map(|(key, _)| key)
            .collect())
    }

    async fn entries(&self, prefix: &str) -> Result<Vec<(String, Vec<u8>)>, StoreError> {
        if self
            .0
            .failing_reads
            .replace(self.0.failing_reads.get().saturating_sub(1))
            > 0
        {
            return Err(StoreError("the disk hiccuped".into()));
        }
        Ok(self
            .0
            .database
            .borrow()
            .clone()
            .into_iter()
            .filter(|(key, _)| key.starts_with(prefix))
            .collect())
    }
}

struct Page {
    browser: Rc<Browser>,
    state: AppState,
    session: Option<String>,
    address: String,
    selection: Option<std::ops::Range<u32>>,
    clipboard: String,
    files: Vec<(String, String)>,
    desk: Desk<Database>,
    requests: VecDeque<(Id, Box<Request>, Option<Handle>)>,
    /// The number of the last request to the picture reader.
    request: Id,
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
            desk: Desk::new(Database(browser.clone())),
            requests: VecDeque::new(),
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
        let needs_saving = effects
            .iter()
            .any(|effect| matches!(effect, Effect::SaveSoon));
        for effect in effects {
            match effect {
                Effect::StoreTab(text) => self.session = Some(text),
                Effect::SetAddress(address) => self.address = address,
                Effect::RetrySave => self.is_retrying = true,
                Effect::SelectText(range) => self.selection = Some(range),
                Effect::Copy(text) => self.clipboard = text,
                Effect::ReadPicture(number, ..) => self.request = number,
                Effect::Ask(number, request, file) => {
                    self.requests.push_back((number, request, file))
                }
                Effect::SaveFile { name, file } => self
                    .files
                    .push((name, file.get::<String>().unwrap().clone())),
                _ => {}
            }
        }
        if needs_saving {
            self.post(Event::Save);
        }
    }

    /// Leaves its requests unanswered.
    fn post(&mut self, event: Event) {
        let effects = self.state.update(event);
        self.run(effects);
    }

    fn receive(&mut self, answer: Answer) {
        let effects = self.state.receive(answer);
        self.run(effects);
    }

    /// False if there is no request left.
    fn answer_one(&mut self) -> bool {
        let Some((number, request, file)) = self.requests.pop_front() else {
            return false;
        };
        let bytes = file.and_then(|file| file.get::<Vec<u8>>().cloned());
        let (reply, text) = pollster::block_on(self.desk.answer(number, *request, bytes));
        self.receive(Answer::Reply(number, reply, text.map(Handle::new)));
        true
    }

    fn work(&mut self) {
        while self.answer_one() {}
    }

    fn command(&mut self, commands: impl IntoIterator<Item = Command>) {
        let list = self.list().id;
        self.send(
            commands
                .into_iter()
                .map(|command| Event::List(list, command)),
        );
    }

    fn open_entry(&mut self, place: usize) {
        self.command([Command::Open(Some(self.list().lines[place].key))]);
    }

    fn open_name(&self) -> Option<&str> {
        self.state.list()?.open.as_ref().map(|line| &*line.name)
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
            html: None,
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

    fn list(&self) -> &ListPage {
        self.state
            .list()
            .unwrap_or_else(|| panic!("no list, and the notice is: {}", self.notice()))
    }

    fn lines(&self) -> Vec<String> {
        self.list()
            .lines
            .iter()
            .map(|line| format!("{}: {}{}", line.name, line.verdict, line.detail))
            .collect()
    }

    fn notice(&self) -> &str {
        self.state
            .notices()
            .shown()
            .map_or("", |notice| &notice.text)
    }
}

fn file(name: &str, bytes: &[u8]) -> File {
    File {
        name: name.into(),
        handle: Handle::new(bytes.to_vec()),
    }
}

/// A valid grid, with the ones and twos of the solution swapped.
fn other_solution() -> String {
    SOLUTION
        .replace('1', "x")
        .replace('2', "1")
        .replace('x', "2")
}

fn pasted(address: &str, lines: &[&str]) -> Page {
    let mut page = Page::open(&Rc::default(), address);
    page.paste(&lines.join("\n"));
    page
}

fn class() -> Page {
    let rows = [
        ("Ada", SOLUTION),
        ("Bo", &other_solution()),
        ("Puzzle", PUZZLE),
        ("Cy", &SOLUTION.replacen('4', "0", 1)),
        ("Di", &SOLUTION.replacen('6', "b", 1)),
        ("Ed", ""),
    ];
    let rows = rows
        .iter()
        .zip(1..)
        .map(|((name, digits), id)| format!("p{id}@example.org,{name},{digits}"));
    pasted(
        "",
        &["Email,Name,Answer", &rows.collect::<Vec<_>>().join("\n")],
    )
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
