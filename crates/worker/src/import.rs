//! The texts, files and pictures of one import, read as they come.

use crate::list::{Content, Read, Source};
use sudoku_checker::protocol::{
    EntryKey, Id, Incoming, Photo, PuzzleSource, Refusal, Reply, Typo, counted,
};
use sudoku_checker::{Entry, FileKind, ReadErrorKind, decode};

/// A larger text would stall the text box.
const LONGEST_SHOWN: usize = 100_000;

#[derive(Default)]
pub struct Import {
    pub id: Id,
    pub sources: Vec<Read>,
    pub photos: Vec<(EntryKey, Photo)>,
}

impl Import {
    pub fn new(id: Id) -> Self {
        Self {
            id,
            ..Self::default()
        }
    }

    pub fn take(
        &mut self,
        id: Id,
        name: Option<String>,
        incoming: Incoming,
        file: Option<Vec<u8>>,
    ) -> Reply {
        let refused = |cause: String| Content::Refused {
            cause,
            is_open: false,
        };
        let content = match (incoming, file) {
            (Incoming::File, None) => refused("the browser could not open it as a file".into()),
            (Incoming::File, Some(bytes)) => match FileKind::of(&bytes) {
                FileKind::Text => {
                    decode(&bytes).map_or_else(|error| refused(error.to_string()), Content::Text)
                }
                kind => return Reply::NeedsReader(kind),
            },
            (Incoming::Text(text), _) => Content::Text(text),
            (Incoming::Sheets(sheets), _) => Content::Sheets(sheets),
            (Incoming::Refused { cause, is_open }, _) => Content::Refused { cause, is_open },
            (Incoming::Photos(photos), _) => {
                let boards = photos.iter().map(|photo| *photo.board).collect();
                self.photos.extend(
                    (0..)
                        .map(|offset| EntryKey { source: id, offset })
                        .zip(photos),
                );
                Content::Grids(boards)
            }
        };
        self.sources.push(Read::of(Source { id, name, content }));
        Reply::Done
    }

    pub fn title(&self) -> String {
        let are_pictures = self.sources.iter().all(|read| {
            matches!(
                read.source.content,
                Content::Grids(_) | Content::Refused { .. }
            )
        }) && !self.photos.is_empty();
        match &self.sources[..] {
            [only] => only.source.name.clone().unwrap_or("Pasted boards".into()),
            sources if are_pictures => counted(sources.len(), "picture", "pictures"),
            sources => counted(sources.len(), "file", "files"),
        }
    }

    /// Among several files, one that is refused is an entry like the others.
    pub fn refusal(&self) -> Option<Refusal> {
        let read = match &self.sources[..] {
            [] => {
                return Some(Refusal {
                    cause: "nothing arrived".into(),
                    ..Refusal::default()
                });
            }
            [only] => only,
            _ => return None,
        };
        let mut refusal = Refusal {
            cause: read.failure.as_ref()?.to_string(),
            ..Refusal::default()
        };
        match (&read.source.content, &read.failure) {
            (Content::Refused { is_open, .. }, _) => refusal.is_open = *is_open,
            (Content::Text(text), Some(error)) if text.len() <= LONGEST_SHOWN => {
                refusal.typo = Typo::new(text, error.span());
                refusal.is_no_attempt = error.is_nothing_like_a_board()
                    || error.kind() == ReadErrorKind::NoBoard && text.contains("://");
            }
            _ => {}
        }
        Some(refusal)
    }

    /// The one puzzle in it.
    pub fn puzzle(&self) -> Result<PuzzleSource, Refusal> {
        let refusal = |cause: &str| Refusal {
            cause: cause.into(),
            ..Refusal::default()
        };
        let entries: Vec<&Entry> = self
            .sources
            .iter()
            .flat_map(|read| &read.entries)
            .map(|(_, entry)| entry)
            .collect();
        let [entry] = entries[..] else {
            return Err(refusal(
                "it holds several boards, and a list has one puzzle",
            ));
        };
        let mut link = entry.link();
        link.puzzle = entry.own_puzzle().map(|&own| own.into()).or(link.puzzle);
        match link.clues() {
            _ if link.has_other_rules => Err(refusal("it seems to have other rules")),
            Some(clues) if clues.digits() < 81 => Ok(PuzzleSource::Given(link.into())),
            _ => Err(refusal("a full board is no puzzle. Give only its clues")),
        }
    }
}
