use super::Edit::*;
use super::draft::Remark;
use super::history::MOST_STEPS;
use super::*;
use crate::editor::{PUZZLE, sheet};
use sudoku_checker::protocol::Mode;
use sudoku_checker::{Cell, Digit};

fn digit(value: u8) -> Edit {
    Type(Digit::new(value))
}

fn after(start: Sheet, mode: Mode, edits: &[Edit]) -> Draft {
    let mut draft = Draft::of(start, Origin::default());
    for &edit in edits {
        draft.apply(edit, mode);
    }
    draft
}

/// Each board is its first digits and its clues.
#[track_caller]
fn assert_edits(start: [&str; 2], mode: Mode, edits: &[Edit], end: [&str; 2], cursor: usize) {
    let draft = after(sheet(start[0], start[1]), mode, edits);
    assert_eq!(
        (draft.link().to_string(), draft.cursor.index()),
        (sheet(end[0], end[1]).link(false).to_string(), cursor)
    );
}

#[test]
fn typing_moves_on_and_stays_on_the_last_cell() {
    assert_edits(
        ["", ""],
        Mode::Answer,
        &[digit(5), digit(0), digit(3)],
        ["503", ""],
        3,
    );
    assert_edits(
        ["", ""],
        Mode::Answer,
        &[Move(8, 8), digit(1), digit(2)],
        [&format!("{:0>81}", 2), ""],
        80,
    );
}

#[test]
fn backspace_has_three_meanings() {
    assert_edits(
        ["123", ""],
        Mode::Answer,
        &[digit(9), Backspace],
        ["023", ""],
        0,
    );
    assert_edits(
        ["123", ""],
        Mode::Answer,
        &[Move(0, 3), Backspace],
        ["12", ""],
        2,
    );
    assert_edits(
        ["123", ""],
        Mode::Answer,
        &[Move(0, 1), Backspace],
        ["103", ""],
        1,
    );
}

#[test]
fn moves_stop_at_the_edges() {
    assert_edits(
        ["", ""],
        Mode::Answer,
        &[Move(-1, 0), Move(1, 0), Move(0, 8), Move(0, 1)],
        ["", ""],
        17,
    );
}

#[test]
fn only_clue_mode_changes_a_clue() {
    assert_edits(
        ["12", ""],
        Mode::Answer,
        &[LockClues, Select(Cell::FIRST), Delete, digit(9)],
        ["12", "12"],
        1,
    );
    assert_edits(
        ["72", "02"],
        Mode::Answer,
        &[Move(0, 1), Backspace],
        ["72", "02"],
        1,
    );
    assert_edits(["12", "12"], Mode::Clue, &[digit(9), Delete], ["9", "9"], 1);
}

#[test]
fn the_clue_key_takes_the_digit_just_typed_before_the_one_under_the_cursor() {
    assert_edits(
        ["07", ""],
        Mode::Answer,
        &[digit(5), ToggleClue],
        ["57", "5"],
        1,
    );
    assert_edits(
        ["07", ""],
        Mode::Answer,
        &[digit(0), ToggleClue],
        ["07", "07"],
        1,
    );
    assert_edits(
        ["", ""],
        Mode::Answer,
        &[digit(5), ToggleClue, ToggleClue],
        ["5", ""],
        1,
    );
}

#[test]
fn a_skipped_or_doubled_cell_is_mended_with_its_clues() {
    assert_edits(
        ["134", "004"],
        Mode::Answer,
        &[Move(0, 1), InsertCell, digit(2)],
        ["1234", "0004"],
        2,
    );
    assert_edits(
        ["1223", "0003"],
        Mode::Answer,
        &[Move(0, 1), RemoveCell],
        ["123", "003"],
        1,
    );
    assert_edits(
        [&format!("{:0>81}", 2), ""],
        Mode::Answer,
        &[Move(8, 8), RemoveCell, InsertCell],
        ["", ""],
        80,
    );
}

#[test]
fn a_digit_hides_marks_until_it_is_erased() {
    let mut draft = after(
        Sheet::default(),
        Mode::Pencil,
        &[digit(2), digit(4), digit(7), digit(4)],
    );
    let marks = |draft: &Draft| {
        draft.sheet()[Cell::FIRST]
            .marks()
            .map(Digit::get)
            .collect::<Vec<_>>()
    };
    assert_eq!((marks(&draft), draft.cursor), (vec![2, 7], Cell::FIRST));
    for (edit, is_shown) in [
        (digit(2), false),
        (Backspace, true),
        (digit(0), true),
        (Backspace, true),
        (Backspace, false),
    ] {
        draft.apply(edit, Mode::Answer);
        assert_eq!(
            draft.sheet()[Cell::FIRST].shows_marks(),
            is_shown,
            "{edit:?}"
        );
    }
}

#[test]
fn a_doubtful_clue_is_corrected_in_place_and_the_next_doubt_follows() {
    let mut start = sheet("1234", "1");
    [0, 3]
        .into_iter()
        .for_each(|index| start.0[index].doubt = Some(Doubt::default()));
    let draft = after(start, Mode::Answer, &[digit(7), Confirm]);
    assert_eq!(
        (*draft.sheet(), draft.cursor.index()),
        (sheet("7234", "7"), 3)
    );
}

#[test]
fn undo_returns_to_the_cell_and_history_is_bounded() {
    let edits: Vec<_> = (0..3000).map(|step| digit((step % 2 + 1) as u8)).collect();
    assert_eq!(
        after(Sheet::default(), Mode::Answer, &edits)
            .history
            .past()
            .len(),
        MOST_STEPS
    );
    let mut draft = after(
        Sheet::default(),
        Mode::Answer,
        &[digit(5), digit(0), digit(3)],
    );
    draft.travel(Direction::Back);
    assert_eq!((*draft.sheet(), draft.cursor.index()), (sheet("5", ""), 2));
}

#[test]
fn a_blank_in_pencil_mode_only_moves_on() {
    assert_edits(
        ["12", ""],
        Mode::Pencil,
        &[digit(0), digit(0)],
        ["12", ""],
        2,
    );
    assert_edits(
        ["12", ""],
        Mode::Pencil,
        &[digit(0), Backspace],
        ["12", ""],
        0,
    );
}

#[test]
fn redo_puts_the_cursor_back_where_undo_found_it() {
    let mut draft = after(
        Sheet::default(),
        Mode::Answer,
        &[digit(5), digit(3), digit(0), digit(0)],
    );
    let mut cursors = Vec::new();
    for direction in [
        Direction::Back,
        Direction::Back,
        Direction::Forward,
        Direction::Forward,
    ] {
        draft.travel(direction);
        cursors.push(draft.cursor.index());
    }
    assert_eq!(cursors, [1, 0, 1, 4]);
}

#[test]
fn after_a_reload_redo_moves_on_as_typing_did() {
    let mut draft = Draft::new(History::new(vec![sheet("5", ""), sheet("53", "")], 0));
    draft.travel(Direction::Forward);
    assert_eq!(draft.cursor.index(), 2);
}

#[test]
fn a_shift_tells_of_the_clues_that_it_moves() {
    let remark =
        |edit| after(sheet("1234", "1034"), Mode::Answer, &[Move(0, 1)]).apply(edit, Mode::Answer);
    for edit in [InsertCell, RemoveCell] {
        assert_eq!(
            remark(edit),
            Some(Remark::Shifted {
                clues: 2,
                has_dropped: false
            })
        );
    }
    assert_eq!(
        after(sheet("1234", "1"), Mode::Answer, &[Move(0, 1)]).apply(InsertCell, Mode::Answer),
        None
    );
}

#[test]
fn choosing_clue_returns_to_the_clue_that_was_kept() {
    for (typed, end) in [(9, "73"), (5, "57")] {
        let mut editing = Editing::default();
        let mut draft = Draft::of(sheet("53", "53"), Origin::default());
        editing.edit(digit(typed), Mode::Answer, &mut draft);
        editing.set_mode(Mode::Clue, &mut draft);
        editing.edit(digit(7), editing.mode(), &mut draft);
        assert_eq!(*draft.sheet(), sheet(end, end));
    }
}

#[test]
fn fill_marks_leaves_the_marks_that_are_there() {
    let draft = after(
        sheet(PUZZLE, PUZZLE),
        Mode::Pencil,
        &[Move(0, 2), digit(9), FillMarks],
    );
    let marks = |index: usize| {
        draft.sheet().0[index]
            .marks()
            .map(Digit::get)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [marks(1), marks(2), marks(3)],
        [vec![], vec![9], vec![2, 6]]
    );
}

#[test]
fn a_doubtful_cell_counts_toward_no_verdict_until_it_is_accepted() {
    let mut start = sheet("55", "");
    start.0[1].doubt = Some(Doubt::default());
    let is_bad = |sheet: &Sheet| {
        sudoku_checker::Outcome::of(&sheet.link(true)).status == sudoku_checker::Status::Bad
    };
    assert!(!is_bad(&start) && is_bad(after(start, Mode::Answer, &[AcceptAll]).sheet()));
}
