use super::*;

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
    assert_eq!(first.recent(), ["12"]);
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
            .notice()
            .and_then(|notice| notice.actions.first().cloned())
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
    page.command(vec![Command::Step { forward: true }; 70]);
    let recent = page.recent();
    assert_eq!(
        (
            recent.len(),
            page.browser.keys().len(),
            &*recent[0],
            &*recent[49]
        ),
        (50, 51, "159", "9")
    );
}

#[test]
fn a_deleted_board_can_be_restored() {
    let mut page = Page::open(&Rc::default(), "");
    page.type_in("4");
    page.send([Event::NewBoard, Event::Open(Dialog::Recent)]);
    page.send([Event::DeleteRecent(page.recent_boards()[0].key.clone())]);
    assert!(page.recent_boards().is_empty() && page.browser.keys().is_empty());
    page.send([Event::RestoreRecent]);
    assert_eq!(page.recent(), ["4"]);
}

#[test]
fn full_storage_is_told_and_undo_still_returns() {
    let mut page = Page::open(&Rc::default(), "");
    page.browser.is_full.set(true);
    page.type_in("4");
    assert!(page.state.notices().warns_of_unsaved());
    page.send([Event::Example(0), Event::Undo]);
    assert_eq!(page.board(), "4");
}

/// The fixture is promised for good.
#[test]
fn version_1_opens_whole_once_and_stays_as_it_was() {
    let (browser, fixture): (Rc<Browser>, _) = (
        Rc::default(),
        include_str!("../../../../tests/fixtures/saved-version-1.txt").trim_end(),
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
fn a_second_tab_leaves_what_the_first_stored_before_its_reload() {
    let mut first = Page::open(&Rc::default(), "");
    first.type_in("534678");
    let mut first = first.reload();
    let mut second = Page::open(&first.browser, "");
    second.send([Event::Undo, Event::Undo, Event::Undo]);
    second.type_in("9");
    assert_eq!(second.recent(), ["5349"]);
    first.type_in("2");
    assert_eq!(second.recent(), ["5346782", "5349"]);
}

#[test]
fn visits_that_undo_and_type_on_are_one_recent_board() {
    let browser = Rc::default();
    Page::open(&browser, "").type_in("534678911");
    for digits in ["26", "72", "19"] {
        let mut page = Page::open(&browser, "");
        page.send([Event::Undo]);
        page.type_in(digits);
    }
    assert_eq!(Page::open(&browser, "").recent(), ["534678912719"]);
}

#[test]
fn a_stale_tab_offers_the_later_version_until_it_is_taken() {
    let mut stale = Page::open(&Rc::default(), "");
    stale.type_in("12");
    Page::open(&stale.browser, "").type_in("345");
    stale.type_in("9");
    let mut stale = stale.reload();
    stale.type_in("8");
    let offer = stale.state.notice().unwrap();
    stale.send([offer.actions[0].1.clone()]);
    assert_eq!(
        (stale.board(), stale.state.notice()),
        ("12345".into(), None)
    );
}

#[test]
fn a_reload_keeps_pencil_on() {
    let mut page = Page::open(&Rc::default(), &link("5"));
    page.send([Event::SetMode(Mode::Pencil)]);
    assert_eq!(page.reload().state.editing().mode(), Mode::Pencil);
}

#[test]
fn typing_on_after_a_reload_makes_no_second_board() {
    let mut page = Page::open(&Rc::default(), "");
    for digit in ["1", "2", "3"] {
        page.type_in(digit);
        page = page.reload();
    }
    assert_eq!(
        (page.recent(), page.browser.keys().len()),
        (vec!["123".into()], 1)
    );
}

#[test]
fn the_bare_address_reopens_the_last_choice_and_not_what_was_undone() {
    let mut page = Page::open(&Rc::default(), "");
    let next_visit = |page: &Page| Page::open(&page.browser, "").board();
    page.send([Event::Example(0), Event::Undo]);
    assert_eq!(next_visit(&page), "");
    page.type_in("12");
    page.send([Event::Example(1), Event::Undo]);
    assert_eq!(next_visit(&page), "12");
    page.send([Event::Redo]);
    assert_eq!(next_visit(&page), ONE_WRONG);
    page.send([Event::Open(Dialog::Recent)]);
    page.send([Event::OpenRecent(page.recent_boards()[1].key.clone())]);
    assert_eq!(next_visit(&page), "12");
}

#[test]
fn a_failed_save_is_tried_again_also_for_a_board_that_undo_no_longer_reaches() {
    let mut page = Page::open(&Rc::default(), "");
    page.browser.is_full.set(true);
    page.type_in("1");
    page.send([Event::NewBoard]);
    page.type_in("2");
    page.send([Event::Undo, Event::Redo, Event::NewBoard]);
    for _ in 0..20 {
        page.send([Event::Example(0)]);
    }
    let mut page = page.reload();
    assert!(page.is_retrying && page.state.notices().warns_of_unsaved());
    page.browser.is_full.set(false);
    page.send([Event::Save]);
    assert!(!page.state.notices().warns_of_unsaved());
    assert_eq!(page.recent(), [SOLUTION, "2", "1"]);
}

#[test]
fn nothing_is_pushed_out_for_a_board_that_could_not_be_stored() {
    let mut page = Page::open(&Rc::default(), "");
    (100..150).for_each(|number| page.paste(&format!("{number:0<81}")));
    let before = page.browser.storage.borrow().clone();
    page.browser.is_full.set(true);
    page.paste(SOLUTION);
    assert_eq!(
        (before.len(), &before),
        (50, &*page.browser.storage.borrow())
    );
}

#[test]
fn a_links_rule_stays_with_its_board_and_the_users_own_goes_on() {
    let mut page = Page::open(&Rc::default(), &format!("{}&strict=1", link("5")));
    page.type_in("6");
    let mut page = Page::open(&page.browser, "");
    assert!(page.state.draft().rule.is_strict);
    page.send([Event::NewBoard]);
    assert!(!page.state.draft().rule.is_strict);
    page.send([Event::ToggleStrict, Event::Example(0)]);
    assert!(page.state.draft().rule.is_strict);
}

#[test]
fn many_visits_to_one_puzzle_push_nothing_out() {
    let browser = Rc::default();
    Page::open(&browser, "").type_in("987");
    Page::open(&browser, &link("1")).type_in("12");
    for visit in 0..120 {
        // Some visits are longer than the history that is saved.
        Page::open(&browser, "").type_in(&"45".repeat(if visit == 60 { 300 } else { 1 }));
    }
    assert_eq!(Page::open(&browser, "").recent()[1..], ["987"]);
    assert!(browser.keys().len() <= 51);
}

#[test]
fn undo_after_the_link_of_a_recent_board_returns_to_the_board_before() {
    let mut page = Page::open(&Rc::default(), "");
    page.type_in("123");
    page.send([Event::NewBoard]);
    page.type_in("456");
    let mut page = page.go_to(&link("123"));
    page.send([Event::Undo]);
    assert_eq!(page.board(), "456");
    page.send([Event::Redo]);
    assert_eq!(page.board(), "123");
}

#[test]
fn the_bare_address_opens_the_latest_version_after_the_clock_is_set_back() {
    let browser: Rc<Browser> = Rc::default();
    browser.clock.set(1_000_000);
    let (mut first, mut second) = (Page::open(&browser, ""), Page::open(&browser, ""));
    first.type_in("12");
    browser.clock.set(5);
    second.type_in("9");
    assert_eq!(Page::open(&browser, "").board(), "9");
}
