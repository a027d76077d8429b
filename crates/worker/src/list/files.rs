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
        while (self.count.is_wanted || site.is_none())
            && self.count.done() < self.document.rows.len()
        {
            self.count.advance(&self.document);
        }
        let places = 0..self.document.rows.len();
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
        let document = &self.document;
        // A picture has no line, so its place in the list stands in.
        let line = |place: usize| {
            Some(document.entry(&document.rows[place]).line())
                .filter(|&line| line > 0)
                .unwrap_or(place + 1)
        };
        let counted = self
            .count
            .of(place)
            .map(|Counted { worth, original }| (worth, original.map(line)));
        let row = &document.rows[place];
        verdicts_row(
            &document.marking,
            (line(place), document.entry(row)),
            &row.outcome,
            counted,
            site,
        )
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
        let digits = self.document.puzzle_to_count(place)?.to_text(Format::Line);
        Some(
            match self.document.entry(&self.document.rows[place]).name() {
                Some(name) => format!("{digits} # {}\n", defused(name)),
                None => format!("{digits}\n"),
            },
        )
    }
}
