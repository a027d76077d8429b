//! A text or an array of any length, as tables of a piece each.

use encoding_rs::Decoder;
use std::error::Error;
use std::io::{self, ErrorKind, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};
use sudoku_checker::{ArrayLines, Reader, SIZE_LIMIT, Table, encoding_of};

/// In bytes. The roles are guessed from the first piece, which is as large as a text may be.
const FIRST_PIECE: usize = SIZE_LIMIT as usize;
const LATER_PIECE: usize = 1 << 20;
/// A pipe that falls quiet settles the roles, once it has given this many records.
const FEWEST_RECORDS: usize = 100;
const CHUNK: usize = 1 << 16;

/// Standard input or a named pipe. A read times out where the pipe has given less than a chunk
/// for a while, so that what has come is judged.
pub struct Pipe {
    chunks: Receiver<io::Result<Vec<u8>>>,
    rest: io::Cursor<Vec<u8>>,
    /// When the first came of the bytes since the last time-out or full chunk, and how many they
    /// are.
    news: Option<(Instant, usize)>,
    patience: Duration,
}

impl Pipe {
    pub fn new(mut input: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = sync_channel(16);
        std::thread::spawn(move || {
            let mut buffer = vec![0; CHUNK];
            loop {
                let chunk = input
                    .read(&mut buffer)
                    .map(|length| buffer[..length].to_vec());
                if chunk.as_ref().is_ok_and(Vec::is_empty) || sender.send(chunk).is_err() {
                    return;
                }
            }
        });
        Self {
            chunks,
            rest: Default::default(),
            news: None,
            patience: Duration::from_secs(1),
        }
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.rest.position() == self.rest.get_ref().len() as u64 {
            let left = self.news.map_or(Duration::MAX, |(since, _)| {
                self.patience.saturating_sub(since.elapsed())
            });
            let chunk = match self.chunks.recv_timeout(left) {
                Ok(chunk) => chunk?,
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
                Err(RecvTimeoutError::Timeout) => {
                    self.news = None;
                    return Err(ErrorKind::TimedOut.into());
                }
            };
            let (since, bytes) = self
                .news
                .filter(|(_, bytes)| *bytes < CHUNK)
                .unwrap_or((Instant::now(), 0));
            (self.news, self.rest) = (Some((since, bytes + chunk.len())), io::Cursor::new(chunk));
        }
        self.rest.read(buffer)
    }
}

pub enum Input {
    File(std::fs::File),
    Pipe(Pipe),
}

impl Input {
    /// Adds up to so many bytes, and gives whether the input has ended. A quiet pipe gives fewer.
    pub fn take(&mut self, most: usize, bytes: &mut Vec<u8>) -> io::Result<bool> {
        let input: &mut dyn Read = match self {
            Self::File(file) => file,
            Self::Pipe(pipe) => pipe,
        };
        match input.take(most as u64).read_to_end(bytes) {
            Err(error) if error.kind() == ErrorKind::TimedOut => Ok(false),
            taken => Ok(taken? < most),
        }
    }

    /// For what cannot be read by halves.
    pub fn patient(self) -> Box<dyn Read> {
        match self {
            Self::File(file) => Box::new(file),
            Self::Pipe(pipe) => Box::new(Pipe {
                patience: Duration::MAX,
                ..pipe
            }),
        }
    }
}

enum Source {
    Text(Input, Decoder),
    Array(ArrayLines<'static>),
}

pub struct Stream {
    source: Source,
    reader: Reader,
    /// What was taken from the source and is not yet read.
    pending: String,
    has_ended: bool,
    is_quiet: bool,
    lines_ended: usize,
    /// Of all that is read, without the empty ones at its end.
    pub lines: usize,
    pub bytes: usize,
}

impl Stream {
    /// `start` is what was taken from the input so far.
    pub fn of_text(start: &[u8], input: Input, has_ended: bool) -> Result<Self, Box<dyn Error>> {
        let (mut decoder, mut pending) = (encoding_of(start)?.new_decoder(), String::new());
        decode(&mut decoder, start, has_ended, &mut pending);
        let is_quiet = !has_ended && start.len() <= FIRST_PIECE;
        Ok(Self {
            pending,
            has_ended,
            is_quiet,
            ..Self::new(Source::Text(input, decoder))
        })
    }

    pub fn of_array(lines: ArrayLines<'static>) -> Self {
        Self::new(Source::Array(lines))
    }

    fn new(source: Source) -> Self {
        Self {
            source,
            reader: Reader::default(),
            pending: String::new(),
            has_ended: false,
            is_quiet: false,
            lines_ended: 0,
            lines: 0,
            bytes: 0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.has_ended && self.pending.is_empty()
    }

    /// Takes more, until it has over `size` bytes, has ended or is quiet.
    fn fill(&mut self, size: usize) -> Result<(), Box<dyn Error>> {
        while self.pending.len() <= size && !self.has_ended && !self.is_quiet {
            match &mut self.source {
                Source::Text(input, decoder) => {
                    let (mut bytes, wanted) = (Vec::new(), size + 1 - self.pending.len());
                    self.has_ended = input.take(wanted, &mut bytes)?;
                    self.is_quiet = !self.has_ended && bytes.len() < wanted;
                    decode(decoder, &bytes, self.has_ended, &mut self.pending);
                }
                Source::Array(lines) => match lines.next() {
                    Some(line) => self.pending += &line?,
                    None => self.has_ended = true,
                },
            }
        }
        Ok(())
    }

    pub fn next_table(&mut self) -> Result<Table, Box<dyn Error>> {
        let is_first = self.bytes == 0;
        let mut size = if is_first { FIRST_PIECE } else { LATER_PIECE };
        loop {
            self.fill(size)?;
            let is_quiet = std::mem::take(&mut self.is_quiet);
            let is_last = self.has_ended && self.pending.len() <= size;
            let text = self.pending.as_bytes()[..self.pending.len().min(size)]
                .utf8_chunks()
                .next()
                .map_or("", |chunk| chunk.valid());
            let piece = &text[..if is_last {
                text.len()
            } else {
                Reader::end_of_piece(text)
            }];
            match piece.is_empty() && !is_last {
                true if is_quiet => continue,
                true if size < FIRST_PIECE => size = FIRST_PIECE,
                true => return Err("one record or JSON document is over the limit of 16 MB".into()),
                false => {
                    let mut reader = self.reader.clone();
                    let mut table = reader.read(piece, is_last);
                    if is_first && is_quiet && table.height() < FEWEST_RECORDS {
                        continue;
                    }
                    self.lines = self.lines_ended + piece.trim_end().lines().count();
                    self.lines_ended += piece.matches('\n').count();
                    self.bytes += piece.len();
                    (self.reader, self.pending) = (reader, self.pending[piece.len()..].to_owned());
                    match &mut self.source {
                        Source::Text(Input::Pipe(pipe), _) => {
                            pipe.patience = Duration::from_millis(20)
                        }
                        Source::Array(lines) if is_last => table.remarks.extend(lines.remark()),
                        _ => {}
                    }
                    return Ok(table);
                }
            }
        }
    }
}

fn decode(decoder: &mut Decoder, bytes: &[u8], is_last: bool, text: &mut String) {
    for chunk in bytes
        .chunks(CHUNK)
        .map(|chunk| (chunk, false))
        .chain(is_last.then_some((&[][..], true)))
    {
        text.reserve(
            decoder
                .max_utf8_buffer_length(chunk.0.len())
                .unwrap_or_default(),
        );
        // With that much room, it takes all the bytes.
        let _ = decoder.decode_to_string(chunk.0, text, chunk.1);
    }
}
