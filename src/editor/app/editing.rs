//! Edits, undo, other boards, and the diagnosis that any of them ends.

use super::AppState;
use crate::editor::advice::Ask;
use crate::editor::notice::Tone;
use crate::editor::storage::Standing;
use crate::editor::{EXAMPLES, Edit, Effect, Mode, Sheet, counted};
use sudoku_checker::{Board, Cell, CellSet, Marks};

impl AppState {
    pub(super) fn edit(&mut self, edit: Edit) {
        let before = *self.draft().sheet();
        // The cursor may stand on a suspect, ready for its digit. That digit alone is a clue.
        let is_on_clue = before[self.draft().cursor].is_clue;
        let mode = self
            .mode_after_clue
            .filter(|_| !is_on_clue)
            .unwrap_or(self.mode);
        let remark = self.tab.draft_mut().apply(edit, mode);
        if matches!(edit, Edit::Move(..) | Edit::Select(_)) {
            self.tab.note_move();
            self.effects.push(Effect::SaveSoon);
            return;
        }
        self.after_change(&before);
        if edit == Edit::LockClues {
            self.mode = Mode::Answer;
        }
        if let Some(remark) = remark {
            self.confirm(remark);
        }
    }

    pub(super) fn tap(&mut self, cell: Cell, is_again: bool) {
        let toggles = self.mode == Mode::Clue
            && self.mode_after_clue.is_none()
            && cell == self.draft().cursor
            && !(is_again && self.tap_toggled);
        self.edit(Edit::Select(cell));
        if toggles {
            self.edit(Edit::ToggleClue);
        }
        self.effects.push(Effect::FocusGrid);
        (self.tap_toggled, self.wants_keypad) = (toggles, true);
    }

    fn after_change(&mut self, before: &Sheet) {
        let sheet = *self.draft().sheet();
        if sheet == *before {
            self.tab.note_move();
        } else {
            self.tab.note_edit();
            self.tab.forget_later_boards();
        }
        let (cells, remark) = self.flagged;
        let stays =
            |&cell: &Cell| remark == CHANGES_CLUE && sheet[cell].digit == before[cell].digit;
        self.flagged.0 = cells.iter().filter(stays).collect();
        self.clear_answers();
    }

    /// What was said of the board no longer holds.
    fn clear_answers(&mut self) {
        self.close_advice();
        self.notice.take_if(|notice| {
            notice.tone != Tone::Confirmation && notice.text != super::recent::UNSAVED
        });
        self.effects.push(Effect::SaveSoon);
    }

    pub(super) fn close_advice(&mut self) {
        self.advice = None;
        self.mode = self.mode_after_clue.take().unwrap_or(self.mode);
    }

    pub(super) fn toggle_strict(&mut self) {
        self.tab.draft_mut().strict ^= true;
        self.tab.note_rule();
        self.effects.push(Effect::SaveSoon);
    }

    pub(super) fn travel(&mut self, is_back: bool) {
        if self.tab.travel(is_back) {
            self.tab.note_edit();
        } else {
            self.tab.switch(is_back, &*self.world, &mut self.effects);
        }
        self.flagged = Default::default();
        self.clear_answers();
    }

    pub(super) fn start_board(&mut self, sheet: Sheet, standing: Standing) {
        self.tab
            .start(sheet, standing, &*self.world, &mut self.effects);
        self.after_switch();
    }

    pub(super) fn after_switch(&mut self) {
        self.clear_answers();
        (self.flagged, self.dialog, self.wants_keypad, self.mode) =
            (Default::default(), None, false, Mode::Answer);
        self.notice = None;
        self.effects.push(Effect::FocusGrid);
    }

    /// Ends whatever would later replace the board that the user now asks for.
    pub(super) fn drop_pending(&mut self) {
        self.import = None;
        self.stop_reading_picture();
    }

    pub(super) fn new_board(&mut self) {
        self.drop_pending();
        if self.draft().is_untouched() {
            self.tab.draft_mut().cursor = Cell::FIRST;
            self.after_switch();
        } else {
            self.start_board(Sheet::default(), Standing::Passing);
        }
    }

    pub(super) fn open_example(&mut self, index: usize) {
        if let Some(board) = EXAMPLES
            .get(index)
            .and_then(|(_, digits)| digits.parse::<Board>().ok())
        {
            self.drop_pending();
            self.start_board(
                Sheet::new(&board.into(), Marks::default()),
                Standing::Opened,
            );
        }
    }

    pub(super) fn ask(&mut self, ask: Ask) {
        let Some(advice) = &mut self.advice else {
            return;
        };
        let (applied, suspect) = (advice.ask(ask), advice.shown_suspects().first().copied());
        self.mode = self.mode_after_clue.take().unwrap_or(self.mode);
        self.wants_keypad = suspect.is_some();
        if let Some(suspect) = suspect {
            self.edit(Edit::Select(suspect));
            self.mode_after_clue = Some(std::mem::replace(&mut self.mode, Mode::Clue));
            self.effects.push(Effect::FocusGrid);
        }
        if let Some(sheet) = applied {
            self.apply(sheet);
        }
    }

    fn apply(&mut self, sheet: Sheet) {
        let before = *self.draft().sheet();
        let changed: CellSet = Cell::all()
            .filter(|&cell| sheet[cell] != before[cell])
            .collect();
        self.tab.draft_mut().history.record(sheet);
        self.after_change(&before);
        self.flagged = (changed, "changed");
        match changed.iter().next() {
            Some(cell) if changed.len() == 1 => self.confirm(format!("Changed {cell}.")),
            _ => self.confirm(format!(
                "Changed the {}.",
                counted(changed.len(), "marked cell", "marked cells")
            )),
        }
    }
}

pub const CHANGES_CLUE: &str = "changes a clue";
