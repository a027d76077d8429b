//! Long work: its progress, its end by the user's wish, and a worker that fails.

use super::AppState;
use crate::editor::effect::{Effect, Helper, Part};
use crate::editor::event::Event;
use crate::editor::notice::Notice;
use sudoku_checker::protocol::{Command, Id, Incoming};

/// A bar that came sooner would only flash.
const PATIENCE_MS: u32 = 150;
const NO_CONNECTION: &str =
    "Check your connection. If the checker has been updated, reload it: your board stays.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub task: String,
    pub percent: Option<usize>,
}

impl AppState {
    pub fn progress(&self) -> Option<Progress> {
        let (task, percent) = match (&self.import, self.search) {
            (Some(import), _) if import.has_pictures || self.slow == Some(import.id) => {
                (import.task(), import.percent())
            }
            (_, Some(search)) if self.slow == Some(search.number) => ("Searching".into(), None),
            _ => ("Counting solutions".into(), Some(self.list()?.counted?)),
        };
        Some(Progress { task, percent })
    }

    /// Whether what is shown is about to change by itself.
    pub fn is_waiting(&self) -> bool {
        self.import.is_some()
            || self.is_searching()
            || self.list.is_waiting()
            || self.pictures.is_waiting()
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub(super) fn watch(&mut self, number: Id) {
        self.outbox
            .push(Effect::Later(PATIENCE_MS, Event::Slow(number)));
    }

    pub(super) fn note_slow(&mut self, number: Id) {
        if self
            .import
            .as_ref()
            .is_some_and(|import| import.id == number)
            || self.search.is_some_and(|search| search.number == number)
        {
            self.slow = Some(number);
            self.outbox.push(Effect::Reveal(Part::Progress));
        }
    }

    pub(super) fn cancel(&mut self) {
        match self.list().map(|page| page.id) {
            _ if self.import.is_some() => self.end_import(),
            _ if self.is_searching() => self.close_advice(),
            Some(list) => self.command(list, Command::StopCounting),
            None => {}
        }
    }

    /// `cause` is why it has stopped. Without one, it could not start.
    pub(super) fn give_up(&mut self, helper: Helper, cause: Option<String>) {
        let name = match helper {
            Helper::Main => "part of the checker that reads and searches",
            Helper::Files => "reader of zips, workbooks and arrays",
            Helper::Picture => "picture reader",
        };
        // One file that stops a reader is unreadable, and the others get a new reader.
        if let (Some(import), Some(cause), false) =
            (&mut self.import, &cause, helper == Helper::Main)
        {
            let refusal = Incoming::Refused {
                cause: format!("the {name} stopped on it ({cause})"),
                is_open: false,
            };
            return import.pass_on(refusal, Vec::new(), &mut self.outbox);
        }
        if helper == Helper::Main {
            self.close_advice();
            self.list.forget_requests();
            self.pictures.give_up();
        }
        let notice = match cause {
            Some(cause) => Notice::error(format!(
                "The {name} has stopped ({cause}). Your board stays. Try again."
            )),
            None => Notice::error(format!(
                "The {name} could not be downloaded or started. {NO_CONNECTION}"
            )),
        };
        match self.import.take() {
            Some(import) if import.first_refusal.is_some() => {
                self.refuse(import, Default::default())
            }
            Some(import) => self.offer_again(import, notice.offering("Reload", Event::Reload)),
            None => self.tell(notice.offering("Reload", Event::Reload)),
        }
    }

    /// The worker is well, but could not meet this request.
    pub(super) fn note_failure(&mut self, number: Id, cause: String) {
        self.list.note_reply(number);
        self.pictures.receive(number, None, None);
        self.tell(Notice::error(cause));
    }
}
