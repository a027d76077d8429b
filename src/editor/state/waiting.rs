//! Long work: its progress, its end by the user's wish, and a worker that fails.

use super::AppState;
use crate::editor::effect::{Effect, Helper, Part};
use crate::editor::event::Event;
use crate::editor::notice::Notice;
use sudoku_checker::protocol::{Command, Id};

/// A bar that came sooner would only flash.
const PATIENCE_MS: u32 = 150;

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

    pub(super) fn give_up(&mut self, helper: Helper) {
        let name = match helper {
            Helper::Main => "part of the checker that reads and searches",
            Helper::Workbook => "workbook reader",
            Helper::Picture => "picture reader",
        };
        let mut notice = Notice::error(format!(
            "The {name} could not be downloaded or started. Check your connection. If the checker has been updated, reload it: your board stays."
        ));
        if let Some(import) = self.import.take() {
            notice = notice.offering(
                "Try again",
                import.placing.map_or(
                    Event::Import(import.inputs, import.goal),
                    Event::ReadCorners,
                ),
            );
        }
        if helper == Helper::Main {
            self.close_advice();
            self.list.forget_requests();
            self.pictures.give_up();
        }
        self.tell(notice.offering("Reload", Event::Reload));
    }
}
