//! A file or standard input, as batches of entries.

use crate::pictures;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::error::Error;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;
use sudoku_checker::{
    Choices, Entry, FileKind, ReadError, Reader, Reading, SIZE_LIMIT, encoding_of, read_sheets,
    worksheets,
};

/// In bytes. All is guessed from the first piece, which is as large as a text may be.
const LATER_PIECE: usize = 1 << 20;
const LARGEST_PIECE: usize = SIZE_LIMIT as usize;
/// A little past the limit of a picture, so that an endless one is refused.
const LARGEST_FILE: u64 = 51 << 20;

#[derive(Clone, Default)]
pub struct Options {
    pub choices: Choices,
    pub every_grid: bool,
    pub classic: bool,
    pub is_among_files: bool,
}

pub struct Source {
    pub name: String,
    /// Those that are read and not yet taken. An input that is refused is one unreadable entry.
    pub entries: Vec<Entry>,
    pub notes: Vec<String>,
    /// Of all that is read, without the empty ones at its end.
    pub lines: usize,
    pub is_picture: bool,
    is_among_files: bool,
    rest: Option<Stream>,
}

struct Stream {
    input: Box<dyn Read>,
    reader: Reader,
    /// What was taken from the input and is not yet read.
    pending: Vec<u8>,
    lines_ended: usize,
}

impl Source {
    /// With its first batch read.
    pub fn open(path: &Path, options: &Options) -> Self {
        let mut source = Self {
            name: path.display().to_string(),
            entries: Vec::new(),
            notes: Vec::new(),
            lines: 0,
            is_picture: false,
            is_among_files: options.is_among_files,
            rest: None,
        };
        if let Err(error) = source.start(path, options) {
            source.refuse(error);
        }
        source
    }

    pub fn is_whole(&self) -> bool {
        self.rest.is_none()
    }

    /// `None` at the end.
    pub fn next_batch(&mut self) -> Option<Vec<Entry>> {
        while self.entries.is_empty() && !self.is_whole() {
            if let Err(error) = self.read_piece(LATER_PIECE) {
                self.refuse(error);
            }
        }
        Some(std::mem::take(&mut self.entries)).filter(|entries| !entries.is_empty())
    }

    fn refuse(&mut self, error: Box<dyn Error>) {
        self.rest = None;
        self.entries.push(match error.downcast::<ReadError>() {
            Ok(error) if self.is_among_files => Entry::among_files(*error),
            Ok(error) => Entry::from(*error),
            Err(error) => Entry::refused(&error.to_string()),
        });
    }

    fn start(&mut self, path: &Path, options: &Options) -> Result<(), Box<dyn Error>> {
        let mut input: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut start = Vec::new();
        input.by_ref().take(SIZE_LIMIT).read_to_end(&mut start)?;
        let kind = FileKind::of(&start);
        if kind == FileKind::Text {
            let mut decoder = DecodeReaderBytesBuilder::new();
            decoder
                .encoding(Some(encoding_of(&start)?))
                .bom_override(true);
            let input = Box::new(decoder.build(Cursor::new(start).chain(input)));
            self.rest = Some(Stream {
                input,
                reader: Reader::new(options.choices.clone()),
                pending: Vec::new(),
                lines_ended: 0,
            });
            return self.read_piece(LARGEST_PIECE);
        }
        input
            .take(LARGEST_FILE - SIZE_LIMIT)
            .read_to_end(&mut start)?;
        if kind == FileKind::Workbook {
            return self.read_workbook(&start, options);
        }
        self.is_picture = true;
        (self.entries, self.notes) = pictures::read(&start, options)?;
        Ok(())
    }

    /// Every sheet with boards is judged, so that none passes unseen.
    fn read_workbook(&mut self, file: &[u8], options: &Options) -> Result<(), Box<dyn Error>> {
        let sheets = worksheets(file)?;
        for (index, reading) in read_sheets(&sheets, &options.choices)? {
            self.notes
                .push(format!("sheet {}: {}", sheets[index].name, reading.note()));
            self.entries.extend(reading.into_entries());
        }
        Ok(())
    }

    fn read_piece(&mut self, size: usize) -> Result<(), Box<dyn Error>> {
        let Some(stream) = &mut self.rest else {
            return Ok(());
        };
        let (reading, lines, is_last) = stream.next_piece(size)?;
        self.lines = lines;
        if is_last {
            self.rest = None;
            self.notes.push(reading.note());
        }
        self.entries = reading.into_entries();
        Ok(())
    }
}

impl Stream {
    /// Also gives the last line so far that holds anything, and whether the input has ended.
    fn next_piece(&mut self, size: usize) -> Result<(Reading, usize, bool), Box<dyn Error>> {
        // One byte more shows whether the input goes on.
        let wanted = (size + 1).saturating_sub(self.pending.len());
        self.input
            .by_ref()
            .take(wanted as u64)
            .read_to_end(&mut self.pending)?;
        let is_last = self.pending.len() <= size;
        let text = self.pending[..self.pending.len().min(size)]
            .utf8_chunks()
            .next()
            .map_or("", |chunk| chunk.valid());
        let end = if is_last {
            text.len()
        } else {
            Reader::end_of_piece(text)
        };
        match end {
            0 if size < LARGEST_PIECE && !is_last => return self.next_piece(LARGEST_PIECE),
            0 if !is_last => {
                return Err("one record or JSON document is over the limit of 16 MB".into());
            }
            _ => {}
        }
        let reading = self.reader.read(&text[..end], is_last)?;
        let lines = self.lines_ended + text[..end].trim_end().lines().count();
        self.lines_ended += text[..end].matches('\n').count();
        self.pending = self.pending.split_off(end);
        Ok((reading, lines, is_last))
    }
}
