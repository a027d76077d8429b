//! The texts, files and pictures of one import, read as they come.

use sudoku_checker::protocol::UNOPENED;
use sudoku_checker::protocol::{Id, Incoming, Photo, PhotoKey, Refusal, Reply, Typo, counted};
use sudoku_checker::{
    Change, Content, Document, FileKind, Part, PuzzleChoice, ReadErrorKind, Table,
};

/// A larger text would stall the text box.
const LONGEST_SHOWN: usize = 100_000;

#[derive(Default)]
pub struct Import {
    pub id: Id,
    tables: Vec<(Id, Table)>,
    pub photos: Vec<(PhotoKey, Photo)>,
    /// The name of each file, and an empty one for a paste.
    names: Vec<String>,
    /// The last text, if it could be corrected in the dialog.
    text: String,
    /// Whether the last file is a picture that could be opened.
    is_open: bool,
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
        source: Id,
        name: String,
        incoming: Incoming,
        file: Option<Vec<u8>>,
    ) -> Reply {
        let mut read = |part: &Part| {
            self.text = match &part.content {
                Content::Text(text) if text.len() <= LONGEST_SHOWN => text.clone(),
                _ => String::new(),
            };
            part.table()
        };
        let tables = match (incoming, file) {
            (Incoming::File, None) => vec![Table::refused(UNOPENED).in_file(&name)],
            (Incoming::File, Some(bytes)) => match FileKind::of_file(&name, &bytes) {
                FileKind::Text | FileKind::Notebook => vec![read(&Part::of_text(&name, &bytes))],
                kind => return Reply::NeedsReader(kind),
            },
            (Incoming::Text(text), _) => vec![read(&Part::new(&name, Ok(text)))],
            (Incoming::Parts(parts), _) => parts.iter().map(read).collect(),
            (Incoming::Refused { cause, is_open }, _) => {
                self.is_open = is_open;
                vec![
                    if is_open {
                        Table::of_picture(Err(cause))
                    } else {
                        Table::refused(&cause)
                    }
                    .in_file(&name),
                ]
            }
            (Incoming::Photos(photos), _) => {
                let mut table =
                    Table::of_picture(Ok(photos.iter().map(|photo| *photo.board).collect()));
                let has_others = photos.iter().any(|photo| photo.other_grids > 0);
                table.remarks.extend(
                    has_others.then(|| "A grid much smaller than the largest is left out.".into()),
                );
                self.photos
                    .extend((0..).map(|grid| PhotoKey { source, grid }).zip(photos));
                vec![table.in_file(&name)]
            }
        };
        self.tables
            .extend(tables.into_iter().map(|table| (source, table)));
        self.names.push(name);
        Reply::Done
    }

    pub fn title(&self) -> String {
        let first = self
            .names
            .first()
            .map_or("", |name| name.split('/').next().unwrap_or(name));
        let is_one = self
            .names
            .iter()
            .all(|name| name.split('/').next() == Some(first));
        match self.names.len() {
            _ if first.is_empty() => "Pasted boards".into(),
            _ if is_one => first.into(),
            count if 2 * self.photos.len() > count => counted(count, "picture", "pictures"),
            count => counted(count, "file", "files"),
        }
    }

    /// Its tables with their roles, and the list that they make after these changes. Among several
    /// files, one that is refused is an entry like the others.
    pub fn document(&mut self, first: Change) -> Result<(Document, [Change; 2]), Refusal> {
        let changes = [first, Change::add(std::mem::take(&mut self.tables))];
        let document = Document::of(changes.clone());
        let Some(error) = document.refusal() else {
            return Ok((document, changes));
        };
        let is_address = error.kind() == ReadErrorKind::NoBoard && self.text.contains("://");
        Err(Refusal {
            cause: error.to_string(),
            typo: Typo::new(&self.text, error.span()),
            is_no_attempt: error.is_nothing_like_a_board() || is_address,
            is_open: self.is_open,
        })
    }

    /// Its tables with their roles, for a list that is there already.
    pub fn addition(&mut self) -> Result<Change, Refusal> {
        self.document(Change::Choose(PuzzleChoice::Own))
            .map(|(_, [_, addition])| addition)
    }

    /// The one puzzle or key in it.
    pub fn puzzle(&mut self) -> Result<PuzzleChoice, Refusal> {
        let (document, _) = self.document(Change::Choose(PuzzleChoice::Own))?;
        let [entry] = document.entries() else {
            return Err(Refusal {
                cause: "it holds several boards, and a list has one puzzle".into(),
                ..Refusal::default()
            });
        };
        let mut link = entry.link();
        (link.puzzle, link.against) = (
            entry.own_puzzle().map(|&own| own.into()).or(link.puzzle),
            None,
        );
        Ok(PuzzleChoice::Given(link.into()))
    }
}
