//! Where the user is in a list, and what its commands come to. The list itself is the library's.

mod count;
mod files;
mod page;
mod tally;

use count::Count;
use sudoku_checker::protocol::{
    BY_OFFSET, Command, EntryId, Id, ListReply, Opened, PhotoKey, Typo, counted,
};
use sudoku_checker::{Change, Document, Entry, EntryKey, ReadError, Status};
use tally::Tally;

pub struct List {
    pub id: Id,
    pub document: Document,
    tally: Tally,
    count: Count,
    /// The entry that is on the grid.
    open: Option<EntryKey>,
    is_narrowed: bool,
    is_worst_first: bool,
    first_shown: usize,
    /// Those that are not yet handed over to be stored.
    pub changes: Vec<Change>,
}

impl List {
    /// `changes` are those of it that are not stored yet.
    pub fn new(id: Id, document: Document, changes: Vec<Change>) -> Self {
        let entries = document.entries();
        let open = entries
            .iter()
            .find(|entry| entry.puzzle().is_ok())
            .or(entries.first())
            .map(Entry::key);
        let (tally, mut count) = (Tally::of(&document), Count::default());
        count.is_wanted = tally.is_of_puzzles;
        Self {
            id,
            document,
            tally,
            count,
            open,
            is_narrowed: false,
            is_worst_first: false,
            first_shown: 0,
            changes,
        }
    }

    /// Takes the list as another tab has left it, and stays where it is.
    pub fn reload(&mut self, document: Document) {
        self.document = document;
        self.follow();
    }

    fn change(&mut self, change: Change) {
        self.changes.push(change.clone());
        self.document.apply([change]);
        self.follow();
    }

    fn follow(&mut self) {
        self.tally = Tally::of(&self.document);
        self.count
            .restart(self.document.entries(), self.tally.is_of_puzzles);
        // A removed entry, or other columns, leave the next one open.
        if self.open_entry().is_none() {
            let keys = || self.document.entries().iter().map(Entry::key);
            let open = self.open.map(|key| self.document.successor(key));
            self.turn_to(
                keys()
                    .filter(|&key| Some(key) >= open)
                    .min()
                    .or(keys().next_back()),
            );
        }
    }

    /// An entry without a board leaves the grid empty, or the last board would stand under its
    /// name.
    pub fn opened(&self, entry: &Entry) -> Opened {
        let (key, has_photo) = (entry.key(), entry.is_picture() && entry.puzzle().is_ok());
        Opened {
            link: entry.link(),
            name: entry
                .full_name()
                .or_else(|| Some(entry.file().to_owned()).filter(|file| !file.is_empty())),
            entry: Some(EntryId { list: self.id, key }),
            photo: has_photo.then_some(PhotoKey {
                source: key.source,
                grid: key.row,
            }),
            has_foreign_clues: has_photo || entry.basis().is_some(),
        }
    }

    fn open_entry(&self) -> Option<&Entry> {
        self.document.entry(self.open?)
    }

    fn typo(&self, entry: &Entry) -> Typo {
        let (text, fault) = self.document.text_of(entry);
        Typo::new(&text, fault)
    }

    pub fn reply(&self, has_moved: bool) -> Box<ListReply> {
        let open = self.open_entry();
        let is_unreadable =
            |entry: &&Entry| has_moved && entry.outcome().status == Status::Unreadable;
        let typo = open
            .filter(is_unreadable)
            .filter(|entry| !entry.is_picture())
            .map(|entry| self.typo(entry));
        let opened = open.map(|entry| self.opened(entry));
        ListReply {
            page: self.page(),
            opened,
            has_moved,
            typo: typo.filter(|typo| !typo.text.is_empty()),
            error: None,
            remark: None,
            has_changed: false,
            is_all_saved: true,
        }
        .into()
    }

    pub fn add(&mut self, addition: Change, is_replacement: bool) -> Box<ListReply> {
        let known = self.document.entries().len();
        self.change(addition);
        self.turn_to(self.document.last_touched().or(self.open));
        let told = format!(
            "Added {}.",
            counted(
                self.document.entries().len().saturating_sub(known),
                "entry",
                "entries"
            )
        );
        let offer = |label: &str| Some((label.into(), Command::Replace));
        let remark = match self.document.twins()[..] {
            [] => (told, None),
            [(_, only, _)] => {
                let name = self
                    .document
                    .entry(only)
                    .map(Entry::title)
                    .unwrap_or_default();
                (
                    format!("{told} {name} was in the list already."),
                    offer("Replace the earlier one"),
                )
            }
            ref twins => (
                format!("{told} {} names were in the list already.", twins.len()),
                offer("Replace the earlier ones"),
            ),
        };
        ListReply {
            remark: (!is_replacement).then_some(remark),
            ..*self.reply(true)
        }
        .into()
    }

    pub fn command(&mut self, command: Command) -> Box<ListReply> {
        let (before, name) = (self.open, |key| self.document.entry(key).map(Entry::title));
        let moves = matches!(
            command,
            Command::Open(_)
                | Command::Step { .. }
                | Command::Edit(_)
                | Command::Correct(..)
                | Command::Undo
                | Command::Redo
        );
        let mut remark = match command {
            Command::Remove(key) => name(key).map(|name| {
                (
                    format!("Removed {name}."),
                    Some(("Put it back".into(), Command::Restore(key))),
                )
            }),
            Command::Undo if self.document.can_undo() => {
                Some(("Took back the last change to the list.".into(), None))
            }
            _ => None,
        };
        match self.obey(&command) {
            Ok(None) => {}
            Ok(Some(caution)) => remark = Some((caution.into(), None)),
            Err(error) => return self.refusal(&command, &error),
        }
        let mut reply =
            self.reply(moves || !matches!(command, Command::Show(_)) && self.open != before);
        if let Command::Edit(_) = command {
            reply.typo = self.open_entry().map(|entry| self.typo(entry));
        }
        reply.remark = remark;
        reply
    }

    /// Gives any word of caution.
    fn obey(&mut self, command: &Command) -> Result<Option<&'static str>, ReadError> {
        match *command {
            Command::Show(EntryKey {
                source,
                table: BY_OFFSET,
                row,
                ..
            }) => self.turn_to(Some(self.document.key_in_version_1(source, row))),
            Command::Show(key) | Command::Open(Some(key)) | Command::Edit(key) => {
                self.turn_to(Some(key))
            }
            Command::Open(None) | Command::DownloadVerdicts(_) | Command::DownloadSoundPuzzles => {}
            Command::Step { forward } => self.turn_to(self.neighbour(forward).or(self.open)),
            Command::Narrow(is_narrowed) => (self.is_narrowed, self.first_shown) = (is_narrowed, 0),
            Command::PutWorstFirst(is_worst_first) => {
                (self.is_worst_first, self.first_shown) = (is_worst_first, 0)
            }
            Command::ShowFrom(place) => self.first_shown = place,
            Command::Count => {
                self.count.is_wanted = true;
                self.count
                    .advance(self.document.entries(), self.tally.is_of_puzzles);
            }
            Command::StopCounting => self.count.is_wanted = false,
            Command::Refresh if self.tally.is_scoring => self.tally = Tally::of(&self.document),
            Command::Refresh => {}
            Command::Choose(ref choice) => {
                let (change, has_several) = self.document.choosing(choice.clone())?;
                self.change(change);
                return Ok(has_several.then_some(
                    "These clues have several solutions, so there are no scores. A clue may be \
                     missing.",
                ));
            }
            Command::UseAsAnswer(key) => self.change(Change::UseAsAnswer(key)),
            Command::Adjust(key, adjustment) => {
                self.change(self.document.adjustment(key, adjustment)?)
            }
            Command::Sheet(source, sheet) => self.change(Change::Sheet(source, sheet)),
            Command::Correct(key, ref text) => self.change(self.document.correction(key, text)?),
            Command::Settle(key, ref link) => self.change(Change::settle(key, link)),
            Command::Remove(key) => self.change(Change::Remove(key)),
            Command::Replace => {
                self.change(Change::Replace(self.document.twins()));
                self.turn_to(self.open);
            }
            Command::Restore(key) => {
                self.change(Change::Restore(key));
                self.turn_to(Some(key));
            }
            Command::Undo => {
                let touched = self.document.last_touched();
                self.change(Change::Undo);
                self.turn_to(
                    touched
                        .filter(|&key| self.document.entry(key).is_some())
                        .or(self.open),
                );
            }
            Command::Redo => {
                self.change(Change::Redo);
                self.turn_to(
                    self.document
                        .last_touched()
                        .filter(|&key| self.document.entry(key).is_some())
                        .or(self.open),
                );
            }
        }
        Ok(None)
    }

    fn refusal(&self, command: &Command, error: &ReadError) -> Box<ListReply> {
        let (error, typo) = match command {
            Command::Correct(_, text) if text.trim().contains('\n') => (
                format!("Still unreadable: {error}."),
                Some(Typo::new(text, error.span())),
            ),
            Command::Correct(_, text) => (
                format!("Still unreadable: {}.", error.cause()),
                Some(Typo::new(text, error.span())),
            ),
            Command::Choose(_) => (format!("Could not use that as the puzzle: {error}."), None),
            _ => (format!("Could not read it that way: {error}."), None),
        };
        ListReply {
            error: Some(error),
            typo,
            ..*self.reply(false)
        }
        .into()
    }
}
