//! The files that a list can be downloaded as.

use super::List;
use super::count::Counted;
use sudoku_checker::protocol::{Command, defused};
use sudoku_checker::{Format, Worth, verdicts_header, verdicts_row};

impl List {
    /// The name and the text, if the command asks for a file.
    pub fn file(&mut self, command: &Command) -> Option<(&'static str, String)> {
        let site = match command {
            Command::DownloadVerdicts(site) => Some(site),
            Command::DownloadSoundPuzzles => None,
            _ => return None,
        };
        // No file may be counted by half.
        let entries = self.document.entries();
        while (self.count.is_wanted || site.is_none()) && self.count.done() < entries.len() {
            self.count.advance(entries, self.tally.is_of_puzzles);
        }
        let places = 0..entries.len();
        Some(match site {
            Some(site) => (
                "verdicts.csv",
                places.fold(verdicts_header(), |text, place| {
                    text + &self.verdict_row(place, site)
                }),
            ),
            None => (
                "sound-puzzles.txt",
                places.filter_map(|place| self.sound_line(place)).collect(),
            ),
        })
    }

    fn verdict_row(&self, place: usize, site: &str) -> String {
        let entries = self.document.entries();
        // A picture has no line, so its place in the list stands in.
        let line = |place: usize| {
            Some(entries[place].line())
                .filter(|&line| line > 0)
                .unwrap_or(place + 1)
        };
        let counted = self
            .count
            .of(place)
            .map(|Counted { worth, original }| (worth, original.map(line)));
        verdicts_row((line(place), &entries[place]), counted, site)
    }

    /// Each puzzle with exactly one solution, once.
    fn sound_line(&self, place: usize) -> Option<String> {
        let Counted {
            worth: Worth::One(_),
            original: None,
        } = self.count.of(place)?
        else {
            return None;
        };
        let entry = &self.document.entries()[place];
        let digits = entry.countable()?.to_text(Format::Line);
        Some(match entry.name() {
            Some(name) => format!("{digits} # {}\n", defused(name)),
            None => format!("{digits}\n"),
        })
    }
}
