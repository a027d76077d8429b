//! Asking for the diagnosis and for hints, and doing what they offer.

use super::AppState;
use crate::editor::advice::{Advice, Search};
use crate::editor::board::{Edit, Sheet};
use crate::editor::effect::{Effect, Part};
use crate::editor::notice::{Notice, Tone};
use sudoku_checker::protocol::{Ask, Id, Mode, Request, Stage, counted};
use sudoku_checker::{Candidate, Digit};

impl AppState {
    /// Whether a digit would answer a question of the picture's or of a hint's.
    pub fn is_asking(&self) -> bool {
        self.draft().sheet()[self.draft().cursor].is_doubtful()
            || self
                .advice()
                .is_some_and(|advice| advice.stage().invitation.is_some())
    }

    pub(super) fn diagnose(&mut self) {
        match self.draft().sheet().doubtful().iter().next() {
            Some(doubt) => {
                self.edit(Edit::Select(doubt));
                self.tell(Notice::confirmation(
                    "First confirm the cells with a question mark, or choose Accept all.",
                ));
            }
            None => self.search(Ask::Verdict, false),
        }
    }

    /// Any open card stays until the next one comes, so that nothing jumps.
    pub(super) fn search(&mut self, wanted: Ask, is_linked: bool) {
        let number = self.outbox.ask(Request::Advise {
            board: self.draft().link().into(),
            read: self.pictures.photo().map(|photo| photo.board.clone()),
            with_hint: wanted.needs_hint(),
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
            self.advice = Advice::new(stages, search);
            self.show_stage();
        }
    }

    pub(super) fn close_advice(&mut self) {
        if !self.linked_step().is_empty() {
            self.outbox.push(Effect::SaveSoon);
        }
        (self.advice, self.search) = (None, None);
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
        let (applied, is_hint, is_linked) = (
            advice.stage().applied.as_deref().copied(),
            advice.stage().ask.needs_hint(),
            advice.is_linked,
        );
        if let Some(link) =
            applied.filter(|_| matches!(ask, Ask::Apply | Ask::ApplyToMarks | Ask::TryAgain))
        {
            self.apply(link.into());
        }
        match ask {
            Ask::Apply if is_hint => self.turn_to_stage(Ask::Applied),
            Ask::Apply => self.confirm_repair(),
            Ask::ApplyToMarks => self.search(Ask::Why(0), is_linked),
            Ask::NextHint => self.search(Ask::Hint, false),
            Ask::InsertCell(cell) | Ask::RemoveCell(cell) => {
                self.edit(Edit::Select(cell));
                self.edit(if ask == Ask::InsertCell(cell) {
                    Edit::InsertCell
                } else {
                    Edit::RemoveCell
                });
            }
            _ => self.turn_to_stage(ask),
        }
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
        let Some(stage) = self.advice().map(Advice::stage) else {
            return;
        };
        let (first, mode, wants_keypad) = (
            stage.pointed.first().copied(),
            stage.mode,
            stage.wants_keypad,
        );
        if !matches!(stage.ask, Ask::Right | Ask::Applied) {
            self.editing.forget_last_edit();
        }
        if let Some(mode) = mode {
            self.set_mode(mode);
        }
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

    /// False if the digit is no answer to the open hint. A wrong one is written like any other.
    pub(super) fn answer_hint(&mut self, digit: Digit) -> bool {
        let (cell, mut sheet) = (self.draft().cursor, *self.draft().sheet());
        let is_answer =
            self.editing.mode() == Mode::Answer && !sheet[cell].is_clue && !self.is_searching();
        let Some(advice) = self.advice().filter(|_| is_answer) else {
            return false;
        };
        let Some(is_right) = advice.is_right(Candidate { cell, digit }) else {
            return false;
        };
        sheet[cell].write(Some(digit), false);
        self.apply(
            advice
                .solved()
                .filter(|_| is_right)
                .map_or(sheet, Sheet::from),
        );
        self.turn_to_stage(if is_right { Ask::Right } else { Ask::Wrong });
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
        self.tab.draft_mut().record(sheet);
        self.note_edit();
    }

    fn confirm_repair(&mut self) {
        let changed = self.editing.changed;
        self.close_advice();
        self.tell(Notice::confirmation(match changed.iter().next() {
            Some(cell) if changed.len() == 1 => format!("Changed {cell}."),
            _ => format!(
                "Changed the {}.",
                counted(changed.len(), "green cell", "green cells")
            ),
        }));
    }
}
