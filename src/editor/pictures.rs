//! The straightened picture of the board on the grid, and the files that pictures came from.

use super::board::{File, Handle, Origin};
use super::outbox::Outbox;
use std::collections::VecDeque;

use sudoku_checker::protocol::{Id, Photo, PhotoKey, Request};

/// Two imports of the greatest size.
const MOST_FILES: usize = 1000;

#[derive(Debug, Default)]
enum Shown {
    #[default]
    Missing,
    Awaited(Id),
    Here(Photo, Option<Handle>),
}

#[derive(Debug, Default)]
pub struct Pictures {
    key: Option<PhotoKey>,
    shown: Shown,
    /// By their sources. Files are not stored, so corners can be placed only until a reload.
    files: VecDeque<(Id, File)>,
}

impl Pictures {
    pub fn follow(&mut self, origin: &Origin, outbox: &mut Outbox) {
        if std::mem::replace(&mut self.key, origin.photo) != origin.photo {
            let list = origin.entry.map(|entry| entry.list);
            self.shown = origin.photo.map_or(Shown::Missing, |key| {
                Shown::Awaited(outbox.ask(Request::Photo(list, key)))
            });
        }
    }

    pub fn receive(&mut self, number: Id, photo: Option<Photo>, pixels: Option<Handle>) {
        if matches!(self.shown, Shown::Awaited(awaited) if awaited == number) {
            self.shown = photo.map_or(Shown::Missing, |photo| Shown::Here(photo, pixels));
        }
    }

    /// Whether the board has one, here or on its way.
    pub fn has_picture(&self) -> bool {
        !matches!(self.shown, Shown::Missing)
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.shown, Shown::Awaited(_))
    }

    pub fn give_up(&mut self) {
        if self.is_waiting() {
            self.shown = Shown::Missing;
        }
    }

    pub fn photo(&self) -> Option<&Photo> {
        match &self.shown {
            Shown::Here(photo, _) => Some(photo),
            _ => None,
        }
    }

    pub fn pixels(&self) -> Option<&Handle> {
        match &self.shown {
            Shown::Here(_, pixels) => pixels.as_ref(),
            _ => None,
        }
    }

    pub fn keep_file(&mut self, source: Id, file: File) {
        self.files.push_front((source, file));
        self.files.truncate(MOST_FILES);
    }

    pub fn file(&self, source: Id) -> Option<&File> {
        self.files
            .iter()
            .find(|(own, _)| *own == source)
            .map(|(_, file)| file)
    }
}
