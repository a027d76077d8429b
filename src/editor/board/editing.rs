//! How the user is working on the board in view. Another board starts this anew.

use super::draft::{Draft, Edit, Remark};
use sudoku_checker::protocol::Mode;
use sudoku_checker::{Cell, CellSet};

#[derive(Debug, Default)]
pub struct Editing {
    mode: Mode,
    /// The mode that the page chose for a mend, until that is made or given up.
    mending: Option<Mode>,
    /// Whether the last tap marked or unmarked a clue.
    tap_toggled: bool,
    /// The clue that the last key could not type over. The cursor has moved on since.
    kept_clue: Option<Cell>,
    /// The cells that `Apply` has just changed.
    pub changed: CellSet,
    /// Whether the keypad is needed, though a card has taken its place on a phone.
    pub wants_keypad: bool,
    /// Whether the straightened picture lies over the grid.
    pub is_comparing: bool,
}

impl Editing {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            ..Self::default()
        }
    }

    pub fn mode(&self) -> Mode {
        self.mending.unwrap_or(self.mode)
    }

    /// The one that the user chose.
    pub fn own_mode(&self) -> Mode {
        self.mode
    }

    /// `Answer` traps nobody, and so it stays.
    pub fn mend_in(&mut self, mode: Option<Mode>) {
        self.mending = mode;
        self.mode = mode
            .filter(|&mode| mode == Mode::Answer)
            .unwrap_or(self.mode);
    }

    /// Choosing `Clue` as the page has just advised goes back to the clue that was meant.
    pub fn set_mode(&mut self, mode: Mode, draft: &mut Draft) {
        (self.mode, self.mending) = (mode, None);
        if let Some(clue) = self.kept_clue.take_if(|_| mode == Mode::Clue) {
            draft.apply(Edit::Select(clue), mode);
        }
    }

    /// `mode` differs from the chosen one on a clue that the diagnosis says must change.
    pub fn edit(&mut self, edit: Edit, mode: Mode, draft: &mut Draft) -> Option<Remark> {
        let (cell, digit) = (draft.cursor, draft.sheet()[draft.cursor].digit);
        let remark = draft.apply(edit, mode);
        self.kept_clue =
            (remark == Some(Remark::ClueKept) && edit != Edit::Type(digit)).then_some(cell);
        if edit == Edit::LockClues {
            self.mode = Mode::Answer;
        }
        if !edit.is_move() {
            self.changed = CellSet::default();
        }
        remark
    }

    /// Whether a tap on the selected cell marks or unmarks it. A double click does so only once.
    pub fn tap(&mut self, is_selected: bool, is_again: bool) -> bool {
        self.wants_keypad = true;
        self.tap_toggled =
            self.mode() == Mode::Clue && is_selected && !(is_again && self.tap_toggled);
        self.tap_toggled
    }

    pub fn forget_last_edit(&mut self) {
        (self.kept_clue, self.changed) = (None, CellSet::default());
    }
}
