//! Asking for the diagnosis and for hints, and doing what they offer.

use super::AppState;
use crate::editor::advice::{Advice, Search};
use crate::editor::board::{Edit, Sheet};
use crate::editor::effect::{Effect, Part};
use crate::editor::notice::{Notice, Tone};
use sudoku_checker::protocol::{Ask, Id, Mode, Request, Stage, counted};
use sudoku_checker::{Candidate, Cell, Digit};

impl AppState {
    /// Whether a digit would answer a question of the picture's or of a hint's.
    pub fn is_asking(&self) -> bool {
        self.draft().sheet()[self.draft().cursor].is_doubtful()
            || self
                .advice()
                .is_some_and(|advice| advice.stage().invitation.is_some())
    }

    pub(super) fn diagnose(&mut self, wanted: Ask) {
        match self.draft().sheet().doubtful().iter().next() {
            Some(doubt) => {
                self.edit(Edit::Select(doubt));
                self.tell(Notice::confirmation(
                    "First confirm the cells with a question mark, or choose Accept all.",
                ));
            }
            None => self.search(wanted, false),
        }
    }

    /// Any open card stays until the next one comes, so that nothing jumps.
    pub(super) fn search(&mut self, wanted: Ask, is_linked: bool) {
        let number = self.outbox.ask(Request::Advise {
            board: self.draft().link().into(),
            read: self.pictures.photo().map(|photo| photo.board.clone()),
            wanted,
        });
        self.search = Some(Search {
            number,
            wanted,
            is_linked,
        });
        self.watch(number);
    }

    pub(super) fn show_advice(&mut self, number: Id, stages: Vec<Stage>) {
        if let Some(search) = self.search.take_if(|search| search.number == number) {
            self.advice = Advice::new(stages, search, self.draft().link(), self.advice.take());
            self.show_stage();
        }
    }

    pub(super) fn close_advice(&mut self) {
        if !self.linked_step().is_empty() {
            self.outbox.push(Effect::SaveSoon);
        }
        (self.advice, self.search) = (None, None);
        self.editing.mend_in(None);
    }

    /// What the address adds to the board.
    pub(super) fn linked_step(&self) -> String {
        match (self.search, &self.advice) {
            (Some(search), _) if search.is_linked => search.wanted.to_query(),
            (_, Some(advice)) if advice.is_linked => advice.stage().ask.to_query(),
            _ => String::new(),
        }
    }

    pub(super) fn ask(&mut self, ask: Ask) {
        let Some(advice) = self
            .advice()
            .filter(|advice| advice.offers(ask) && !self.is_searching())
        else {
            return;
        };
        let stage = advice.stage().clone();
        let next_page = advice.next_page();
        let sound_sheet = advice.sound_sheet();
        if let Some(link) = stage
            .applied
            .filter(|_| matches!(ask, Ask::Apply | Ask::ApplyToMarks))
        {
            self.apply((*link).into());
        }
        match (ask, stage.invitation) {
            (Ask::Apply, Some(invitation)) => self.confirm_digit(Ask::Applied, invitation.single),
            (Ask::Apply, None) => self.confirm_repair(stage.cursor_after),
            (Ask::ApplyToMarks, _) => self.turn_to_stage(next_page),
            (Ask::TryAgain, _) => {
                if let Some(sheet) = sound_sheet {
                    self.apply(sheet);
                }
                self.follow_hint();
            }
            (Ask::NextHint, _) => self.search(Ask::Hint, false),
            _ => self.turn_to_stage(ask),
        }
    }

    /// After undo or redo, an open hint goes along. False where none was open on this sheet.
    pub(super) fn follow_hint(&mut self) -> bool {
        let sheet = *self.draft().sheet();
        match self
            .advice
            .as_mut()
            .map(|advice| (advice.return_to(&sheet), advice.had_hint_on(&sheet)))
        {
            Some((true, _)) => {
                self.search = None;
                self.show_stage();
            }
            Some((_, true)) => self.search(Ask::Hint, false),
            _ => return false,
        }
        true
    }

    fn confirm_digit(&mut self, ask: Ask, written: Candidate) {
        let stage = Stage::written(ask, written, 81 - self.draft().sheet().board().digits());
        if let Some(advice) = &mut self.advice {
            advice.show(stage);
        }
        self.show_stage();
    }

    fn turn_to_stage(&mut self, ask: Ask) {
        let Some(advice) = &mut self.advice else {
            return;
        };
        let is_linked = advice.is_linked;
        if advice.go_to(ask) {
            self.show_stage()
        } else {
            self.search(ask, is_linked)
        }
    }

    /// Puts the cursor on the first cell that the stage points at, in the mode that mends it.
    fn show_stage(&mut self) {
        let Some(advice) = &mut self.advice else {
            return;
        };
        advice.note_visit(*self.tab.draft().sheet());
        let stage = advice.stage();
        let first = stage
            .pointed
            .first()
            .copied()
            .filter(|_| !stage.keeps_cursor);
        let mode = stage.mode;
        let wants_keypad = stage.wants_keypad;
        if !matches!(stage.ask, Ask::Right | Ask::Applied) {
            self.editing.forget_last_edit();
        }
        self.editing.mend_in(mode);
        if let Some((cell, _)) = first {
            self.edit(Edit::Select(cell));
        }
        self.editing.wants_keypad = wants_keypad;
        self.notices.keep_only(Tone::Offer);
        if wants_keypad {
            self.outbox.push(Effect::FocusGrid);
        }
        self.outbox.push(Effect::SaveSoon);
        self.outbox.push(Effect::Reveal(Part::Diagnosis));
    }

    /// False unless a hint waits for a digit. A wrong one is written like any other.
    pub(super) fn answer_hint(&mut self, digit: Digit) -> bool {
        let is_answer = self.editing.mode() == Mode::Answer && !self.is_searching();
        let open = self.advice().filter(|_| is_answer).and_then(|advice| {
            Some((
                advice.stage().invitation?,
                advice.sound_sheet()?,
                advice.solved()?,
            ))
        });
        let Some((invitation, mut sheet, solved)) = open else {
            return false;
        };
        let typed = Candidate {
            cell: self.draft().cursor,
            digit,
        };
        if sheet[typed.cell].digit.is_some() {
            self.tell(Notice::confirmation("Choose an empty cell first."));
            return true;
        }
        sheet[typed.cell].write(Some(digit), false);
        if invitation.solution.get(typed.cell) != Some(digit) {
            self.apply(sheet);
            self.turn_to_stage(Ask::Wrong);
            return true;
        }
        sheet.clear_marks_that_see(typed);
        self.apply(if typed == invitation.single {
            solved.into()
        } else {
            sheet
        });
        self.confirm_digit(Ask::Right, typed);
        true
    }

    fn apply(&mut self, sheet: Sheet) {
        let before = self.draft().sheet().board();
        self.editing.changed = sheet
            .board()
            .filled()
            .iter()
            .filter(|&cell| before.get(cell) != sheet[cell].digit)
            .collect();
        // The address goes on with the board, on which that step would be another.
        if let Some(advice) = &mut self.advice {
            advice.is_linked = false;
        }
        self.tab.draft_mut().record(sheet);
        self.note_edit();
    }

    fn confirm_repair(&mut self, cursor: Option<Cell>) {
        let changed = self.editing.changed;
        self.close_advice();
        if let Some(cell) = cursor {
            self.edit(Edit::Select(cell));
        }
        self.tell(Notice::confirmation(match changed.iter().next() {
            _ if cursor.is_some() => "Moved the digits by one cell. Undo takes that back.".into(),
            Some(cell) if changed.len() == 1 => format!("Changed {cell}."),
            _ => format!(
                "Changed the {}.",
                counted(changed.len(), "green cell", "green cells")
            ),
        }));
    }
}
