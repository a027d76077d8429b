//! The entries of one text, workbook or picture.

use super::{Content, Source};
use std::collections::HashSet;
use sudoku_checker::protocol::{EntryKey, Guesses, Typo};
use sudoku_checker::{Choices, Entry, ReadError, Reader, Reading, read_sheets};

/// In bytes, of a file that was refused as a whole.
const LONGEST_CORRECTION: usize = 10_000;

pub struct Read {
    pub source: Source,
    /// One that is refused has a single entry, which stands for it.
    pub entries: Vec<(EntryKey, Entry)>,
    pub failure: Option<ReadError>,
    pub note: String,
    pub guesses: Option<Guesses>,
}

impl Read {
    pub fn of(source: Source) -> Self {
        let mut read = Self {
            source,
            entries: Vec::new(),
            failure: None,
            note: String::new(),
            guesses: None,
        };
        if let Err(error) = read.read(None, Choices::default()) {
            read.entries = read.keyed([(0, Entry::among_files(error.clone()))].into_iter());
            read.failure = Some(error);
        }
        read
    }

    /// Reads it again. If that fails, nothing has changed.
    pub fn read(&mut self, sheet: Option<usize>, choices: Choices) -> Result<(), ReadError> {
        let mut sheets = Vec::new();
        let readings: Vec<(usize, Reading)> = match &self.source.content {
            Content::Text(text) => vec![(0, Reader::new(choices.clone()).read(text, true)?)],
            Content::Sheets(all) => {
                let readings = read_sheets(all, &choices)?;
                sheets.extend(
                    readings
                        .iter()
                        .map(|(index, _)| (*index, all[*index].name.clone()))
                        .filter(|_| readings.len() > 1),
                );
                let start = |index: usize| all[..index].iter().map(|sheet| sheet.text.len()).sum();
                let chosen = readings
                    .into_iter()
                    .filter(|(index, _)| sheet.is_none_or(|sheet| sheet == *index));
                chosen
                    .map(|(index, reading)| (start(index), reading))
                    .collect()
            }
            Content::Grids(links) => {
                self.entries = self.keyed(links.iter().map(|&link| link.into()).enumerate());
                self.note =
                    "A grid much smaller than the largest in its picture is left out.".into();
                return Ok(());
            }
            Content::Refused { cause, .. } => {
                return Entry::refused(cause)
                    .puzzle()
                    .map(drop)
                    .map_err(Clone::clone);
            }
        };
        let columns = readings
            .first()
            .and_then(|(_, reading)| reading.columns().cloned());
        // A sheet that other choices cannot read must stay there to be chosen.
        let sheets = self.guesses.take().map_or(sheets, |earlier| earlier.sheets);
        self.guesses = (columns.is_some() || !sheets.is_empty()).then_some(Guesses {
            sheets,
            sheet,
            columns,
            choices,
        });
        self.note = readings
            .iter()
            .map(|(_, reading)| reading.note())
            .collect::<Vec<_>>()
            .join(" ");
        let placed = |(start, reading): (usize, Reading)| {
            reading
                .into_entries()
                .into_iter()
                .map(move |entry| (start + entry.span().start, entry))
        };
        self.entries = self.keyed(readings.into_iter().flat_map(placed));
        Ok(())
    }

    /// Two fields that are missing have the same place, so the second takes the next one that is free.
    fn keyed(&self, entries: impl Iterator<Item = (usize, Entry)>) -> Vec<(EntryKey, Entry)> {
        let mut taken = HashSet::new();
        let mut key = |offset: usize| EntryKey {
            source: self.source.id,
            offset: (offset as u32..)
                .find(|&offset| taken.insert(offset))
                .unwrap_or_default(),
        };
        entries
            .map(|(offset, entry)| (key(offset), entry))
            .collect()
    }

    pub fn is_picture(&self) -> bool {
        matches!(self.source.content, Content::Grids(_))
    }

    /// What the entry is called, where that is not just its own name. `is_alone` says that this is the list's only source.
    pub fn name_for(&self, key: EntryKey, entry: &Entry, is_alone: bool) -> Option<String> {
        let file = self.source.name.as_deref();
        match (file, self.entries.len()) {
            (Some(file), 1) if !is_alone && self.guesses.is_none() || entry.name().is_none() => {
                Some(file.into())
            }
            _ if self.is_picture() => Some(format!("{}, grid {}", file?, key.offset + 1)),
            _ if is_alone || entry.name().is_some() => None,
            _ => Some(format!(
                "{}, line {}",
                file.unwrap_or("pasted"),
                entry.line()
            )),
        }
    }

    /// The text that the entry was read from, with its fault.
    pub fn typo(&self, key: EntryKey, entry: &Entry) -> Typo {
        let mut start = 0;
        let text = match &self.source.content {
            Content::Text(text) => Some(text),
            Content::Sheets(sheets) => sheets.iter().map(|sheet| &sheet.text).find(|text| {
                start += text.len();
                (key.offset as usize) < start
            }),
            _ => None,
        };
        let span = match text {
            Some(text) if self.failure.is_some() => 0..text.len().min(LONGEST_CORRECTION),
            _ => entry.span(),
        };
        let fault = entry.puzzle().err().and_then(ReadError::span);
        Typo::new(
            text.and_then(|text| text.get(span.clone()))
                .unwrap_or_default(),
            fault.map(|fault| {
                fault.start.saturating_sub(span.start)..fault.end.saturating_sub(span.start)
            }),
        )
    }
}
