//! The page's side of a list: what the worker last showed of it, and the entry being corrected.

use super::outbox::Outbox;
use std::rc::Rc;
use sudoku_checker::EntryKey;
use sudoku_checker::protocol::{Command, EntryId, Id, ListPage, Request};

#[derive(Debug, Default)]
pub struct ListView {
    page: Option<Rc<ListPage>>,
    /// The last request, until it is answered.
    awaited: Option<Id>,
    /// The request whose list is to replace the board.
    pub opening: Option<Id>,
    /// The request for the next part of the count or of the scores.
    counting: Option<Id>,
    /// The entry that the worker takes to be on the grid.
    shown: Option<EntryId>,
    /// Each text that is typed and not yet taken. It is still there when its entry is opened
    /// again.
    corrections: Vec<(EntryId, String)>,
    pub is_correcting: bool,
    pub shows_wrong_cells: bool,
    /// Whether the worker holds anything of any list that is not stored.
    pub has_unsaved: bool,
}

impl ListView {
    /// The list of this entry, once it has come.
    pub fn page(&self, entry: Option<EntryId>) -> Option<&Rc<ListPage>> {
        self.page
            .as_ref()
            .filter(|page| entry.is_some_and(|entry| entry.list == page.id))
    }

    pub fn is_waiting(&self) -> bool {
        self.awaited.is_some()
    }

    pub fn send(&mut self, list: Id, command: Command, outbox: &mut Outbox) -> Id {
        *self
            .awaited
            .insert(outbox.ask(Request::List(list, command)))
    }

    /// Tells the worker of an entry that has come onto the grid by another way than the list.
    pub fn follow(&mut self, entry: Option<EntryId>, outbox: &mut Outbox) {
        if std::mem::replace(&mut self.shown, entry) != entry
            && let Some(EntryId { list, key }) = entry
        {
            self.is_correcting = false;
            self.send(list, Command::Show(key), outbox);
        }
    }

    /// Gives whether nothing has been asked since.
    pub fn note_reply(&mut self, number: Id) -> bool {
        self.awaited.take_if(|awaited| *awaited == number);
        self.counting.take_if(|counting| *counting == number);
        self.awaited.is_none()
    }

    /// A count goes on part by part, so that other requests get their turn.
    pub fn show(&mut self, page: ListPage, entry: Option<EntryId>, outbox: &mut Outbox) {
        let next = page
            .counted
            .map(|_| Command::Count)
            .or(page.is_scoring.then_some(Command::Refresh));
        if let Some(command) = next.filter(|_| self.counting.is_none() && self.awaited.is_none()) {
            self.counting = Some(outbox.ask(Request::List(page.id, command)));
        }
        (self.page, self.shown) = (Some(page.into()), entry);
    }

    pub fn forget_requests(&mut self) {
        (self.awaited, self.opening, self.counting) = (None, None, None);
    }

    pub fn correction(&self, entry: EntryId) -> Option<&str> {
        self.corrections
            .iter()
            .find(|(own, _)| *own == entry)
            .map(|(_, text)| &**text)
    }

    pub fn retype(&mut self, entry: EntryId, text: String) {
        self.end_correction(entry.key);
        self.corrections.push((entry, text));
        self.is_correcting = true;
    }

    pub fn end_correction(&mut self, key: EntryKey) {
        self.corrections.retain(|(own, _)| own.key != key);
        self.is_correcting = false;
    }
}
