//! A pasted, dropped or picked text, from its arrival to its board or its refusal.

use super::App;
use crate::editor::import::Import;
use crate::editor::{Action, html_table};
use crate::ui::dom;
use crate::ui::message::Notice;

/// A larger text would stall the text box.
const LONGEST_DRAFT: usize = 100_000;

pub struct Incoming {
    pub import: Import,
    /// What to call it in a message.
    name: String,
    /// For the dialog, should it be refused.
    draft: Option<String>,
    html: String,
    is_loaded: bool,
}

impl App {
    pub(super) fn start_import(&mut self, name: String, text: String, html: String) {
        let draft = (text.len() <= LONGEST_DRAFT).then(|| text.clone());
        match Import::new(text) {
            Ok(import) => {
                self.incoming = Some(Incoming {
                    import,
                    name,
                    draft,
                    html,
                    is_loaded: false,
                });
                self.notice = None;
                self.work();
            }
            Err(error) => self.refuse(&name, &format!("{error}")),
        }
    }

    pub(super) fn refuse(&mut self, name: &str, cause: &str) {
        self.notice = Some(Notice::Error(format!("Could not read {name}: {cause}.")));
    }

    pub(super) fn load_first_board(&mut self, incoming: &mut Incoming) {
        if let Some(puzzle) = incoming
            .import
            .first_board()
            .filter(|_| !incoming.is_loaded)
        {
            incoming.is_loaded = true;
            self.close_dialog();
            self.collection = None;
            self.edit(Action::Load(puzzle));
            self.focus_cursor(true);
            self.offer_draft("", incoming.draft.as_deref());
        }
    }

    pub(super) fn finish_import(
        &mut self,
        Incoming {
            import,
            name,
            draft,
            html,
            ..
        }: Incoming,
    ) {
        self.may_lose_focus = true;
        let error = match import.finish() {
            Ok((note, collection)) => {
                (self.notice, self.collection) = (Some(Notice::Info(note)), collection);
                return;
            }
            Err(error) => error,
        };
        if let Some(draft) = draft {
            if let Some(table) = html_table::as_text(&html) {
                return self.start_import(name, table, String::new());
            }
            self.offer_draft(&draft, None);
        }
        self.refuse(&name, &format!("{error}"));
    }

    /// Fills the dialog's text box, unless it holds typing that has not just been imported.
    fn offer_draft(&mut self, draft: &str, imported: Option<&str>) {
        let Some(text_box) = dom::text_box(dom::IMPORT_BOX) else {
            return;
        };
        let held = text_box.value();
        if held.is_empty() || held == self.offered_draft || Some(&*held) == imported {
            text_box.set_value(draft);
            self.offered_draft = text_box.value();
        }
    }
}
