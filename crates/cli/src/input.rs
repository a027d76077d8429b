//! Files, folders and standard input, as one list that is judged a batch at a time.

use crate::pictures;
use crate::stream::{Input, Pipe, Stream};
use std::collections::VecDeque;
use std::error::Error;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};
use sudoku_checker::{
    ArrayLines, Change, Content, Document, Entry, FileKind, Part, PuzzleChoice, Rules, SIZE_LIMIT,
    Table, is_hidden, open,
};
use walkdir::WalkDir;

/// A little past the limit of a picture, so that an endless one is refused.
const LARGEST_FILE: u64 = 51 << 20;

#[derive(Clone, Default)]
pub struct Options {
    pub rules: Rules,
    pub choice: PuzzleChoice,
    pub answer: Option<String>,
    pub every_grid: bool,
}

pub struct List {
    options: Options,
    /// Each file that is still to come, or why a folder has none.
    paths: VecDeque<(PathBuf, Option<String>)>,
    /// The file that has more to come, with its name.
    stream: Option<(String, Stream)>,
    document: Option<Document>,
    /// The text that the batch in hand has taken, in bytes.
    taken: usize,
    /// Of the last text so far.
    pub lines: usize,
    pub has_several_files: bool,
}

pub struct Batch {
    pub entries: Vec<Entry>,
    pub notes: Vec<String>,
    /// Whether a puzzle at its end may have its answer in the next.
    pub ends_in_turns: bool,
}

impl List {
    pub fn new(arguments: &[PathBuf], options: Options) -> Self {
        let paths: VecDeque<_> = arguments.iter().flat_map(|path| files_in(path)).collect();
        Self {
            options,
            has_several_files: paths.len() > 1,
            paths,
            stream: None,
            document: None,
            taken: 0,
            lines: 0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.paths.is_empty() && self.stream.is_none()
    }

    /// The first 16 MB are one document, and settle the roles for what follows.
    pub fn next_batch(&mut self) -> Result<Batch, Box<dyn Error>> {
        let mut document = match &self.document {
            Some(earlier) => earlier.sequel(),
            None => Document::with_rules(
                self.options.rules,
                [Change::Choose(self.options.choice.clone())],
            ),
        };
        let is_first = self.document.is_none();
        let (change, file) = match (self.stream.take(), self.document.take()) {
            (Some((file, stream)), Some(earlier)) => {
                (earlier.continuation(self.next_piece(&file, stream)), file)
            }
            _ => self.next_files()?,
        };
        document.apply([change]);
        let mut notes = if self.is_over() && !self.has_several_files {
            document.account()
        } else {
            document.notes()
        };
        if !file.is_empty() {
            for note in &mut notes {
                *note = format!("{file}: {note}");
            }
        }
        let has_basis = document
            .entries()
            .iter()
            .any(|entry| entry.basis().is_some());
        notes.extend(
            (is_first && (has_basis || document.entries().len() > 1)).then(|| document.checking()),
        );
        let batch = Batch {
            entries: document.take_entries(),
            notes,
            ends_in_turns: document.ends_in_turns() && self.stream.is_some(),
        };
        self.document = Some(document);
        Ok(batch)
    }

    /// Also gives the file's name, if it is only one.
    fn next_files(&mut self) -> Result<(Change, String), Box<dyn Error>> {
        let mut tables = Vec::new();
        self.taken = 0;
        while self.taken < SIZE_LIMIT as usize
            && self.stream.is_none()
            && let Some((path, fault)) = self.paths.pop_front()
        {
            let file = path.display().to_string();
            let read = fault.map_or_else(|| self.tables(&path, &file), |fault| Err(fault.into()));
            let read = read
                .unwrap_or_else(|error| vec![Table::refused(&error.to_string()).in_file(&file)]);
            tables.extend(
                read.into_iter()
                    .map(|table| (self.paths.len() as u64, table)),
            );
        }
        let is_one_file = tables
            .iter()
            .all(|(_, table)| table.file == tables[0].1.file);
        self.has_several_files |= !is_one_file;
        let file = tables
            .first()
            .filter(|_| is_one_file)
            .map(|(_, table)| table.file.clone());
        let change = Change::add(tables);
        let chosen = match &self.options.answer {
            Some(title) => change.with_answer(title)?,
            None => change,
        };
        Ok((chosen, file.unwrap_or_default()))
    }

    fn tables(&mut self, path: &Path, file: &str) -> Result<Vec<Table>, Box<dyn Error>> {
        let (mut input, length) = input(path)?;
        let mut start = Vec::new();
        let has_ended = input.take(SIZE_LIMIT as usize + 1, &mut start)?;
        let stream = match FileKind::of_file(file, &start) {
            FileKind::Text if !start.is_empty() => Stream::of_text(&start, input, has_ended)?,
            FileKind::Array => Stream::of_array(ArrayLines::new(
                BufReader::new(Cursor::new(start).chain(input.patient())),
                length,
            )?),
            _ => {
                input.patient().take(LARGEST_FILE).read_to_end(&mut start)?;
                return Ok(open(file, &start)
                    .iter()
                    .map(|part| self.table(part))
                    .collect());
            }
        };
        let table = self.next_piece(file, stream);
        self.taken += self
            .stream
            .as_ref()
            .map_or(length.unwrap_or_default() as usize, |(_, stream)| {
                stream.bytes
            });
        Ok(vec![table])
    }

    fn table(&mut self, part: &Part) -> Table {
        match &part.content {
            Content::Picture(bytes) => {
                return pictures::read(bytes, &self.options).in_file(&part.file);
            }
            Content::Text(text) => self.taken += text.len(),
            _ => {}
        }
        part.table()
    }

    fn next_piece(&mut self, file: &str, mut stream: Stream) -> Table {
        let table = stream
            .next_table()
            .unwrap_or_else(|error| Table::refused(&error.to_string()));
        self.lines = stream.lines;
        self.stream = (!stream.is_over() && !table.is_refused()).then(|| (file.into(), stream));
        table.in_file(file)
    }
}

/// With its length, unless it is a pipe.
fn input(path: &Path) -> io::Result<(Input, Option<u64>)> {
    if path == Path::new("-") {
        return Ok((Input::Pipe(Pipe::new(io::stdin())), None));
    }
    let file = File::open(path)?;
    Ok(match file.metadata()? {
        facts if facts.is_file() => (Input::File(file), Some(facts.len())),
        _ => (Input::Pipe(Pipe::new(file)), None),
    })
}

/// A folder is the files in it, less the hidden ones.
fn files_in(path: &Path) -> Vec<(PathBuf, Option<String>)> {
    if !path.is_dir() {
        return vec![(path.into(), None)];
    }
    let walk = WalkDir::new(path)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter();
    let shown = walk.filter_entry(|entry| {
        entry.depth() == 0 || !is_hidden(&entry.file_name().to_string_lossy())
    });
    let file = |entry: Result<walkdir::DirEntry, walkdir::Error>| match entry {
        Ok(entry) => entry
            .file_type()
            .is_file()
            .then(|| (entry.into_path(), None)),
        Err(error) => Some((error.path().unwrap_or(path).into(), Some(error.to_string()))),
    };
    let files: Vec<_> = shown.filter_map(file).collect();
    if files.is_empty() {
        vec![(path.into(), Some("this folder holds no file".into()))]
    } else {
        files
    }
}
