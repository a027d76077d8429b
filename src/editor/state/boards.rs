//! Edits, undo, other boards, and the diagnosis that any of them ends.

use super::AppState;
use crate::editor::EXAMPLES;
use crate::editor::advice::{Ask, Search};
use crate::editor::board::{Direction, Draft, Edit, Editing, Mode, Origin, Sheet};
use crate::editor::effect::{Effect, Part};
use crate::editor::event::Event;
use crate::editor::job::Job;
use crate::editor::notice::{Notice, Tone};
use crate::editor::saving::{Arrival, Standing};
use crate::editor::words::counted;
use sudoku_checker::{Board, Cell, Marks};

impl AppState {
    pub(super) fn edit(&mut self, edit: Edit) {
        let (before, mode) = (*self.draft().sheet(), self.mode());
        if edit == Edit::Confirm && !before[self.draft().cursor].is_doubtful() {
            return;
        }
        let remark = self.editing.edit(edit, mode, self.tab.draft_mut());
        if *self.draft().sheet() == before {
            self.tab.note_move();
        } else {
            self.tab.note_edit();
        }
        if edit.is_move() {
            return self.effects.push(Effect::SaveSoon);
        }
        self.after_change();
        if let Some(remark) = remark {
            self.tell(Notice::confirmation(remark.to_string()));
        }
    }

    pub(super) fn tap(&mut self, cell: Cell, is_again: bool) {
        let is_pointed = self
            .advice()
            .is_some_and(|advice| advice.mode_at(cell).is_some());
        let toggles = self
            .editing
            .tap(cell == self.draft().cursor && !is_pointed, is_again);
        self.edit(Edit::Select(cell));
        if toggles {
            self.edit(Edit::ToggleClue);
        }
        self.effects.push(Effect::FocusGrid);
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        // In a cell that the diagnosis points at, the mode would not show.
        if self
            .advice()
            .and_then(|advice| advice.mode_at(self.draft().cursor))
            .is_some_and(|pointed| pointed != mode)
        {
            self.close_advice();
        }
        self.editing.set_mode(mode, self.tab.draft_mut());
    }

    /// What was said of the board no longer holds.
    fn after_change(&mut self) {
        self.close_advice();
        self.notices.keep_only(Tone::Confirmation);
        self.follow_in_list();
        self.effects.push(Effect::SaveSoon);
    }

    fn after_switch(&mut self) {
        (self.editing, self.overlay) = (Editing::default(), None);
        self.notices.clear();
        self.after_change();
    }

    pub(super) fn travel(&mut self, direction: Direction) {
        self.editing.forget_last_edit();
        if self.tab.travel(direction) {
            self.after_switch();
            self.update_open_entry();
        } else {
            self.after_change();
        }
    }

    pub(super) fn start_board(&mut self, draft: Draft, standing: Standing) {
        self.tab.start(draft, standing);
        self.after_switch();
    }

    /// A board that the user asks for, which no import may replace later.
    fn choose_board(&mut self, draft: Draft, standing: Standing) {
        self.end_imports();
        self.start_board(draft, standing);
        self.effects.push(Effect::FocusGrid);
    }

    pub(super) fn new_board(&mut self) {
        if self.draft().is_untouched() && self.draft().origin.entry.is_none() {
            self.end_imports();
            self.after_switch();
            return self.tap(Cell::FIRST, false);
        }
        self.choose_board(Draft::default(), Standing::Passing);
    }

    pub(super) fn open_example(&mut self, index: usize) {
        if let Some((name, Ok(board))) = EXAMPLES
            .get(index)
            .map(|(name, digits)| (name, digits.parse::<Board>()))
        {
            let origin = Origin::named(&format!("Example: {name}"));
            self.choose_board(
                Draft::of(Sheet::new(&board.into(), Marks::default()), origin),
                Standing::Opened,
            );
        }
    }

    pub(super) fn open_recent(&mut self, key: &str) {
        if !self.tab.open_recent(key) {
            return self.tell(Notice::error("That board is no longer saved."));
        }
        self.end_imports();
        self.after_switch();
        self.effects.push(Effect::FocusGrid);
    }

    pub(super) fn go_to(&mut self, address: &str) {
        let arrival = self.tab.go_to(address);
        self.end_imports();
        self.after_switch();
        self.arrive(arrival, address);
    }

    pub(super) fn arrive(&mut self, arrival: Arrival, address: &str) {
        // A link that cannot be read stays in the address, to be corrected there.
        if arrival.broken_link.is_none() && !self.draft().is_untouched() {
            self.effects.push(Effect::SaveSoon);
        }
        if let Some(step) = Ask::in_address(address)
            .filter(|_| arrival.is_linked && self.draft().sheet().doubtful().is_empty())
        {
            self.search(step);
        }
        if let Some(later) = arrival.later {
            self.tell(
                Notice::new(Tone::Offer, "You have a later version of this board.")
                    .offering("Open the later one", Event::OpenRecent(later)),
            );
        }
        if let Some(error) = arrival.broken_link {
            let instead = if self.draft().sheet().is_blank() {
                ""
            } else {
                " The board shown is your last one."
            };
            self.tell(Notice::error(format!(
                "Could not open this link: {error}.{instead}"
            )));
        }
        if let Some(damage) = arrival.damage {
            self.tell(Notice::error(format!("Could not read all of the saved board: {damage}. A copy stays in this browser's storage.")));
        }
    }

    pub(super) fn diagnose(&mut self) {
        match self.draft().sheet().doubtful().iter().next() {
            Some(doubt) => {
                self.edit(Edit::Select(doubt));
                self.tell(Notice::confirmation(
                    "First confirm the cells with a question mark, or choose Accept all.",
                ));
            }
            None => self.search(Ask::Verdict),
        }
    }

    fn search(&mut self, wanted: Ask) {
        self.close_advice();
        self.start_job(Job::Search(
            Search::new(*self.draft().sheet(), wanted).into(),
        ));
    }

    pub(super) fn close_advice(&mut self) {
        self.advice = None;
        self.jobs.end_all(|job| matches!(job, Job::Search(_)));
    }

    pub(super) fn ask(&mut self, ask: Ask) {
        match self.advice.as_mut().and_then(|advice| advice.ask(ask)) {
            Some(sheet) => self.apply(sheet),
            None => self.show_step(),
        }
    }

    /// Puts the cursor on the first cell that the step points at.
    pub(super) fn show_step(&mut self) {
        let Some(advice) = &self.advice else { return };
        let (first, invites_typing) = (advice.pointed().first().copied(), advice.invites_typing());
        if let Some((cell, _)) = first {
            self.edit(Edit::Select(cell));
        }
        self.editing.wants_keypad = invites_typing;
        self.notices.keep_only(Tone::Offer);
        self.effects
            .extend(invites_typing.then_some(Effect::FocusGrid));
        self.effects.push(Effect::Reveal(Part::Diagnosis));
    }

    fn apply(&mut self, sheet: Sheet) {
        let changed = sheet.differences(self.draft().sheet());
        self.tab.draft_mut().record(sheet);
        self.tab.note_edit();
        self.after_change();
        self.editing.changed = changed;
        self.tell(Notice::confirmation(match changed.iter().next() {
            Some(cell) if changed.len() == 1 => format!("Changed {cell}."),
            _ => format!(
                "Changed the {}.",
                counted(changed.len(), "green cell", "green cells")
            ),
        }));
    }
}
