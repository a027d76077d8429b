use super::*;
use crate::editor::board::{Doubt, Handle, PictureFile};
use crate::editor::import::{Grid, Reply};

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

fn picture(name: &str) -> PictureFile {
    PictureFile {
        name: name.into(),
        file: Handle::new(()),
    }
}

fn read(sheets: &[Sheet]) -> Reply {
    let grid = |&sheet| Grid {
        sheet,
        corners: Default::default(),
        straightened: Handle::new(()),
        noted: Default::default(),
        other_grids: 0,
    };
    Reply::Read(sheets.iter().map(grid).collect())
}

fn refusal() -> Reply {
    Reply::Refused {
        cause: "no grid".into(),
        is_open: true,
    }
}

fn doubting(mut sheet: Sheet, index: usize, other: u8) -> Sheet {
    sheet.0[index].doubt = Some(Doubt {
        next_likeliest: Digit::new(other),
    });
    sheet
}

impl Page {
    fn photograph(&mut self, name: &str, reply: Reply) {
        self.send([Event::ReadPictures(vec![picture(name)])]);
        self.reply(reply);
    }

    fn reply(&mut self, reply: Reply) {
        self.send([Event::Picture(self.request, reply)]);
    }
}

#[test]
fn a_cancelled_or_refused_picture_leaves_the_board_and_a_late_reply_answers_no_newer_one() {
    let mut page = Page::open(&Rc::default(), &link("9"));
    page.send([Event::ReadPictures(vec![picture("a.jpg")]), Event::Cancel]);
    let cancelled = page.request;
    page.send([
        Event::ReadPictures(vec![picture("b.jpg")]),
        Event::Picture(cancelled, read(&[sheet("1", "")])),
    ]);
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
    page.send([Event::ReadPictures(
        ["a.jpg", "b.jpg", "c.jpg"].map(picture).into(),
    )]);
    page.reply(read(&[sheet(PUZZLE, PUZZLE), sheet(SOLUTION, PUZZLE)]));
    page.reply(refusal());
    page.reply(read(&[doubting(sheet(EXAMPLES[1].1, PUZZLE), 54, 9)]));
    assert_eq!(
        page.lines(),
        [
            "a.jpg, grid 1: The puzzle",
            "a.jpg, grid 2: OK",
            "b.jpg: Unreadable: no grid",
            "c.jpg: To confirm: 1 cell"
        ]
    );
    page.send([Event::List(Change::Open(3))]);
    page.type_in("9");
    assert_eq!((&*page.lines()[3], &*page.report()), ("c.jpg: OK", "OK!"));
    page.send([Event::Undo]);
    assert_eq!(page.lines()[3], "c.jpg: To confirm: 1 cell");
}

#[test]
fn a_confirmation_goes_by_itself_and_takes_no_later_notice_along() {
    let mut page = Page::open(&Rc::default(), "");
    page.send([Event::Copied, Event::SeveralTexts, Event::NoticeExpired(1)]);
    assert!(page.notice().contains("one text file at a time"));
    page.send([Event::Copied, Event::NoticeExpired(3)]);
    assert_eq!(page.notice(), "");
}
