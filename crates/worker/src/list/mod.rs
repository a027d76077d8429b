//! A class's answers, or a setter's puzzles, and where the user is among them.

mod change;
mod count;
mod document;
mod files;
mod page;
mod source;
mod wording;

pub use change::{Change, Content, Source};
pub use source::Read;

use count::Count;
use document::{Document, Row};
use std::collections::HashMap;
use sudoku_checker::Status;
use sudoku_checker::protocol::{Command, EntryId, EntryKey, Id, ListReply, Opened, Typo, counted};

pub struct List {
    id: Id,
    document: Document,
    count: Count,
    /// The entry that is on the grid.
    open: Option<EntryKey>,
    is_narrowed: bool,
    first_shown: usize,
    /// Those that are not yet handed over to be stored.
    changes: Vec<Change>,
}

impl List {
    pub fn new(id: Id, beginning: Change, sources: Vec<Read>) -> Self {
        let mut document = Document::default();
        let _ = document.apply(&beginning);
        let changes = [beginning]
            .into_iter()
            .chain(sources.iter().map(|read| Change::Add(read.source.clone())))
            .collect();
        document.sources = sources;
        Self {
            changes,
            ..Self::of(id, document)
        }
    }

    /// `None` if nothing of it is stored.
    pub fn replay(id: Id, changes: Vec<Change>) -> Option<Self> {
        let mut document = Document::default();
        // A change that another tab's has since made pointless is passed over.
        changes.iter().for_each(|change| _ = document.apply(change));
        (!changes.is_empty()).then(|| Self::of(id, document))
    }

    fn of(id: Id, mut document: Document) -> Self {
        document.judge();
        let readable = document
            .rows
            .iter()
            .find(|row| document.entry(row).puzzle().is_ok());
        let mut count = Count::default();
        count.is_wanted = document.marking.is_of_puzzles();
        Self {
            id,
            open: readable.or(document.rows.first()).map(|row| row.key),
            document,
            count,
            is_narrowed: false,
            first_shown: 0,
            changes: Vec::new(),
        }
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// One board needs no list. With the note on what was read.
    pub fn only_board(&self) -> Option<(Opened, String)> {
        let ([row], [read]) = (&self.document.rows[..], &self.document.sources[..]) else {
            return None;
        };
        // A table shows what was guessed of it, however short it is.
        if read.guesses.is_some() {
            return None;
        }
        let opened = self.opened(row);
        let name = opened.name.or(read.source.name.clone());
        Some((
            Opened {
                entry: None,
                name,
                ..opened
            },
            if read.is_picture() {
                String::new()
            } else {
                read.note.clone()
            },
        ))
    }

    /// An entry without a board leaves the grid empty, or the last board would stand under its name.
    fn opened(&self, row: &Row) -> Opened {
        let (entry, is_picture) = (self.document.entry(row), self.document.is_picture(row));
        Opened {
            link: self.document.marking.link(entry),
            name: self.document.marking.name(entry),
            entry: Some(EntryId {
                list: self.id,
                key: row.key,
            }),
            photo: is_picture.then_some(row.key),
            has_foreign_clues: is_picture || row.outcome.puzzle.is_some(),
        }
    }

    fn open_row(&self) -> Option<&Row> {
        self.document.row(self.open?)
    }

    pub fn reply(&self, has_moved: bool) -> Box<ListReply> {
        let open = self.open_row();
        let is_typo =
            |row: &&Row| has_moved && row.outcome.status == Status::Unreadable && self.is_text(row);
        let typo = open.filter(is_typo).and_then(|row| self.document.typo(row));
        ListReply {
            page: self.page(),
            opened: open.map(|row| self.opened(row)),
            has_moved,
            typo,
            error: None,
            remark: None,
        }
        .into()
    }

    fn is_text(&self, row: &Row) -> bool {
        self.document.source(row.key).is_some_and(|read| {
            matches!(read.source.content, Content::Text(_) | Content::Sheets(_))
        })
    }

    fn change(
        &mut self,
        changes: impl IntoIterator<Item = Change>,
    ) -> Result<(), (String, Option<Typo>)> {
        for change in changes {
            self.document.apply(&change)?;
            self.changes.push(change);
        }
        self.judge();
        Ok(())
    }

    fn judge(&mut self) {
        self.document.judge();
        self.count.restart(&self.document);
        // Other columns have other entries.
        if self.open_row().is_none() {
            let later = self
                .document
                .rows
                .iter()
                .find(|row| Some(row.key) >= self.open);
            self.turn_to(later.or(self.document.rows.last()).map(|row| row.key));
        }
    }

    pub fn add(&mut self, sources: Vec<Read>, replaced: Option<EntryKey>) -> Box<ListReply> {
        let earlier: HashMap<_, _> = self
            .document
            .rows
            .iter()
            .map(|row| (self.document.owner(row), row.key))
            .collect();
        let (known, ids): (_, Vec<_>) = (
            self.document.rows.len(),
            sources.iter().map(|read| read.source.id).collect(),
        );
        let first = sources
            .first()
            .and_then(|read| read.entries.first())
            .map(|(key, _)| *key);
        self.changes
            .extend(sources.iter().map(|read| Change::Add(read.source.clone())));
        self.document.sources.extend(sources);
        let _ = self.change(
            replaced
                .zip(first)
                .map(|(earlier, later)| Change::Replace([earlier, later])),
        );
        let added = || {
            self.document
                .rows
                .iter()
                .filter(|row| ids.contains(&row.key.source))
        };
        let is_named =
            |row: &&Row| replaced.is_none() && !self.document.name(row).starts_with("pasted, line");
        let twins: Vec<_> = added()
            .filter(is_named)
            .filter_map(|row| Some([*earlier.get(&self.document.owner(row))?, row.key]))
            .collect();
        let told = format!(
            "Added {}.",
            counted(
                self.document.rows.len().saturating_sub(known),
                "entry",
                "entries"
            )
        );
        let remark = match twins[..] {
            [] => (told, None),
            [[_, only]] => (
                format!(
                    "{told} {} was in the list already.",
                    self.document
                        .row(only)
                        .map(|row| self.document.name(row))
                        .unwrap_or_default()
                ),
                Some(("Replace the earlier one".into(), Command::Replace(twins))),
            ),
            _ => (
                format!("{told} {} names were in the list already.", twins.len()),
                Some(("Replace the earlier ones".into(), Command::Replace(twins))),
            ),
        };
        self.turn_to(added().next().map(|row| row.key).or(self.open));
        ListReply {
            remark: replaced.is_none().then_some(remark),
            ..*self.reply(true)
        }
        .into()
    }

    pub fn command(&mut self, command: Command) -> Box<ListReply> {
        let before = self.open;
        let moves = matches!(
            command,
            Command::Open(_) | Command::Step { .. } | Command::Edit(_) | Command::Correct(..)
        );
        let (is_shown, mut remark, mut typo) = (matches!(command, Command::Show(_)), None, None);
        let mut changes = Vec::new();
        match command {
            Command::Show(key) | Command::Open(Some(key)) => self.turn_to(Some(key)),
            Command::Open(None) | Command::DownloadVerdicts(_) | Command::DownloadSoundPuzzles => {}
            Command::Step { forward } => self.turn_to(self.neighbour(forward).or(self.open)),
            Command::Narrow(is_narrowed) => (self.is_narrowed, self.first_shown) = (is_narrowed, 0),
            Command::ShowFrom(place) => self.first_shown = place,
            Command::Edit(key) => {
                self.turn_to(Some(key));
                typo = self.open_row().and_then(|row| self.document.typo(row));
            }
            Command::Count => {
                self.count.is_wanted = true;
                self.count.advance(&self.document);
            }
            Command::StopCounting => self.count.is_wanted = false,
            Command::Choose(choice) => changes.push(Change::Choose(choice)),
            Command::Reread { sheet, choices } => {
                changes.extend(self.table().map(|read| Change::Reread {
                    source: read.source.id,
                    sheet,
                    choices,
                }))
            }
            Command::Correct(key, text) => changes.push(Change::Correct(key, text)),
            Command::Settle(key, link) => changes.push(Change::Settle(key, link)),
            Command::Remove(key) => {
                remark = self.document.row(key).map(|row| {
                    (
                        format!("Removed {}.", self.document.name(row)),
                        Some(("Put it back".into(), Command::Restore(key))),
                    )
                });
                changes.push(Change::Remove(key));
            }
            Command::Restore(key) => {
                self.open = Some(key);
                changes.push(Change::Restore(key));
            }
            Command::Replace(pairs) => changes.extend(pairs.into_iter().map(Change::Replace)),
        }
        if let Some(Err((error, typo))) = (!changes.is_empty()).then(|| self.change(changes)) {
            return ListReply {
                error: Some(error),
                typo,
                ..*self.reply(false)
            }
            .into();
        }
        let reply = self.reply(moves || !is_shown && self.open != before);
        ListReply {
            remark,
            typo: typo.or(reply.typo.clone()),
            ..*reply
        }
        .into()
    }

    /// The source whose guesses are shown.
    fn table(&self) -> Option<&Read> {
        let open = self.open.and_then(|key| self.document.source(key));
        open.into_iter()
            .chain(&self.document.sources)
            .find(|read| read.guesses.is_some())
    }
}
