//! A list as a document: added to, kept, shared between tabs and deleted.

use super::*;

impl Page {
    fn give(&mut self, purpose: Purpose, text: &str) {
        self.send([
            Event::Open(Dialog::Import(purpose)),
            Event::TextBoxChanged(text.into()),
            Event::ImportTextBox,
        ]);
    }

    fn recent_lists(&mut self) -> Vec<Id> {
        self.send([Event::Open(Dialog::Recent)]);
        let Some(Overlay::Recent(recent)) = self.state.overlay() else {
            panic!("the dialog is closed")
        };
        recent.lists.iter().map(|(list, _)| list.id).collect()
    }
}

#[test]
fn a_puzzle_can_be_given_and_a_full_board_is_none() {
    let mut page = pasted("", &[SOLUTION, &other_solution()]);
    page.give(Purpose::Puzzle, SOLUTION);
    assert!(page.notice().contains("a full board is no puzzle"));
    page.give(Purpose::Puzzle, PUZZLE);
    page.open_entry(1);
    page.send([Event::Copy(Export::Link), Event::ToggleWrongCells]);
    assert_eq!(
        (
            &*page.list().summary[0],
            page.state.wrong_cells().unwrap().len()
        ),
        ("2 boards: 1 OK, 1 bad, 0 unfinished", 18)
    );
    for page in [Page::open(&Rc::default(), &page.clipboard), page.reload()] {
        assert_eq!(
            page.report(),
            "No repeats, but it changes 5 clues of the puzzle."
        );
    }
}

#[test]
fn a_late_answer_is_added_and_can_replace_its_namesake() {
    let mut page = class();
    page.give(Purpose::Add, &format!("Bo,{SOLUTION}"));
    assert_eq!(page.lines().len(), 7);
    page.send([page.state.notices().shown().unwrap().actions[0].1.clone()]);
    page.command([Command::Remove(page.list().lines[0].key)]);
    let lines = page.lines();
    assert_eq!((lines.len(), &*lines[0]), (5, "Bo: OK: 51 of 51 right"));
    assert_eq!(Page::open(&page.browser, "").lines(), lines);
}

#[test]
fn whatever_replaces_or_closes_a_list_undo_brings_it_back() {
    let paste = |text: &str| Event::Pasted {
        text: text.into(),
        table: None,
        picture: None,
    };
    for event in [
        Event::CloseList,
        Event::NewBoard,
        Event::Example(0),
        paste(PUZZLE),
        paste(&[SOLUTION; 2].join("\n")),
    ] {
        let mut page = class();
        let (id, lines) = (page.list().id, page.lines());
        page.send([event]);
        assert!(page.state.list().is_none_or(|list| list.id != id));
        let mut page = page.reload();
        page.send([Event::Undo]);
        assert_eq!(page.lines(), lines);
    }
}

#[test]
fn an_import_cancelled_at_any_point_changes_nothing() {
    for answered in 0..3 {
        let mut page = class();
        let lines = page.lines();
        page.post(Event::Files(vec![
            file("a.txt", SOLUTION.as_bytes()),
            file("b.txt", ONE_WRONG.as_bytes()),
        ]));
        (0..answered).for_each(|_| assert!(page.answer_one()));
        page.send([Event::Cancel]);
        assert_eq!((page.lines(), page.recent_lists().len()), (lines, 1));
    }
}

#[test]
fn two_tabs_keep_each_others_changes() {
    let mut first = class();
    let mut second = Page::open(&first.browser, "");
    first.give(Purpose::Add, &format!("Flo,{SOLUTION}"));
    second.give(Purpose::Add, &format!("Gus,{ONE_WRONG}"));
    let lines = Page::open(&first.browser, "").lines();
    assert!(
        lines[6].starts_with("Flo: OK") && lines[7].starts_with("Gus: Bad"),
        "{lines:?}"
    );
}

#[test]
fn the_last_ten_are_kept_and_a_deleted_one_leaves_no_name_behind() {
    let mut page = class();
    let id = page.recent_lists()[0];
    page.send([Event::DeleteList(id)]);
    let stored = format!("{:?}{:?}", page.browser.storage.borrow(), page.session);
    assert!(
        !stored.contains("Ada")
            && page.browser.database.borrow().is_empty()
            && page.state.list().is_none()
    );
    page.send([Event::RestoreRecent, Event::OpenList(id)]);
    assert_eq!(page.lines(), class().lines());
    (0..10).for_each(|_| page.paste(&[SOLUTION; 2].join("\n")));
    let lists = page.recent_lists();
    assert!(lists.len() == 10 && !lists.contains(&id));
}

#[test]
fn without_storage_a_list_works_and_says_so_until_there_is_room() {
    let mut page = Page::open(&Rc::default(), "");
    page.browser.is_full.set(true);
    page.paste(&[SOLUTION; 2].join("\n"));
    page.give(Purpose::Add, ONE_WRONG);
    assert_eq!((page.list().is_saved, page.list().total), (false, 3));
    page.browser.is_full.set(false);
    page.open_entry(0);
    assert_eq!(
        (
            page.list().is_saved,
            Page::open(&page.browser, "").list().total
        ),
        (true, 3)
    );
}

/// The fixture is promised for good. A new format gets a new fixture.
#[test]
fn version_1_opens_whole() {
    let mut page = Page::open(&Rc::default(), "");
    for line in include_str!("../../../../tests/fixtures/saved-list-version-1.txt").lines() {
        let (key, value) = line.split_once(' ').unwrap();
        page.browser
            .database
            .borrow_mut()
            .insert(key.into(), value.into());
    }
    let id = page.recent_lists()[0];
    page.send([Event::OpenList(id)]);
    let verdicts: Vec<_> = page
        .list()
        .lines
        .iter()
        .map(|line| format!("{} {}", line.name, line.status))
        .collect();
    assert_eq!(
        verdicts,
        [
            "Ada ok",
            "Bo bad",
            "Sheet 4 unfinished",
            "Cy unfinished",
            "Di ok",
            "flo.png ok"
        ]
    );
    assert_eq!(
        (
            &*page.list().checking,
            page.list().guesses.as_ref().unwrap().choices.puzzle
        ),
        ("Checked against the puzzle that you chose.", Some(None))
    );
    page.open_entry(5);
    assert_eq!(
        page.state.pictures().photo().unwrap().straightened,
        b"pixels"
    );
}

#[test]
fn a_file_with_an_excuse_is_no_answer_and_its_owner_can_hand_in_later() {
    let mut page = Page::open(&Rc::default(), "");
    page.send([Event::Files(vec![
        file("ada.txt", SOLUTION.as_bytes()),
        file("bo.txt", b"I was ill"),
    ])]);
    assert_eq!(page.lines(), ["ada.txt: OK", "bo.txt: No answer"]);
    page.give(Purpose::Add, &format!("Bo,{SOLUTION}"));
    page.send([page.state.notices().shown().unwrap().actions[0].1.clone()]);
    assert_eq!(page.lines(), ["ada.txt: OK", "Bo: OK"]);
}
