//! Several tabs that edit, undo, reload, close, delete and run out of room, in any order.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const TABS: usize = 3;

#[derive(Clone, Debug)]
enum Action {
    Send(Event),
    OpenRecent(usize),
    /// And press Undo.
    OpenLinkOfRecent(usize),
    Reload,
    Duplicate,
    /// And open the bare address in its place.
    Close,
    /// So many visits, each of which adds a digit to the last board.
    Return(usize),
    SetClockBack,
    SetFull(bool),
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        16 => (1..10_u8).prop_map(|digit| Action::Send(Event::Edit(Edit::Type(Digit::new(digit))))),
        8 => Just(Action::Send(Event::Undo)),
        4 => prop::sample::select(vec![
            Event::Redo, Event::NewBoard, Event::Example(0), Event::ToggleStrict
        ]).prop_map(Action::Send),
        2 => (0..3_usize).prop_map(Action::OpenRecent),
        2 => (0..3_usize).prop_map(Action::OpenLinkOfRecent),
        4 => Just(Action::Reload),
        2 => Just(Action::Duplicate),
        4 => Just(Action::Close),
        1 => prop::sample::select(vec![1, 2, 3, 55]).prop_map(Action::Return),
        1 => Just(Action::SetClockBack),
        2 => any::<bool>().prop_map(Action::SetFull),
    ]
}

struct Tab {
    page: Page,
    /// One that only looked at another's board leaves that tab free to go on with it.
    has_worked: bool,
}

impl Tab {
    fn of(page: Page) -> Self {
        Self {
            page,
            has_worked: false,
        }
    }

    fn send(&mut self, event: Event) {
        let (before, is_edit) = (self.page.board(), matches!(event, Event::Edit(_)));
        self.page.send([event]);
        self.has_worked = if self.page.board() == before {
            self.has_worked
        } else {
            is_edit
        };
    }

    /// Gives the board that must now stay for good. Only a warning excuses it from being stored.
    fn close(mut self) -> Option<Sheet> {
        self.page.send([Event::Save]);
        let is_warned = self.page.state.notices().warns_of_unsaved();
        assert!(!is_warned || self.page.browser.is_full.get());
        (self.has_worked && !is_warned).then_some(*self.page.state.draft().sheet())
    }
}

/// Runs the actions, and gives the tabs that are open and the last boards of those that were
/// closed. Last come the boards on which someone pressed Undo, and so gave them up.
fn run(browser: &Rc<Browser>, actions: Vec<(usize, Action)>) -> (Vec<Tab>, Vec<Sheet>, Vec<Sheet>) {
    let mut undone = Vec::new();
    browser.clock.set(1 << 30);
    let visit = || Page::open(browser, "");
    let (mut tabs, mut last_boards): (Vec<_>, _) =
        ((0..TABS).map(|_| Tab::of(visit())).collect(), Vec::new());
    for (index, action) in actions {
        let mut tab = tabs.remove(index);
        match action {
            Action::Send(Event::Undo) => {
                undone.push(*tab.page.state.draft().sheet());
                tab.send(Event::Undo);
            }
            Action::Send(event) => tab.send(event),
            Action::OpenRecent(place) => {
                tab.send(Event::Open(Dialog::Recent));
                let key = tab
                    .page
                    .recent_boards()
                    .get(place)
                    .map(|board| board.key.clone());
                tab.send(key.map_or(Event::CloseOverlay, Event::OpenRecent));
            }
            Action::OpenLinkOfRecent(place) => {
                let before = tab.page.board();
                if let Some(other) = tab
                    .page
                    .recent()
                    .get(place)
                    .filter(|&other| *other != before && !before.is_empty())
                {
                    tab.page = tab.page.go_to(&link(other));
                    tab.send(Event::Undo);
                    assert_eq!(tab.page.board(), before);
                }
            }
            Action::Reload => tab.page = tab.page.reload(),
            Action::Duplicate => tabs.push(Tab::of(Page::load(
                browser,
                &tab.page.address,
                tab.page.session.clone(),
                false,
            ))),
            Action::Close => {
                last_boards.extend(tab.close());
                tab = Tab::of(visit());
            }
            Action::Return(_) if browser.is_full.get() => {}
            Action::Return(visits) => {
                let mut page = visit();
                page.type_in("9");
                let listed = page.recent().len();
                for digit in "1234567".chars().cycle().take(visits) {
                    let mut page = visit();
                    page.type_in(&digit.to_string());
                    assert_eq!(visit().board(), page.board());
                }
                assert!(page.recent().len() <= listed);
            }
            Action::SetClockBack => browser.clock.set(browser.clock.get() - 100_000),
            Action::SetFull(is_full) => browser.is_full.set(is_full),
        }
        tabs.insert(index, tab);
    }
    browser.is_full.set(false);
    (tabs, last_boards, undone)
}

proptest! {
    #![proptest_config(
        Config {
            cases: 200, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default()
        }
    )]

    #[test]
    fn the_last_board_of_every_tab_is_a_step_of_a_recent_one(
        actions in prop::collection::vec((0..TABS, action()), 1..45)
    ) {
        let browser: Rc<Browser> = Rc::default();
        let (tabs, mut last_boards, undone) = run(&browser, actions);
        last_boards.extend(tabs.into_iter().filter_map(Tab::close));
        last_boards.retain(|board| !undone.contains(board));
        let mut page = Page::open(&browser, "");
        page.send([Event::Open(Dialog::Recent)]);
        for recent in page.recent_boards().to_vec() {
            page.send([Event::OpenRecent(recent.key)]);
            last_boards.retain(|board| !page.state.draft().history.contains(board));
        }
        prop_assert_eq!(last_boards.iter().map(short).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn what_is_deleted_stays_deleted(actions in prop::collection::vec((0..TABS, action()), 1..25)) {
        let browser: Rc<Browser> = Rc::default();
        let (mut tabs, ..) = run(&browser, actions);
        tabs.iter_mut().for_each(|tab| tab.send(Event::Save));
        let mut page = Page::open(&browser, "");
        page.send([Event::Open(Dialog::Recent)]);
        for recent in page.recent_boards().to_vec() {
            page.send([Event::DeleteRecent(recent.key)]);
        }
        for mut tab in tabs {
            tab.send(Event::Edit(Edit::Move(1, 0)));
            tab.close();
        }
        prop_assert_eq!(page.recent(), [""; 0]);
    }
}
