//! One board being edited: its history, its cursor, and what each edit does.

use super::history::History;
use super::storage::Filing;
use super::{Sheet, Slot};
use sudoku_checker::{Cell, Digit, Link, Report};

/// What a digit key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Answer,
    Clue,
    Pencil,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Fills or empties the cell, and moves on.
    Type(Option<Digit>),
    Backspace,
    Delete,
    InsertCell,
    RemoveCell,
    ToggleClue,
    LockClues,
    UnlockClues,
    /// Keeps the doubtful cell under the cursor.
    Confirm,
    /// Moves by this many rows and columns, as far as the edge.
    Move(isize, isize),
    Select(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub history: History,
    pub cursor: Cell,
    pub strict: bool,
    pub filing: Filing,
    /// The cell that the cursor has just left, if the last edit was typing.
    just_typed: Option<Cell>,
}

impl Draft {
    pub fn new(history: History, strict: bool, filing: Filing) -> Self {
        Self {
            history,
            cursor: Cell::FIRST,
            strict,
            filing,
            just_typed: None,
        }
    }

    pub fn sheet(&self) -> &Sheet {
        self.history.present()
    }

    pub fn link(&self) -> Link {
        self.sheet().link(self.strict)
    }

    pub fn report(&self) -> Report {
        let board = self.sheet().board();
        if self.strict {
            board.check_strict()
        } else {
            board.check()
        }
    }

    /// Whether nothing was ever on it.
    pub fn is_untouched(&self) -> bool {
        self.sheet().is_blank()
            && self.history.past().is_empty()
            && self.history.future().is_empty()
    }

    /// Gives what to tell the user, if the edit did not do all that they may expect.
    pub fn apply(&mut self, edit: Edit, mode: Mode) -> Option<&'static str> {
        let (mut sheet, cursor) = (*self.sheet(), self.cursor);
        let just_typed = self.just_typed.take();
        let mut remark = None;
        match edit {
            Edit::Type(digit) if sheet[cursor].is_doubtful => {
                let is_printed = sheet[cursor].is_clue
                    || mode == Mode::Clue
                    || sheet[cursor].digit.is_none() && is_all_clues(&sheet);
                sheet[cursor].write(digit, is_printed);
                self.go_to_doubt(&sheet);
            }
            Edit::Type(Some(digit)) if mode == Mode::Pencil => match sheet[cursor].digit {
                None => sheet[cursor].toggle_mark(digit),
                Some(_) => remark = Some("Pencil marks go in empty cells."),
            },
            Edit::Type(digit) => {
                if mode == Mode::Clue || !sheet[cursor].is_clue {
                    sheet[cursor].write(digit, mode == Mode::Clue);
                } else if digit.is_some() {
                    remark = Some(
                        "That cell is a clue. To correct a clue, choose Clue and type over it.",
                    );
                }
                self.just_typed = Some(cursor);
                self.cursor = Cell::from_index(cursor.index() + 1).unwrap_or(cursor);
            }
            Edit::Backspace => {
                let is_empty = sheet[cursor].digit.is_none() && !sheet[cursor].shows_marks();
                let is_locked = sheet[cursor].is_clue && mode != Mode::Clue;
                let previous = Cell::from_index(cursor.index().wrapping_sub(1))
                    .filter(|_| is_empty || is_locked);
                self.cursor = just_typed.or(previous).unwrap_or(cursor);
                let slot = &mut sheet[self.cursor];
                // A key on a clue changes nothing, and taking back a blank leaves the cell's marks.
                if just_typed.map_or(!is_locked, |_| slot.digit.is_some()) {
                    erase(slot, mode);
                }
            }
            Edit::Delete => erase(&mut sheet[cursor], mode),
            Edit::InsertCell => {
                remark = sheet.0[80].digit.map(|_| "The digit in the last cell has dropped off the board. Undo brings it back.");
                sheet.0.copy_within(cursor.index()..80, cursor.index() + 1);
                sheet[cursor] = Slot::default();
            }
            Edit::RemoveCell => {
                sheet.0.copy_within(cursor.index() + 1.., cursor.index());
                sheet.0[80] = Slot::default();
            }
            Edit::ToggleClue => {
                let slot = &mut sheet[just_typed
                    .filter(|&cell| self.sheet()[cell].digit.is_some())
                    .unwrap_or(cursor)];
                slot.is_clue = !slot.is_clue && slot.digit.is_some();
                self.just_typed = just_typed;
            }
            Edit::LockClues => {
                sheet
                    .0
                    .iter_mut()
                    .for_each(|slot| slot.is_clue = slot.digit.is_some());
                self.cursor = first_empty(&sheet).unwrap_or(cursor);
            }
            Edit::UnlockClues => sheet.0.iter_mut().for_each(|slot| slot.is_clue = false),
            Edit::Confirm => {
                sheet[cursor].is_doubtful = false;
                self.go_to_doubt(&sheet);
            }
            Edit::Move(rows, columns) => {
                let moved = |from: usize, by| from.saturating_add_signed(by).clamp(1, 9);
                self.cursor = Cell::new(moved(cursor.row(), rows), moved(cursor.column(), columns))
                    .unwrap_or(cursor);
            }
            Edit::Select(cell) => self.cursor = cell,
        }
        self.history.record(sheet);
        remark
    }

    pub fn go_to_doubt(&mut self, sheet: &Sheet) {
        let doubtful = sheet.doubtful();
        let next = doubtful
            .iter()
            .find(|&cell| cell >= self.cursor)
            .or(doubtful.iter().next());
        self.cursor = next.unwrap_or(self.cursor);
    }

    /// Moves through the history, and to the cell that this changes if it is only one.
    pub fn travel(&mut self, step: fn(&mut History)) {
        let before = *self.sheet();
        step(&mut self.history);
        let changed: Vec<_> = Cell::all()
            .filter(|&cell| before[cell] != self.sheet()[cell])
            .collect();
        if let [cell] = changed[..] {
            self.cursor = cell;
        }
        self.just_typed = None;
    }
}

pub fn first_empty(sheet: &Sheet) -> Option<Cell> {
    Cell::all().find(|&cell| sheet[cell].digit.is_none())
}

fn is_all_clues(sheet: &Sheet) -> bool {
    sheet
        .0
        .iter()
        .all(|slot| slot.is_clue || slot.is_doubtful || slot.digit.is_none())
}

/// The digit goes first, and then the marks that it hid.
fn erase(slot: &mut Slot, mode: Mode) {
    if slot.digit.is_none() {
        *slot = Slot::default();
    } else if !slot.is_clue || slot.is_doubtful || mode == Mode::Clue {
        slot.write(None, false);
    }
}

#[cfg(test)]
mod tests {
    use super::super::{history::MOST_STEPS, sheet};
    use super::Edit::*;
    use super::*;

    fn digit(value: u8) -> Edit {
        Type(Digit::new(value))
    }

    fn after(start: Sheet, mode: Mode, edits: &[Edit]) -> Draft {
        let mut draft = Draft::new(History::new(vec![start], 0), false, Filing::default());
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
            0,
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
            .for_each(|index| start.0[index].is_doubtful = true);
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
        draft.travel(History::undo);
        assert_eq!((*draft.sheet(), draft.cursor.index()), (sheet("5", ""), 2));
    }
}
