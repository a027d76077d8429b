//! The whole page, and the two functions that change it. Each part keeps its own state, and what
//! stands here only passes between them.

mod advice;
mod boards;
mod imports;
mod lists;
mod overlays;
#[cfg(test)]
mod tests;
mod waiting;

pub use overlays::Overlay;
pub use waiting::Progress;

use super::advice::{Advice, Search};
use super::board::{Direction, Draft, Editing};
use super::effect::Effect;
use super::event::{Answer, Event};
use super::import::{Import, Input, Placing, TextBox};
use super::list::ListView;
use super::notice::{Notice, Notices, Tone};
use super::outbox::Outbox;
use super::outlook::Outlook;
use super::pictures::Pictures;
use super::saving::{Start, Tab, World};
use super::sharing::{Export, Sharing};
use std::rc::Rc;
use sudoku_checker::protocol::{Ask, Id, ListPage, Mode, Reply, Request};

pub struct AppState {
    tab: Tab,
    editing: Editing,
    advice: Option<Advice>,
    search: Option<Search>,
    import: Option<Import>,
    /// The import or search that has lasted long enough to show its progress.
    slow: Option<Id>,
    list: ListView,
    pictures: Pictures,
    /// One for each `Purpose`.
    text_boxes: [TextBox; 3],
    overlay: Option<Overlay>,
    notices: Notices,
    /// The page's address without a query.
    site: String,
    outbox: Outbox,
}

impl AppState {
    pub fn open(site: String, start: &Start, world: Rc<dyn World>) -> (Self, Vec<Effect>) {
        let (tab, arrival) = Tab::open(start, world);
        let mut state = Self {
            tab,
            editing: Editing::new(start.mode()),
            advice: None,
            search: None,
            import: None,
            slow: None,
            list: ListView::default(),
            pictures: Pictures::default(),
            text_boxes: Default::default(),
            overlay: None,
            notices: Notices::default(),
            site,
            outbox: Outbox::new(start.writer),
        };
        state.outbox.push(Effect::FocusGrid);
        state.arrive(arrival, start.address);
        let effects = state.finish();
        (state, effects)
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

    /// That of the board on the grid.
    pub fn list(&self) -> Option<&Rc<ListPage>> {
        self.list.page(self.draft().origin.entry)
    }

    pub fn pictures(&self) -> &Pictures {
        &self.pictures
    }

    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    /// The offer of a later version stands behind any other notice, until it is taken or declined.
    pub fn notice(&self) -> Option<Notice> {
        let offer = |key: &str| {
            Notice::new(Tone::Offer, "You have a later version of this board.")
                .offering("Open the later one", Event::OpenRecent(key.into()))
        };
        self.notices.shown().cloned().or_else(|| {
            self.tab
                .later()
                .filter(|_| self.overlay.is_none())
                .map(offer)
        })
    }

    pub fn outlook(&self) -> Outlook {
        Outlook::of(
            self.draft(),
            self.list().map(Rc::as_ref),
            self.advice.is_some(),
        )
    }

    pub fn sharing(&self) -> Sharing<'_> {
        Sharing {
            site: &self.site,
            draft: self.draft(),
            advice: self.advice(),
            outlook: self.outlook(),
        }
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        if !event.is_background()
            && !matches!(
                event,
                Event::ToggleMenu | Event::Escape | Event::CloseOverlay
            )
        {
            self.overlay
                .take_if(|overlay| matches!(overlay, Overlay::Menu));
        }
        self.handle(event);
        self.finish()
    }

    pub fn receive(&mut self, answer: Answer) -> Vec<Effect> {
        match answer {
            Answer::Reply(number, reply, _)
                if self
                    .import
                    .as_ref()
                    .is_some_and(|import| import.awaited == number) =>
            {
                self.advance_import(number, reply)
            }
            Answer::Reply(number, Reply::Advice(stages), _) => self.show_advice(number, stages),
            Answer::Reply(number, Reply::List(reply), _) => self.show_list(number, *reply),
            Answer::Reply(number, Reply::ListGone(list), _) => self.lose_list(number, list),
            Answer::Reply(number, Reply::Download(name), Some(file)) => {
                self.list.note_reply(number);
                self.outbox.push(Effect::SaveFile { name, file });
            }
            Answer::Reply(number, Reply::Photo(photo), pixels) => {
                self.pictures.receive(number, photo, pixels)
            }
            Answer::Reply(_, Reply::RecentLists(lists), _) => {
                if let Some(Overlay::Recent(recent)) = &mut self.overlay {
                    recent.show_lists(lists, &self.tab);
                }
            }
            Answer::Reply(
                _,
                Reply::Stored {
                    is_all_saved,
                    dropped,
                },
                _,
            ) => self.note_stored(is_all_saved, &dropped),
            Answer::Reply(number, Reply::Failed(cause), _) => self.note_failure(number, cause),
            Answer::Reply(..) => {}
            Answer::Read(number, read, pictures) => {
                if let Some(import) = self
                    .import
                    .as_mut()
                    .filter(|import| import.awaited == number)
                {
                    import.pass_on(read, pictures, &mut self.outbox);
                }
            }
            Answer::Failed(helper, cause) => self.give_up(helper, cause),
        }
        self.finish()
    }

    /// However the board came onto the grid, its list and its picture follow.
    fn finish(&mut self) -> Vec<Effect> {
        let origin = &self.tab.draft().origin;
        self.list.follow(origin.entry, &mut self.outbox);
        self.pictures.follow(origin, &mut self.outbox);
        self.outbox.take()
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
                self.outbox.push(Effect::SaveSoon);
            }
            Event::CheckAsClassic => self.check_as_classic(),
            Event::Undo => self.travel(Direction::Back),
            Event::Redo => self.travel(Direction::Forward),
            Event::NewBoard => self.new_board(),
            Event::Example(index) => self.open_example(index),
            Event::Navigated(address) => self.go_to(&address),

            Event::Diagnose => self.diagnose(Ask::Verdict),
            Event::ShowCell => self.diagnose(Ask::Cell(self.draft().cursor)),
            Event::ShowSolution => self.diagnose(Ask::Solution),
            Event::BoardsChanged => self.tab.look_for_later(),
            Event::Ask(ask) => self.ask(ask),
            Event::Escape => self.escape(),
            Event::CloseAdvice => self.close_advice(),

            Event::ToggleMenu => self.overlay = self.overlay.is_none().then_some(Overlay::Menu),
            Event::Open(dialog) => self.open_dialog(dialog),
            Event::CloseOverlay => self.close_overlay(),
            Event::DismissNotice if self.notices.shown().is_none() && self.notice().is_some() => {
                self.tab.decline_later();
                self.outbox.push(Effect::SaveSoon);
            }
            Event::DismissNotice => self.notices.dismiss(),
            Event::NoticeExpired(number) => self.notices.expire(number),

            Event::OpenRecent(key) => self.open_recent(&key),
            Event::DeleteRecent(key) => self.delete_recent(&key),
            Event::OpenList(list) => self.open_list(list),
            Event::DeleteList(list) => self.delete_list(list),
            Event::RestoreRecent => self.restore_recent(),
            Event::Save => {
                self.save();
                self.outbox.push(Effect::SetAddress(format!(
                    "{}{}",
                    self.draft().link(),
                    self.linked_step()
                )));
            }

            Event::Pasted {
                text,
                html,
                picture,
            } => self.paste(text, html, picture),
            Event::Files(files) => {
                self.start_import(files.into_iter().map(Input::File).collect(), self.goal())
            }
            Event::Import(inputs, goal) => self.start_import(inputs, goal),
            Event::TextBoxChanged(text) => self.text_box_mut().change(text),
            Event::ImportTextBox => self.start_import(
                vec![Input::Text(self.text_box().text().into())],
                self.goal(),
            ),
            Event::RestoreTextBox => self.text_box_mut().restore(),

            Event::List(list, command) => self.command(list, command),
            Event::RetypeEntry(text) => self.retype_entry(text),
            Event::CorrectEntry => self.correct_entry(),
            Event::CancelCorrection => self.cancel_correction(),
            Event::ToggleWrongCells => self.list.shows_wrong_cells ^= true,
            Event::CloseList => self.close_list(),
            Event::ListsChanged => self.refresh_lists(),

            Event::Copy(export) => self.outbox.push(Effect::Copy(self.sharing().text(export))),
            Event::Download(export) => self.outbox.push(Effect::Download {
                name: export.file_name(),
                text: self.sharing().text(export),
            }),
            Event::CopyPicture => self
                .outbox
                .push(Effect::CopyPicture(self.sharing().snapshot().into())),
            Event::ShareElsewhere => self.outbox.push(Effect::Share(
                self.sharing().text(Export::Text),
                self.sharing().snapshot().into(),
            )),
            Event::Copied => self.note_copied(),
            Event::CopyFailed(text) => self.tell(Notice::new(Tone::CopyByHand, text)),

            Event::PickPicture(camera) => {
                // A phone may discard the tab while its camera is open.
                self.save();
                self.outbox.push(Effect::OpenPicker { camera });
            }
            Event::AdjustCorners => self.place_corners(Placing::of(self.draft(), &self.pictures)),
            Event::PlaceEntry(key) => self.place_entry(key),
            Event::PlaceCorners(placing) => self.place_corners(Some(placing)),
            Event::Adjust(adjustment) => {
                if let Some(Overlay::Corners(placing)) = &mut self.overlay {
                    placing.adjust(adjustment);
                }
            }
            Event::ReadCorners(placing) => self.read_corners(placing),

            Event::Reload => self.outbox.push(Effect::Reload),
            Event::Slow(number) => self.note_slow(number),
            Event::Cancel => self.cancel(),
        }
    }

    fn tell(&mut self, notice: Notice) {
        self.notices.tell(notice, &mut self.outbox);
    }

    fn save(&mut self) {
        let is_saved = self.tab.save().is_ok();
        // The list in view has a warning of its own.
        let has_left_list = self.list.has_unsaved && self.list().is_none_or(|page| page.is_saved);
        self.notices
            .note_saving(is_saved && !has_left_list, &mut self.outbox);
        if !is_saved || self.list.has_unsaved {
            self.outbox.push(Effect::RetrySave);
        }
        if self.list.has_unsaved {
            self.outbox.ask(Request::MakeRoom);
        }
        self.outbox
            .push(Effect::StoreTab(self.tab.to_text(self.editing.own_mode())));
    }
}
