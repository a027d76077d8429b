//! The page without a browser: tabs over one storage, with their effects run by hand.

use super::*;
use crate::editor::advice::Ask;
use crate::editor::list::Change;
use crate::editor::photo::Reply;
use crate::editor::{EXAMPLES, Edit, PUZZLE, sheet};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use sudoku_checker::Digit;

const SOLUTION: &str = EXAMPLES[0].1;

#[derive(Default)]
struct Browser {
    storage: RefCell<BTreeMap<String, String>>,
    clock: Cell<u64>,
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
}

struct Page {
    browser: Rc<Browser>,
    state: AppState,
    session: Option<String>,
    selection: Option<std::ops::Range<u32>>,
}

impl Page {
    fn load(
        browser: &Rc<Browser>,
        address: &str,
        session: Option<String>,
        is_reload: bool,
    ) -> Self {
        let start = Start {
            site: String::new(),
            address,
            tab: session.as_deref(),
            is_reload,
            writer: browser.now() as u32 + 1,
        };
        let (state, effects) = AppState::open(start, browser.clone());
        let mut page = Self {
            browser: browser.clone(),
            state,
            session,
            selection: None,
        };
        page.run(effects);
        page
    }

    fn open(browser: &Rc<Browser>, address: &str) -> Self {
        Self::load(browser, address, None, false)
    }

    fn go_to(self, address: &str) -> Self {
        Self::load(&self.browser, address, self.session, false)
    }

    fn run(&mut self, effects: Vec<Effect>) {
        let needs_saving = effects.contains(&Effect::SaveSoon);
        for effect in effects {
            match effect {
                Effect::Store { .. } if self.browser.is_full.get() => {
                    self.send([Event::SaveFailed])
                }
                Effect::Store { key, value } => {
                    drop(self.browser.storage.borrow_mut().insert(key, value))
                }
                Effect::Unstore(key) => drop(self.browser.storage.borrow_mut().remove(&key)),
                Effect::StoreTab(text) => self.session = Some(text),
                Effect::SelectText(range) => self.selection = Some(range),
                _ => {}
            }
        }
        self.send(needs_saving.then_some(Event::Save));
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            let effects = self.state.update(event);
            self.run(effects);
            self.send(self.state.own_work().map(|_| Event::Work));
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
            has_picture: false,
        }]);
    }

    /// Without the empty cells at its end.
    fn board(&self) -> String {
        short(self.state.draft().sheet())
    }

    fn recent(&mut self) -> Vec<String> {
        self.send([Event::Open(Dialog::Recent), Event::CloseDialog]);
        self.state
            .recent
            .iter()
            .map(|line| short(&line.sheet))
            .collect()
    }

    fn notice(&self) -> &str {
        self.state.notice.as_ref().map_or("", |notice| &notice.text)
    }
}

fn short(sheet: &crate::editor::Sheet) -> String {
    sheet
        .board()
        .to_text(Format::Line)
        .trim_end_matches('0')
        .into()
}

fn link(start: &str) -> String {
    format!("?board={start:0<81}")
}

#[test]
fn three_tabs_leave_three_boards() {
    let browser = Rc::default();
    let mut tabs = [(); 3].map(|()| Page::open(&browser, ""));
    tabs.iter_mut()
        .zip(["1", "2", "3"])
        .for_each(|(tab, digits)| tab.type_in(digits));
    let mut later = Page::open(&browser, "");
    assert_eq!(
        (later.board(), later.recent()),
        ("3".into(), ["3", "2", "1"].map(String::from).into())
    );
}

#[test]
fn two_tabs_on_one_board_keep_both_versions() {
    let browser = Rc::default();
    let mut first = Page::open(&browser, "");
    first.type_in("1");
    let mut second = Page::open(&browser, "");
    second.type_in("2");
    first.send([Event::Save]);
    assert_eq!(first.recent(), ["12", "1"]);
    first.type_in("3");
    second.type_in("4");
    first.send([Event::Undo, Event::Undo, Event::Undo, Event::Redo]);
    assert_eq!(first.recent(), ["1", "124"]);
}

#[test]
fn a_reload_keeps_the_cursor_and_the_history_even_if_the_address_lags() {
    let mut page = Page::open(&Rc::default(), "");
    page.type_in("123");
    page.send([Event::Undo]);
    let mut page = Page::load(&page.browser, &link("1"), page.session, true);
    assert!(page.state.tab.can_redo());
    page.type_in("7");
    assert_eq!((page.board(), page.recent().len()), ("127".into(), 1));
}

#[test]
fn a_link_starts_another_board_and_is_the_last_edited_only_once_it_is_edited() {
    let mut page = Page::open(&Rc::default(), "");
    page.type_in("12");
    let mut page = page.go_to(&link(SOLUTION));
    assert_eq!(Page::open(&page.browser, "").board(), "12");
    page.send([Event::Undo]);
    assert_eq!(page.board(), "12");
    page.send([Event::Redo]);
    page.type_in(&"21".repeat(300));
    assert_eq!(page.recent()[1], "12");
}

#[test]
fn an_earlier_step_offers_the_later_one() {
    let mut page = Page::open(&Rc::default(), &link("5"));
    page.type_in("567");
    let mut again = Page::open(&page.browser, &link("5"));
    assert_eq!(again.board(), "5");
    again.send(
        again
            .state
            .notice
            .clone()
            .and_then(|notice| notice.action)
            .map(|(_, event)| event),
    );
    assert_eq!(again.board(), "567");
}

#[test]
fn only_fifty_are_kept_and_unedited_ones_go_first() {
    let mut page = Page::open(&Rc::default(), "");
    page.type_in("9");
    for number in 100..160 {
        page.paste(&format!("{number:0<81}"));
    }
    page.paste(&[SOLUTION; 80].join("\n"));
    page.send(vec![Event::List(Change::Step { forward: true }); 70]);
    let recent = page.recent();
    assert_eq!(
        (
            recent.len(),
            page.browser.keys().len(),
            &*recent[0],
            &*recent[49]
        ),
        (50, 50, SOLUTION, "9")
    );
}

#[test]
fn a_deleted_board_can_be_restored() {
    let mut page = Page::open(&Rc::default(), "");
    page.type_in("4");
    page.send([Event::NewBoard, Event::Open(Dialog::Recent)]);
    page.send([Event::DeleteRecent(page.state.recent[0].key.clone())]);
    assert!(page.recent().is_empty());
    page.send([Event::RestoreRecent]);
    assert_eq!(page.recent(), ["4"]);
}

#[test]
fn full_storage_is_told_and_undo_still_returns() {
    let mut page = Page::open(&Rc::default(), "");
    page.browser.is_full.set(true);
    page.type_in("4");
    assert!(page.notice().contains("could not be saved"));
    page.send([Event::Example(0), Event::Undo]);
    assert_eq!(page.board(), "4");
}

/// The fixture is promised for good.
#[test]
fn version_1_opens_whole_once_and_stays_as_it_was() {
    let (browser, fixture): (Rc<Browser>, _) = (
        Rc::default(),
        include_str!("../../../tests/fixtures/saved-version-1.txt").trim_end(),
    );
    browser
        .storage
        .borrow_mut()
        .insert("sudoku-checker".into(), fixture.into());
    for _visit in 0..2 {
        let mut page = Page::open(&browser, "");
        let history = &page.state.draft().history;
        assert_eq!(page.state.draft().link(), sheet("534", "53").link(true));
        assert_eq!(
            (history.past(), history.future()),
            (
                &[sheet("", ""), sheet("53", ""), sheet("53", "53")][..],
                &[sheet("9", "")][..]
            )
        );
        assert_eq!(page.recent(), ["534"]);
    }
    assert_eq!(browser.stored("sudoku-checker").unwrap(), fixture);
}

#[test]
fn a_damaged_version_1_gives_what_is_left_and_says_so() {
    let browser: Rc<Browser> = Rc::default();
    browser.storage.borrow_mut().insert(
        "sudoku-checker".into(),
        format!("version 1\nundo {}\nnow ?board=12", link("1")),
    );
    let page = Page::open(&browser, "");
    assert!(page.board() == "1" && page.notice().contains("damaged"));
}

#[test]
fn a_refused_text_stands_in_the_dialog_with_its_fault_selected_and_typing_returns() {
    let mut page = Page::open(&Rc::default(), &link("9"));
    page.send([Event::TextBoxChanged("5 3 4".into())]);
    page.paste(&format!(
        "😀\r\n1,2,3,4,5,6,7,8,10\r\n{}",
        "5,3,,,7,,,,\r\n".repeat(8)
    ));
    page.send([Event::Open(Dialog::Import)]);
    assert!(
        page.notice().contains("holds 10") && page.state.text_box.text().starts_with("😀\n1,2")
    );
    assert_eq!(
        (page.board(), page.selection.clone()),
        ("9".into(), Some(19..21))
    );
    page.paste(PUZZLE);
    assert_eq!(
        (page.state.text_box.text(), page.state.dialog),
        ("5 3 4", None)
    );
}

#[test]
fn show_clue_takes_one_digit_as_a_clue() {
    let [board, givens] = [SOLUTION, PUZZLE].map(|digits| digits.replacen('7', "2", 1));
    let mut page = Page::open(&Rc::default(), &format!("?board={board}&givens={givens}"));
    page.send([Event::Diagnose, Event::Ask(Ask::Clue)]);
    page.type_in("7");
    assert_eq!(
        (*page.state.draft().sheet(), page.state.mode),
        (sheet(SOLUTION, PUZZLE), Mode::Answer)
    );
}

#[test]
fn a_cancelled_or_refused_picture_leaves_the_board() {
    let mut page = Page::open(&Rc::default(), &link("9"));
    let read = || Event::Picture(Reply::Read(sheet("1", "").into(), Default::default()));
    page.send([Event::PictureArrived("a.jpg".into()), Event::Cancel, read()]);
    page.send([
        Event::PictureArrived("b.jpg".into()),
        Event::Picture(Reply::Refused("no grid".into(), true)),
    ]);
    assert_eq!(
        (page.board(), page.notice()),
        ("9".into(), "Could not read b.jpg: no grid.")
    );
    page.send([Event::ReadCorners, read()]);
    assert!(page.board() == "1" && page.state.shows_picture());
    page.send([Event::Undo]);
    assert!(page.board() == "9" && !page.state.shows_picture());
}

#[test]
fn a_confirmation_goes_by_itself_and_takes_no_later_notice_along() {
    let mut page = Page::open(&Rc::default(), "");
    page.send([Event::Copied, Event::TooManyFiles, Event::NoticeExpired(1)]);
    assert_eq!(page.notice(), "Drop one file at a time.");
    page.send([Event::Copied, Event::NoticeExpired(3)]);
    assert_eq!(page.notice(), "");
}
