//! A file or standard input, as a list of boards.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use sudoku_checker::{Board, Cell, CellSet, Entry, Link, Puzzle, ReadError, decode, read};
use sudoku_checker_picture::{Picture, Scan, format_name};

/// Enough of a file to tell its format.
const HEADER: u64 = 1024;

/// One board, or one place that was meant as a board.
pub struct Item {
    pub line: Option<usize>,
    pub name: Option<String>,
    pub puzzle: Result<Puzzle, String>,
    /// The puzzle in its own line or record, and whether it is itself such a one.
    pub own_puzzle: Option<Board>,
    pub is_beside_answer: bool,
    /// The puzzle that the call gives it.
    pub given: Option<Board>,
    /// As in a link.
    pub marks: String,
    /// Only for a picture.
    pub doubtful: Option<CellSet>,
}

impl Item {
    fn new(line: Option<usize>, puzzle: Result<Puzzle, String>, link: Link) -> Self {
        let mut only_marks = Link::default();
        only_marks.marks = link.marks;
        Self {
            line,
            name: None,
            puzzle,
            own_puzzle: None,
            is_beside_answer: false,
            given: None,
            marks: only_marks.to_string().split('=').skip(1).collect(),
            doubtful: None,
        }
    }

    /// As a puzzle: its clues if it marks any, and else all its digits.
    pub fn clues(&self) -> Result<Board, String> {
        let puzzle = self.puzzle.as_ref()?;
        Ok(if puzzle.clues().is_empty() {
            *puzzle.board()
        } else {
            puzzle.givens()
        })
    }
}

impl From<&Entry> for Item {
    fn from(entry: &Entry) -> Self {
        let puzzle = entry.puzzle().copied().map_err(ToString::to_string);
        Self {
            name: entry.name().map(Into::into),
            own_puzzle: entry.own_puzzle().copied(),
            is_beside_answer: entry.is_beside_answer(),
            ..Self::new(Some(entry.line()), puzzle, entry.link())
        }
    }
}

#[derive(Default)]
pub struct Source {
    pub name: String,
    /// An input that is refused as a whole is one unreadable item.
    pub items: Vec<Item>,
    pub notes: Vec<String>,
}

impl Source {
    pub fn read(path: &Path, every_grid: bool) -> Self {
        let source = Self::try_read(path, every_grid).unwrap_or_else(|error| {
            let line = error.downcast_ref().and_then(ReadError::line);
            Self {
                items: vec![Item::new(line, Err(error.to_string()), Link::default())],
                ..Self::default()
            }
        });
        Self {
            name: path.display().to_string(),
            ..source
        }
    }

    fn try_read(path: &Path, every_grid: bool) -> Result<Self, Box<dyn Error>> {
        let bytes = bytes(path)?;
        if format_name(&bytes).is_none() {
            let reading = read(&decode(&bytes)?)?;
            let items = reading.entries().iter().map(Item::from).collect();
            return Ok(Self {
                items,
                notes: vec![reading.note()],
                ..Self::default()
            });
        }
        let picture = Picture::decode(&bytes)?;
        let scans = if every_grid {
            picture.read_all()?
        } else {
            vec![picture.read()?]
        };
        let mut source = Self::default();
        for (index, scan) in scans.iter().enumerate() {
            source.add_scan(
                scan,
                (scans.len() > 1).then(|| format!("grid {}", index + 1)),
            );
        }
        source
            .notes
            .extend(match scans.first().map_or(0, Scan::other_grids) {
                0 => None,
                count if every_grid => Some(format!(
                    "smaller grids or grids without digits left out: {count}"
                )),
                count => Some(format!(
                    "other grids left out: {count}. --every-grid judges those of about this size"
                )),
            });
        Ok(source)
    }

    fn add_scan(&mut self, scan: &Scan, name: Option<String>) {
        let doubt = |cell: Cell| {
            let reading = scan
                .puzzle()
                .board()
                .get(cell)
                .map_or("empty".into(), |digit| digit.to_string());
            format!("{cell} is doubtful, and was read as {reading}")
        };
        let note = |cell| format!("{cell} holds handwritten notes, which were left out");
        let notes = scan
            .doubtful()
            .iter()
            .map(doubt)
            .chain(scan.noted().iter().map(note));
        let subject = name
            .as_ref()
            .map(|name| format!("{name}: "))
            .unwrap_or_default();
        self.notes
            .extend(notes.map(|note| format!("{subject}{note}")));
        let mut link = Link::default();
        link.marks = scan.marks();
        self.items.push(Item {
            name,
            doubtful: Some(scan.doubtful()),
            ..Item::new(None, Ok(*scan.puzzle()), link)
        });
    }
}

fn bytes(path: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut input: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    input.by_ref().take(HEADER).read_to_end(&mut bytes)?;
    let is_picture = format_name(&bytes).is_some();
    // In pieces, so that an endless input is refused too.
    while input.by_ref().take(1 << 20).read_to_end(&mut bytes)? > 0 {
        match is_picture {
            true => sudoku_checker_picture::check_size(bytes.len() as u64)?,
            false => sudoku_checker::check_size(bytes.len() as u64)?,
        }
    }
    Ok(bytes)
}
