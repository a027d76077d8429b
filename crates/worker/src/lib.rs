//! Answers the page's requests: it reads, judges lists, counts, diagnoses and hints.
//!
//! Nothing here needs a browser. `bin/main.rs` connects it to the page and to IndexedDB, and the
//! page's tests run it natively.

mod advice;
mod import;
mod list;
mod shelf;

pub use shelf::{NotStored, Store};

use import::Import;
use list::{Change, List};
use shelf::Shelf;
use sudoku_checker::Board;
use sudoku_checker::protocol::{Command, Goal, Id, ListReply, Reply, Request};

/// All that the worker holds.
pub struct Desk<S> {
    shelf: Shelf<S>,
    /// The one under way. A later one replaces it.
    import: Import,
    /// The one used last, after any that could not be stored.
    lists: Vec<List>,
}

impl<S: Store> Desk<S> {
    /// With nothing in hand.
    pub fn new(store: S) -> Self {
        Self {
            shelf: Shelf::new(store),
            import: Import::default(),
            lists: Vec::new(),
        }
    }

    /// `file` came beside the request, and the text that it may give goes beside the reply.
    pub async fn answer(
        &mut self,
        number: Id,
        request: Request,
        file: Option<Vec<u8>>,
    ) -> (Reply, Option<String>) {
        let reply = match request {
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
            Request::Finish { import, goal } => {
                let taken =
                    Some(std::mem::take(&mut self.import)).filter(|taken| taken.id == import);
                self.finish(number, taken.unwrap_or_default(), goal).await
            }
            Request::List(id, command) => return self.command(number, id, command).await,
            Request::Advise {
                board,
                read,
                with_hint,
            } => Reply::Advice(advice::stages(&board, read.as_deref(), with_hint)),
            Request::RecentLists => Reply::RecentLists(self.shelf.recent().await),
            Request::DeleteList(id) => {
                self.lists.retain(|list| list.id() != id);
                self.shelf.set_aside(id).await;
                Reply::Done
            }
            Request::RestoreList => {
                self.shelf.restore().await;
                Reply::RecentLists(self.shelf.recent().await)
            }
            Request::DiscardList(id) => {
                self.lists.retain(|list| list.id() != id);
                self.shelf.delete_list(id).await;
                Reply::Done
            }
            Request::Photo(list, key) => Reply::Photo(self.shelf.photo(list, key).await),
            Request::KeepPhotos(kept) => {
                self.shelf.keep_photos(&kept).await;
                Reply::Done
            }
        };
        (reply, None)
    }

    async fn finish(&mut self, number: Id, import: Import, goal: Goal) -> Reply {
        if let Some(refusal) = import.refusal() {
            return Reply::Refused(refusal);
        }
        let (id, replaced) = match goal {
            Goal::Open(locked) => return self.open(number, import, locked).await,
            Goal::PuzzleOf(id) => {
                return match import.puzzle() {
                    Ok(puzzle) => self.command(number, id, Command::Choose(puzzle)).await.0,
                    Err(refusal) => Reply::Refused(refusal),
                };
            }
            Goal::AddTo(id) => (id, None),
            Goal::Replace(entry) => (entry.list, Some(entry.key)),
        };
        let Some(mut list) = self.take_list(id).await else {
            return Reply::ListGone(id);
        };
        self.shelf.add_photos(Some(id), import.photos);
        let reply = list.add(import.sources, replaced);
        self.put_back(number, list, reply).await
    }

    async fn open(&mut self, number: Id, import: Import, locked: Option<Board>) -> Reply {
        let list = List::new(
            import.id,
            Change::Begin {
                title: import.title(),
                locked,
            },
            import.sources,
        );
        if let Some((board, note)) = list.only_board() {
            self.shelf.add_photos(None, import.photos);
            self.shelf.flush(None).await;
            return Reply::Board(board.into(), note);
        }
        self.shelf.add_photos(Some(list.id()), import.photos);
        let reply = list.reply(true);
        self.put_back(number, list, reply).await
    }

    async fn command(&mut self, number: Id, id: Id, command: Command) -> (Reply, Option<String>) {
        let Some(mut list) = self.take_list(id).await else {
            return (Reply::ListGone(id), None);
        };
        if let Some((name, text)) = list.file(&command) {
            self.lists.push(list);
            return (Reply::Download(name.into()), Some(text));
        }
        let reply = list.command(command);
        (self.put_back(number, list, reply).await, None)
    }

    async fn take_list(&mut self, id: Id) -> Option<List> {
        match self.lists.iter().position(|list| list.id() == id) {
            Some(at) => Some(self.lists.remove(at)),
            None => List::replay(id, self.shelf.changes(id).await?),
        }
    }

    /// Stores what has changed. Any other list is then dropped, unless it exists only here.
    async fn put_back(&mut self, number: Id, mut list: List, mut reply: Box<ListReply>) -> Reply {
        reply.page.is_saved = self
            .shelf
            .save(number, &reply.page, list.take_changes())
            .await;
        self.lists.retain(|other| !self.shelf.is_saved(other.id()));
        self.lists.push(list);
        Reply::List(reply)
    }
}
