use super::*;
use crate::editor::board::Doubt;
use sudoku_checker::protocol::{Incoming, Photo};

#[test]
fn a_refused_text_stands_in_the_dialog_with_its_fault_selected_and_typing_returns() {
    let mut page = Page::open(&Rc::default(), &link("9"));
    page.send([Event::TextBoxChanged("5 3 4".into())]);
    page.paste(&format!(
        "😀\r\n1,2,3,4,5,6,7,8,10\r\n{}",
        "5,3,,,7,,,,\r\n".repeat(8)
    ));
    page.send([Event::Open(Dialog::Import(Purpose::Open))]);
    assert!(
        page.notice().contains("holds 10") && page.state.text_box().text().starts_with("😀\n1,2")
    );
    assert_eq!(
        (page.board(), page.selection.clone()),
        ("9".into(), Some(19..21))
    );
    page.paste(PUZZLE);
    assert_eq!(
        (page.state.text_box().text(), page.state.overlay().is_none()),
        ("5 3 4", true)
    );
}

fn picture(name: &str) -> File {
    file(name, b"\x89PNG\r\n\x1a\n")
}

fn read(sheets: &[Sheet]) -> Incoming {
    let photo = |sheet: &Sheet| Photo {
        board: sheet.link(false).into(),
        corners: Default::default(),
        straightened: b"pixels".into(),
        noted: Default::default(),
        other_grids: 0,
    };
    Incoming::Photos(sheets.iter().map(photo).collect())
}

fn refusal() -> Incoming {
    Incoming::Refused {
        cause: "no grid".into(),
        is_open: true,
    }
}

fn doubting(mut sheet: Sheet, index: usize, other: u8) -> Sheet {
    sheet.0[index].doubt = Some(Doubt {
        next_likeliest: Digit::new(other),
        is_hidden: false,
    });
    sheet
}

impl Page {
    fn photograph(&mut self, name: &str, reply: Incoming) {
        self.send([Event::Files(vec![picture(name)])]);
        self.reply(reply);
    }

    fn reply(&mut self, reply: Incoming) {
        self.receive(Answer::Read(self.request, reply, Vec::new()));
        self.work();
    }
}

#[test]
fn a_cancelled_or_refused_picture_leaves_the_board_and_a_late_reply_answers_no_newer_one() {
    let mut page = Page::open(&Rc::default(), &link("9"));
    page.send([Event::Files(vec![picture("a.jpg")]), Event::Cancel]);
    let cancelled = page.request;
    page.send([Event::Files(vec![picture("b.jpg")])]);
    page.receive(Answer::Read(cancelled, read(&[sheet("1", "")]), Vec::new()));
    page.reply(refusal());
    assert_eq!(
        (page.board(), page.notice()),
        ("9".into(), "Could not read b.jpg: no grid.")
    );
}

#[test]
fn corners_are_adjusted_on_the_boards_own_picture_and_typing_stays() {
    let mut page = Page::open(&Rc::default(), "");
    page.photograph("a.jpg", read(&[sheet("1", "1")]));
    page.type_in("0234");
    page.photograph("b.jpg", refusal());
    page.send([Event::AdjustCorners]);
    let Some(Overlay::Corners(placing)) = page.state.overlay() else {
        panic!("no dialog")
    };
    assert_eq!(&*placing.picture.name, "a.jpg");
    page.send([Event::ReadCorners(placing.clone())]);
    page.reply(read(&[sheet("70085", "70085")]));
    assert_eq!(*page.state.draft().sheet(), sheet("72385", "70085"));
    assert!(
        page.notice()
            .starts_with("1 answer that you typed has made way")
    );
}

#[test]
fn a_doubt_accuses_nothing_and_travels_with_its_other_reading() {
    let mut page = Page::open(&Rc::default(), "?strict=1");
    page.photograph("a.jpg", read(&[doubting(sheet("55", "5"), 1, 6)]));
    page.send([Event::Diagnose, Event::Copy(Export::Link)]);
    assert!(page.state.advice().is_none());
    for page in [
        Page::open(&Rc::default(), &page.clipboard),
        Page::open(&page.browser, ""),
        page.reload(),
    ] {
        assert_eq!(
            (page.report(), page.state.draft().cursor.index()),
            ("1 cell to confirm.".into(), 1)
        );
        assert_eq!(
            *page.state.draft().sheet(),
            doubting(sheet("55", "5"), 1, 6)
        );
    }
}

#[test]
fn pictures_make_a_list_whose_verdicts_follow_the_answers_to_its_questions() {
    let mut page = Page::open(&Rc::default(), "");
    page.send([Event::Files(
        ["a.jpg", "b.jpg", "c.jpg"].map(picture).into(),
    )]);
    page.reply(read(&[sheet(PUZZLE, PUZZLE), sheet(SOLUTION, PUZZLE)]));
    page.reply(refusal());
    page.reply(read(&[doubting(sheet(ONE_WRONG, PUZZLE), 54, 9)]));
    page.command([Command::Choose(sudoku_checker::PuzzleChoice::Entry(
        page.list().lines[0].key,
    ))]);
    assert_eq!(
        page.lines(),
        [
            "a.jpg, grid 1: The puzzle",
            "a.jpg, grid 2: OK: 51 of 51 right",
            "b.jpg: Unreadable: no grid",
            "c.jpg: To confirm: 1 cell"
        ]
    );
    page.open_entry(3);
    page.type_in("9");
    assert_eq!(
        (&*page.lines()[3], &*page.report()),
        ("c.jpg: OK: 51 of 51 right", "OK!")
    );
    page.send([Event::Undo]);
    assert_eq!(page.lines()[3], "c.jpg: To confirm: 1 cell");

    let mut later = Page::open(&page.browser, "");
    assert_eq!(
        (
            later.open_name(),
            &later.state.pictures().photo().unwrap().straightened[..]
        ),
        (Some("c.jpg"), &b"pixels"[..])
    );
    later.type_in("9");
    assert_eq!(
        Page::open(&page.browser, "").lines()[3],
        "c.jpg: OK: 51 of 51 right"
    );
}

#[test]
fn a_confirmation_goes_by_itself_and_takes_no_later_notice_along() {
    let mut page = Page::open(&Rc::default(), "");
    page.send([
        Event::Copied,
        Event::Files(vec![picture("a.jpg"); 501]),
        Event::NoticeExpired(1),
    ]);
    assert!(page.notice().contains("the limit is 500"));
    page.send([Event::Copied, Event::NoticeExpired(3)]);
    assert_eq!(page.notice(), "");
}

#[test]
fn new_corners_keep_a_clue_that_was_corrected_erased_or_unmarked() {
    let mut page = Page::open(&Rc::default(), "");
    page.photograph("a.jpg", read(&[sheet("123", "123")]));
    page.send([Event::SetMode(Mode::Clue)]);
    page.type_in("703");
    page.send([Event::Edit(Edit::ToggleClue), Event::AdjustCorners]);
    let Some(Overlay::Corners(placing)) = page.state.overlay() else {
        panic!("no dialog")
    };
    page.send([Event::ReadCorners(placing.clone())]);
    page.reply(read(&[sheet("1234", "1234")]));
    assert_eq!(*page.state.draft().sheet(), sheet("7034", "7004"));
}

#[test]
fn a_faulty_text_is_never_read_from_the_picture_beside_it_and_a_caption_is() {
    for (text, is_read) in [(&SOLUTION[1..], false), ("Today's puzzle", true)] {
        let mut page = Page::open(&Rc::default(), "");
        page.send([Event::Pasted {
            text: text.into(),
            html: None,
            picture: Some(picture("image.png")),
        }]);
        assert_eq!(
            (page.request != 0, page.notice().contains("80 cells")),
            (is_read, !is_read)
        );
    }
}

#[test]
fn other_rules_get_no_verdict_until_they_are_checked_as_classic() {
    let mut page = Page::open(&Rc::default(), &format!("{}&rules=other", link(ONE_WRONG))).reload();
    assert!(
        page.report().contains("other rules")
            && page.state.outlook().report.repeated_cells().is_empty()
    );
    page.send([Event::CheckAsClassic]);
    assert!(page.reload().report().starts_with("Bad row(s): 7"));
}

#[test]
fn a_worker_that_fails_keeps_the_board_and_can_be_tried_again() {
    let mut page = Page::open(&Rc::default(), &link("9"));
    page.post(Event::Files(vec![file("a.txt", SOLUTION.as_bytes())]));
    page.requests.clear();
    page.receive(Answer::Failed(Helper::Main, None));
    assert!(
        page.board() == "9"
            && page.notice().contains("could not be downloaded")
            && !page.state.is_waiting()
    );
    page.send([page.state.notices().shown().unwrap().actions[0].1.clone()]);
    assert_eq!(page.report(), "OK!");
}

#[test]
fn a_picture_that_stops_its_reader_is_one_unreadable_entry() {
    let mut page = Page::open(&Rc::default(), "");
    page.send([Event::Files(["a.jpg", "b.jpg"].map(picture).into())]);
    page.receive(Answer::Failed(
        Helper::Picture,
        Some("out of memory".into()),
    ));
    page.work();
    page.reply(read(&[sheet(SOLUTION, "")]));
    assert_eq!(
        page.lines(),
        [
            "a.jpg: Unreadable: the picture reader stopped on it (out of memory)",
            "b.jpg: OK"
        ]
    );
}

#[test]
fn three_photos_of_one_paper_are_one_board_with_its_clues_and_marks() {
    let mut page = Page::open(&Rc::default(), "");
    let filled = |cells: usize| format!("{}{}", &SOLUTION[..cells], &PUZZLE[cells..]);
    page.photograph("a.jpg", read(&[sheet(PUZZLE, PUZZLE)]));
    page.send([Event::Edit(Edit::FillMarks), Event::NewBoard]);
    for cells in [20, 40] {
        // Some answers look printed.
        page.photograph("b.jpg", read(&[sheet(&filled(cells), &filled(4))]));
    }
    let last = *page.state.draft().sheet();
    assert_eq!(
        last.link(false).puzzle,
        sheet(&filled(40), PUZZLE).link(false).puzzle
    );
    assert!(last.0[78].marks().count() > 0);
    assert_eq!(page.recent(), [filled(40)]);
    page.send([Event::Undo]);
    assert_eq!(page.board(), filled(20));
}
