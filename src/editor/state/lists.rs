//! The list of the board on the grid: what is asked of it, and what its replies change.

use super::AppState;
use crate::editor::board::{Direction, Draft};
use crate::editor::effect::{Effect, Part};
use crate::editor::event::Event;
use crate::editor::notice::{Notice, Tone};
use crate::editor::outlook::Next;
use crate::editor::saving::Standing;
use sudoku_checker::CellSet;
use sudoku_checker::protocol::{BY_OFFSET, Command, Id, ListReply, Request, Typo};

impl AppState {
    /// The text box of the open entry.
    pub fn correction(&self) -> Option<&str> {
        self.list
            .correction(self.draft().origin.entry?)
            .filter(|_| self.list.is_correcting)
    }

    /// Those of the open entry, if the user has asked for them.
    pub fn wrong_cells(&self) -> Option<CellSet> {
        Some(self.list()?.wrong)
            .filter(|_| self.list.shows_wrong_cells && self.outlook().next == Next::WrongCells)
    }

    pub(super) fn command(&mut self, list: Id, command: Command) {
        if matches!(command, Command::Choose(_)) {
            self.close_overlay();
        }
        self.notices.keep_only(Tone::Confirmation);
        self.list.send(list, command, &mut self.outbox);
    }

    pub(super) fn open_list(&mut self, list: Id) {
        self.end_import();
        self.close_overlay();
        self.list.opening = Some(self.list.send(list, Command::Open(None), &mut self.outbox));
    }

    /// The grid keeps the board, as one of its own.
    pub(super) fn close_list(&mut self) {
        let mut draft = Draft::linked(self.draft().link());
        draft.origin.has_foreign_clues = self.draft().origin.has_foreign_clues;
        self.choose_board(draft, Standing::Opened);
    }

    /// A picture's entry is corrected on the grid.
    pub(super) fn settle_entry(&mut self) {
        let draft = self.tab.draft();
        if let Some(entry) = draft.origin.entry.filter(|_| draft.origin.photo.is_some()) {
            let mut link = draft.link();
            (link.strict, link.against) = (false, None);
            self.list.send(
                entry.list,
                Command::Settle(entry.key, link.into()),
                &mut self.outbox,
            );
        }
    }

    pub(super) fn retype_entry(&mut self, text: String) {
        if let Some(entry) = self.draft().origin.entry {
            self.list.retype(entry, text);
        }
    }

    pub(super) fn correct_entry(&mut self) {
        if let Some((entry, text)) = self.draft().origin.entry.zip(self.correction()) {
            self.command(entry.list, Command::Correct(entry.key, text.into()));
        }
    }

    pub(super) fn cancel_correction(&mut self) {
        if let Some(entry) = self.draft().origin.entry {
            self.list.end_correction(entry.key);
            self.outbox.push(Effect::Reveal(Part::Board));
        }
    }

    pub(super) fn show_list(&mut self, number: Id, reply: ListReply) {
        let ListReply {
            page,
            opened,
            has_moved,
            typo,
            error,
            remark,
            has_changed,
            is_all_saved,
        } = reply;
        self.note_unsaved(!is_all_saved);
        if has_changed {
            self.outbox.push(Effect::TellTabs);
        }
        if has_changed && page.can_undo {
            self.outbox.push(Effect::Persist);
        }
        let (list, is_latest) = (page.id, self.list.note_reply(number));
        let is_in_view = self.draft().origin.is_of_list(list);
        if self
            .list
            .opening
            .take_if(|opening| *opening == number)
            .is_none()
            && !is_in_view
        {
            return;
        }
        let is_by_offset = self
            .draft()
            .origin
            .entry
            .is_some_and(|entry| entry.key.table == BY_OFFSET);
        match opened.map(Draft::opened) {
            Some(draft) if !is_in_view => self.start_board(draft, Standing::Opened),
            Some(draft) if has_moved => self.turn_to_entry(draft, typo.is_none()),
            Some(draft)
                if is_latest
                    && (is_by_offset || draft.origin.entry == self.draft().origin.entry) =>
            {
                self.revise_entry(draft)
            }
            _ => {}
        }
        self.list
            .show(page, self.tab.draft().origin.entry, &mut self.outbox);
        if let Some(typo) = typo.filter(|_| is_in_view) {
            self.begin_correction(typo);
        }
        if let Some(error) = error {
            self.tell(Notice::error(error));
        }
        match remark {
            Some((text, Some((label, command)))) => self
                .tell(Notice::new(Tone::Offer, text).offering(&label, Event::List(list, command))),
            Some((text, None)) => self.tell(Notice::confirmation(text)),
            None => {}
        }
    }

    /// `is_readable` also ends the correction that made it so.
    fn turn_to_entry(&mut self, draft: Draft, is_readable: bool) {
        let is_same = draft.origin.entry == self.draft().origin.entry;
        if is_same && is_readable {
            self.cancel_correction();
        }
        self.list.is_correcting = false;
        if is_same && self.draft().is_kept_by_list() {
            self.tab.revise(draft);
        } else if !(is_same && draft.is_like(self.draft())) {
            self.tab.turn_to(draft);
        }
        self.after_switch();
        self.outbox.push(Effect::Reveal(Part::OpenEntry));
        self.outbox.push(Effect::Reveal(Part::Board));
    }

    fn revise_entry(&mut self, draft: Draft) {
        let before = self.draft().link();
        self.tab.revise(draft);
        if self.draft().link() != before {
            self.close_advice();
            self.outbox.push(Effect::SaveSoon);
        }
    }

    /// What was typed before is kept.
    fn begin_correction(&mut self, typo: Typo) {
        let Some(entry) = self.draft().origin.entry else {
            return;
        };
        let typo = match self.list.correction(entry) {
            Some(typed) if typed != typo.text => Typo::new(typed, None),
            _ => typo,
        };
        self.outbox.push(Effect::SelectText(typo.caret()));
        self.outbox.push(Effect::Reveal(Part::Correction));
        self.list.retype(entry, typo.text);
    }

    /// The change to the list that undo or redo would make. Edits on the grid come first, and other
    /// boards last.
    pub(super) fn list_travel(&self, direction: Direction) -> Option<(Id, Command)> {
        let (page, draft) = (self.list()?, self.draft());
        let (own_steps, can_travel, command) = match direction {
            Direction::Back => (draft.history.past(), page.can_undo, Command::Undo),
            Direction::Forward => (draft.history.future(), page.can_redo, Command::Redo),
        };
        (can_travel && (own_steps.is_empty() || draft.origin.photo.is_some()))
            .then_some((page.id, command))
    }

    pub(super) fn refresh_lists(&mut self) {
        if let Some(entry) = self.draft().origin.entry {
            self.list
                .send(entry.list, Command::Refresh, &mut self.outbox);
        }
        if matches!(self.overlay, Some(super::Overlay::Recent(_))) {
            self.outbox.ask(Request::RecentLists);
        }
    }

    fn note_unsaved(&mut self, has_unsaved: bool) {
        if std::mem::replace(&mut self.list.has_unsaved, has_unsaved) != has_unsaved {
            self.outbox.push(Effect::SaveSoon);
        }
    }

    pub(super) fn note_stored(&mut self, is_all_saved: bool, dropped: &[Id]) {
        let has_caught_up = is_all_saved && self.list.has_unsaved;
        if has_caught_up {
            self.refresh_lists();
        }
        if has_caught_up || !dropped.is_empty() {
            for &list in dropped.iter() {
                self.tab.keep_without_list(list);
            }
            self.outbox.push(Effect::TellTabs);
            self.outbox.push(Effect::SaveSoon);
        }
        self.note_unsaved(!is_all_saved);
    }

    pub(super) fn lose_list(&mut self, number: Id, list: Id) {
        self.list.note_reply(number);
        self.tab.keep_without_list(list);
        self.outbox.push(Effect::SaveSoon);
        self.tell(Notice::new(Tone::Offer, "That list is no longer saved."));
    }
}
