//! What each button does.

use super::App;
use crate::editor::advice::Advice;
use crate::editor::collection::{Change, Collection};
use crate::editor::{Action, EXAMPLES};
use crate::ui::message::{Command, Dialog, Export, Message, Notice};
use crate::ui::{dom, transfer};
use sudoku_checker::{Board, Format};

impl App {
    pub(super) fn press(&mut self, command: Command, by_pointer: bool) {
        self.may_lose_focus = true;
        match command {
            Command::Edit(Action::LockClues)
                if self.editor().puzzle().board().filled().is_empty() =>
            {
                self.notice = Some(Notice::Info(
                    "Type the puzzle's printed digits first, then lock them.".into(),
                ));
            }
            Command::Edit(action) => {
                self.edit(action);
                // Typing comes next.
                if matches!(action, Action::Load(_) | Action::LockClues) {
                    self.focus_cursor(true);
                }
            }
            Command::LoadExample(index) => {
                let board: Board = EXAMPLES[index].1.parse().unwrap_or_default();
                return self.press(Command::Edit(Action::Load(board.into())), by_pointer);
            }
            Command::Ask => {
                let puzzle = *self.editor().puzzle();
                self.advice = Some(Advice::new(puzzle));
                self.work();
            }
            Command::GoOn(_) => {
                if let Some(repaired) = self.advice.as_mut().and_then(Advice::go_on) {
                    self.edit(Action::Amend(repaired));
                }
            }
            Command::StopSearch => self.advice = None,
            Command::Open(dialog) => {
                self.dialog = Some(dialog);
                // An error stays, because the dialog holds the text that it is about.
                self.notice.take_if(|notice| {
                    dialog == Dialog::Export || !matches!(notice, Notice::Error(_))
                });
            }
            Command::CloseDialog => self.close_dialog(),
            Command::ImportTextBox => {
                let text = dom::text_box(dom::IMPORT_BOX).map(|text_box| text_box.value());
                self.start_import("the text".into(), text.unwrap_or_default(), String::new());
            }
            Command::StopImport => self.incoming = None,
            Command::Copy(export) => {
                let confirmation = if export == Export::Link {
                    "Link copied."
                } else {
                    "Copied."
                };
                transfer::copy(self.exported(export).1, confirmation, &self.send);
            }
            Command::Download(export) => {
                let (name, text) = self.exported(export);
                if transfer::download(name, &text).is_err() {
                    self.send.emit(Message::Tell(Notice::CopyByHand(text)));
                }
            }
            Command::List(change) => self.change_list(change),
            Command::CloseList => self.collection = None,
            Command::Dismiss => self.notice = None,
        }
        // After a click the space bar must type a blank, not press the button again. A copy may
        // need the focus for its text box.
        if by_pointer && self.dialog.is_none() && !matches!(command, Command::Copy(_)) {
            self.focus_cursor(matches!(command, Command::List(Change::Choose(_))));
        }
    }

    pub(super) fn close_dialog(&mut self) {
        if let Some(dialog) = self.dialog.take() {
            dom::show(dialog, false);
            self.notice = None;
        }
    }

    /// A file name, and the text.
    fn exported(&self, export: Export) -> (&'static str, String) {
        let editor = self.editor();
        match export {
            Export::Link => ("", self.keeper.link()),
            Export::Report => ("report.txt", format!("{}", editor.report())),
            Export::Verdicts => (
                "verdicts.csv",
                self.collection
                    .as_ref()
                    .map(Collection::to_csv)
                    .unwrap_or_default(),
            ),
            Export::Board(format) => {
                let name = match format {
                    Format::Csv => "sudoku.csv",
                    Format::NestedList => "sudoku.json",
                    _ => "sudoku.txt",
                };
                (name, editor.puzzle().board().to_text(format))
            }
        }
    }

    fn change_list(&mut self, change: Change) {
        let Some(collection) = &mut self.collection else {
            return;
        };
        collection.apply(change);
        match change {
            Change::Choose(index) => {
                if let Some(puzzle) = collection.puzzle(index) {
                    self.edit(Action::Load(puzzle));
                }
            }
            Change::CountSolutions => self.work(),
            _ => {}
        }
    }
}
