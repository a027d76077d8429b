//! A list as its changes have left it: its entries, their puzzle and their verdicts.

use super::{Change, Read};
use std::collections::{BTreeMap, BTreeSet};
use sudoku_checker::protocol::{EntryKey, PuzzleSource, Typo};
use sudoku_checker::{Board, Entry, Marking, Outcome, PuzzleChoice, read};

/// An entry that is listed. A key that is set aside is none.
pub struct Row {
    /// In `entries`.
    pub index: usize,
    pub key: EntryKey,
    pub outcome: Outcome,
}

#[derive(Default)]
pub struct Document {
    pub title: String,
    pub locked: Option<Board>,
    pub sources: Vec<Read>,
    choice: PuzzleSource,
    /// Each with the text that was typed, unless it is a picture's.
    corrections: BTreeMap<EntryKey, (Entry, Option<String>)>,
    removed: BTreeSet<EntryKey>,
    replacements: Vec<[EntryKey; 2]>,
    /// These three follow from the rest, by `judge`.
    pub entries: Vec<Entry>,
    pub marking: Marking,
    pub rows: Vec<Row>,
}

impl Document {
    /// `judge` must follow. A change that fails gives its cause and its fault, and changes nothing.
    pub fn apply(&mut self, change: &Change) -> Result<(), (String, Option<Typo>)> {
        match change {
            Change::Begin { title, locked } => (self.title, self.locked) = (title.clone(), *locked),
            Change::Add(source) => self.sources.push(Read::of(source.clone())),
            Change::Reread {
                source,
                sheet,
                choices,
            } => {
                let read = self
                    .sources
                    .iter_mut()
                    .find(|read| read.source.id == *source);
                read.map_or(Ok(()), |read| read.read(*sheet, choices.clone()))
                    .map_err(|error| (format!("Could not read it that way: {error}."), None))?;
            }
            Change::Choose(choice) => self.choice = choice.clone(),
            Change::Correct(key, text) => {
                let refusal = |cause: &str, fault| {
                    (
                        format!("Still unreadable: {cause}."),
                        Some(Typo::new(text, fault)),
                    )
                };
                let entries = read(text)
                    .map_err(|error| {
                        refusal(
                            error.to_string().trim_start_matches("line 1: "),
                            error.span(),
                        )
                    })?
                    .into_entries();
                let [entry] = entries
                    .try_into()
                    .map_err(|_| refusal("it holds more than one board", None))?;
                self.corrections.insert(*key, (entry, Some(text.clone())));
            }
            Change::Settle(key, link) => {
                drop(self.corrections.insert(*key, ((**link).into(), None)))
            }
            Change::Remove(key) => drop(self.removed.insert(*key)),
            Change::Restore(key) => drop(self.removed.remove(key)),
            Change::Replace(pair) => self.replacements.push(*pair),
        }
        Ok(())
    }

    pub fn judge(&mut self) {
        let is_alone = self.sources.len() == 1;
        let mut all = Vec::with_capacity(self.sources.iter().map(|read| read.entries.len()).sum());
        for (number, read) in self.sources.iter().enumerate() {
            for (key, entry) in &read.entries {
                let name = read.name_for(
                    *key,
                    entry,
                    is_alone || number == 0 && read.entries.len() > 1,
                );
                let entry = self.corrections.get(key).map_or_else(
                    || entry.clone(),
                    |(correction, _)| entry.corrected(correction),
                );
                all.push((
                    *key,
                    name.iter().fold(entry, |entry, name| entry.named(name)),
                ));
            }
        }
        for [earlier, later] in &self.replacements {
            let place = |key: &EntryKey| all.iter().position(|(own, _)| own == key);
            if let Some((earlier, later)) = place(earlier).zip(place(later)) {
                all.swap(earlier, later);
                all.remove(later);
            }
        }
        let keys: Vec<_>;
        (keys, self.entries) = all
            .into_iter()
            .filter(|(key, _)| !self.removed.contains(key))
            .unzip();
        let choice = match &self.choice {
            PuzzleSource::Given(link) => PuzzleChoice::Given(link.clone()),
            PuzzleSource::Entry(key) => keys
                .iter()
                .position(|own| own == key)
                .map_or(PuzzleChoice::Guess, PuzzleChoice::Entry),
            PuzzleSource::Guess => PuzzleChoice::Guess,
            PuzzleSource::Own => PuzzleChoice::Own,
            PuzzleSource::Nothing => PuzzleChoice::Nothing,
        };
        self.marking = Marking::new(&self.entries, &choice, self.locked.as_ref());
        self.rows = self
            .marking
            .results(&self.entries)
            .map(|(index, outcome)| Row {
                index,
                key: keys[index],
                outcome,
            })
            .collect();
    }

    pub fn row(&self, key: EntryKey) -> Option<&Row> {
        self.rows.iter().find(|row| row.key == key)
    }

    pub fn entry(&self, row: &Row) -> &Entry {
        &self.entries[row.index]
    }

    pub fn source(&self, key: EntryKey) -> Option<&Read> {
        self.sources
            .iter()
            .find(|read| read.source.id == key.source)
    }

    pub fn is_picture(&self, row: &Row) -> bool {
        self.source(row.key).is_some_and(Read::is_picture)
    }

    pub fn name(&self, row: &Row) -> String {
        self.marking
            .name(self.entry(row))
            .unwrap_or_else(|| format!("line {}", self.entry(row).line()))
    }

    /// The same for `Ada`, `ada.txt` and `Ada.jpg`, which are one pupil's.
    pub fn owner(&self, row: &Row) -> String {
        let name = self.name(row);
        let file = self
            .source(row.key)
            .and_then(|read| read.source.name.as_ref());
        let stem = name.rsplit_once('.').filter(|_| file == Some(&name));
        stem.map_or(&*name, |(stem, _)| stem).to_lowercase()
    }

    /// What was typed to correct the entry, if anything was.
    pub fn typed(&self, key: EntryKey) -> Option<&str> {
        self.corrections.get(&key)?.1.as_deref()
    }

    /// The text to correct.
    pub fn typo(&self, row: &Row) -> Option<Typo> {
        let original = || Some(self.source(row.key)?.typo(row.key, self.entry(row)));
        self.typed(row.key)
            .map(|text| Typo::new(text, None))
            .or_else(original)
    }
}
