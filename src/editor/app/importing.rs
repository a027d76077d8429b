//! A pasted, dropped or picked text, from its arrival to its board, its list or its refusal.

use super::editing::CHANGES_CLUE;
use super::{AppState, Dialog};
use crate::editor::import::{Fallback, Import};
use crate::editor::list::{Change, List};
use crate::editor::notice::{Notice, Tone};
use crate::editor::storage::Standing;
use crate::editor::{Effect, Event, Sheet, counted, keys};
use sudoku_checker::ReadError;

impl AppState {
    pub(super) fn paste(&mut self, text: String, table: Option<String>, has_picture: bool) {
        // A spreadsheet's picture of its cells is no way round a fault in them.
        let fallback = match table.filter(|table| table.contains('\t')) {
            Some(table) => Fallback::Table(table),
            None if has_picture => Fallback::Picture,
            None => Fallback::None,
        };
        match (keys::typed(text.trim()), &fallback) {
            (Some(edit), Fallback::None | Fallback::Picture) => self.edit(edit),
            _ => self.start_import(text, None, fallback),
        }
    }

    pub(super) fn take_file(&mut self, name: String, text: Result<String, String>) {
        match text {
            Ok(text) => self.start_import(text, Some(name), Fallback::None),
            Err(cause) => self.tell(Notice::error(format!("Could not read {name}: {cause}."))),
        }
    }

    pub(super) fn import_text_box(&mut self) {
        self.start_import(self.text_box.text().into(), None, Fallback::None);
    }

    fn start_import(&mut self, text: String, name: Option<String>, fallback: Fallback) {
        self.drop_pending();
        match Import::new(
            text,
            name.clone(),
            fallback,
            self.draft().sheet().puzzle().givens(),
        ) {
            Ok(import) => self.import = Some(import),
            Err(error) => self.refuse(name, "", &error),
        }
    }

    pub(super) fn advance_import(&mut self) {
        let Some(mut import) = self.import.take() else {
            return;
        };
        let was_shown = import.first_board.is_some();
        let is_done = import.advance();
        if let Some((entry, Ok(puzzle))) = import
            .first_entry()
            .filter(|_| !was_shown)
            .map(|entry| (entry, entry.puzzle()))
        {
            self.close_list();
            self.start_board(Sheet::new(puzzle, entry.marks()), Standing::Opened);
            self.text_box.accept(&import.shown);
        }
        // Summing up and drawing a long list is a slice of work by itself.
        if is_done && (import.is_read || import.findings.len() <= 1) {
            self.finish_import(import);
        } else {
            self.import = Some(Import {
                is_read: is_done,
                ..import
            });
        }
    }

    fn finish_import(
        &mut self,
        Import {
            reader,
            name,
            fallback,
            shown,
            locked,
            findings,
            first_board,
            ..
        }: Import,
    ) {
        let reading = match (reader.finish(), fallback) {
            (Ok(reading), _) => reading,
            (Err(_), Fallback::Table(table)) => {
                return self.start_import(table, name, Fallback::None);
            }
            (Err(_), Fallback::Picture) => return self.read_picture("the picture".into()),
            (Err(error), Fallback::None) => return self.refuse(name, &shown, &error),
        };
        let list = List::new(
            [
                name.unwrap_or_else(|| "Pasted boards".into()),
                self.site.clone(),
            ],
            reading,
            findings,
            locked,
            first_board.unwrap_or(0),
        );
        let changed = list
            .chosen()
            .map(|(_, changed)| changed)
            .unwrap_or_default();
        self.flagged = (changed, CHANGES_CLUE);
        if list.page().total > 1 {
            self.list = Some(list);
        } else if changed.is_empty() {
            self.confirm(list.page().note.clone());
        } else {
            let clues = counted(changed.len(), "clue", "clues");
            self.tell(Notice::new(
                Tone::Offer,
                format!("This board changes {clues} of its puzzle."),
            ));
        }
    }

    fn refuse(&mut self, name: Option<String>, text: &str, error: &ReadError) {
        self.text_box.refuse(text, error.span());
        let notice = Notice::error(format!(
            "Could not read {}: {error}.",
            name.as_deref().unwrap_or("the text")
        ));
        self.tell(if text.is_empty() {
            notice
        } else {
            notice.offering("Correct it", Event::Open(Dialog::Import))
        });
        if self.dialog == Some(Dialog::Import) {
            self.effects
                .extend(self.text_box.selection.clone().map(Effect::SelectText));
        }
    }

    pub(super) fn change_list(&mut self, change: Change) {
        let Some(list) = &mut self.list else { return };
        list.apply(change);
        let shows_board = matches!(
            change,
            Change::Choose(_) | Change::Step { .. } | Change::ToggleChecking
        );
        if shows_board {
            // An unreadable entry leaves the grid empty, or the last board would stand under its name.
            let (sheet, changed) = list.chosen().unwrap_or_default();
            self.start_board(sheet, Standing::Passing);
            self.flagged = (changed, CHANGES_CLUE);
        }
        // The buttons that step are pressed again and again.
        if !matches!(change, Change::Choose(_)) {
            self.effects.retain(|effect| *effect != Effect::FocusGrid);
        }
    }

    pub(super) fn close_list(&mut self) {
        self.effects
            .extend(self.list.take().map(|_| Effect::DropDownload));
    }
}
