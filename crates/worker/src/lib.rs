//! Answers the page's requests: it reads, judges lists, counts, diagnoses and hints.
//!
//! Nothing here needs a browser. `bin/main.rs` connects it to the page and to IndexedDB, and the
//! page's tests run it natively.

mod import;
mod list;
mod photos;
mod shelf;
mod store;

pub use store::{Store, StoreError};

use import::Import;
use list::List;
use shelf::{Found, Log, Shelf};
use sudoku_checker::protocol::{
    Command, Goal, Id, ListReply, Opened, Refusal, Reply, Request, stages,
};
use sudoku_checker::{Board, Change};

/// All that the worker holds.
pub struct Desk<S> {
    shelf: Shelf<S>,
    /// The one under way. A later one replaces it.
    import: Import,
    /// The one used last.
    list: Option<(List, Log)>,
}

impl<S: Store> Desk<S> {
    /// With nothing in hand.
    pub fn new(store: S) -> Self {
        Self {
            shelf: Shelf::new(store),
            import: Import::default(),
            list: None,
        }
    }

    /// `file` came beside the request, and the text that it may give goes beside the reply.
    pub async fn answer(
        &mut self,
        number: Id,
        request: Request,
        file: Option<Vec<u8>>,
    ) -> (Reply, Option<String>) {
        let task = match request {
            Request::Photo(..) => "open the picture",
            Request::RecentLists => "read the saved lists",
            Request::DeleteList(_) | Request::DiscardList(_) => "delete the list",
            Request::RestoreList => "restore the list",
            Request::KeepPhotos(_) | Request::MakeRoom => "tidy the browser's storage",
            _ => "open the list",
        };
        let mut download = None;
        let reply = self.reply(number, request, file, &mut download).await;
        (
            reply.unwrap_or_else(|StoreError(cause)| {
                Reply::Failed(format!("Could not {task}: {cause}."))
            }),
            download,
        )
    }

    async fn reply(
        &mut self,
        number: Id,
        request: Request,
        file: Option<Vec<u8>>,
        download: &mut Option<String>,
    ) -> Result<Reply, StoreError> {
        Ok(match request {
            Request::Take {
                import,
                source,
                name,
                content,
            } => {
                if self.import.id != import {
                    self.import = Import::new(import);
                }
                self.import.take(source, name, content, file)
            }
            Request::Finish {
                import,
                goal,
                recent,
            } => {
                let taken =
                    Some(std::mem::take(&mut self.import)).filter(|taken| taken.id == import);
                match self.finish(number, taken.unwrap_or_default(), goal).await? {
                    Reply::Board(opened, notes) => {
                        match recent.into_iter().find(|clues| opened.is_photo_of(clues)) {
                            Some(clues) => Reply::NextPhoto(opened, clues),
                            None => Reply::Board(opened, notes),
                        }
                    }
                    reply => reply,
                }
            }
            Request::List(id, command) => {
                let Some(list) = self.list(id).await? else {
                    return Ok(Reply::ListGone(id));
                };
                if let Some((name, text)) = list.file(&command) {
                    *download = Some(text);
                    return Ok(Reply::Download(name.into()));
                }
                let reply = list.command(command);
                self.save(number, reply).await?
            }
            Request::Advise {
                board,
                read,
                wanted,
            } => Reply::Advice(stages(&board, read.as_deref(), wanted)),
            Request::RecentLists => Reply::RecentLists(self.shelf.recent().await?),
            Request::DeleteList(id) => {
                self.shelf.set_aside(id).await?;
                self.list.take_if(|(list, _)| list.id == id);
                Reply::Stored {
                    is_all_saved: self.shelf.are_all_saved(),
                    dropped: vec![id],
                }
            }
            Request::RestoreList => {
                self.shelf.restore().await?;
                Reply::RecentLists(self.shelf.recent().await?)
            }
            Request::DiscardList(id) => {
                self.list.take_if(|(list, _)| list.id == id);
                self.shelf.delete(id).await?;
                Reply::Done
            }
            Request::MakeRoom => {
                self.shelf.flush().await;
                Reply::Stored {
                    dropped: self.shelf.trim().await?,
                    is_all_saved: self.shelf.are_all_saved(),
                }
            }
            Request::Photo(list, key) => Reply::Photo(self.shelf.photo(list, key).await?),
            Request::KeepPhotos(kept) => {
                self.shelf.keep_photos(&kept).await?;
                Reply::Done
            }
        })
    }

    async fn finish(
        &mut self,
        number: Id,
        mut import: Import,
        goal: Goal,
    ) -> Result<Reply, StoreError> {
        let (id, replaced) = match goal {
            Goal::Open(locked) => return self.open(number, import, locked).await,
            Goal::AddTo(id) | Goal::PuzzleOf(id) => (id, None),
            Goal::Replace(entry) => (entry.list, Some(entry.key)),
        };
        let Some(list) = self.list(id).await? else {
            return Ok(Reply::ListGone(id));
        };
        let reply =
            match goal {
                Goal::PuzzleOf(_) => import.puzzle().and_then(|puzzle| {
                    match list.document.choosing(puzzle.clone()) {
                        Ok(_) => Ok(list.command(Command::Choose(puzzle))),
                        Err(error) => Err(Refusal {
                            cause: error.to_string(),
                            ..Refusal::default()
                        }),
                    }
                }),
                _ => import
                    .addition()
                    .map(|addition| list.add(addition.replacing(replaced), replaced.is_some())),
            };
        match reply {
            Ok(reply) => {
                if !matches!(goal, Goal::PuzzleOf(_)) {
                    self.shelf.add_photos(Some(id), import.photos)?;
                }
                self.save(number, reply).await
            }
            Err(refusal) => Ok(Reply::Refused(refusal)),
        }
    }

    async fn open(
        &mut self,
        number: Id,
        mut import: Import,
        locked: Option<Board>,
    ) -> Result<Reply, StoreError> {
        let list = match import.document(Change::Begin(import.title(), locked)) {
            Ok((document, changes)) => List::new(import.id, document, changes.into()),
            Err(refusal) => return Ok(Reply::Refused(refusal)),
        };
        // One board needs no list, but a table shows what was guessed of it, however short it is.
        if let ([entry], false) = (list.document.entries(), list.document.has_columns()) {
            let notes = if entry.is_picture() {
                Vec::new()
            } else {
                list.document.account()
            };
            self.shelf.add_photos(None, import.photos)?;
            self.shelf.flush().await;
            return Ok(Reply::Board(
                Opened {
                    entry: None,
                    ..list.opened(entry)
                }
                .into(),
                notes,
            ));
        }
        self.shelf.add_photos(Some(list.id), import.photos)?;
        let reply = list.reply(true);
        self.list = Some((list, Log::default()));
        self.save(number, reply).await
    }

    /// With whatever other tabs have done to it. `None` if it is no longer stored.
    async fn list(&mut self, id: Id) -> Result<Option<&mut List>, StoreError> {
        self.list.take_if(|(list, _)| list.id != id);
        let mut new_log = Log::default();
        let found = self
            .shelf
            .find(id, self.list.as_mut().map_or(&mut new_log, |(_, log)| log))
            .await?;
        match (found, &mut self.list) {
            (Found::Same, _) => {}
            (Found::Other(document), Some((list, _))) => list.reload(*document),
            (Found::Other(document), None) => {
                self.list = Some((List::new(id, *document, Vec::new()), new_log))
            }
            (Found::Gone, _) => self.list = None,
        }
        Ok(self.list.as_mut().map(|(list, _)| list))
    }

    /// Stores what has changed in the list in hand.
    async fn save(&mut self, number: Id, mut reply: Box<ListReply>) -> Result<Reply, StoreError> {
        if let Some((list, log)) = &mut self.list {
            let changes = std::mem::take(&mut list.changes);
            self.shelf.save(number, &reply.page, &changes, log).await?;
            (reply.has_changed, reply.page.is_saved) =
                (!changes.is_empty(), self.shelf.is_saved(list.id));
        }
        reply.is_all_saved = self.shelf.are_all_saved();
        Ok(Reply::List(reply))
    }
}
