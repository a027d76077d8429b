//! A file or standard input, as a list of boards.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use sudoku_checker::{Board, CellSet, Entry, Puzzle, decode, read};
use sudoku_checker_picture::{Picture, format_name};

/// Enough of a file to tell its format.
const HEADER: u64 = 1024;

/// One board, or one place that was meant as a board.
pub struct Item {
    pub line: Option<usize>,
    pub name: Option<String>,
    pub puzzle: Result<Puzzle, String>,
    /// Where it departs from a puzzle in its own line.
    pub changed_clues: CellSet,
    /// Only for a picture.
    pub doubtful: Option<CellSet>,
}

impl Item {
    fn alone(line: Option<usize>, puzzle: Result<Puzzle, String>) -> Self {
        Self {
            line,
            name: None,
            puzzle,
            changed_clues: CellSet::default(),
            doubtful: None,
        }
    }
}

impl From<&Entry> for Item {
    fn from(entry: &Entry) -> Self {
        let puzzle = entry.puzzle().copied().map_err(ToString::to_string);
        Self {
            name: entry.name().map(Into::into),
            changed_clues: entry.changed_clues(),
            ..Self::alone(Some(entry.line()), puzzle)
        }
    }
}

pub struct Source {
    pub name: String,
    /// Never empty: an input that is refused as a whole is one unreadable item.
    pub items: Vec<Item>,
    pub notes: Vec<String>,
}

impl Source {
    pub fn read(path: &Path) -> Self {
        let (items, notes) = items(path).unwrap_or_else(|error| {
            let line = error
                .downcast_ref::<sudoku_checker::ReadError>()
                .and_then(sudoku_checker::ReadError::line);
            (vec![Item::alone(line, Err(error.to_string()))], Vec::new())
        });
        Self {
            name: path.display().to_string(),
            items,
            notes,
        }
    }

    /// Its clues if it marks any, and else all its digits.
    pub fn only_puzzle(self) -> Result<Board, String> {
        self.notes
            .iter()
            .filter(|_| self.items[0].doubtful.is_some())
            .for_each(|note| crate::output::tell(&format!("{}: {note}", self.name)));
        match &self.items[..] {
            [
                Item {
                    puzzle: Ok(puzzle), ..
                },
            ] => Ok(if puzzle.clues().is_empty() {
                *puzzle.board()
            } else {
                puzzle.givens()
            }),
            [
                Item {
                    puzzle: Err(cause), ..
                },
            ] => Err(format!("{}: {cause}", self.name)),
            items => Err(format!(
                "{}: --puzzle needs one board, and this has {}",
                self.name,
                items.len()
            )),
        }
    }
}

fn items(path: &Path) -> Result<(Vec<Item>, Vec<String>), Box<dyn Error>> {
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
    if !is_picture {
        let reading = read(&decode(&bytes)?)?;
        return Ok((
            reading.entries().iter().map(Item::from).collect(),
            vec![reading.note()],
        ));
    }
    let scan = Picture::decode(&bytes)?.read()?;
    let doubt = |cell| {
        format!(
            "{cell} is doubtful, and was read as {}",
            scan.puzzle()
                .board()
                .get(cell)
                .map_or("empty".into(), |digit| digit.to_string())
        )
    };
    Ok((
        vec![Item {
            doubtful: Some(scan.doubtful()),
            ..Item::alone(None, Ok(*scan.puzzle()))
        }],
        scan.doubtful().iter().map(doubt).collect(),
    ))
}
