//! Several tabs that edit, undo, reload, close and run out of room, in any order.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const TABS: usize = 3;

#[derive(Clone, Debug)]
enum Action {
    Send(Event),
    OpenRecent(usize),
    Reload,
    Duplicate,
    /// And open the bare address in its place.
    Close,
    SetFull(bool),
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        8 => (1..10_u8).prop_map(|digit| Action::Send(Event::Edit(Edit::Type(Digit::new(digit))))),
        4 => Just(Action::Send(Event::Undo)),
        1 => prop::sample::select(vec![Event::Redo, Event::NewBoard, Event::Example(0), Event::ToggleStrict]).prop_map(Action::Send),
        1 => (0..3_usize).prop_map(Action::OpenRecent),
        2 => Just(Action::Reload),
        1 => Just(Action::Duplicate),
        2 => Just(Action::Close),
        1 => any::<bool>().prop_map(Action::SetFull),
    ]
}

struct Tab {
    page: Page,
    /// One that only looked at another's board leaves that tab free to go on with it.
    has_worked: bool,
}

impl Tab {
    fn open(browser: &Rc<Browser>) -> Self {
        Self {
            page: Page::open(browser, ""),
            has_worked: false,
        }
    }

    fn send(&mut self, event: Event) {
        let before = self.page.board();
        self.page.send([event]);
        self.has_worked |= self.page.board() != before;
    }

    /// Gives the board that must now stay for good. Only a warning excuses it from being stored.
    fn close(mut self) -> Option<String> {
        self.page.send([Event::Save]);
        let (board, is_warned) = (
            self.page.board(),
            self.page.state.notices().warns_of_unsaved(),
        );
        assert!(!is_warned || self.page.browser.is_full.get());
        let board = Some(board).filter(|board| !board.is_empty() && !is_warned)?;
        assert!(
            Page::open(&self.page.browser, "").recent().contains(&board),
            "{board} is not stored"
        );
        self.has_worked.then_some(board)
    }
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_last_board_of_every_tab_is_in_recent(actions in prop::collection::vec((0..TABS, action()), 1..45)) {
        let browser: Rc<Browser> = Rc::default();
        let mut tabs: Vec<_> = (0..TABS).map(|_| Tab::open(&browser)).collect();
        let mut last_boards = Vec::new();
        for (index, action) in actions {
            let mut tab = tabs.remove(index);
            match action {
                Action::Send(event) => tab.send(event),
                Action::OpenRecent(place) => {
                    tab.send(Event::Open(Dialog::Recent));
                    tab.send(tab.page.recent_boards().get(place).map_or(Event::CloseOverlay, |board| Event::OpenRecent(board.key.clone())));
                }
                Action::Reload => tab.page = tab.page.reload(),
                Action::Duplicate => {
                    let page = Page::load(&browser, &tab.page.address, tab.page.session.clone(), false);
                    tabs.push(Tab { page, has_worked: false });
                }
                Action::Close => {
                    last_boards.extend(tab.close());
                    tab = Tab::open(&browser);
                }
                Action::SetFull(is_full) => browser.is_full.set(is_full),
            }
            tabs.insert(index, tab);
        }
        browser.is_full.set(false);
        last_boards.extend(tabs.into_iter().filter_map(Tab::close));
        let recent = Page::open(&browser, "").recent();
        for board in last_boards {
            prop_assert!(recent.contains(&board), "{board} is not in {recent:?}");
        }
    }
}
