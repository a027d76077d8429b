//! The menu and the dialogs, and what `Recent` deletes.

use super::AppState;
use crate::editor::effect::Effect;
use crate::editor::event::{Dialog, Event, Purpose};
use crate::editor::import::{Placing, TextBox};
use crate::editor::notice::{Notice, Tone};
use crate::editor::saving::RecentBoards;
use sudoku_checker::protocol::{Id, Request};

/// What lies over the page.
#[derive(Debug)]
pub enum Overlay {
    Menu,
    Import(Purpose),
    Export,
    Share,
    Help,
    Recent(RecentBoards),
    Corners(Placing),
}

impl AppState {
    pub(super) fn purpose(&self) -> Purpose {
        match self.overlay {
            Some(Overlay::Import(purpose)) => purpose,
            _ => Purpose::Open,
        }
    }

    pub fn text_box(&self) -> &TextBox {
        &self.text_boxes[self.purpose() as usize]
    }

    pub(super) fn text_box_mut(&mut self) -> &mut TextBox {
        &mut self.text_boxes[self.purpose() as usize]
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        // The import dialog shows the cause beside the text to correct.
        match dialog {
            Dialog::Import(Purpose::Open) => self.notices.keep_only(Tone::Error),
            _ => self.notices.clear(),
        }
        self.overlay = Some(match dialog {
            Dialog::Import(purpose) => Overlay::Import(purpose),
            Dialog::Export => Overlay::Export,
            Dialog::Share => Overlay::Share,
            Dialog::Help => Overlay::Help,
            Dialog::Recent => {
                self.save();
                self.outbox.ask(Request::RecentLists);
                Overlay::Recent(RecentBoards::of(&self.tab))
            }
        });
        self.select_fault();
    }

    pub(super) fn select_fault(&mut self) {
        if let (Some(Overlay::Import(_)), Some(fault)) =
            (&self.overlay, self.text_box().selection.clone())
        {
            self.outbox.push(Effect::SelectText(fault));
        }
    }

    pub(super) fn close_overlay(&mut self) {
        match self.overlay.take() {
            // Nothing else leads back to a picture that gave no board.
            Some(Overlay::Corners(placing)) if !placing.has_board() => {
                let notice = Notice::new(
                    Tone::Offer,
                    format!("{} was not read.", placing.picture.name),
                );
                self.tell(notice.offering("Adjust corners", Event::PlaceCorners(placing)));
            }
            Some(Overlay::Recent(recent)) if recent.place_of_deleted().is_some() => {
                self.tidy_photos()
            }
            _ => {}
        }
        self.outbox.push(Effect::FocusGrid);
    }

    /// Typing goes on at once, unless there are more forms to copy.
    pub(super) fn note_copied(&mut self) {
        let words = match (&self.overlay, &self.advice) {
            (Some(_), _) => "Copied.",
            (_, Some(_)) => "Link copied. It opens at this step.",
            _ => "Link copied.",
        };
        if !matches!(self.overlay, Some(Overlay::Export)) {
            self.close_overlay();
        }
        self.tell(Notice::confirmation(words));
    }

    pub(super) fn escape(&mut self) {
        if self.overlay.is_some() {
            self.close_overlay();
        } else if !std::mem::take(&mut self.editing.is_comparing) {
            self.close_advice();
        }
    }

    pub(super) fn tidy_photos(&mut self) {
        self.outbox.ask(Request::KeepPhotos(self.tab.photos()));
    }

    pub(super) fn delete_recent(&mut self, key: &str) {
        if let Some(Overlay::Recent(recent)) = &mut self.overlay {
            recent.delete(key, &mut self.tab);
        }
    }

    pub(super) fn delete_list(&mut self, list: Id) {
        if let Some(Overlay::Recent(recent)) = &mut self.overlay {
            recent.delete_list(list, &mut self.tab);
            self.outbox.ask(Request::DeleteList(list));
            self.save();
        }
    }

    pub(super) fn restore_recent(&mut self) {
        let Some(Overlay::Recent(recent)) = &mut self.overlay else {
            return;
        };
        if std::mem::take(&mut recent.has_deleted_list) {
            self.outbox.ask(Request::RestoreList);
        } else if recent.restore(&mut self.tab).is_err() {
            self.tell(Notice::error(
                "The board could not be saved again: the browser's storage is full. Make room, \
                 and try again.",
            ));
        }
    }
}
