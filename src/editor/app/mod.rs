//! The whole page, and the one function that changes it.

mod editing;
mod importing;
mod opening;
mod pictures;
mod recent;
#[cfg(test)]
mod tests;

pub use editing::CHANGES_CLUE;
pub use opening::Start;

use super::advice::Advice;
use super::draft::Draft;
use super::import::{Import, TextBox};
use super::list::List;
use super::notice::{Notice, Tone};
use super::photo::Photo;
use super::storage::{Recent, World};
use super::tab::Tab;
use super::{Effect, Event, Export, Mode};
use std::rc::Rc;
use sudoku_checker::{CellSet, Format};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Import,
    Export,
    Recent,
    Corners,
}

pub struct AppState {
    world: Rc<dyn World>,
    /// The page's address without a query.
    site: String,
    /// What the event in hand has asked for so far.
    effects: Vec<Effect>,
    pub tab: Tab,
    pub mode: Mode,
    /// The mode to return to after one clue has been corrected.
    mode_after_clue: Option<Mode>,
    /// Whether the last tap marked or unmarked a clue.
    tap_toggled: bool,
    /// Cells that were just changed, or that depart from their puzzle, and what is said of them.
    pub flagged: (CellSet, &'static str),
    /// Whether a cell was chosen since a panel took the keypad's place on a phone.
    pub wants_keypad: bool,
    pub advice: Option<Advice>,
    import: Option<Import>,
    pub text_box: TextBox,
    pub list: Option<List>,
    pub photo: Photo,
    pub is_menu_open: bool,
    pub dialog: Option<Dialog>,
    pub recent: Rc<[Recent]>,
    /// The key and the text of the recent board that was deleted last.
    pub deleted: Option<(String, String)>,
    pub notice: Option<Notice>,
    notices_shown: u32,
}

impl AppState {
    pub fn draft(&self) -> &Draft {
        self.tab.draft()
    }

    /// The long task that is under way, and its percentage.
    pub fn progress(&self) -> Option<(&'static str, usize)> {
        self.photo
            .percent
            .map(|percent| ("Reading the picture", percent))
            .or_else(|| self.own_work())
    }

    /// The same, for work that needs `Event::Work` to go on.
    pub fn own_work(&self) -> Option<(&'static str, usize)> {
        let importing = self.import.as_ref().map(|import| {
            (
                if import.is_read {
                    "Summing up"
                } else {
                    "Reading"
                },
                import.reader.percent(),
            )
        });
        let searching = || Some(("Searching", self.advice.as_ref()?.progress()?));
        importing
            .or_else(searching)
            .or_else(|| self.list.as_ref()?.progress())
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let is_background = matches!(
            event,
            Event::Work
                | Event::Save
                | Event::SaveFailed
                | Event::NoticeExpired(_)
                | Event::Picture(_)
        );
        self.is_menu_open = if event == Event::ToggleMenu {
            !self.is_menu_open
        } else {
            self.is_menu_open && is_background
        };
        self.handle(event);
        std::mem::take(&mut self.effects)
    }

    /// Brings up to date what is too costly to derive after every slice of work.
    pub fn settle(&mut self) {
        self.list.iter_mut().for_each(List::settle);
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Edit(edit) => self.edit(edit),
            Event::Tap(cell, is_again) => self.tap(cell, is_again),
            Event::SetMode(mode) => (self.mode, self.mode_after_clue) = (mode, None),
            Event::TogglePencil => self.handle(Event::SetMode(if self.mode == Mode::Pencil {
                Mode::Answer
            } else {
                Mode::Pencil
            })),
            Event::ToggleStrict => self.toggle_strict(),
            Event::Undo => self.travel(true),
            Event::Redo => self.travel(false),
            Event::NewBoard => self.new_board(),
            Event::Example(index) => self.open_example(index),
            Event::Navigated(address) => self.open_address(&address),

            Event::Diagnose => {
                (self.advice, self.wants_keypad) = (Some(Advice::new(*self.draft().sheet())), false)
            }
            Event::Ask(ask) => self.ask(ask),
            Event::CloseAdvice => self.close_advice(),

            Event::ToggleMenu | Event::CloseMenu => {}
            Event::Open(dialog) => self.open_dialog(dialog),
            Event::CloseDialog => self.dialog = None,
            Event::DismissNotice => self.notice = None,
            Event::NoticeExpired(number) => {
                drop(self.notice.take_if(|_| number == self.notices_shown))
            }

            Event::OpenRecent(key) => self.open_recent(&key),
            Event::DeleteRecent(key) => self.delete_recent(key),
            Event::RestoreRecent => self.restore_recent(),
            Event::Save => self.save(),
            Event::SaveFailed => self.tell_unsaved(),

            Event::Pasted {
                text,
                table,
                has_picture,
            } => self.paste(text, table, has_picture),
            Event::FileRead { name, text } => self.take_file(name, text),
            Event::TooManyFiles => self.tell(Notice::error("Drop one file at a time.")),
            Event::TextBoxChanged(text) => self.text_box.change(text),
            Event::ImportTextBox => self.import_text_box(),
            Event::RestoreTextBox => self.text_box.restore(),
            Event::List(change) => self.change_list(change),
            Event::CloseList => self.close_list(),

            Event::Copy(export) => self.effects.push(Effect::Copy(self.export(export).0)),
            Event::Copied => self.confirm(if self.dialog.is_some() {
                "Copied."
            } else {
                "Link copied."
            }),
            Event::CopyFailed(text) => self.tell(Notice::new(Tone::CopyByHand, text)),
            Event::Download(export) => {
                let (part, name) = self.export(export);
                self.effects.push(Effect::Download {
                    part,
                    name: Some(name),
                });
            }

            Event::PickPicture(camera) => self.effects.push(Effect::OpenPicker { camera }),
            Event::PictureArrived(name) => self.read_picture(name),
            Event::Picture(reply) => self.take_reply(reply),
            Event::ToggleComparing => self.photo.is_comparing = !self.photo.is_comparing,
            Event::Adjust(adjustment) => self.photo.adjust(adjustment),
            Event::ReadCorners => self.read_corners(),

            Event::Work => self.work(),
            Event::Cancel => self.cancel(),
        }
    }

    fn tell(&mut self, notice: Notice) {
        self.notices_shown += 1;
        if notice.tone == Tone::Confirmation {
            self.effects.push(Effect::ExpireNotice(
                self.notices_shown,
                notice.lifetime_ms(),
            ));
        }
        self.notice = Some(notice);
    }

    fn confirm(&mut self, text: impl Into<String>) {
        self.tell(Notice::new(Tone::Confirmation, text));
    }

    fn open_dialog(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
        // The import dialog shows the cause beside the text to correct.
        self.notice
            .take_if(|notice| dialog != Dialog::Import || notice.tone != Tone::Error);
        match dialog {
            Dialog::Import => self
                .effects
                .extend(self.text_box.selection.clone().map(Effect::SelectText)),
            Dialog::Recent => self.list_recent(),
            Dialog::Export | Dialog::Corners => {}
        }
    }

    /// The text, and the name of its file.
    fn export(&self, export: Export) -> (String, &'static str) {
        match export {
            Export::Link => (format!("{}{}", self.site, self.draft().link()), "link.txt"),
            Export::Board(format) => (
                self.draft().sheet().board().to_text(format),
                if format == Format::Csv {
                    "sudoku.csv"
                } else {
                    "sudoku.txt"
                },
            ),
            Export::Report => (self.draft().report().to_string(), "report.txt"),
        }
    }

    fn work(&mut self) {
        match (&self.import, &mut self.advice, &mut self.list) {
            (Some(_), ..) => self.advance_import(),
            (_, Some(advice), _) if advice.progress().is_some() => advice.advance(),
            (.., Some(list)) => list.advance(&mut self.effects),
            _ => {}
        }
    }

    /// Stops the task whose progress is shown.
    fn cancel(&mut self) {
        if self.photo.percent.is_some() {
            self.stop_reading_picture();
        } else if self.import.take().is_none()
            && self
                .advice
                .take_if(|advice| advice.progress().is_some())
                .is_none()
        {
            self.list.iter_mut().for_each(List::cancel);
            self.effects.push(Effect::DropDownload);
        }
    }
}
