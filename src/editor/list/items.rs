//! One entry of a list.

use crate::editor::board::{Photo, PictureFile, Sheet};
use crate::editor::typo::Typo;
use std::rc::Rc;
use sudoku_checker::{
    Board, Entry, Judgement, Level, Marks, Puzzle, ReadError, ReadErrorKind, Verdict, judge, read,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// Most entries need no more, and a long list stays small.
    Digits(Puzzle),
    Sheet(Box<Sheet>),
    NoAnswer,
    Unreadable {
        cause: String,
        typo: Typo,
    },
    /// With the picture, if it could be opened.
    Refused {
        cause: String,
        picture: Option<PictureFile>,
    },
}

/// What the list calls an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ok,
    Bad,
    Unfinished,
    ToConfirm,
    NoAnswer,
    Unreadable,
    ThePuzzle,
}

/// What an entry's puzzle is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    Uncounted,
    One(Level),
    None,
    Several,
    Undecided,
    /// The same as that of the entry with this index.
    Duplicate(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub name: Option<Rc<str>>,
    /// `None` for a picture.
    pub line: Option<usize>,
    pub content: Content,
    /// The one that stood beside it.
    pub own_puzzle: Option<Box<Board>>,
    pub photo: Option<Rc<Photo>>,
    pub is_corrected: bool,
    /// These three are kept, because summing up a long list must be quick.
    pub digits: usize,
    pub status: Status,
    pub worth: Worth,
}

impl Item {
    fn new(name: Option<Rc<str>>, line: Option<usize>, content: Content) -> Self {
        let mut item = Self {
            name,
            line,
            content,
            own_puzzle: None,
            photo: None,
            is_corrected: false,
            digits: 0,
            status: Status::Unreadable,
            worth: Worth::Uncounted,
        };
        item.note_change();
        item
    }

    /// `text` is what the entry was read from.
    pub fn of_entry(entry: &Entry, text: &str) -> Self {
        let link = entry.link();
        let content = match entry.puzzle() {
            Ok(puzzle) if link.marks == Marks::default() && link.doubtful.is_empty() => {
                Content::Digits(*puzzle)
            }
            Ok(_) => Content::Sheet(Sheet::from(link).into()),
            Err(error) if error.kind() == ReadErrorKind::NoBoard => Content::NoAnswer,
            Err(error) => unreadable(
                error,
                text.get(entry.span()).unwrap_or_default(),
                entry.span().start,
            ),
        };
        Self {
            own_puzzle: entry.own_puzzle().map(|&puzzle| puzzle.into()),
            ..Self::new(entry.name().map(Into::into), Some(entry.line()), content)
        }
    }

    pub fn of_photo(name: Rc<str>, photo: Photo) -> Self {
        let item = Self::new(Some(name), None, Content::Sheet(photo.sheet.into()));
        Self {
            photo: Some(photo.into()),
            ..item
        }
    }

    pub fn refused(name: Rc<str>, cause: String, picture: Option<PictureFile>) -> Self {
        Self::new(Some(name), None, Content::Refused { cause, picture })
    }

    pub fn set_content(&mut self, content: Content) {
        self.content = content;
        self.note_change();
    }

    fn note_change(&mut self) {
        self.digits = self
            .puzzle()
            .map_or(0, |puzzle| puzzle.board().filled().len());
        self.worth = Worth::Uncounted;
    }

    pub fn title(&self) -> Rc<str> {
        self.name.clone().unwrap_or_else(|| self.place().into())
    }

    /// Its line, or else its name.
    pub fn place(&self) -> String {
        match self.line {
            Some(line) => format!("line {line}"),
            None => self.name.as_deref().unwrap_or_default().into(),
        }
    }

    pub fn is_readable(&self) -> bool {
        matches!(self.content, Content::Digits(_) | Content::Sheet(_))
    }

    pub fn is_full(&self) -> bool {
        self.digits == 81
    }

    pub fn doubts(&self) -> usize {
        match &self.content {
            Content::Sheet(sheet) => sheet.doubtful().len(),
            _ => 0,
        }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        match &self.content {
            Content::Digits(puzzle) => Some(*puzzle),
            Content::Sheet(sheet) => Some(sheet.puzzle()),
            _ => None,
        }
    }

    pub fn sheet(&self) -> Option<Sheet> {
        match &self.content {
            Content::Digits(puzzle) => Some(Sheet::new(puzzle, Marks::default())),
            Content::Sheet(sheet) => Some(**sheet),
            _ => None,
        }
    }

    /// What others must keep if it is the puzzle: its marked clues, or else all its digits.
    pub fn as_puzzle(&self) -> Option<Board> {
        let (sheet, puzzle) = self.sheet().zip(self.puzzle())?;
        Some(sheet.without_doubtful(if puzzle.clues().is_empty() {
            *puzzle.board()
        } else {
            puzzle.givens()
        }))
    }

    pub fn has_puzzle(&self) -> bool {
        self.own_puzzle.is_some() || self.is_readable() && !self.is_full() && self.doubts() == 0
    }

    /// The board whose solutions can be counted.
    pub fn countable(&self) -> Option<Board> {
        let own = self.own_puzzle.as_deref().copied();
        own.or(self.puzzle().map(|puzzle| *puzzle.board()))
            .filter(|_| self.has_puzzle())
    }

    pub fn judge(&self, puzzle: &Board) -> Option<Judgement> {
        match &self.content {
            Content::Digits(own) => Some(judge(own.board(), puzzle, false)),
            Content::Sheet(sheet) => Some(sheet.judge(puzzle, false)),
            _ => None,
        }
    }

    pub fn status_against(&self, puzzle: &Board) -> Status {
        match self.judge(puzzle).map(|judgement| judgement.verdict()) {
            _ if self.doubts() > 0 => Status::ToConfirm,
            Some(Verdict::Ok) => Status::Ok,
            Some(Verdict::Bad) => Status::Bad,
            Some(Verdict::Unfinished) => Status::Unfinished,
            None if self.content == Content::NoAnswer => Status::NoAnswer,
            None => Status::Unreadable,
        }
    }

    pub fn typo(&self) -> Option<&Typo> {
        match &self.content {
            Content::Unreadable { typo, .. } => Some(typo),
            _ => None,
        }
    }

    pub fn retype(&mut self, text: String) {
        if let Content::Unreadable { typo, .. } = &mut self.content {
            *typo = Typo {
                text,
                selection: None,
            };
        }
    }

    /// Reads its text again. If that is still no single board, gives the cause.
    pub fn correct(&mut self) -> Result<(), String> {
        let Some(typed) = self.typo().map(|typo| typo.text.clone()) else {
            return Ok(());
        };
        // On its own line, so that a cause names the right one.
        let start = self.line.unwrap_or(1).saturating_sub(1);
        let text = "\n".repeat(start) + &typed;
        let reading = read(&text).map_err(|error| {
            self.content = unreadable(&error, &typed, start);
            error.to_string()
        })?;
        let mut entries = reading
            .entries()
            .iter()
            .filter(|entry| !entry.is_beside_answer());
        let (Some(entry), None) = (entries.next(), entries.next()) else {
            return Err("it holds more than one board".into());
        };
        let read = Self::of_entry(entry, &text);
        self.set_content(read.content);
        (self.own_puzzle, self.is_corrected) = (self.own_puzzle.take().or(read.own_puzzle), true);
        Ok(())
    }
}

/// `text` stood at byte `start` of what gave the error.
fn unreadable(error: &ReadError, text: &str, start: usize) -> Content {
    let fault = error
        .span()
        .map(|fault| fault.start.saturating_sub(start)..fault.end.saturating_sub(start));
    Content::Unreadable {
        cause: error.to_string(),
        typo: Typo::new(text, fault),
    }
}
