//! A picture, from its arrival to its board or its refusal.

use super::{AppState, Dialog};
use crate::editor::notice::Notice;
use crate::editor::photo::Reply;
use crate::editor::storage::Standing;
use crate::editor::{Effect, Event};

impl AppState {
    /// Whether the board on the grid is the one that was read from the picture.
    pub fn shows_picture(&self) -> bool {
        let history = &self.draft().history;
        self.photo.source_of.as_ref() == Some(history.past().first().unwrap_or(history.present()))
    }

    pub(super) fn read_picture(&mut self, name: String) {
        self.drop_pending();
        (self.photo.name, self.photo.corners) = (name, None);
        self.read_corners();
    }

    pub(super) fn read_corners(&mut self) {
        (self.photo.percent, self.dialog, self.notice) = (Some(5), None, None);
        self.effects.push(Effect::ReadPicture(self.photo.corners));
    }

    pub(super) fn stop_reading_picture(&mut self) {
        self.effects.extend(
            self.photo
                .percent
                .take()
                .map(|_| Effect::StopReadingPicture),
        );
    }

    pub(super) fn take_reply(&mut self, reply: Reply) {
        if self.photo.percent.take().is_none() {
            return;
        }
        match reply {
            Reply::Progress(percent) => self.photo.percent = Some(percent),
            Reply::Read(sheet, corners) => {
                self.close_list();
                self.start_board(*sheet, Standing::Edited);
                self.tab.draft_mut().go_to_doubt(&sheet);
                (self.photo.corners, self.photo.source_of, self.photo.is_comparing) = (Some(corners), Some(*sheet), false);
            }
            Reply::Refused(cause, is_open) => {
                let notice = Notice::error(format!("Could not read {}: {cause}.", self.photo.name));
                if is_open {
                    self.photo.offer_corners();
                }
                self.tell(if is_open { notice.offering("Adjust corners", Event::Open(Dialog::Corners)) } else { notice });
            }
            Reply::Unavailable => self.tell(Notice::error("The picture reader could not be downloaded or started. Check your connection, and try again.").offering("Try again", Event::ReadCorners)),
        }
    }
}
