//! What the reader makes of a text: rows of fields, which say nothing of their roles.

use super::found::Found;
use crate::{Board, Link, Puzzle, ReadError, Solutions};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// The two columns of a loose row, and of every form without columns of its own.
pub const HEADING: usize = 0;
pub const BOARD: usize = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// Boards, each under its heading.
    #[default]
    Plain,
    /// Lines such as `Ada: 534678912…`.
    Roll,
    /// The page's own CSV of verdicts.
    Verdicts,
    Picture,
    /// One fault, which stands for the whole file.
    Refused,
    /// CSV, TSV, Markdown or a sheet.
    Delimited,
    /// JSON objects.
    Keyed,
}

/// One text, sheet or picture, as it was read.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// The path of its file, through any zip. Empty for a paste.
    pub file: String,
    /// The name on its tab, if it is a sheet.
    pub sheet: Option<String>,
    /// What the user should know of it, such as what was skipped. Each is a sentence.
    pub remarks: Vec<String>,
    /// What was read, as a sentence.
    pub(crate) account: String,
    pub(crate) form: Form,
    /// Those of its JSON objects, which are its columns.
    pub(crate) keys: Vec<String>,
    pub(crate) rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    InColumns,
    /// A board and its heading, between the records.
    Loose,
    /// The same, and its file says that it is no answer.
    Caption,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// From 1, or 0 if it comes from no text.
    pub line: u64,
    pub span: Range<u32>,
    /// With its empty fields.
    pub width: u32,
    pub standing: Standing,
    /// In the order of their columns. Only JSON keeps the empty ones.
    pub fields: Vec<Field>,
}

/// A board, or why it is none.
pub type Holding = Result<Arc<Held>, Arc<ReadError>>;

#[derive(Clone, Debug, Default)]
pub struct Field {
    pub column: u32,
    pub span: Range<u32>,
    /// Empty where it is just the 81 cells of its board.
    pub text: Box<str>,
    pub holding: Option<Holding>,
    /// Whether it is a board, or was one before a slip or a spreadsheet spoilt it. Other faults
    /// may be any list of numbers.
    pub is_board: bool,
}

/// A board as a field holds it.
#[derive(Debug)]
pub struct Held {
    pub puzzle: Puzzle,
    /// What else a link can carry. Boxed, because few of a long list have any.
    details: Option<Box<Link>>,
    /// The puzzle that it brings along, in its link, in its saved game or on its line.
    pub own_puzzle: Option<Arc<Held>>,
    solution: OnceLock<Option<Box<Board>>>,
}

impl Held {
    pub fn of(link: &Link) -> Arc<Self> {
        Found::of_link(super::notes::Kind::Link, Default::default(), *link)
            .held(link.puzzle.unwrap_or_default())
    }

    pub fn of_board(board: Board) -> Arc<Self> {
        Self::of(&Link::new(board.into(), false))
    }

    pub fn board(&self) -> &Board {
        self.puzzle.board()
    }

    /// The board without its doubtful cells.
    pub fn sure(&self) -> Board {
        self.without_doubts(*self.board())
    }

    /// As a puzzle: its clues if it marks any, and else all its digits.
    pub fn clues(&self) -> Board {
        self.puzzle.as_clues()
    }

    pub fn sure_clues(&self) -> Board {
        self.without_doubts(self.clues())
    }

    fn without_doubts(&self, board: Board) -> Board {
        self.details
            .as_ref()
            .map_or(board, |link| board.without(link.doubtful))
    }

    pub fn link(&self) -> Link {
        Link {
            puzzle: Some(self.puzzle),
            against: self.own_puzzle.as_ref().map(|own| own.clues()),
            ..self.details.as_deref().copied().unwrap_or_default()
        }
    }

    /// The one solution of its sure clues. It is searched for once.
    pub fn solution(&self) -> Option<&Board> {
        let search = || match self.sure_clues().solve(crate::BUDGET) {
            Solutions::One(solution) => Some(solution.into()),
            _ => None,
        };
        self.solution.get_or_init(search).as_deref()
    }

    /// Whether it is digits and nothing else.
    pub fn is_bare(&self) -> bool {
        self.puzzle.clues().is_empty() && self.details.is_none() && self.own_puzzle.is_none()
    }

    pub fn is_searched(&self) -> bool {
        self.solution.get().is_some()
    }
}

impl PartialEq for Held {
    fn eq(&self, other: &Self) -> bool {
        (self.puzzle, &self.details, &self.own_puzzle)
            == (other.puzzle, &other.details, &other.own_puzzle)
    }
}

impl Found {
    fn held(self, puzzle: Puzzle) -> Arc<Held> {
        Arc::new(Held {
            puzzle,
            details: self.details,
            own_puzzle: self.own_puzzle.map(|own| Held::of_board(*own)),
            solution: OnceLock::new(),
        })
    }

    /// `text` is what it was read from.
    pub fn into_field(self, column: usize, text: &str) -> Field {
        let span = self.place.start..self.place.end;
        let is_bare =
            self.puzzle.is_ok() && text.len() == 81 && self.kind == super::notes::Kind::Line;
        let holding = match &self.puzzle {
            &Ok(puzzle) => Ok(self.held(puzzle)),
            Err(error) => Err(error.clone().of_attempt(text).into()),
        };
        Field {
            span,
            text: if is_bare { "" } else { text }.into(),
            ..Field::holding(column, holding)
        }
    }
}

impl Field {
    pub fn of_text(column: usize, text: &str) -> Self {
        Self {
            column: column as u32,
            text: text.into(),
            ..Self::default()
        }
    }

    pub fn holding(column: usize, holding: Holding) -> Self {
        Self {
            holding: Some(holding),
            is_board: true,
            ..Self::of_text(column, "")
        }
    }

    pub fn column(&self) -> usize {
        self.column as usize
    }

    pub fn held(&self) -> Option<&Arc<Held>> {
        self.holding.as_ref()?.as_ref().ok()
    }
}

impl Row {
    pub fn headed(line: u64, heading: Option<&str>, field: Field) -> Self {
        let heading = heading.map(|heading| Field::of_text(HEADING, heading));
        Self {
            line,
            span: field.span.clone(),
            width: 2,
            standing: Standing::Loose,
            fields: heading.into_iter().chain([field]).collect(),
        }
    }

    pub fn field(&self, column: usize) -> Option<&Field> {
        self.fields.get(
            self.fields
                .binary_search_by_key(&column, Field::column)
                .ok()?,
        )
    }

    /// Empty if the row has no such column.
    pub fn text(&self, column: usize) -> &str {
        self.field(column).map_or("", |field| field.text.trim())
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|field| field.text.trim())
    }

    pub fn board(&self, column: usize) -> Option<&Board> {
        Some(self.field(column)?.held()?.board())
    }

    pub fn boards(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(|field| field.is_board)
    }

    pub fn has_board(&self) -> bool {
        self.boards().next().is_some()
    }

    /// How many columns it takes up, without the empty ones at its end.
    pub fn extent(&self) -> usize {
        self.fields.last().map_or(0, |field| field.column() + 1)
    }

    /// Holds once what it repeats of the row above, so that a class's puzzle is solved once.
    pub fn share_with(&mut self, above: &Self) {
        for field in &mut self.fields {
            let same = above
                .field(field.column())
                .filter(|same| same.holding == field.holding);
            if let Some(same) = same {
                field.holding.clone_from(&same.holding);
            }
        }
    }
}

impl Table {
    /// One that stands for a file that gave no board.
    pub fn refused(cause: &str) -> Self {
        Self::of_fault(ReadError::new(crate::ReadErrorKind::Unsupported, cause), "")
    }

    pub(crate) fn of_fault(error: ReadError, text: &str) -> Self {
        /// In bytes. A longer text is no board with a slip to correct.
        const LONGEST_KEPT: usize = 10_000;
        let text = if text.len() > LONGEST_KEPT { "" } else { text };
        let line = error.place().line;
        let field = Field {
            text: text.into(),
            ..Field::holding(BOARD, Err(error.into()))
        };
        Self {
            form: Form::Refused,
            rows: vec![Row::headed(line, None, field)],
            ..Self::default()
        }
    }

    /// The grids of one picture, or why it has none.
    pub fn of_picture(grids: Result<Vec<Link>, String>) -> Self {
        let row = |link: &Link| Row::headed(0, None, Field::holding(BOARD, Ok(Held::of(link))));
        let table = match grids {
            Ok(grids) => Self {
                rows: grids.iter().map(row).collect(),
                ..Self::default()
            },
            Err(cause) => Self::refused(&cause),
        };
        Self {
            form: Form::Picture,
            ..table
        }
    }

    /// The same, as that of this file.
    pub fn in_file(self, file: &str) -> Self {
        Self {
            file: file.into(),
            ..self
        }
    }

    /// Whether it stands for a file that gave no board.
    pub fn is_refused(&self) -> bool {
        self.form == Form::Refused
    }

    /// How many rows it has.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn has_columns(&self) -> bool {
        matches!(self.form, Form::Delimited | Form::Keyed)
    }
}
