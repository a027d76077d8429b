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
fn a_puzzle_can_be_given_unless_no_answer_could_solve_it() {
    let mut page = pasted("", &[SOLUTION, &other_solution()]);
    let miscopied = PUZZLE.replacen('5', "2", 1).replacen('6', "2", 1);
    for (text, words) in [
        (ONE_WRONG, "must be right"),
        (&"0".repeat(81), "no clues"),
        (&miscopied, "no solution"),
        (&format!("{:0<81}", 53), "several"),
    ] {
        page.give(Purpose::Puzzle, text);
        assert!(page.notice().contains(words), "{}", page.notice());
    }
    page.give(Purpose::Puzzle, SOLUTION);
    page.open_entry(1);
    assert_eq!(
        (&*page.lines()[1], &*page.report()),
        (
            "line 2: Bad: 63 of 81 right, 18 wrong",
            "No repeats, but it is not the key."
        )
    );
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
        html: None,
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

/// A fixture has a line for each key of the database, with its value.
fn storing(fixture: &str) -> Page {
    let page = Page::open(&Rc::default(), "");
    let values = fixture.lines().filter_map(|line| line.split_once(' '));
    page.browser
        .database
        .borrow_mut()
        .extend(values.map(|(key, value)| (key.into(), value.into())));
    page
}

/// Grids, JSON Lines, a workbook and two columns of answers, each with a correction and a removal.
/// Both fixtures are what a release stored in a browser.
#[test]
fn lists_of_both_versions_open_with_their_corrections_and_removals() {
    for fixture in [
        include_str!("../../../../tests/fixtures/saved-lists-version-1.txt"),
        include_str!("../../../../tests/fixtures/saved-lists-version-2.txt"),
    ] {
        let mut page = storing(fixture);
        let mut lists = Vec::new();
        for id in page.recent_lists() {
            page.send([Event::OpenList(id)]);
            let lines = page
                .list()
                .lines
                .iter()
                .map(|line| format!("{} {}", line.name, line.status));
            lists.push(lines.collect::<Vec<_>>().join("; "));
        }
        assert_eq!(
            lists,
            [
                "Bo bad; Cy ok; Di unfinished",
                "q0 ok; q2 ok; q3 bad",
                "Puzzle puzzle; Bo ok; Cy no answer; Di bad",
                "Ada, Answer 1 ok; Ada, Answer 2 bad; Bo, Answer 1 no answer; Bo, Answer 2 ok; \
             Cy, Answer 1 ok; Cy, Answer 2 no answer; Di, Answer 1 bad; Ed, Answer 1 ok; \
             Ed, Answer 2 ok",
            ]
        );
    }
}

/// The fixture is promised for good. A new format gets a new fixture.
#[test]
fn version_1_opens_whole() {
    let mut page = storing(include_str!(
        "../../../../tests/fixtures/saved-list-version-1.txt"
    ));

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
            page.list().guesses.as_ref().unwrap().columns[1].1
        ),
        (
            "Checked against the puzzle that you chose.",
            sudoku_checker::Role::Name
        )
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

#[test]
fn replacing_matches_in_order_keeps_what_was_done_and_can_be_undone() {
    let export = format!(
        "Name,Answer\nAda,{}\nBo,{ONE_WRONG}\nAda,{ONE_WRONG}\nTest,{PUZZLE}\n",
        &SOLUTION[1..]
    );
    let mut page = pasted("", &[&export]);
    let [first, .., last] = &page.list().lines[..] else {
        panic!()
    };
    page.command([
        Command::Correct(first.key, SOLUTION.into()),
        Command::Remove(last.key),
    ]);
    let before = page.lines();

    page.give(
        Purpose::Add,
        &(export.replace(&format!("Bo,{ONE_WRONG}"), &format!("Bo,{SOLUTION}"))
            + &format!("Cy,{SOLUTION}")),
    );
    page.command([Command::Replace]);
    let after = page.lines();
    assert_eq!(after, [&before[0], "Bo: OK", &before[2], "Cy: OK"]);

    let mut page = page.reload();
    page.send([Event::Undo, Event::Undo]);
    assert_eq!(page.lines(), before);
    page.send([Event::Undo]);
    assert_eq!(page.open_name(), Some("Test"));
    page.send([Event::Redo, Event::Redo, Event::Redo]);
    assert_eq!(page.lines(), after);
}

#[test]
fn a_late_pupil_has_the_puzzle_of_the_others_and_a_mended_puzzle_is_used() {
    let mut page = pasted(
        "",
        &[&format!(
            "Ada,{SOLUTION}\nBo,{SOLUTION}\nPuzzle,{}",
            &PUZZLE[1..]
        )],
    );
    page.command([Command::Correct(page.list().lines[2].key, PUZZLE.into())]);
    page.give(Purpose::Add, &other_solution());
    assert!(
        page.lines()[3].contains("changes 5 clues"),
        "{:?}",
        page.lines()
    );
    page.command([Command::UseAsAnswer(page.list().lines[2].key)]);
    assert_eq!(
        page.list().summary[0],
        "4 boards: 3 OK, 0 bad, 1 unfinished"
    );
}

#[test]
fn lists_that_were_only_opened_go_first_and_a_cancelled_one_pushes_out_none() {
    let mut page = class();
    page.command([Command::Remove(page.list().lines[0].key)]);
    let corrected = page.list().id;
    (0..12).for_each(|_| page.paste(&[SOLUTION; 2].join("\n")));
    let lists = page.recent_lists();
    assert!(lists.len() == 10 && lists.contains(&corrected));

    page.post(Event::Files(vec![file(
        "a.txt",
        [SOLUTION; 2].join("\n").as_bytes(),
    )]));
    assert!(page.answer_one());
    page.send([Event::Cancel]);
    assert_eq!(page.recent_lists(), lists);
}

#[test]
fn a_failed_read_is_no_deletion() {
    for failures in 1..4 {
        let mut page = class();
        page.browser.failing_reads.set(failures);
        page.command([Command::Remove(page.list().lines[0].key)]);
        let (id, lines) = (page.list().id, page.lines());
        assert!(page.list().is_saved && lines.len() == 5);

        page.browser.failing_reads.set(1);
        let mut later = Page::open(&page.browser, "");
        assert!(
            later.notice().contains("the disk hiccuped"),
            "{}",
            later.notice()
        );
        later.send([Event::OpenList(id)]);
        assert_eq!(later.lines(), lines);
    }
}

#[test]
fn a_list_that_was_left_unsaved_is_warned_of_and_stored_once_there_is_room() {
    let mut page = Page::open(&Rc::default(), "");
    page.browser.is_full.set(true);
    page.paste(&[SOLUTION; 2].join("\n"));
    let id = page.list().id;
    page.paste(&[SOLUTION; 3].join("\n"));
    page.send([Event::OpenList(id)]);
    assert_eq!(page.list().total, 2);
    page.send([Event::NewBoard]);
    assert!(page.state.notices().warns_of_unsaved());

    page.browser.is_full.set(false);
    page.send([Event::Save]);
    assert!(!page.state.notices().warns_of_unsaved());
    assert_eq!(Page::open(&page.browser, "").recent_lists().len(), 2);
}

#[test]
fn a_second_tab_shows_a_change_and_keeps_no_name_of_a_deleted_list() {
    let mut first = class();
    let mut second = Page::open(&first.browser, "");
    first.command([Command::Remove(first.list().lines[1].key)]);
    second.send([Event::ListsChanged]);
    assert_eq!(second.lines(), first.lines());

    let id = first.recent_lists()[0];
    first.send([Event::DeleteList(id)]);
    second.command([Command::Step { forward: true }]);
    let stored = format!("{:?}{:?}", second.browser.storage.borrow(), second.session);
    assert!(
        !stored.contains("name=") && second.browser.database.borrow().is_empty(),
        "{stored}"
    );
}

#[test]
fn the_worst_can_stand_first() {
    let mut page = class();
    page.command([Command::PutWorstFirst(true)]);
    assert!(
        page.list()
            .lines
            .iter()
            .map(|line| &*line.name)
            .eq(["Di", "Ed", "Bo", "Cy", "Ada", "Puzzle"])
    );
}

#[test]
fn after_replacing_the_list_shows_its_open_entry() {
    let export: String = (0..120)
        .map(|number| format!("Pupil {number},{SOLUTION}\n"))
        .collect();
    let mut page = pasted("", &[&export]);
    page.give(Purpose::Add, &export);
    page.command([Command::Replace]);
    assert_eq!(
        (page.open_name(), &*page.list().lines[0].name),
        (Some("Pupil 0"), "Pupil 0")
    );
}
