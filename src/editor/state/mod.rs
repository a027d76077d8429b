//! The whole page, and the one function that changes it. Each part keeps its own state, and what
//! stands here only passes between them.

mod boards;
mod imports;
mod jobs;
#[cfg(test)]
mod tests;

use super::advice::Advice;
use super::board::{Direction, Draft, Editing, Mode};
use super::effect::Effect;
use super::event::{Dialog, Event, Export};
use super::import::{Placing, TextBox};
use super::job::Jobs;
use super::list::List;
use super::notice::{Notice, Notices, Tone};
use super::outlook::Outlook;
use super::saving::{RecentBoards, Start, Tab, World};
use std::rc::Rc;
use sudoku_checker::Format;

/// What lies over the page.
#[derive(Debug)]
pub enum Overlay {
    Menu,
    Import,
    Export,
    Recent(RecentBoards),
    Corners(Placing),
}

pub struct AppState {
    tab: Tab,
    editing: Editing,
    advice: Option<Advice>,
    list: Option<List>,
    text_box: TextBox,
    jobs: Jobs,
    overlay: Option<Overlay>,
    notices: Notices,
    /// The page's address without a query.
    site: String,
    /// What the event in hand has asked for so far.
    effects: Vec<Effect>,
}

impl AppState {
    pub fn open(site: String, start: &Start, world: Rc<dyn World>) -> (Self, Vec<Effect>) {
        let (tab, arrival) = Tab::open(start, world);
        let mut state = Self {
            tab,
            editing: Editing::default(),
            advice: None,
            list: None,
            text_box: TextBox::default(),
            jobs: Jobs::default(),
            overlay: None,
            notices: Notices::default(),
            site,
            effects: vec![Effect::FocusGrid],
        };
        state.arrive(arrival, start.address);
        let effects = std::mem::take(&mut state.effects);
        (state, effects)
    }

    pub fn tab(&self) -> &Tab {
        &self.tab
    }

    pub fn draft(&self) -> &Draft {
        self.tab.draft()
    }

    pub fn editing(&self) -> &Editing {
        &self.editing
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn list(&self) -> Option<&List> {
        self.list.as_ref()
    }

    pub fn text_box(&self) -> &TextBox {
        &self.text_box
    }

    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    /// What a digit key would write now.
    pub fn mode(&self) -> Mode {
        let pointed = self
            .advice()
            .and_then(|advice| advice.mode_at(self.draft().cursor));
        pointed.unwrap_or(self.editing.mode())
    }

    pub fn outlook(&self) -> Outlook {
        let listed = self
            .list()
            .and_then(List::open_item)
            .map(|item| item.status);
        Outlook::of(self.draft(), listed, self.advice.is_some())
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        if !event.is_background() && event != Event::ToggleMenu {
            self.overlay
                .take_if(|overlay| matches!(overlay, Overlay::Menu));
        }
        self.handle(event);
        std::mem::take(&mut self.effects)
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Edit(edit) => self.edit(edit),
            Event::Tap(cell, is_again) => self.tap(cell, is_again),
            Event::SetMode(mode) => self.set_mode(mode),
            Event::TogglePencil => self.set_mode(if self.editing.mode() == Mode::Pencil {
                Mode::Answer
            } else {
                Mode::Pencil
            }),
            Event::ToggleComparing => self.editing.is_comparing ^= true,
            Event::ToggleStrict => {
                self.tab.toggle_strict();
                self.effects.push(Effect::SaveSoon);
            }
            Event::Undo => self.travel(Direction::Back),
            Event::Redo => self.travel(Direction::Forward),
            Event::NewBoard => self.new_board(),
            Event::Example(index) => self.open_example(index),
            Event::Navigated(address) => self.go_to(&address),

            Event::Diagnose => self.diagnose(),
            Event::Ask(ask) => self.ask(ask),
            Event::CloseAdvice => self.close_advice(),

            Event::ToggleMenu => self.overlay = self.overlay.is_none().then_some(Overlay::Menu),
            Event::Open(dialog) => self.open_dialog(dialog),
            Event::CloseOverlay => self.overlay = None,
            Event::DismissNotice => self.notices.dismiss(),
            Event::NoticeExpired(number) => self.notices.expire(number),

            Event::OpenRecent(key) => self.open_recent(&key),
            Event::DeleteRecent(key) => {
                if let Some(Overlay::Recent(recent)) = &mut self.overlay {
                    recent.delete(&key, &mut self.tab);
                }
            }
            Event::RestoreRecent => self.restore_recent(),
            Event::Save => {
                self.save();
                self.effects
                    .push(Effect::SetAddress(self.draft().link().to_string()));
            }

            Event::Pasted {
                text,
                table,
                picture,
            } => self.paste(text, table, picture),
            Event::FileRead { name, text } => self.take_file(name, text),
            Event::SeveralTexts => self.tell(Notice::error(
                "Only pictures can come together. Open one text file at a time.",
            )),
            Event::TextBoxChanged(text) => self.text_box.change(text),
            Event::ImportTextBox => self.read_text(self.text_box.text().into(), None, None),
            Event::RestoreTextBox => self.text_box.restore(),

            Event::List(change) => self.change_list(change),
            Event::ChooseColumns(columns) => self.read_columns(columns),
            Event::CloseList => self.close_list(),

            Event::Copy(export) => self.effects.push(Effect::Copy(self.export(export).1)),
            Event::Copied => self.tell(Notice::confirmation(match (&self.overlay, &self.advice) {
                (Some(Overlay::Export), _) => "Copied.",
                (_, Some(_)) => "Link copied. It opens at this step.",
                _ => "Link copied.",
            })),
            Event::CopyFailed(text) => self.tell(Notice::new(Tone::CopyByHand, text)),
            Event::Download(export) => {
                let (name, text) = self.export(export);
                self.effects.push(Effect::Download { name, text });
            }

            Event::PickPicture(camera) => {
                // A phone may discard the tab while its camera is open.
                self.save();
                self.effects.push(Effect::OpenPicker { camera });
            }
            Event::ReadPictures(pictures) => self.read_pictures(pictures, None),
            Event::Picture(number, reply) => self.take_reply(number, reply),
            Event::AdjustCorners => self.place_corners(Placing::of(self.draft())),
            Event::PlaceCorners(placing) => self.place_corners(Some(placing)),
            Event::Adjust(adjustment) => {
                if let Some(Overlay::Corners(placing)) = &mut self.overlay {
                    placing.adjust(adjustment);
                }
            }
            Event::ReadCorners(placing) => {
                self.read_pictures(vec![placing.picture.clone()], Some(placing))
            }
            Event::Reload => self.effects.push(Effect::Reload),

            Event::Work => self.work(),
            Event::Cancel => self.cancel(),
        }
    }

    fn tell(&mut self, notice: Notice) {
        self.notices.tell(notice, &mut self.effects);
    }

    fn save(&mut self) {
        let is_saved = self.tab.save().is_ok();
        self.notices.note_saving(is_saved, &mut self.effects);
        self.effects
            .extend((!is_saved).then_some(Effect::RetrySave));
        self.effects.push(Effect::StoreTab(self.tab.to_text()));
    }

    fn open_dialog(&mut self, dialog: Dialog) {
        // The import dialog shows the cause beside the text to correct.
        match dialog {
            Dialog::Import => self.notices.keep_only(Tone::Error),
            Dialog::Export | Dialog::Recent => self.notices.clear(),
        }
        self.overlay = Some(match dialog {
            Dialog::Import => {
                self.effects
                    .extend(self.text_box.selection.clone().map(Effect::SelectText));
                Overlay::Import
            }
            Dialog::Export => Overlay::Export,
            Dialog::Recent => {
                self.save();
                Overlay::Recent(RecentBoards::of(&self.tab))
            }
        });
    }

    fn restore_recent(&mut self) {
        if let Some(Overlay::Recent(recent)) = &mut self.overlay
            && recent.restore(&mut self.tab).is_err()
        {
            self.tell(Notice::error("The board could not be saved again: the browser's storage is full. Make room, and try again."));
        }
    }

    /// The name of its file, and the text.
    fn export(&self, export: Export) -> (&'static str, String) {
        match export {
            Export::Link => {
                let step = self
                    .advice()
                    .map(|advice| advice.asked().to_query())
                    .unwrap_or_default();
                (
                    "link.txt",
                    format!("{}{}{step}", self.site, self.draft().link()),
                )
            }
            Export::Board(format) => (
                if format == Format::Csv {
                    "sudoku.csv"
                } else {
                    "sudoku.txt"
                },
                self.draft().sheet().board().to_text(format),
            ),
            Export::Report => ("report.txt", self.outlook().to_string()),
        }
    }
}
